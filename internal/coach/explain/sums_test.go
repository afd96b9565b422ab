package explain_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/explain/explaintest"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

var sumRules = []sudoku.Rule{
	sudoku.RuleCage, sudoku.RuleSum, sudoku.RuleArrow, sudoku.RuleLittleKiller,
	sudoku.RuleSandwich, sudoku.RuleXSum, sudoku.RuleRegionSum, sudoku.RuleZipper,
}

// A step inside a contradiction is explained on a board that has no solution, so the
// candidates here are thinned without regard to one.
func TestEveryStepAboutSumsIsExplainedOnAnyBoard(t *testing.T) {
	all := logic.RuleTechniques()
	techniques := all[slices.Index(all, logic.CageRepeat) : slices.Index(all, logic.XSumCombination)+1]
	for seed := range testkit.Rounds(8, 16, 240) {
		rng := rand.New(rand.NewPCG(uint64(seed), 45))
		size := []int{4, 6, 9, 9, 12}[rng.IntN(5)]
		rules := []sudoku.Rule{sumRules[seed%len(sumRules)], sumRules[rng.IntN(len(sumRules))], sudoku.RuleV, sudoku.RuleAntiKing}
		layout, solution := ruletest.Solved(rng, size, rules[:1+rng.IntN(len(rules))]...)
		for c, share := 0, rng.Float64()/2; c < len(solution); c++ {
			if rng.Float64() > share {
				solution[c] = sudoku.Blank
			}
		}
		puzzle, err := sudoku.FromDigits(layout, solution)
		if err != nil {
			t.Fatal(err)
		}
		p := logic.NewPosition(puzzle)
		for range rng.IntN(2 * size * layout.NumCells() / 3) {
			if c := sudoku.Cell(rng.IntN(layout.NumCells())); p.Candidates(c).Len() > 1 {
				p.Eliminate(c, sudoku.DigitsOf(sudoku.Digit(1+rng.IntN(size))))
			}
		}
		for _, technique := range techniques {
			steps, _ := p.Steps(t.Context(), logic.Options{Techniques: []logic.Technique{technique}}) // there may be none
			for _, step := range steps[:min(len(steps), 12)] {
				explaintest.Check(t, p, explain.Describe(p, step, words.English()))
			}
		}
	}
}

func TestAStepByCasesSaysWhyTheOthersFail(t *testing.T) {
	for _, c := range []struct {
		fields    string
		technique logic.Technique
		// notes are the candidates of the first cells of row 1. The others have all.
		notes []string
		want  string
	}{
		{"x-sum=11@r1c1-r1c9", logic.XSumCombination, []string{"23", "", "", "23"}, "2+6 does not suit the rest of the line, where r1c4 can only be 2 or 3."},
		{"x-sum=11@r1c1-r1c9", logic.XSumCombination, []string{"23", "1269", "17"}, "2+6 does not fit, since r1c3 can only be 1 or 7."},
		{"x-sum=11@r1c1-r1c9", logic.XSumCombination, []string{"235"}, "too many cells, which make at least 15 with a 5."},
		{
			"sandwich=9@r1c1-r1c9", logic.SandwichFilling,
			[]string{"1", "234", "234", "2349", "2349", "25678", "5678", "5678", "5678"},
			"With the crusts in r1c1 and r1c4, we would need r1c2 + r1c3 = 9, but the most possible is 7 (3+4).",
		},
	} {
		p := logic.NewPosition(testkit.Grid(t, strings.Repeat(".", 81)+" "+c.fields))
		for cell, notes := range c.notes {
			for d := range p.Layout().Digits().All() {
				if notes != "" && !strings.ContainsRune(notes, '0'+rune(d)) {
					p.Eliminate(sudoku.Cell(cell), sudoku.DigitsOf(d))
				}
			}
		}
		step, err := p.Next(t.Context(), logic.Options{Techniques: []logic.Technique{c.technique}})
		if err != nil {
			t.Fatal(err)
		}
		if got := explaintest.Words(explain.Describe(p, step, words.English())); !strings.Contains(got, c.want) {
			t.Errorf("%s lacks %q:\n%s", c.fields, c.want, got)
		}
	}
}

func TestTheLastCellOfASumOwesNothingToItsOtherCandidates(t *testing.T) {
	puzzle, err := sudoku.Parse("9" + strings.Repeat(".", 80) + " variant=custom cage=10@r1c1r1c2")
	if err != nil {
		t.Fatal(err)
	}
	plain := logic.NewPosition(puzzle)
	narrowed := plain.Clone()
	narrowed.Eliminate(1, sudoku.DigitsOf(5))
	step, err := narrowed.Next(t.Context(), sample.Only(logic.CageRemainder))
	if err != nil {
		t.Fatal(err)
	}
	marks := explain.Describe(narrowed, step, words.English()).Marks
	if want := []explain.CandidateMark{{Cell: 1, Digit: 1, Role: explain.RolePlace}}; !slices.Equal(marks.Candidates, want) {
		t.Errorf("the candidates marked are %v", marks.Candidates)
	}
	if !slices.Contains(marks.Cells, explain.CellMark{Cell: 0, Role: explain.RoleCore}) {
		t.Errorf("the 9 is no part of the pattern in %v", marks.Cells)
	}
	if needed := explain.Needs(step, plain, narrowed); len(needed) > 0 {
		t.Errorf("the step rests on the loss of %v", needed)
	}
}

func TestASumOfLettersOrShapesFirstSaysWhatTheyAreWorth(t *testing.T) {
	puzzle := testkit.Grid(t, "12....3......... variant=custom cage=r1c1r1c2r2c3r3c4")
	position := logic.NewPosition(puzzle)
	step, err := position.Next(t.Context(), sample.Only(logic.CageRemainder))
	if err != nil {
		t.Fatal(err)
	}
	for symbols, want := range map[draw.Symbols]string{
		draw.Numbers: "The cage at r1c1 holds every digit once",
		draw.Letters: "To add up, count A as 1, B as 2, and so on.",
		draw.Shapes:  "To add up, count the circle as 1, the square as 2, and so on.",
	} {
		if got := explain.Describe(position, step, words.English().WithSymbols(symbols)).Reasoning[0]; !strings.HasPrefix(got, want) {
			t.Errorf("with %s the reasoning opens with %q", symbols, got)
		}
	}
}

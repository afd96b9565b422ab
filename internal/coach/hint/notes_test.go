package hint

import (
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/coach/explain/explaintest"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// habit says whether a player notes a candidate of the grid.
type habit func(grid *sudoku.Grid, c sudoku.Cell, d sudoku.Digit) bool

// fewPlaces notes a digit where it has from two to most places in a house of the given kinds.
func fewPlaces(most int, kinds ...sudoku.HouseKind) habit {
	return func(grid *sudoku.Grid, c sudoku.Cell, d sudoku.Digit) bool {
		return slices.ContainsFunc(grid.Layout().HousesOf(c), func(h sudoku.House) bool {
			places := 0
			for other := range h.Cells().Minus(grid.Filled()).All() {
				if grid.Candidates(other).Has(d) {
					places++
				}
			}
			return slices.Contains(kinds, h.Kind()) && places >= 2 && places <= most
		})
	}
}

var habits = map[string]habit{
	"two places in a box":   fewPlaces(2, sudoku.Box),
	"three places in a box": fewPlaces(3, sudoku.Box),
	"two places in a line":  fewPlaces(2, sudoku.Row, sudoku.Column),
	"two places in a house": fewPlaces(2, sudoku.Box, sudoku.Row, sudoku.Column),
	"cells with two":        func(g *sudoku.Grid, c sudoku.Cell, _ sudoku.Digit) bool { return g.Candidates(c).Len() == 2 },
	"the top rows so far":   func(_ *sudoku.Grid, c sudoku.Cell, d sudoku.Digit) bool { return c < 40 || c == 40 && d < 4 },
	"digits to 4 so far":    func(_ *sudoku.Grid, _ sudoku.Cell, d sudoku.Digit) bool { return d <= 4 },
	"digits to 8 so far":    func(_ *sudoku.Grid, _ sudoku.Cell, d sudoku.Digit) bool { return d <= 8 },
	"a hunch in every cell": func(g *sudoku.Grid, c sudoku.Cell, d sudoku.Digit) bool { return d == g.Candidates(c).Min() },
}

// noteBy writes all notes afresh, and returns how many candidates they leave out.
func (p *player) noteBy(t *testing.T, notes habit) (omitted int) {
	grid := p.grid(t)
	for c := range sudoku.Cell(len(p.Notes)) {
		p.Notes[c] = 0
		for d := range grid.Candidates(c).All() {
			switch {
			case grid.Get(c) != sudoku.Blank:
			case notes(&grid, c, d):
				p.Notes[c] = p.Notes[c].With(d)
			default:
				omitted++
			}
		}
	}
	return omitted
}

func TestPartialNotesAreNoClaim(t *testing.T) {
	puzzles := append(puzzlesOf(t, logic.Master, 2), testkit.Grid(t, "3...6..8..1....2.....2...9742...1...57.8.9.31...7...2975...2.....3....4..6..8...5"))
	for name, habit := range habits {
		for _, puzzle := range puzzles {
			// Near the end, any notes are the same as full ones with a slip or two.
			for p := newPlayer(puzzle); p.noteBy(t, habit) > 2 && p.grid(t).Filled().Len() < 70; {
				hint := p.hint(t)
				if hint.Kind != KindStep {
					t.Fatalf("%s, at %v:\n%s", name, p.grid(t), explaintest.Words(hint.Steps[0]))
				}
				p.apply(hint.Effect)
			}
		}
	}
}

func TestAnyTrueDigitLostFromFullNotesIsPointedOut(t *testing.T) {
	for _, puzzle := range []string{quietMistake, noSingles} {
		p := playing(t, puzzle)
		solution, err := solve.Solve(t.Context(), p.Givens)
		if err != nil {
			t.Fatal(err)
		}
		for c := range sudoku.Cell(len(p.Notes)) {
			p.fillNotes()
			if p.Notes[c] = p.Notes[c].Without(solution.Get(c)); p.Notes[c] != 0 && p.hint(t).Kind != KindLostNote {
				t.Errorf("%s: the loss in %s is passed over", puzzle, p.layout.CellName(c))
			}
		}
	}
}

func TestAPairMarkIsNoEliminationOfOtherDigits(t *testing.T) {
	p := playing(t, noSingles)
	want := p.hint(t).Effect.Remove[0]
	p.Notes[want.Cell] = sudoku.DigitsOf(p.Givens.Candidates(want.Cell).Without(want.Digit).Min())
	if got := p.hint(t).Effect.Remove; !slices.Contains(got, want) {
		t.Errorf("the hint removes %v, and takes %v as done", got, want)
	}
}

func TestImpossibleNotesArePointedOutAndRemoved(t *testing.T) {
	p := playing(t, noSingles)
	p.fillNotes()
	c := cell(7, 4)
	p.Notes[c] = p.Notes[c].With(2)
	hint := p.hint(t)
	want := []string{"Your note 2 in r7c4 is impossible: row 7 has its 2 in r7c1.", "r7c4 and r7c7 can hold only 4 or 9."}
	if got := hint.Steps[0].Reasoning[:2]; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	p.Notes[c] = p.layout.Digits()
	hint = p.hint(t)
	if p.apply(hint.Effect); p.Notes[c] != sudoku.DigitsOf(4, 9) || !strings.HasPrefix(hint.Steps[0].Reasoning[0], "Seven of your notes are impossible") {
		t.Errorf("the notes are %v after:\n%s", p.Notes[c], explaintest.Words(hint.Steps[0]))
	}
}

func TestWhatAnEarlierHintRuledOutIsDrawnAndCanBeRecalled(t *testing.T) {
	recalls := 0
	for _, puzzle := range append(puzzlesOf(t, logic.Master, 2), testkit.Grid(t, "4....2.7..3...9528...53...6......8.1...4.6...2.4......8...73...9162...3..7.9....2")) {
		p := newPlayer(puzzle)
		p.finish(t, func(hint Hint) {
			var wanted []logic.Candidate
			for _, e := range hint.Steps {
				explaintest.CheckDrawnAsTold(t, p.layout, e)
				wanted = append(wanted, e.RuledOut...)
			}
			if len(hint.Steps) == 1 && strings.Contains(explaintest.Words(hint.Steps[0]), "already ruled") != (len(wanted) > 0) && hint.Steps[0].Rating < 17 {
				t.Errorf("%v is offered again for:\n%s", wanted, explaintest.Words(hint.Steps[0]))
			}
			if len(wanted) > 0 {
				recalls++
				checkRecall(t, p, hint, wanted)
			}
		})
	}
	if recalls == 0 {
		t.Error("no hint rests on an earlier one")
	}
}

func checkRecall(t *testing.T, p *player, hint Hint, wanted []logic.Candidate) {
	t.Helper()
	again, err := Recall(t.Context(), p.Board)
	if err != nil {
		t.Fatal(err)
	}
	var removed []logic.Candidate
	for _, e := range again.Steps[:len(again.Steps)-len(hint.Steps)] {
		if removed = append(removed, e.Effect.Remove...); e.Technique == "" {
			t.Errorf("at %v:\n%s", p.grid(t), explaintest.Words(e))
		}
	}
	if slices.ContainsFunc(wanted, func(c logic.Candidate) bool { return !slices.Contains(removed, c) }) || !slices.Equal(again.Effect.Place, hint.Effect.Place) {
		t.Errorf("asked for %v, and was told of %v", wanted, removed)
	}
}

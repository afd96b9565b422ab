package sudoku_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/sudoku"
)

func blanks(size int) string { return strings.Repeat(".", size*size) }

func TestEveryRuleConstantHasALineInTheTable(t *testing.T) {
	var listed []string
	for _, rule := range sudoku.Rules() {
		listed = append(listed, string(rule))
		if parsed, err := sudoku.ParseRule(strings.ToUpper(string(rule))); parsed != rule {
			t.Errorf("%s is read as %q, %v", rule, parsed, err)
		}
	}
	slices.Sort(listed)
	if declared := testkit.Constants(t, ".", "Rule"); !slices.Equal(listed, declared) {
		t.Errorf("the table has %q, and the constants are %q", listed, declared)
	}
}

// Renaming the digits of a solution keeps its houses, and breaks many constraints.
func TestAFullGridIsAcceptedExactlyWhenItsDefinitionsHold(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, rule := range sudoku.Rules() {
		for round := range testkit.Rounds(1, 2, 200) {
			size := []int{6, 4, 9, 8}[round%4]
			fitted, solution := ruletest.Solved(rng, size, rule)
			_, other := ruletest.Solved(rng, size)
			layouts := []*sudoku.Layout{fitted}
			for _, c := range fitted.Constraints()[:min(len(fitted.Constraints()), 2)] {
				alone, err := sudoku.NewLayout(size, fitted.Regions(), c)
				if err != nil {
					t.Fatal(err)
				}
				layouts = append(layouts, alone)
			}
			for _, digits := range [][]sudoku.Digit{solution, other, renamed(solution, size, rng), renamed(solution, size, rng)} {
				for _, layout := range layouts {
					if _, err := sudoku.FromDigits(layout, digits); (err == nil) != ruletest.Holds(layout, digits) {
						t.Fatalf("%v under %s: got %v", digits, layout.Fields(), err)
					}
				}
			}
		}
	}
}

func renamed(digits []sudoku.Digit, size int, rng *rand.Rand) []sudoku.Digit {
	names, out := rng.Perm(size), make([]sudoku.Digit, len(digits))
	for c, d := range digits {
		out[c] = sudoku.Digit(names[d-1] + 1)
	}
	return out
}

func TestEveryWayOfPlacingADigitAgreesAndNoneRefusesPartOfASolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, rule := range sudoku.Rules() {
		for round := range testkit.Rounds(1, 1, 100) {
			size := []int{6, 4, 9, 12}[round%4]
			layout, solution := ruletest.Solved(rng, size, rule)
			g := sudoku.NewGrid(layout)
			for _, i := range rng.Perm(len(solution)) {
				c, d, digits := sudoku.Cell(i), sudoku.Digit(1+rng.IntN(size)), g.Digits()
				digits[c] = d
				_, err := sudoku.FromDigits(layout, digits)
				if legal := err == nil; g.Legal(c, d) != legal || (g.Check(c, d) == nil) != legal || g.Candidates(c).Has(d) != legal {
					t.Fatalf("%v: %d in cell %d gives %v", g, d, c, err)
				}
				if g.IsFull() {
					t.Fatalf("%v is full", g)
				}
				if err := g.Set(c, solution[c]); err != nil {
					t.Fatalf("%v: %v", g, err)
				}
			}
			if !g.IsFull() || !testkit.Grid(t, g.String()).Equal(g) || !testkit.Grid(t, strings.ToUpper(g.String())).Equal(g) {
				t.Fatalf("%v is not full, or does not read back", g)
			}
		}
	}
}

func TestGivensThatPlainlyBreakARuleAreRefusedWithTheFieldAndCause(t *testing.T) {
	for field, want := range map[string]string{
		"rule=anti-knight":          "the 1 at r1c1 and the 1 at r3c2 are a knight's move apart",
		"rule=non-consecutive":      "the 1 at r1c1 and the 2 at r1c2 differ by 1, with no dot between them",
		"cage=r1c1r3c2":             "the 1 at r1c1 and the 1 at r3c2 are the same digit",
		"cage=4@r1c1r1c2":           "the digits sum to 3, not 4",
		"sum=4@r1c2r1c3r1c4":        "the digits already sum to 6, which is more than 4",
		"arrow=r1c4@r1c1r1c2":       "the digits sum to 3, not 4",
		"renban=r1c1r1c3r1c4":       "the 1 at r1c1 and the 4 at r1c4 are too far apart for 3 consecutive digits",
		"between=r1c1r1c4r1c2":      "the 4 at r1c4 is not between 1 and 2",
		"region-sum=r1c1r1c2r1c4":   "one part sums to 3, and another to 4",
		"only=13@r1c1r1c2":          "the 2 at r1c2 is not one of its digits",
		"quad=334@r1c1r1c2r2c1r2c2": "the digits leave no room for {3,4}",
		"skyscraper=2@r1c4-r1c1":    "the count of digits higher than all before them reaches 1, not 2",
	} {
		if _, err := sudoku.Parse("12.4.....1...... " + field); err == nil || err.Error() != field+": "+want {
			t.Errorf("%s: got %v, want %s", field, err, want)
		}
	}
}

func TestARuleThatMerelyCannotBeMetIsAccepted(t *testing.T) {
	for _, field := range []string{"cage=2@r2c1r2c2", "sum=99@r1c1r1c3", "thermo=r1c4r2c4", "thermo=r2c1r2c2r2c1", "x=r4c3r4c4"} {
		if g := testkit.Grid(t, "12.4.....1...... "+field); ruletest.Count(g, 1) != 0 {
			t.Errorf("%v has a solution", g)
		}
	}
}

func TestRecordedPuzzlesAndTheirAnswersAreAccepted(t *testing.T) {
	for _, name := range []string{"published", "killers-tarek", "hard", "killers-extreme", "open"} {
		text, err := os.ReadFile(testkit.Shared(t, "rules/"+name+".tsv"))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			if strings.HasPrefix(line, "#") {
				continue
			}
			columns := strings.Split(line, "\t")
			layout := testkit.Grid(t, columns[0]).Layout()
			if len(columns[1]) != layout.NumCells() {
				continue // a word, in place of a solution
			}
			if solution, err := sudoku.ParseCells(layout, []byte(columns[1])); err != nil || !ruletest.Holds(layout, solution.Digits()) {
				t.Errorf("%s: %v", line, err)
			}
		}
	}
}

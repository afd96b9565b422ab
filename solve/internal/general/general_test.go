package general

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/sudoku"
)

// plantedPuzzle returns a puzzle with few givens, and one of its solutions.
func plantedPuzzle(t *testing.T, rng *rand.Rand, size int, share float64, rules ...sudoku.Rule) (sudoku.Grid, []sudoku.Digit) {
	t.Helper()
	layout, solution := ruletest.Solved(rng, size, rules...)
	givens := slices.Clone(solution)
	for c := range givens {
		if rng.Float64() > share {
			givens[c] = sudoku.Blank
		}
	}
	puzzle, err := sudoku.FromDigits(layout, givens)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, solution
}

// solutionsOf lists those of a search that has started, or returns false if there are more than a limit.
func solutionsOf(t *testing.T, s *Solver, limit int) (solutions [][]sudoku.Digit, all bool) {
	t.Helper()
	for len(solutions) <= limit {
		if found, _ := s.next(t.Context()); !found {
			slices.SortFunc(solutions, slices.Compare)
			return solutions, true
		}
		digits := solutionOf(s.layout, &s.search).Digits()
		if !ruletest.Holds(s.layout, digits) {
			t.Fatalf("%v breaks a rule of %v", digits, s.layout.Fields())
		}
		solutions = append(solutions, digits)
	}
	return nil, false
}

// These puzzles are too sparse for the oracle's own search, and so have the conflicts that try the
// explanations. A false one would lose solutions, and other ones in each of the two searches.
func TestPlainAndStrongSearchesFindTheSameSolutions(t *testing.T) {
	rng := rand.New(rand.NewPCG(15, 2))
	rules := sudoku.Rules()
	compared := 0
	rounds := testkit.Rounds(10, len(rules), 100*len(rules))
	for round := range rounds {
		size := []int{6, 8, 9, 9, 12, 16}[rng.IntN(6)]
		mixture := []sudoku.Rule{rules[round%len(rules)], rules[rng.IntN(len(rules))], sudoku.RuleCage, sudoku.RuleSum}
		share := map[int]float64{6: 0.05, 8: 0.2, 9: 0.25, 12: 0.42, 16: 0.5}[size]
		puzzle, planted := plantedPuzzle(t, rng, size, share, mixture[:2+rng.IntN(3)]...)

		var s Solver
		s.startPlain(Puzzle{Givens: puzzle})
		plain, all := solutionsOf(t, &s, 150)
		if !all {
			continue
		}
		compared++
		s.startStrong(Puzzle{Givens: puzzle})
		strong, _ := solutionsOf(t, &s, 150)
		_, hasPlanted := slices.BinarySearchFunc(plain, planted, slices.Compare)
		if !hasPlanted || !slices.EqualFunc(plain, strong, slices.Equal) {
			t.Fatalf("%v: found %d and %d solutions, with the planted one: %v", puzzle, len(plain), len(strong), hasPlanted)
		}
	}
	if compared < rounds/4 {
		t.Errorf("only %d of %d puzzles had few enough solutions to compare", compared, rounds)
	}
}

func TestImpliedEquationsHoldInASolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(15, 3))
	innies, aggregates := 0, 0
	for range testkit.Rounds(10, 60, 5000) {
		size := []int{4, 6, 7, 9, 12}[rng.IntN(5)]
		layout, solution := ruletest.Solved(rng, size, sudoku.RuleCage, sudoku.RuleArrow, sudoku.RuleLittleKiller, sudoku.RuleSum)
		b := newBuilder(layout)
		short, tight := b.inniesAndOuties(b.given), b.tightAggregates(b.given)
		innies, aggregates = innies+len(short), aggregates+len(tight)
		for _, e := range slices.Concat(short, tight) {
			total := 0
			for _, term := range e.terms {
				total += term.coefficient * (int(solution[term.v]) - 1)
			}
			if total != e.total {
				t.Fatalf("%v: %v comes to %d", layout.Fields(), e, total)
			}
		}
	}
	if innies == 0 || aggregates == 0 {
		t.Errorf("found %d innies and %d aggregates", innies, aggregates)
	}
}

func guessesFor(t *testing.T, size int, fields string) (solutions int, guesses int64) {
	t.Helper()
	layout := testkit.Layout(t, size, fields)
	var s Solver
	err := s.Each(t.Context(), Puzzle{Givens: sudoku.NewGrid(layout)}, func(sudoku.Grid) bool {
		solutions++
		return false
	})
	if err != nil {
		t.Fatal(err)
	}
	return solutions, s.Guesses()
}

func TestSumsThatHousesImplyNeedNoSearch(t *testing.T) {
	for name, fields := range map[string]string{
		"two rows of 91":                "sum=40@r1c1-r1c5r2c1-r2c4 sum=51@r1c6-r1c9r2c5-r2c9",
		"an innie of 10":                "sum=40@r1c1-r1c5r2c1-r2c4 sum=40@r1c6-r1c9r2c5-r2c8",
		"two sums that crowd the boxes": "sum=12@r1c1r1c2r4c4r4c5r7c7r7c8 sum=12@r2c1r2c2r5c4r5c5r8c7r8c8",
	} {
		if solutions, guesses := guessesFor(t, 9, fields); solutions != 0 || guesses != 0 {
			t.Errorf("%s: %d solutions after %d guesses", name, solutions, guesses)
		}
	}
}

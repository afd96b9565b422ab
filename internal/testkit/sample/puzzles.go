package sample

import (
	"math/rand/v2"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// MinimalPuzzle digs a random grid until no given can go. It asks package solve,
// and so is far quicker than [testkit.Puzzle].
func MinimalPuzzle(t *testing.T, layout *sudoku.Layout, rng *rand.Rand) (puzzle, solution sudoku.Grid) {
	t.Helper()
	solution = testkit.FullGrid(layout, rng)
	return Dug(t, layout, solution.Digits(), 0, rng), solution
}

// Mixture returns a puzzle with three random kinds of cage, line or mark, and no given to spare.
func Mixture(t *testing.T, size int, rng *rand.Rand) (puzzle sudoku.Grid, solution []sudoku.Digit) {
	t.Helper()
	var mixture []sudoku.Rule
	for rules := sudoku.Rules(); len(mixture) < 3; {
		if rule := rules[rng.IntN(len(rules))]; rule.HasCells() && (size%3 == 0 || rule != sudoku.RuleEntropic) {
			mixture = append(mixture, rule)
		}
	}
	layout, solution := ruletest.Solved(rng, size, mixture...)
	return Dug(t, layout, solution, 0, rng), solution
}

// Dug takes givens from a solved grid, down to a least number, while it keeps one solution.
func Dug(t *testing.T, layout *sudoku.Layout, solution []sudoku.Digit, leastGivens int, rng *rand.Rand) sudoku.Grid {
	t.Helper()
	puzzle, err := sudoku.FromDigits(layout, solution)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range rng.Perm(len(solution)) {
		fewer := puzzle
		if err := fewer.Set(sudoku.Cell(c), sudoku.Blank); err != nil || fewer.Filled().Len() < leastGivens {
			break
		}
		unique, err := solve.Unique(t.Context(), fewer)
		if err != nil {
			t.Fatal(err)
		}
		if unique {
			puzzle = fewer
		}
	}
	return puzzle
}

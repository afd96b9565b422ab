package sample

import (
	"math/rand/v2"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// MinimalPuzzle digs a random grid until no given can go. It asks package solve,
// and so is far quicker than [testkit.Puzzle].
func MinimalPuzzle(t *testing.T, layout *sudoku.Layout, rng *rand.Rand) (puzzle, solution sudoku.Grid) {
	t.Helper()
	solution = testkit.FullGrid(layout, rng)
	puzzle = solution
	for _, c := range rng.Perm(layout.NumCells()) {
		fewer := puzzle
		_ = fewer.Set(sudoku.Cell(c), sudoku.Blank) // erasing is always legal
		unique, err := solve.Unique(t.Context(), fewer)
		if err != nil {
			t.Fatal(err)
		}
		if unique {
			puzzle = fewer
		}
	}
	return puzzle, solution
}

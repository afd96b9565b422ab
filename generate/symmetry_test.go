package generate

import (
	"math/rand/v2"
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

func TestRandomOrbitsHaveExactlyTheirSymmetry(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{12, 15, 25} {
		for _, s := range Symmetries() {
			var cells sudoku.CellSet
			for _, orbit := range newPartition(s, size).cells {
				if rng.IntN(2) == 0 {
					cells = cells.Union(sudoku.CellsOf(orbit...))
				}
			}
			if got := fullestSymmetry(cells, size); got != s {
				t.Errorf("size %d: got %s, want %s", size, got, s)
			}
		}
	}
}

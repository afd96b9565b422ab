package generate

import (
	"context"
	"math/bits"
	"slices"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// renamings is the number of ways to rename four digits. Each turns a puzzle
// into another of the same difficulty.
const renamings = 4 * 3 * 2

// checkSupply refuses an order for more 4x4 puzzles than exist.
func (p *plan) checkSupply(ctx context.Context, n int) error {
	if p.Size != 4 || p.geometry == nil {
		return nil
	}
	supply, err := p.countSupply(ctx, n)
	switch {
	case err != nil || supply >= n:
		return err
	case supply == 0:
		return impossible("no %s puzzle fits it", p.rulesName())
	}
	return impossible("only %d different %s puzzles fit it, not %d", supply, p.rulesName(), n)
}

// countSupply counts the 4x4 puzzles that fit the order, and stops once it has enough.
// It tries every set of givens in every grid.
func (p *plan) countSupply(ctx context.Context, enough int) (int, error) {
	grids, err := p.smallGrids(ctx)
	if err != nil {
		return 0, err
	}
	supply := 0
	// Full sets come first, since most of them are puzzles.
	for set := 1<<16 - 1; set > 0 && supply < enough; set-- {
		givens, ok := p.allowedGivens(set)
		for i := 0; ok && i < len(grids); i++ {
			g := &grids[i]
			if !g.isUnique(givens) || p.Minimal && !g.isMinimal(givens) {
				continue
			}
			puzzle := p.geometry.grid(&g.solution, givens)
			m, err := p.judgeDifficulty(ctx, &puzzle)
			if err != nil {
				return 0, err
			}
			if m == (miss{}) {
				supply += renamings
			}
		}
	}
	return supply, nil
}

// allowedGivens returns the cells whose bits are set, if the order allows their
// number and their places.
func (p *plan) allowedGivens(set int) (givens rawgrid.CellSet, ok bool) {
	n := bits.OnesCount(uint(set))
	if n < p.fewestGivens() || p.Clues > 0 && n != p.Clues || p.Minimal && n > p.clueCounts().mostMinimal {
		return givens, false
	}
	for ; set != 0; set &= set - 1 {
		givens = givens.With(sudoku.Cell(bits.TrailingZeros(uint(set))))
	}
	if p.hasPattern() {
		return givens, givens == rawgrid.Pack(p.Pattern)
	}
	return givens, slices.ContainsFunc(p.partitions, func(partition *partition) bool { return partition.holds(givens) })
}

// A smallGrid is a full grid, with the cells in which each other grid differs.
type smallGrid struct {
	solution    solution
	differences []rawgrid.CellSet
}

// smallGrids returns the full grids whose first row counts up from 1.
func (p *plan) smallGrids(ctx context.Context) ([]smallGrid, error) {
	var all []sudoku.Grid
	for grid, err := range solve.Solutions(ctx, sudoku.NewGrid(p.geometry.Layout)) {
		if err != nil {
			return nil, err
		}
		all = append(all, grid)
	}
	var grids []smallGrid
	for _, grid := range all {
		if grid.Get(0) != 1 || grid.Get(1) != 2 || grid.Get(2) != 3 {
			continue
		}
		g := smallGrid{solution: solutionOf(grid)}
		for _, other := range all {
			var differ rawgrid.CellSet
			for c := range p.geometry.AllCells.All() {
				if grid.Get(c) != other.Get(c) {
					differ = differ.With(c)
				}
			}
			if !differ.IsEmpty() {
				g.differences = append(g.differences, differ)
			}
		}
		grids = append(grids, g)
	}
	return grids, nil
}

// isUnique reports whether the givens tell the grid from every other.
func (g *smallGrid) isUnique(givens rawgrid.CellSet) bool {
	return !slices.ContainsFunc(g.differences, func(differ rawgrid.CellSet) bool {
		return differ.Intersect(givens).IsEmpty()
	})
}

func (g *smallGrid) isMinimal(givens rawgrid.CellSet) bool {
	for c := range givens.All() {
		if g.isUnique(givens.Without(c)) {
			return false
		}
	}
	return true
}

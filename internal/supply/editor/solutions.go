package editor

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func without(grid sudoku.Grid, c sudoku.Cell) sudoku.Grid {
	_ = grid.Set(c, sudoku.Blank) // erasing is always legal
	return grid
}

// deadEnds returns the cells to mark in a grid that has no solution; see [Editor].
func deadEnds(ctx context.Context, grid sudoku.Grid, last *int) (sudoku.CellSet, error) {
	var starved, culprits sudoku.CellSet
	for c := range sudoku.Cell(grid.Layout().NumCells()) {
		if grid.Get(c) == sudoku.Blank && grid.Candidates(c) == 0 {
			starved = starved.With(c)
		}
	}
	suspects := slices.Collect(grid.Filled().All())
	if last != nil && grid.Filled().Has(sudoku.Cell(*last)) {
		suspects = slices.Insert(suspects, 0, sudoku.Cell(*last))
	}
	for _, c := range suspects {
		mended, err := solve.Solvable(ctx, without(grid, c))
		switch {
		case err != nil:
			return starved, err
		case mended && last != nil && int(c) == *last:
			return starved.With(c), nil
		case mended:
			culprits = culprits.With(c)
		}
	}
	return starved.Union(culprits), nil
}

// complete adds givens to a grid with many solutions until one is left, and then
// takes back each of them that the others have made needless.
func complete(ctx context.Context, grid sudoku.Grid, rng *rand.Rand) (sudoku.Grid, error) {
	var added []sudoku.Cell
	for _, i := range rng.Perm(grid.Layout().NumCells()) {
		c := sudoku.Cell(i)
		digits := slices.Collect(grid.Candidates(c).All())
		rng.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
		for _, d := range digits {
			next := grid
			_ = next.Set(c, d) // a candidate is legal
			_, err := solve.Solve(ctx, next)
			if errors.Is(err, solve.ErrNoSolution) {
				continue
			}
			grid = next
			added = append(added, c)
			if err == nil {
				return prune(ctx, grid, added)
			}
			if !errors.Is(err, solve.ErrManySolutions) {
				return grid, err
			}
			break
		}
	}
	return grid, nil
}

func prune(ctx context.Context, grid sudoku.Grid, cells []sudoku.Cell) (sudoku.Grid, error) {
	for _, c := range cells {
		needless, err := solve.Unique(ctx, without(grid, c))
		if err != nil {
			return grid, err
		}
		if needless {
			grid = without(grid, c)
		}
	}
	return grid, nil
}

package editor

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func without(grid sudoku.Grid, c sudoku.Cell) sudoku.Grid {
	_ = grid.Set(c, sudoku.Blank) // erasing is always legal
	return grid
}

// blame finds why a sound puzzle has no solution: its regions, or else its rules, or else its digits.
func (j Job) blame(ctx context.Context, puzzle sudoku.Grid, verdict *Editor) error {
	if err := j.checkRegions(ctx, verdict); err != nil || verdict.BadRegions {
		return err
	}
	if l := puzzle.Layout(); l.Variant() == sudoku.VariantCustom {
		solvable, err := solve.Solvable(ctx, sudoku.NewGrid(l))
		if err != nil {
			return err
		}
		if !solvable {
			verdict.BadRules = true
			verdict.Unmet, err = unmet(ctx, l, verdict.Regions)
			return err
		}
	}
	cells, err := deadEnds(ctx, puzzle, j.Draft.Last)
	verdict.DeadEnds = view.Numbers(cells.All())
	return err
}

// checkRegions asks whether a jigsaw's finished regions have a solution by themselves.
func (j Job) checkRegions(ctx context.Context, verdict *Editor) error {
	if verdict.Regions == "" || len(verdict.Uneven) > 0 || j.Draft.Brief {
		return nil
	}
	l, err := sudoku.Jigsaw(verdict.Regions)
	if err != nil {
		return err
	}
	solvable, err := solve.Solvable(ctx, sudoku.NewGrid(l))
	verdict.BadRegions = !solvable
	return err
}

// unmet returns the indices of the constraints that have no solution even alone.
func unmet(ctx context.Context, l *sudoku.Layout, regions string) (indices []int, err error) {
	for i, c := range l.Constraints() {
		alone, err := sudoku.NewLayout(l.Size(), regions, c)
		if err != nil {
			return nil, err
		}
		solvable, err := solve.Solvable(ctx, sudoku.NewGrid(alone))
		if err != nil {
			return nil, err
		}
		if !solvable {
			indices = append(indices, i)
		}
	}
	return indices, nil
}

// deadEnds returns the cells to mark in a grid that has no solution; see [Editor].
func deadEnds(ctx context.Context, grid sudoku.Grid, last *int) (sudoku.CellSet, error) {
	var noCandidate, culprits sudoku.CellSet
	for c := range sudoku.Cell(grid.Layout().NumCells()) {
		if grid.Get(c) == sudoku.Blank && grid.Candidates(c) == 0 {
			noCandidate = noCandidate.With(c)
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
			return noCandidate, err
		case mended && last != nil && int(c) == *last:
			return noCandidate.With(c), nil
		case mended:
			culprits = culprits.With(c)
		}
	}
	return noCandidate.Union(culprits), nil
}

package inspect

import (
	"context"

	"github.com/ninefold/ninefold/sudoku"
)

// Backdoor returns a smallest set of cells that, given their digits of the solution,
// let naked and hidden singles finish the puzzle. Their number is the puzzle's backdoor
// size, which is 0 if singles need no help.
//
// It serves every size, and besides houses the rules anti-knight, anti-king, non-consecutive,
// odd, even and only. Any other rule gets an error that matches [errors.ErrUnsupported].
func Backdoor(ctx context.Context, puzzle sudoku.Grid) (sudoku.CellSet, error) {
	s, start, err := followSingles(ctx, puzzle)
	if err != nil {
		return sudoku.CellSet{}, err
	}
	for size := 0; ctx.Err() == nil; size++ {
		if cells, found := s.findBackdoor(ctx, start, 0, make([]board, size)); found {
			return cells, nil
		}
	}
	return sudoku.CellSet{}, ctx.Err()
}

// findBackdoor tries the sets of cells from first on, with one cell for each spare board.
// It passes over a cell that singles have filled, since a smaller set would do without it.
func (s *singles) findBackdoor(ctx context.Context, b *board, first sudoku.Cell, spare []board) (cells sudoku.CellSet, found bool) {
	if len(spare) == 0 || ctx.Err() != nil {
		return cells, b.empty == 0
	}
	next := &spare[0]
	for c := first; int(c) < len(b.isFilled); c++ {
		if b.isFilled[c] {
			continue
		}
		next.copyFrom(b)
		s.suppose(next, candidate{c, s.solution[c]})
		if cells, found = s.findBackdoor(ctx, next, c+1, spare[1:]); found {
			return cells.With(c), true
		}
	}
	return cells, false
}

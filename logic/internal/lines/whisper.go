package lines

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// sidesOf returns the digits that can only have a higher neighbour on a whisper line,
// and those that can only have a lower one. They are all that it can hold, if its
// difference is at least half the grid's size. Otherwise both are empty.
func sidesOf(size int, whisper *sudoku.Constraint) (low, high sudoku.DigitSet) {
	if 2*whisper.Value < size || whisper.Value >= size || len(whisper.Cells) < 2 {
		return 0, 0
	}
	return digitsum.UpTo(size - whisper.Value), span(whisper.Value+1, size)
}

// HighLow makes a whisper line alternate, from one cell that is known to be low or high.
func HighLow(s *wide.Search) {
	scan(s, Whispers.constraints(s.Geometry), func(s *wide.Search, whisper *sudoku.Constraint) bool {
		low, high := sidesOf(s.Size, whisper)
		if low == 0 {
			return false
		}
		anchor := slices.IndexFunc(whisper.Cells, func(c sudoku.Cell) bool { return s.Digit[c] != sudoku.Blank })
		if anchor < 0 {
			anchor = slices.IndexFunc(whisper.Cells, func(c sudoku.Cell) bool { return s.Options(c)&low == 0 || s.Options(c)&high == 0 })
		}
		if anchor < 0 {
			return false
		}
		// By the distance from the anchor: even, and odd.
		sides := [2]sudoku.DigitSet{low, high}
		if s.Options(whisper.Cells[anchor])&high != 0 {
			sides = [2]sudoku.DigitSet{high, low}
		}
		for i, c := range whisper.Cells {
			keep(s, c, sides[(i+anchor)%2])
		}
		return s.Conclude(func(step *proof.Step) {
			cite(step, whisper)
			addSources(s, step, whisper.Cells[anchor])
			var cells [2]sudoku.CellSet
			for i, c := range whisper.Cells {
				cells[(i+anchor)%2] = cells[(i+anchor)%2].With(c)
			}
			for i, side := range sides {
				step.AddPart(proof.RoleAllowed, cells[i], side)
			}
		})
	})
}

package lines

import (
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// scan gives each constraint that may have a step to find, until find says to stop.
func scan(s *wide.Search, list []*sudoku.Constraint, find func(*wide.Search, *sudoku.Constraint) (stop bool)) {
	for i := range s.Unsettled(len(list), func(i int) []sudoku.Cell { return list[i].Cells }) {
		if find(s, list[i]) {
			return
		}
	}
}

// keep says that a cell can hold only some digits.
func keep(s *wide.Search, c sudoku.Cell, allowed sudoku.DigitSet) { s.Remove(c, ^allowed) }

// settles reports whether a rule that allows a cell only some digits fills it at a
// glance: it allows one or two, and the cell has just one of those left.
func settles(s *wide.Search, c sudoku.Cell, allowed sudoku.DigitSet) bool {
	return allowed.Len() <= 2 && (s.Candidates[c]&allowed).Len() == 1
}

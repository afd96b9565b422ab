// Package lines finds the deductions of every rule that is not about sums: chess
// moves, dots and other marks, lines, quadruples and skyscraper clues. A file is a
// family. logic/lines.go names the techniques and says how their proofs are set out.
//
// Many techniques have an easy form, which reads only the placed digits, and a
// harder one, which reads candidates.
package lines

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// scan gives each constraint that may have a step to find, until that says to stop.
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

// span returns the digits from low to high.
func span(low, high int) sudoku.DigitSet { return digitsum.UpTo(high) &^ digitsum.UpTo(low-1) }

// lowest and highest are 0 for an empty set.
func lowest(digits sudoku.DigitSet) int  { return int(digits.Min()) }
func highest(digits sudoku.DigitSet) int { return int(digitsum.Max(digits)) }

// cite names a constraint in a proof, once.
func cite(step *proof.Step, c *sudoku.Constraint) {
	isSame := func(cited sudoku.Constraint) bool {
		return cited.Rule == c.Rule && cited.Value == c.Value && slices.Equal(cited.Cells, c.Cells)
	}
	if !slices.ContainsFunc(step.Constraints, isSame) {
		step.Constraints = append(step.Constraints, *c)
	}
}

// addBound says that a cell is at least, or at most, n. Any further cells are the cause.
func addBound(step *proof.Step, role proof.Role, n int, cells ...sudoku.Cell) {
	step.AddInOrder(role, sudoku.DigitsOf(sudoku.Digit(n)), cells...)
}

// addSources adds the cells that a proof reasons from: a pivot if it is filled, and else a core.
func addSources(s *wide.Search, step *proof.Step, cells ...sudoku.Cell) {
	for i, c := range cells {
		switch {
		case slices.Contains(cells[:i], c):
		case s.Digit[c] != sudoku.Blank:
			step.AddInOrder(proof.RolePivot, s.Options(c), c)
		default:
			step.AddInOrder(proof.RoleCore, s.Options(c), c)
		}
	}
}

// addPlaced adds those of the cells that are filled, as pivots.
func addPlaced(s *wide.Search, step *proof.Step, cells ...sudoku.Cell) {
	addSources(s, step, slices.DeleteFunc(slices.Clone(cells), s.Empty.Has)...)
}

package lines

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// What the proofs of all the families have in common.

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

// citeSight names the rule by which two cells must differ, unless they share a house.
func citeSight(s *wide.Search, step *proof.Step, a, b sudoku.Cell) {
	if s.Peers[a].Has(b) {
		return
	}
	hasBoth := func(cells []sudoku.Cell) bool { return slices.Contains(cells, a) && slices.Contains(cells, b) }
	for i, primitives := range s.Primitives {
		if slices.ContainsFunc(primitives.Differing(), hasBoth) {
			cite(step, &s.Constraints[i])
			return
		}
	}
}

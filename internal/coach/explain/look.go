package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

func (w *Draft) lookAtHouse(h sudoku.House) {
	w.Look = words.New("look.place", "place", h)
	w.Focus.AddHouse(RoleBase, h)
}

func (w *Draft) lookForDigit(d sudoku.Digit, houses ...sudoku.House) {
	w.Look = words.New("look.digitIn", "digit", d, "houses", houses)
	w.Focus.AddHouse(RoleBase, houses...)
}

// LookAtCells sends the player to the candidates of some cells.
func (w *Draft) LookAtCells(cells ...sudoku.Cell) {
	w.Look = words.New("look.notes", "place", cells)
	w.Focus.AddCell(RoleCore, cells...)
}

// lookAtClue sends the player to a constraint.
func (w *Draft) lookAtClue(c sudoku.Constraint) {
	w.Look = words.New("look.place", "place", c)
	w.Focus.AddCell(RoleCore, slices.Concat(c.Circle, c.Cells)...)
}

// lookAtRules sends the player to the first of a step's constraints, and draws the cells that it reasons from.
func (w *Draft) lookAtRules() {
	w.lookAtClue(w.step.Constraints[0])
	w.drawSources()
}

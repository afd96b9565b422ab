package sudoku

import (
	"fmt"
	"slices"
)

// How the checks in rule_*.go word a fault, and say which cells it concerns.

// cellsError is a fault that concerns only some of a constraint's cells.
type cellsError struct {
	error
	cells []Cell
}

// blame says which cells a fault concerns, unless it is nil.
func blame(fault error, cells ...Cell) error {
	if fault == nil {
		return nil
	}
	return &cellsError{fault, slices.Clone(cells)}
}

// describe names a filled cell for a message, as in "the 5 at r1c3".
func (g *Grid) describe(c Cell) string {
	return fmt.Sprintf("the %d at %s", g.get(c), g.Layout().CellName(c))
}

// pairError says what is wrong with two filled cells.
func (g *Grid) pairError(a, b Cell, fault string) error {
	return blame(fmt.Errorf("%s and %s %s", g.describe(a), g.describe(b), fault), a, b)
}

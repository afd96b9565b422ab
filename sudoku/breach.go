package sudoku

import (
	"errors"
	"slices"
)

// Breach is a constraint that some digits plainly break, in the sense of [Grid.Check].
type Breach struct {
	// Constraint is its index in [Layout.Constraints].
	Constraint int
	// Cells hold the digits that break it.
	Cells CellSet
}

// Breaches returns the constraints that the digit in c helps to break. It is for a
// player's board, which may hold what a [Grid] refuses: digits has a digit or [Blank]
// for each cell, and they need not keep any rule. A digit twice in a house is no breach.
// It returns nil if the digits do not fit the layout.
//
// A constraint of some cells is listed once. One of the whole grid is listed for each
// cell with which c breaks it.
func (l *Layout) Breaches(digits []Digit, c Cell) (breaches []Breach) {
	if l.variant != VariantCustom || len(l.constraints) == 0 || len(digits) != l.NumCells() {
		return nil
	}
	if !l.Contains(c) || digits[c] == Blank || int(slices.Max(digits)) > l.size {
		return nil
	}
	g := NewGrid(l)
	g.load(digits)
	for i := range l.constraints {
		switch constraint := &l.constraints[i]; {
		case constraint.kind.spacing != nil:
			for partner := range constraint.kind.spacing.offenders(&g, c) {
				breaches = append(breaches, Breach{i, CellsOf(c, partner)})
			}
		case constraint.covers(c):
			if cells := constraint.breachAt(&g, c); !cells.IsEmpty() {
				breaches = append(breaches, Breach{i, cells})
			}
		}
	}
	return breaches
}

// breachAt returns cells that break the constraint together, of which at is one, or none.
//
// A check reports only its first fault. If that lies elsewhere, the digits are put back
// one by one beside the one in at, and those of other faults are taken out again.
func (c *constraint) breachAt(g *Grid, at Cell) CellSet {
	cells := c.culprits(g)
	if cells.IsEmpty() || cells.has(at) {
		return cells
	}
	trial := NewGrid(g.layout)
	trial.put(at, g.get(at))
	for added := range c.cellSet().All() {
		trial.put(added, g.get(added))
		for cells = c.culprits(&trial); !cells.IsEmpty(); cells = c.culprits(&trial) {
			if cells.has(at) {
				return cells
			}
			if cells.Len() > 1 {
				cells = cells.Without(added)
			}
			trial.put(cells.Min(), Blank)
		}
	}
	return CellSet{}
}

// culprits returns the filled cells of the constraint's first fault, or none if it has none.
func (c *constraint) culprits(g *Grid) CellSet {
	err := c.kind.broken(g, &c.Constraint)
	if err == nil {
		return CellSet{}
	}
	cells := c.cellSet()
	if fault, ok := errors.AsType[*cellsError](err); ok {
		cells = CellsOf(fault.cells...)
	}
	return cells.Intersect(g.Filled())
}

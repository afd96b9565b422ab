package sudoku

import (
	"fmt"

	"github.com/ninefold/ninefold/internal/cause"
)

// Which digits a grid accepts: by its houses, and then by its constraints.

// ClashError reports a digit that would stand twice in a house.
type ClashError struct {
	Digit Digit
	Cell  Cell  // where the digit was to go
	Peer  Cell  // where it already stands
	House House // a house that holds both cells

	size int
}

// Error reads as in "two 5s in column 3, at r1c3 and r7c3".
func (e *ClashError) Error() string {
	l := Layout{size: e.size}
	if l.size == 0 {
		l.size = classic9.size
	}
	return fmt.Sprintf("two %ds in %v, at %s and %s",
		e.Digit, e.House, l.CellName(min(e.Cell, e.Peer)), l.CellName(max(e.Cell, e.Peer)))
}

// Check says why d may not go in c: a [*ClashError], an error that names the
// constraint that d would plainly break, or one for a cell or digit outside the
// layout. Erasing is always legal, and so is the digit that the cell already holds.
//
// A constraint is plainly broken when the digits already placed contradict it, as
// two 5s in a cage do. Check does not ask whether the empty cells can be filled.
func (g Grid) Check(c Cell, d Digit) error {
	if err := g.checkHouses(c, d); err != nil || d == Blank {
		return err
	}
	return g.checkConstraintsWith(c, d)
}

func (g *Grid) checkHouses(c Cell, d Digit) error {
	l := g.Layout()
	switch {
	case !l.Contains(c):
		return fmt.Errorf("cell %d is outside a %dx%[2]d grid", c, l.size)
	case int(d) > l.size:
		err := fmt.Errorf("%d at %s is too high for a %dx%[3]d grid", d, l.CellName(c), l.size)
		return cause.Mark(err, "cause.digitTooHigh", "value", int(d), "cell", cause.Cell{Row: l.Row(c) + 1, Column: l.Column(c) + 1}, "size", l.size)
	case d == Blank:
		return nil
	}
	for peer := range l.Peers(c).All() {
		if g.get(peer) == d {
			house, _ := l.SharedHouse(c, peer)
			return &ClashError{Digit: d, Cell: c, Peer: peer, House: house, size: l.size}
		}
	}
	return nil
}

// Legal reports whether [Grid.Set] would accept d in c.
func (g Grid) Legal(c Cell, d Digit) bool {
	if !g.Layout().Contains(c) {
		return false
	}
	return d == Blank || g.unseenDigits(c).Has(d) && g.checkConstraintsWith(c, d) == nil
}

// Candidates returns the digits that [Grid.Set] would accept in the empty cell c:
// those that no peer holds, and that break no constraint. A filled cell has none.
func (g Grid) Candidates(c Cell) DigitSet {
	l := g.Layout()
	if !l.Contains(c) || g.get(c) != Blank {
		return 0
	}
	candidates := g.unseenDigits(c)
	if len(l.constraints) == 0 {
		return candidates
	}
	for d := range candidates.All() {
		if g.checkConstraintsWith(c, d) != nil {
			candidates = candidates.Without(d)
		}
	}
	return candidates
}

// unseenDigits returns the digits that no peer of c holds.
func (g *Grid) unseenDigits(c Cell) DigitSet {
	l := g.Layout()
	free := l.Digits()
	for peer := range l.Peers(c).All() {
		free = free.Without(g.get(peer))
	}
	return free
}

// fitsHouses reports whether every digit is in range and none clashes.
func (l *Layout) fitsHouses(digits []Digit) bool {
	var inBlock, inColumn [maxSize]DigitSet
	for start := 0; start < len(digits); start += l.size {
		var inRow DigitSet
		for column, d := range digits[start : start+l.size] {
			if d == Blank {
				continue
			}
			block := l.region[start+column]
			if int(d) > l.size || (inRow | inColumn[column] | inBlock[block]).Has(d) {
				return false
			}
			inRow = inRow.With(d)
			inColumn[column] = inColumn[column].With(d)
			inBlock[block] = inBlock[block].With(d)
		}
	}
	for i := range l.extra {
		var seen DigitSet
		for c := range l.extra[i].cells.All() {
			if seen.Has(digits[c]) {
				return false
			}
			seen = seen.With(digits[c])
		}
	}
	return true
}

// firstFault places digits that do not fit the houses in an empty grid, one by
// one, to find the first fault in reading order.
func (g Grid) firstFault(digits []Digit) error {
	for c, d := range digits {
		if err := g.checkHouses(Cell(c), d); err != nil {
			return err
		}
		g.put(Cell(c), d)
	}
	return nil
}

// checkConstraints returns the error of the first constraint that is plainly broken.
func (g *Grid) checkConstraints() error {
	l := g.Layout()
	if l.variant != VariantCustom {
		return nil
	}
	return l.firstBroken(*g, anyCell)
}

// checkConstraintsWith is checkConstraints for the grid as it would be with d in c.
func (g *Grid) checkConstraintsWith(c Cell, d Digit) error {
	l := g.Layout()
	if l.variant != VariantCustom || len(l.constraints) == 0 {
		return nil
	}
	changed := *g
	changed.put(c, d)
	return l.firstBroken(changed, c)
}

// anyCell stands in for a cell where every cell is to be checked.
const anyCell Cell = -1

// firstBroken looks at the constraints on one cell, or on anyCell. It takes a copy
// of the grid, which goes to the heap, so that the grids of named variants do not.
func (l *Layout) firstBroken(g Grid, at Cell) error {
	for i := range l.constraints {
		c := &l.constraints[i]
		var err error
		switch {
		case c.kind.spacing != nil:
			err = c.kind.spacing.broken(&g, at)
		case c.kind.hasCells() && (at == anyCell || c.covers(at)):
			err = c.kind.broken(&g, &c.Constraint)
		}
		if err != nil {
			return l.faultOf(c, err)
		}
	}
	return nil
}

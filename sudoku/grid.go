package sudoku

import (
	"bytes"
	"fmt"
)

// Grid is a layout with some digits placed. It never holds a clash, though it
// may have no solution or many. It is a small value: assignment copies it, and
// [Grid.Equal] compares. The zero value is an empty classic grid.
type Grid struct {
	// cells comes first, for package internal/rawgrid.
	cells  [maxCells]uint8
	layout *Layout // nil for classic, so that the zero value needs no set-up
}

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

// NewGrid returns an empty grid. A nil layout means [Classic].
func NewGrid(layout *Layout) Grid {
	if layout == classic9 {
		layout = nil
	}
	return Grid{layout: layout}
}

// FromDigits returns the grid that holds a digit or [Blank] for each cell, in
// reading order. A nil layout means [Classic]. A clash is a [*ClashError].
func FromDigits(layout *Layout, digits []Digit) (Grid, error) {
	g := NewGrid(layout)
	if want := g.Layout().NumCells(); len(digits) != want {
		return NewGrid(layout), fmt.Errorf("the grid has %d cells, not %d", len(digits), want)
	}
	for c, d := range digits {
		g.cells[c] = uint8(d)
	}
	if g.isValid() {
		return g, nil
	}
	// Placing the digits one by one finds the first fault in reading order.
	g.Clear()
	for c, d := range digits {
		if err := g.Set(Cell(c), d); err != nil {
			return NewGrid(layout), err
		}
	}
	return g, nil
}

// isValid reports whether every digit is in range and none clashes.
func (g *Grid) isValid() bool {
	l := g.Layout()
	var seen [32]DigitSet // by house
	for c, held := range g.cells[:l.NumCells()] {
		d := Digit(held)
		if d == Blank {
			continue
		}
		if int(d) > l.size {
			return false
		}
		for _, h := range l.housesOf[c].all() {
			if seen[h].Has(d) {
				return false
			}
			seen[h] = seen[h].With(d)
		}
	}
	return true
}

// Layout returns the grid's rules.
func (g Grid) Layout() *Layout {
	if g.layout == nil {
		return classic9
	}
	return g.layout
}

// Get returns the digit in c, or [Blank] if it is empty or outside the grid.
func (g Grid) Get(c Cell) Digit {
	if uint(c) >= maxCells {
		return Blank
	}
	return Digit(g.cells[c])
}

// Set puts d in c, replacing what was there; [Blank] erases. If [Grid.Check]
// refuses the digit, Set returns its error and changes nothing.
func (g *Grid) Set(c Cell, d Digit) error {
	if err := g.Check(c, d); err != nil {
		return err
	}
	g.cells[c] = uint8(d)
	return nil
}

// Clear erases every cell.
func (g *Grid) Clear() { g.cells = [maxCells]uint8{} }

// Check says why d may not go in c: a [*ClashError], or an error for a cell or
// digit outside the layout. Erasing is always legal, and so is the digit that
// the cell already holds.
func (g Grid) Check(c Cell, d Digit) error {
	l := g.Layout()
	switch {
	case !l.Contains(c):
		return fmt.Errorf("cell %d is outside a %dx%[2]d grid", c, l.size)
	case int(d) > l.size:
		return fmt.Errorf("%d at %s is too high for a %dx%[3]d grid", d, l.CellName(c), l.size)
	case d == Blank:
		return nil
	}
	for peer := range l.peers[c].All() {
		if Digit(g.cells[peer]) == d {
			house, _ := l.SharedHouse(c, peer)
			return &ClashError{Digit: d, Cell: c, Peer: peer, House: house, size: l.size}
		}
	}
	return nil
}

// Legal reports whether [Grid.Set] would accept d in c.
func (g Grid) Legal(c Cell, d Digit) bool {
	return g.Layout().Contains(c) && (d == Blank || g.legalDigits(c).Has(d))
}

// Candidates returns the digits that no peer of the empty cell c holds. A
// filled cell has none.
func (g Grid) Candidates(c Cell) DigitSet {
	if !g.Layout().Contains(c) || g.cells[c] != 0 {
		return 0
	}
	return g.legalDigits(c)
}

func (g *Grid) legalDigits(c Cell) DigitSet {
	l := g.Layout()
	free := l.Digits()
	for peer := range l.peers[c].All() {
		free = free.Without(Digit(g.cells[peer]))
	}
	return free
}

// Filled returns the cells that hold a digit.
func (g Grid) Filled() CellSet {
	var filled CellSet
	for c, d := range &g.cells {
		if d != 0 {
			filled = filled.With(Cell(c))
		}
	}
	return filled
}

// IsFull reports whether every cell holds a digit, which makes the grid solved.
func (g Grid) IsFull() bool {
	return bytes.IndexByte(g.cells[:g.Layout().NumCells()], 0) < 0
}

// Digits returns a copy of the cells in reading order, as [FromDigits] takes them.
func (g Grid) Digits() []Digit {
	digits := make([]Digit, g.Layout().NumCells())
	for c := range digits {
		digits[c] = Digit(g.cells[c])
	}
	return digits
}

// Equal reports whether two grids have equal layouts and the same digits.
func (g Grid) Equal(h Grid) bool { return g.cells == h.cells && g.Layout().Equal(h.Layout()) }

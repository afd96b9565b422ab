package sudoku

import (
	"bytes"
	"fmt"
	"strings"
)

// classicCells is the number of cells of a 9x9 grid.
const classicCells = 81

// Grid is a layout with some digits placed. It never holds a clash, nor digits
// that plainly break a constraint, though it may have no solution or many. It is a
// small value: assignment copies it, and [Grid.Equal] compares. The zero value is
// an empty classic grid.
type Grid struct {
	// cells and layout come first, for package internal/rawgrid.
	cells  [classicCells]uint8
	layout *Layout // nil for classic, so that the zero value needs no set-up
	// rest holds a large grid's cells past those, up to the last filled one. A
	// string keeps a Grid small and comparable, and its copies apart.
	rest string
}

// NewGrid returns an empty grid. A nil layout means [Classic].
func NewGrid(layout *Layout) Grid {
	if layout == classic9 {
		layout = nil
	}
	return Grid{layout: layout}
}

// FromDigits returns the grid that holds a digit or [Blank] for each cell, in
// reading order. A nil layout means [Classic]. A clash is a [*ClashError], and
// the error for a broken constraint names it.
func FromDigits(layout *Layout, digits []Digit) (Grid, error) {
	g := NewGrid(layout)
	l := g.Layout()
	if len(digits) != l.NumCells() {
		return g, fmt.Errorf("the grid has %d cells, not %d", len(digits), l.NumCells())
	}
	if !l.fitsHouses(digits) {
		return g, g.firstFault(digits)
	}
	g.load(digits)
	if err := g.checkConstraints(); err != nil {
		return NewGrid(l), err
	}
	return g, nil
}

// load replaces the cells without a check.
func (g *Grid) load(digits []Digit) {
	for c, d := range digits[:min(len(digits), classicCells)] {
		g.cells[c] = uint8(d)
	}
	if len(digits) > classicCells {
		rest := make([]byte, len(digits)-classicCells)
		for i := range rest {
			rest[i] = byte(digits[classicCells+i])
		}
		g.setRest(rest)
	}
}

func (g *Grid) setRest(rest []byte) { g.rest = string(bytes.TrimRight(rest, "\x00")) }

// Layout returns the grid's rules.
func (g Grid) Layout() *Layout {
	if g.layout == nil {
		return classic9
	}
	return g.layout
}

// Get returns the digit in c, or [Blank] if it is empty or outside the grid.
func (g Grid) Get(c Cell) Digit { return g.get(c) }

// get is Get without a copy of the grid.
func (g *Grid) get(c Cell) Digit {
	if uint(c) < classicCells {
		return Digit(g.cells[c])
	}
	if i := uint(c - classicCells); i < uint(len(g.rest)) {
		return Digit(g.rest[i])
	}
	return Blank
}

// Set puts d in c, replacing what was there; [Blank] erases. If [Grid.Check]
// refuses the digit, Set returns its error and changes nothing.
func (g *Grid) Set(c Cell, d Digit) error {
	if err := g.Check(c, d); err != nil {
		return err
	}
	g.put(c, d)
	return nil
}

// put is Set without a check.
func (g *Grid) put(c Cell, d Digit) {
	if c < classicCells {
		g.cells[c] = uint8(d)
		return
	}
	var rest [maxCells - classicCells]byte
	n := copy(rest[:], g.rest)
	i := int(c - classicCells)
	rest[i] = byte(d)
	g.setRest(rest[:max(n, i+1)])
}

// Clear erases every cell.
func (g *Grid) Clear() { *g = Grid{layout: g.layout} }

// Filled returns the cells that hold a digit.
func (g Grid) Filled() CellSet {
	var filled CellSet
	for c, d := range &g.cells {
		if d != 0 {
			filled.add(Cell(c))
		}
	}
	for i := range len(g.rest) {
		if g.rest[i] != 0 {
			filled.add(Cell(classicCells + i))
		}
	}
	return filled
}

// IsFull reports whether every cell holds a digit, which makes the grid solved.
func (g Grid) IsFull() bool {
	n := g.Layout().NumCells()
	if n > classicCells && (len(g.rest) < n-classicCells || strings.Contains(g.rest, "\x00")) {
		return false
	}
	return bytes.IndexByte(g.cells[:min(n, classicCells)], 0) < 0
}

// Digits returns a copy of the cells in reading order, as [FromDigits] takes them.
func (g Grid) Digits() []Digit {
	digits := make([]Digit, g.Layout().NumCells())
	for c := range digits {
		digits[c] = g.get(Cell(c))
	}
	return digits
}

// Equal reports whether two grids have equal layouts and the same digits.
func (g Grid) Equal(h Grid) bool {
	return g.cells == h.cells && g.rest == h.rest && g.Layout().Equal(h.Layout())
}

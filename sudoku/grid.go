package sudoku

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/internal/cause"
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

package sudoku

import (
	"fmt"
	"slices"
)

// maxCells is the room in a Grid. It is private so that it can grow.
const maxCells = 81

// Layout is the rules of a puzzle: a size and a list of houses. Get one from
// [Classic], [X], [Windoku], [Standard] or [Jigsaw]; the zero value is no layout.
// It never changes, and is safe to share between goroutines. Compare layouts with
// [Layout.Equal], since equal jigsaws need not be the same pointer.
type Layout struct {
	variant Variant
	size    int
	houses  []House
	region  [maxCells]uint8
	// housesOf holds indices into houses: the cell's box or region, row, column
	// and then any others.
	housesOf [maxCells]houseIndices
	peers    [maxCells]CellSet
}

// houseIndices is a list without a pointer, since each puzzle of a long list of
// jigsaws has a layout of its own.
type houseIndices struct {
	n    uint8
	room [5]uint8
}

func (h *houseIndices) all() []uint8 { return h.room[:h.n] }

func (h *houseIndices) add(index int) {
	h.room[h.n] = uint8(index)
	h.n++
}

// newLayout derives every table from the houses. region gives each cell's box
// or region, numbered from 0 in order of first appearance.
func newLayout(variant Variant, size int, region []uint8, extra ...House) *Layout {
	l := &Layout{variant: variant, size: size, houses: make([]House, 3*size, 3*size+len(extra))}
	copy(l.region[:], region)
	block := Box
	if variant == VariantJigsaw {
		block = Region
	}
	for i := range size {
		l.houses[i].kind, l.houses[size+i].kind, l.houses[2*size+i].kind = block, Row, Column
		for j := range size {
			c := Cell(i*size + j)
			for k, index := range [...]int{int(region[c]), i, j} {
				h := &l.houses[k*size+index]
				h.number, h.cells = index+1, h.cells.With(c)
			}
		}
	}
	l.houses = append(l.houses, extra...)

	for i, h := range l.houses {
		for c := range h.cells.All() {
			l.housesOf[c].add(i)
			l.peers[c] = l.peers[c].Union(h.cells.Without(c))
		}
	}
	return l
}

// Variant returns the name of the layout's rules. The 4x4 and 6x6 grids with
// ordinary boxes are [VariantClassic] too.
func (l *Layout) Variant() Variant { return l.variant }

// Size returns the number of rows, of columns and of digits.
func (l *Layout) Size() int { return l.size }

// NumCells returns the number of cells, which is the size squared.
func (l *Layout) NumCells() int { return l.size * l.size }

// Digits returns the digits that a cell may hold.
func (l *Layout) Digits() DigitSet { return 1<<l.size - 1 }

// Houses returns a copy of the list of houses: the boxes or regions, the rows,
// the columns, and then any diagonals or windows.
func (l *Layout) Houses() []House { return slices.Clone(l.houses) }

// HousesOf returns the houses that hold c, in the order of [Layout.Houses].
func (l *Layout) HousesOf(c Cell) []House {
	if !l.Contains(c) {
		return nil
	}
	houses := make([]House, l.housesOf[c].n)
	for i, h := range l.housesOf[c].all() {
		houses[i] = l.houses[h]
	}
	return houses
}

// SharedHouse returns a house that holds both cells, if there is one. It
// prefers a row or column, which is the easiest for a reader to follow.
func (l *Layout) SharedHouse(a, b Cell) (House, bool) {
	if !l.Contains(a) {
		return House{}, false
	}
	// The box is first in the list, so start one past it and wrap round.
	of := l.housesOf[a].all()
	for i := range of {
		if h := l.houses[of[(i+1)%len(of)]]; h.cells.Has(b) {
			return h, true
		}
	}
	return House{}, false
}

// Peers returns the other cells that share a house with c.
func (l *Layout) Peers(c Cell) CellSet {
	if !l.Contains(c) {
		return CellSet{}
	}
	return l.peers[c]
}

// Contains reports whether c is a cell of this layout.
func (l *Layout) Contains(c Cell) bool { return uint(c) < uint(l.size*l.size) }

// At returns the cell in a row and column, both from 0. Outside the grid it
// returns -1, which no layout contains.
func (l *Layout) At(row, column int) Cell {
	if uint(row) >= uint(l.size) || uint(column) >= uint(l.size) {
		return -1
	}
	return Cell(row*l.size + column)
}

// Row returns the row of c, from 0.
func (l *Layout) Row(c Cell) int { return int(c) / l.size }

// Column returns the column of c, from 0.
func (l *Layout) Column(c Cell) int { return int(c) % l.size }

// Region returns the box or jigsaw region of c, from 0, or -1 outside the grid.
func (l *Layout) Region(c Cell) int {
	if !l.Contains(c) {
		return -1
	}
	return int(l.region[c])
}

// CellName names a cell as players do, from 1: "r4c7".
func (l *Layout) CellName(c Cell) string {
	return fmt.Sprintf("r%dc%d", l.Row(c)+1, l.Column(c)+1)
}

// Equal reports whether two layouts have the same variant and houses.
func (l *Layout) Equal(m *Layout) bool {
	return l == m || l != nil && m != nil && l.variant == m.variant && l.size == m.size && l.region == m.region
}

// String describes the layout, as in "classic 9x9" or "jigsaw 6x6".
func (l *Layout) String() string { return fmt.Sprintf("%s %dx%[2]d", l.variant, l.size) }

package sudoku

import (
	"fmt"
	"slices"
	"strings"
)

// Layout is the rules of a puzzle: a size, a list of houses, and any constraints.
// Get one from [Classic], [X], [Windoku], [Standard], [Jigsaw], [NewLayout] or
// [ParseLayout]. The zero value is no layout, and neither is nil except where a
// function says so. A layout never changes, and is safe to share between goroutines.
// Compare layouts with [Layout.Equal], since equal ones need not be the same pointer.
type Layout struct {
	variant Variant
	size    int
	fields  string
	// Each puzzle of a long list may have a layout of its own, so a layout has no
	// table that it can do without, and shares what it can with its frame.
	region []uint8 // each cell's index in blocks
	blocks blocks
	lines  []House // the rows, and then the columns
	extra  []House // those of the constraints
	// constraints has the rules of the whole grid first, in the order of their table.
	constraints []constraint
}

// NewLayout returns the layout of a size, from 4 to 16 or 25, under some
// constraints. regions is as for [Jigsaw], or "" for ordinary boxes. An error
// names the constraint that is malformed, and the cause. There may be 5,000
// constraints, of 1,000 cells each and 50,000 in all.
func NewLayout(size int, regions string, constraints ...Constraint) (*Layout, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	f := frames[size]()
	l := &Layout{size: size, lines: f.lines}
	switch {
	case regions != "":
		if err := l.setRegions(regions); err != nil {
			return nil, err
		}
	case f.plain == nil:
		return nil, fmt.Errorf("the %dx%[1]d grid has no boxes: add regions= with a label for each cell", size)
	case len(constraints) == 0:
		return f.plain, nil
	default:
		l.region, l.blocks = f.plain.region, f.plain.blocks
	}
	if err := l.setConstraints(constraints); err != nil {
		return nil, err
	}
	l.name()
	return shared(l), nil
}

// Variant returns the name of the layout's rules. The 4x4 and 6x6 grids with
// ordinary boxes are [VariantClassic] too. Whatever is not one of [Variants] at
// one of its [Variant.Sizes] is [VariantCustom], even a plain 16x16.
func (l *Layout) Variant() Variant { return l.variant }

// Size returns the number of rows, of columns and of digits.
func (l *Layout) Size() int { return l.size }

// NumCells returns the number of cells, which is the size squared.
func (l *Layout) NumCells() int { return l.size * l.size }

// Digits returns the digits that a cell may hold.
func (l *Layout) Digits() DigitSet { return 1<<l.size - 1 }

// IsJigsaw reports whether the layout has regions in place of boxes, whatever
// its size and its other rules.
func (l *Layout) IsJigsaw() bool { return l.blocks.kind == Region }

// Houses returns a copy of the list of houses: the boxes or regions, the rows,
// the columns, and then any diagonals, windows and groups.
func (l *Layout) Houses() []House {
	houses := make([]House, l.size, l.size+len(l.lines)+len(l.extra))
	for i := range houses {
		houses[i] = l.blocks.house(i)
	}
	return append(append(houses, l.lines...), l.extra...)
}

// Constraints returns a copy of the rules beyond rows, columns and boxes or
// regions. Those of the whole grid come first. Some of these, such as the two
// diagonals of [X], are in [Layout.Houses] too.
func (l *Layout) Constraints() []Constraint {
	var constraints []Constraint
	for _, c := range l.constraints {
		constraints = append(constraints, c.clone())
	}
	return constraints
}

// HousesOf returns the houses that hold c, in the order of [Layout.Houses].
func (l *Layout) HousesOf(c Cell) []House {
	if !l.Contains(c) {
		return nil
	}
	houses := []House{l.blocks.house(l.Region(c)), *l.rowOf(c), *l.columnOf(c)}
	for i := range l.extra {
		if l.extra[i].cells.has(c) {
			houses = append(houses, l.extra[i])
		}
	}
	return houses
}

func (l *Layout) rowOf(c Cell) *House { return &l.lines[l.Row(c)] }

func (l *Layout) columnOf(c Cell) *House { return &l.lines[l.size+l.Column(c)] }

// SharedHouse returns a house that holds both cells, if there is one. It
// prefers a row or column, which is the easiest for a reader to follow.
func (l *Layout) SharedHouse(a, b Cell) (House, bool) {
	switch {
	case !l.Contains(a) || !l.Contains(b):
		return House{}, false
	case l.Row(a) == l.Row(b):
		return *l.rowOf(a), true
	case l.Column(a) == l.Column(b):
		return *l.columnOf(a), true
	}
	for i := range l.extra {
		if h := &l.extra[i]; h.cells.has(a) && h.cells.has(b) {
			return *h, true
		}
	}
	if l.region[a] == l.region[b] {
		return l.blocks.house(l.Region(a)), true
	}
	return House{}, false
}

// Peers returns the other cells that share a house with c. A constraint, such as
// a cage, makes no peers: [Grid.Candidates] and [Grid.Check] answer for every rule.
func (l *Layout) Peers(c Cell) CellSet {
	if !l.Contains(c) {
		return CellSet{}
	}
	block, row, column := l.blocks.wordsOf(int(l.region[c])), &l.rowOf(c).cells, &l.columnOf(c).cells
	var peers CellSet
	for i := range block {
		peers.words[i] = block[i] | row.words[i] | column.words[i]
	}
	for i := range l.extra {
		if l.extra[i].cells.has(c) {
			peers = peers.Union(l.extra[i].cells)
		}
	}
	return peers.Without(c)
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
	return string(l.appendCellName(make([]byte, 0, len("r25c25")), c))
}

// Equal reports whether two layouts have the same size, regions and constraints,
// the last in any order. The order of the cells within a constraint does count.
func (l *Layout) Equal(m *Layout) bool {
	switch {
	case l == m:
		return true
	case l == nil || m == nil || l.size != m.size || len(l.fields) != len(m.fields):
		return false
	case l.fields == m.fields:
		return true
	}
	return len(l.constraints) > 1 && slices.Equal(l.sortedFields(), m.sortedFields())
}

func (l *Layout) sortedFields() []string { return slices.Sorted(strings.FieldsSeq(l.fields)) }

// String describes the layout, as in "classic 9x9" or "jigsaw 6x6".
func (l *Layout) String() string { return fmt.Sprintf("%s %dx%[2]d", l.variant, l.size) }

package wide

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/recent"
	"github.com/ninefold/ninefold/sudoku"
)

// MaxSize is the size of the largest grid.
const MaxSize = 25

// MaxHouses counts its boxes, rows, columns, disjoint groups and two diagonals. Only
// smaller grids have windows.
const MaxHouses = 4*MaxSize + 2

// Mask is a set of positions in a house, or of lines, counted from 0.
type Mask = rawgrid.Mask

// Frame is the tables that follow from a layout's houses. Layouts that differ only
// in other rules, such as two killers, share one.
type Frame struct {
	Size     int
	Digits   sudoku.DigitSet
	AllCells sudoku.CellSet

	// Houses are the boxes or regions, rows, columns, and then any others.
	Houses        []House
	Rows, Columns []House
	// HousesOf holds a cell's box, row, column and any others.
	HousesOf [][]Seat
	// Peers holds, by cell, the others that share a house with it.
	Peers []sudoku.CellSet
	// Crossings has each two houses that cross, both ways round, the boxes first.
	Crossings []*Crossing

	// isPeer is Peers as a table, cell after cell.
	isPeer []bool
}

// House is a [sudoku.House] with its cells at hand.
type House struct {
	sudoku.House
	Index int
	Cells sudoku.CellSet
	// At lists the cells by position, which is in reading order.
	At []sudoku.Cell
	// Crossings are those that have it as their base.
	Crossings []*Crossing
}

// Seat is a cell's place in one house.
type Seat struct {
	House    int // an index of Houses
	Position int
}

// Crossing is two houses that share two or more cells.
type Crossing struct {
	Base, Cover *House
	// InBase and InCover are the positions of the shared cells.
	InBase, InCover Mask
}

// IsBlock tells the compact houses from the lines.
func (h *House) IsBlock() bool {
	return h.Kind() == sudoku.Box || h.Kind() == sudoku.Region || h.Kind() == sudoku.Window
}

// CellsAt returns the cells at the positions of a mask.
func (h *House) CellsAt(positions Mask) sudoku.CellSet {
	var cells [MaxSize]sudoku.Cell
	n := 0
	for i := range positions.All() {
		cells[n] = h.At[i]
		n++
	}
	return sudoku.CellsOf(cells[:n]...)
}

// PositionsOf returns the positions of those of the cells that are in the house.
func (h *House) PositionsOf(cells sudoku.CellSet) (positions Mask) {
	for c := range cells.Intersect(h.Cells).All() {
		position, _ := slices.BinarySearch(h.At, c)
		positions |= 1 << position
	}
	return positions
}

var recentFrames recent.Cache[Frame]

func frameOf(layout *sudoku.Layout) *Frame {
	houses := layout.Houses()
	isSame := func(known House, h sudoku.House) bool { return known.House == h }
	return recentFrames.Get(
		func(f *Frame) bool { return slices.EqualFunc(f.Houses, houses, isSame) },
		func() *Frame { return newFrame(layout) })
}

func newFrame(layout *sudoku.Layout) *Frame {
	n := layout.Size()
	f := &Frame{Size: n, Digits: layout.Digits(), HousesOf: make([][]Seat, n*n), Peers: make([]sudoku.CellSet, n*n)}
	f.isPeer = make([]bool, n*n*n*n)
	for c := range sudoku.Cell(n * n) {
		f.HousesOf[c], f.Peers[c] = make([]Seat, 0, 3), layout.Peers(c)
		for peer := range f.Peers[c].All() {
			f.isPeer[int(c)*n*n+int(peer)] = true
		}
	}
	for i, h := range layout.Houses() {
		house := House{House: h, Index: i, Cells: h.Cells(), At: slices.AppendSeq(make([]sudoku.Cell, 0, n), h.Cells().All())}
		f.Houses, f.AllCells = append(f.Houses, house), f.AllCells.Union(house.Cells)
		for position, c := range house.At {
			f.HousesOf[c] = append(f.HousesOf[c], Seat{i, position})
		}
	}
	boxes, others := f.Houses[:n], f.Houses[3*n:]
	f.Rows, f.Columns = f.Houses[n:2*n], f.Houses[2*n:3*n]
	f.addCrossings(boxes, f.Columns)
	f.addCrossings(boxes, f.Rows)
	f.addCrossings(f.Columns, boxes)
	f.addCrossings(f.Rows, boxes)
	f.addCrossings(f.Houses[:3*n], others)
	f.addCrossings(others, f.Houses)
	return f
}

func (f *Frame) addCrossings(bases, covers []House) {
	for i := range bases {
		for j := range covers {
			base, cover := &bases[i], &covers[j]
			if shared := base.Cells.Intersect(cover.Cells); base != cover && shared.Len() >= 2 {
				x := &Crossing{base, cover, base.PositionsOf(shared), cover.PositionsOf(shared)}
				f.Crossings, base.Crossings = append(f.Crossings, x), append(base.Crossings, x)
			}
		}
	}
}

// ColumnsFirst returns house i of an order that has the columns before the rows,
// which is the rating scale's.
func (f *Frame) ColumnsFirst(i int) *House {
	switch i / f.Size {
	case 1:
		i += f.Size
	case 2:
		i -= f.Size
	}
	return &f.Houses[i]
}

// SeenByAll returns the cells that are peers of every one of cells.
func (f *Frame) SeenByAll(cells sudoku.CellSet) sudoku.CellSet {
	seen := f.AllCells
	for c := range cells.All() {
		seen = seen.Intersect(f.Peers[c])
	}
	return seen
}

// SeesAll reports whether c is a peer of every one of cells.
func (f *Frame) SeesAll(c sudoku.Cell, cells []sudoku.Cell) bool {
	isPeer := f.isPeer[int(c)*len(f.Peers):]
	for _, other := range cells {
		if !isPeer[other] {
			return false
		}
	}
	return true
}

// SeenByAny returns the cells that are peers of at least one of cells.
func (f *Frame) SeenByAny(cells sudoku.CellSet) (seen sudoku.CellSet) {
	for c := range cells.All() {
		seen = seen.Union(f.Peers[c])
	}
	return seen
}

// SharedHouses returns the houses that hold all of cells, which must not be empty.
func (f *Frame) SharedHouses(cells sudoku.CellSet) (shared []*House) {
	for _, seat := range f.HousesOf[cells.Min()] {
		if h := &f.Houses[seat.House]; cells.Within(h.Cells) {
			shared = append(shared, h)
		}
	}
	return shared
}

// HouseHolding returns a house that holds all the cells, or nil. It prefers a
// line, which is the easiest to follow.
func (f *Frame) HouseHolding(cells sudoku.CellSet) *House {
	// The box is first in the list, so start one past it and wrap round.
	seats := f.HousesOf[cells.Min()]
	for i := range seats {
		if h := &f.Houses[seats[(i+1)%len(seats)].House]; cells.Within(h.Cells) {
			return h
		}
	}
	return nil
}

// LinesOf returns the row and the column of a cell.
func (f *Frame) LinesOf(c sudoku.Cell) (row, column *House) {
	return &f.Rows[int(c)/f.Size], &f.Columns[int(c)%f.Size]
}

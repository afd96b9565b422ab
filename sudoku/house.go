package sudoku

import (
	"math"
	"strconv"
)

// HouseKind says what shape a house has. Its value is the word for it.
type HouseKind string

// The kinds of house. A jigsaw has regions in place of boxes.
const (
	Row      HouseKind = "row"
	Column   HouseKind = "column"
	Box      HouseKind = "box"
	Region   HouseKind = "region"
	Diagonal HouseKind = "diagonal"
	Window   HouseKind = "window"
)

// House is a group of cells that must hold every digit once. == compares.
type House struct {
	kind   HouseKind
	number int
	cells  CellSet
}

// Kind returns the house's shape.
func (h House) Kind() HouseKind { return h.kind }

// Number returns the house's place among those of its kind, from 1, in reading
// order. Diagonal 1 starts at the top left and diagonal 2 at the top right.
func (h House) Number() int { return h.number }

// Cells returns the house's cells.
func (h House) Cells() CellSet { return h.cells }

// String names the house, as in "row 4" or "diagonal 2".
func (h House) String() string { return string(h.kind) + " " + strconv.Itoa(h.number) }

// boxes returns the box of each cell. A box is as near to square as the size
// allows, and no higher than wide: 2x2, 2x3 or 3x3.
func boxes(size int) []uint8 {
	height := int(math.Sqrt(float64(size)))
	for size%height != 0 {
		height--
	}
	width := size / height
	region := make([]uint8, size*size)
	for c := range region {
		band, stack := (c/size)/height, (c%size)/width
		region[c] = uint8(band*height + stack)
	}
	return region
}

func diagonals(size int) []House {
	var down, up CellSet
	for i := range size {
		down = down.With(Cell(i*size + i))
		up = up.With(Cell(i*size + size - 1 - i))
	}
	return []House{{Diagonal, 1, down}, {Diagonal, 2, up}}
}

// windows returns the 3x3 houses whose top left cells are r2c2, r2c6, r6c2 and r6c6.
func windows(int) []House {
	var houses []House
	for n, corner := range [...]int{10, 14, 46, 50} {
		var cells CellSet
		for i := range 9 {
			cells = cells.With(Cell(corner + i/3*9 + i%3))
		}
		houses = append(houses, House{Window, n + 1, cells})
	}
	return houses
}

package sudoku

import "strconv"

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
	// Group is the cells at the same place in their boxes, under [RuleDisjoint].
	Group HouseKind = "group"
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

// partition returns the houses that divide a grid. indexOf gives each cell's, from 0.
func partition(kind HouseKind, size int, indexOf func(c int) int) []House {
	houses := make([]House, size)
	for i := range houses {
		houses[i].kind, houses[i].number = kind, i+1
	}
	for c := range size * size {
		houses[indexOf(c)].cells.add(Cell(c))
	}
	return houses
}

// blocks is a layout's boxes or regions. A [House] has room for the largest grid, and a list
// may have other regions on each line, so only the words of each set that are in use are kept.
type blocks struct {
	kind      HouseKind
	wordsEach int
	words     []uint64
}

// newBlocks takes the index of each cell's block.
func newBlocks(kind HouseKind, size int, indexOf []uint8) blocks {
	wordsEach := (len(indexOf) + 63) / 64
	words := make([]uint64, size*wordsEach)
	for c, i := range indexOf {
		words[int(i)*wordsEach+c/64] |= 1 << (c % 64)
	}
	return blocks{kind, wordsEach, words}
}

func (b *blocks) wordsOf(i int) []uint64 { return b.words[i*b.wordsEach:][:b.wordsEach] }

func (b *blocks) house(i int) House {
	h := House{kind: b.kind, number: i + 1}
	copy(h.cells.words[:], b.wordsOf(i))
	return h
}

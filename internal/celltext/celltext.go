// Package celltext turns the 81 characters of a 9x9 grid into digits and back, which
// would otherwise take as long as solving it. The text has "1" to "9", and "." or "0"
// for a blank.
//
// With AVX2 it runs the assembly that the module gen writes, and elsewhere swar.go.
package celltext

//go:generate go -C gen run .

const (
	size          = 9
	numCells      = size * size
	classicHouses = 3 * size
)

// Line is a byte for each cell in reading order: its character, or its digit with 0 for a blank.
type Line = [numCells]byte

// House lists cells that may not repeat a digit.
type House = [size]uint8

// Rules is the houses that a grid is checked against.
type Rules struct {
	houses []House // the classic ones first
}

// NewRules returns the rules of the rows, columns and boxes, and of any further houses.
func NewRules(further ...House) *Rules {
	houses := make([]House, classicHouses, classicHouses+len(further))
	for c := range uint8(numCells) {
		row, column := c/size, c%size
		box, placeInBox := row/3*3+column/3, row%3*3+column%3
		houses[row][column] = c
		houses[size+column][row] = c
		houses[2*size+box][placeInBox] = c
	}
	return &Rules{append(houses, further...)}
}

const (
	// GroupSize is the number of bytes in a vector, each of which checks one line.
	GroupSize = 32
	// Unsound stands for the number of givens of a line that [Rules.Read] would refuse.
	Unsound = 255
	// fewestForVectors is the number of lines that plain Go reads in the time of a whole group.
	fewestForVectors = 6
)

// Group is lines that are read side by side.
type Group struct {
	// Text points to the lines, and Cells to where their digits go. Every one of Cells must be set.
	Text, Cells [GroupSize]*Line
	// Givens is the number of givens of each line, or [Unsound].
	Givens [GroupSize]uint8
}

// ReadGroup reads the first n lines of a group. The cells of an unsound line, and those
// past the first n, are left undefined.
func (r *Rules) ReadGroup(g *Group, n int) {
	if !hasVectors || n < fewestForVectors {
		r.readGroupGo(g, n)
		return
	}
	for i := n; i < GroupSize; i++ {
		g.Text[i] = g.Text[0]
	}
	readGroupAVX2(&g.Text, &g.Cells, &g.Givens, r.houses)
}

func (r *Rules) readGroupGo(g *Group, n int) {
	for i := range n {
		g.Givens[i] = Unsound
		if r.Read(g.Cells[i], g.Text[i]) {
			g.Givens[i] = countGivens(g.Cells[i])
		}
	}
}

// Write writes a character for each cell, "." for a blank.
func Write(text, cells *Line) {
	if hasVectors {
		writeAVX2(text, cells)
	} else {
		writeGo(text, cells)
	}
}

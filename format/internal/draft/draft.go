// Package draft is what every reader makes: a puzzle as a file spells it. A
// [Collector] checks drafts by the rules that hold in every format: start at
// [Collector.Put].
package draft

import (
	"slices"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// The number of cells in a 9x9, and in the largest grid.
const (
	ClassicCells = 9 * 9
	MaxCells     = gridsize.Largest * gridsize.Largest
)

// Draft is a puzzle that has not yet been checked against its rules.
type Draft struct {
	Size   int
	Givens [MaxCells]sudoku.Digit
	Play   *Play
	Rules  Rules
	Title  string
	About  *About
	// LikelierCause, if set, is the likelier cause should the givens clash.
	LikelierCause error
	// Notices are told if the draft is accepted.
	Notices []string

	Barred  bool // drawn with bars, as programs show a game under way
	Named   bool // the file calls it a puzzle
	OneLine bool // it is a line of a list
	// Pencilled says that Givens holds every lone digit of a pencil-mark grid,
	// last candidates among them.
	Pencilled bool

	symbols []string // of a large grid, whose Givens are a guess until its alphabet is settled
}

// Of makes a draft from one character a cell, all but 1-9 being blanks.
func Of(cells string) *Draft {
	d := &Draft{Size: SizeOf(text.Length(cells))}
	c := 0
	for _, char := range cells {
		d.Givens[c] = text.DigitOf(char)
		c++
	}
	return d
}

// Cells returns the givens, one for each cell.
func (d *Draft) Cells() []sudoku.Digit { return d.Givens[:d.Size*d.Size] }

// IsFull reports whether no cell is blank.
func (d *Draft) IsFull() bool { return !slices.Contains(d.Cells(), sudoku.Blank) }

// NumGivens counts the cells that are not blank.
func (d *Draft) NumGivens() int {
	return text.Count(d.Cells(), func(digit sudoku.Digit) bool { return digit != sudoku.Blank })
}

// Progress returns the draft's Play, to be added to.
func (d *Draft) Progress() *Play {
	if d.Play == nil {
		d.Play = new(Play)
	}
	return d.Play
}

// Transpose turns the rows of the givens into columns.
func (d *Draft) Transpose() { d.Move(func(row, column int) int { return column*d.Size + row }) }

// Move puts each given in the cell that a function gives for its row and column.
func (d *Draft) Move(to func(row, column int) int) {
	symbols := slices.Clone(d.symbols)
	for c, digit := range slices.Clone(d.Cells()) {
		place := to(c/d.Size, c%d.Size)
		d.Givens[place] = digit
		if symbols != nil {
			d.symbols[place] = symbols[c]
		}
	}
}

// Keeps reports whether the draft shows each of the givens in its cell.
func (d *Draft) Keeps(givens []sudoku.Digit) bool {
	return slices.EqualFunc(d.Cells(), givens, func(shown, given sudoku.Digit) bool { return given == sudoku.Blank || given == shown })
}

// IsSize reports whether a grid of n rows is read in every spelling. See also [IsLarge].
func IsSize(n int) bool { return n == 9 || n == 6 || n == 4 }

// SizeOf returns the size of the grid that has so many cells, or 0 if that is none of IsSize.
func SizeOf(cells int) int {
	for _, size := range [...]int{9, 6, 4} {
		if size*size == cells {
			return size
		}
	}
	return 0
}

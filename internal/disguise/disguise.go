// Package disguise makes a puzzle look new and take the same reasoning. Seed some
// [Dice], and draw a [Symmetry] for a classic 9x9 or a [Turn] for any layout.
// Package canon does the opposite: it tells that two puzzles are one.
//
// The daily puzzle depends on every number that is drawn here, so none may change.
package disguise

import (
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Dice is the SplitMix64 sequence, written out because no library promises to
// keep its numbers for ever.
type Dice uint64

// Below returns the next number, from 0 to n-1.
func (d *Dice) Below(n int) int {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9
	z = (z ^ (z >> 27)) * 0x94d049bb133111eb
	return int((z ^ (z >> 31)) % uint64(n))
}

// order returns 0 to n-1, shuffled.
func (d *Dice) order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := d.Below(i + 1)
		order[i] = order[j]
		order[j] = i
	}
	return order
}

// lines returns an order of nine rows or columns that keeps each band together
// and each pair of opposite lines opposite, and so keeps a half turn's symmetry.
func (d *Dice) lines() (lines [9]int) {
	band := 6 * d.Below(2)
	for i, line := range d.order(3) {
		lines[i] = band + line
	}
	lines[3], lines[4] = 3+2*d.Below(2), 4
	for i := range 4 {
		lines[8-i] = 8 - lines[i]
	}
	return lines
}

// Symmetry renames the digits of a classic 9x9 grid and moves its lines: one of
// 400 million ways to make a puzzle look unrelated and take the same reasoning.
type Symmetry struct {
	names         []int
	rows, columns [9]int
	transposed    bool
}

// Symmetry draws a symmetry.
func (d *Dice) Symmetry() Symmetry {
	return Symmetry{d.order(9), d.lines(), d.lines(), d.Below(2) == 1}
}

func (s Symmetry) digit(d sudoku.Digit) sudoku.Digit { return sudoku.Digit(s.names[d-1] + 1) }

func (s Symmetry) cell(c sudoku.Cell) sudoku.Cell {
	l := sudoku.Classic()
	row, column := s.rows[l.Row(c)], s.columns[l.Column(c)]
	if s.transposed {
		return l.At(column, row)
	}
	return l.At(row, column)
}

// Grid returns a puzzle in disguise.
func (s Symmetry) Grid(puzzle sudoku.Grid) sudoku.Grid {
	l := puzzle.Layout()
	digits := make([]sudoku.Digit, l.NumCells())
	for c := range puzzle.Filled().All() {
		digits[s.cell(c)] = s.digit(puzzle.Get(c))
	}
	disguised, _ := sudoku.FromDigits(l, digits) // houses have gone to houses, so nothing clashes
	return disguised
}

// Position returns a position of a proper puzzle in disguise.
func (s Symmetry) Position(p *logic.Position) *logic.Position {
	moved := logic.NewPosition(s.Grid(p.Givens()))
	moved.AssumeUnique()
	grid := p.Grid()
	for c := range grid.Filled().Minus(p.Givens().Filled()).All() {
		_ = moved.Place(s.cell(c), s.digit(grid.Get(c))) // it was legal before the move
	}
	for c := range sudoku.Cell(p.Layout().NumCells()) {
		for d := range (grid.Candidates(c) &^ p.Candidates(c)).All() {
			moved.Eliminate(s.cell(c), sudoku.DigitsOf(s.digit(d)))
		}
	}
	return moved
}

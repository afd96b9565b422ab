// Package csp states a puzzle as a plain constraint-satisfaction problem, which is
// where the backtracking, Dancing Links and SAT algorithms all start. Call [Of].
package csp

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Problem is what is left to do in a grid: the cells that need a digit, the
// digits that need a place, and the relations that they must keep.
type Problem struct {
	Digits    []sudoku.Digit    // by cell
	Blanks    []Blank           // in reading order
	Lacking   []sudoku.DigitSet // by house, in the order of the layout's Houses
	Relations *Relations        // nil if the layout has houses alone
}

// Blank is an empty cell, with the indices of its houses.
type Blank struct {
	Cell   sudoku.Cell
	Houses []uint8
}

// Of returns the problem of a grid.
func Of(g sudoku.Grid) Problem {
	const room = 5 // for a cell's houses; append finds more if a layout needs it
	layout := g.Layout()
	houses := layout.Houses()
	p := Problem{Digits: g.Digits(), Lacking: make([]sudoku.DigitSet, len(houses)), Relations: relationsOf(layout)}
	cells, indices := make([]Blank, layout.NumCells()), make([]uint8, layout.NumCells()*room)
	for c := range cells {
		cells[c] = Blank{sudoku.Cell(c), indices[c*room:][:0:room]}
	}
	for h, house := range houses {
		p.Lacking[h] = layout.Digits()
		for c := range house.Cells().All() {
			p.Lacking[h] = p.Lacking[h].Without(p.Digits[c])
			cells[c].Houses = append(cells[c].Houses, uint8(h))
		}
	}
	p.Blanks = slices.DeleteFunc(cells, func(b Blank) bool { return p.Digits[b.Cell] != sudoku.Blank })
	return p
}

// Unplaced returns the digits that every house of the cell lacks.
func (p *Problem) Unplaced(b Blank) sudoku.DigitSet {
	digits := ^sudoku.DigitSet(0)
	for _, h := range b.Houses {
		digits &= p.Lacking[h]
	}
	return digits
}

// Candidates returns, by cell, the digits that its houses and the relations leave. A filled cell has none.
func (p *Problem) Candidates() []sudoku.DigitSet {
	candidates := make([]sudoku.DigitSet, len(p.Digits))
	for _, b := range p.Blanks {
		candidates[b.Cell] = p.Relations.Narrow(b.Cell, p.Unplaced(b), p.Digits)
	}
	return candidates
}

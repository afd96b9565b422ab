// Package kind tells a classic 9x9 grid from one with other rules, by its lines and
// shading. The digits cannot: an easy X Sudoku may have one solution as a classic one too.
package kind

import (
	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Drawing is a straightened grid, with its lines measured.
type Drawing struct {
	board *cell.Board
	luma  plane.Plane // inverted if need be, so that lines are dark
	edges []edge
}

// Measure looks at a board's lines.
func Measure(board *cell.Board, lightLines bool) *Drawing {
	d := &Drawing{board: board, luma: plane.Luma(board.Picture, board.Picture.Rect)}
	if lightLines {
		d.luma = d.luma.Inverted()
	}
	d.measureEdges()
	return d
}

// Other says what makes the grid no classic Sudoku, as in "it has cages". It
// returns "" if nothing does.
func (d *Drawing) Other() string {
	switch {
	case d.IsCrossword():
		return "it has black squares, like a crossword"
	case d.isShaded(inWindow):
		return "it has four shaded windows, like a windoku"
	case d.hasIrregularRegions():
		return "its thick lines are not those of 3x3 boxes"
	case d.hasCages():
		return "it has cages, like a killer Sudoku"
	case d.hasDiagonalLine(false), d.hasDiagonalLine(true), d.isShaded(onDiagonal), d.isShaded(onAntidiagonal):
		return "a diagonal is marked, as in an X Sudoku"
	case d.markedEdges() >= 5:
		return "it has dots or signs between its cells"
	}
	return ""
}

// Package lattice finds the ruled grids in a picture, of any number of cells, and
// straightens them. It looks for patches of paper shaped like a cell, grows a mesh of
// line crossings outwards from each, and keeps the rectangle that the lines fill.
// Start with [Find].
package lattice

import (
	"math"
)

// Lattice is a grid's place in a picture. It may be turned, but is never mirrored.
type Lattice struct {
	Columns, Rows int
	// LightLines says that the lines are lighter than the cells, as in a dark theme.
	LightLines bool
	// CutOff says that the grid reaches the picture's edge, so it may have more cells.
	CutOff bool

	nodes    []Point // row by row, one more each way than the cells
	strength float64 // of a typical line
	gaps     int     // edges where no line shows
	isRuled  bool    // it has real lines, and is no chance pattern in a texture
}

// IsNineByNine reports whether the grid has the cells of a classic Sudoku.
func (l Lattice) IsNineByNine() bool { return l.Columns == 9 && l.Rows == 9 }

// At returns the point of the picture that is x cells right of the first corner, and y down.
func (l Lattice) At(x, y float64) Point {
	column := min(max(int(x), 0), l.Columns-1)
	row := min(max(int(y), 0), l.Rows-1)
	above := l.nodes[row*(l.Columns+1)+column:]
	below := above[l.Columns+1:]
	x, y = x-float64(column), y-float64(row)
	return above[0].towards(above[1], x).towards(below[0].towards(below[1], x), y)
}

// Centre returns the middle of the grid.
func (l Lattice) Centre() Point { return l.At(float64(l.Columns)/2, float64(l.Rows)/2) }

func (l Lattice) corners() [4]Point {
	w, h := float64(l.Columns), float64(l.Rows)
	return [4]Point{l.At(0, 0), l.At(w, 0), l.At(w, h), l.At(0, h)}
}

// Side returns the side of a square as large as the grid, in pixels.
func (l Lattice) Side() float64 { return seed(l.corners()).side() }

func (l Lattice) cellSide() float64 { return l.Side() / math.Sqrt(float64(l.Columns*l.Rows)) }

func (l Lattice) contains(p Point) bool {
	corners := l.corners()
	for i, corner := range corners {
		if corners[(i+1)%4].minus(corner).cross(p.minus(corner)) < 0 {
			return false
		}
	}
	return true
}

package generate

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// geometry is a layout as the inner loops read it.
type geometry struct{ rawgrid.Geometry }

func newGeometry(layout *sudoku.Layout) *geometry {
	r := new(geometry)
	r.Load(layout)
	return r
}

// A solution is a full grid, as the cells that hold each digit from 1 up.
type solution [rawgrid.MaxSize]rawgrid.CellSet

func solutionOf(full sudoku.Grid) (s solution) {
	for c, d := range full.Digits() {
		s[d-1] = s[d-1].With(sudoku.Cell(c))
	}
	return s
}

// grid returns the solution's digits in some of its cells.
func (r *geometry) grid(s *solution, cells rawgrid.CellSet) sudoku.Grid {
	g := sudoku.NewGrid(r.Layout)
	s.write(&g, cells)
	return g
}

// write copies some cells into a grid that agrees with the solution so far.
func (s *solution) write(g *sudoku.Grid, cells rawgrid.CellSet) {
	digits := rawgrid.Of(g)
	for d, places := range s {
		for c := range places.Intersect(cells).All() {
			digits[c] = uint8(d + 1)
		}
	}
}

// A draft is a puzzle with exactly one solution.
type draft struct {
	solution solution
	givens   rawgrid.CellSet
}

package draw

import (
	"math"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// heading is a step along a line of the grid.
type heading struct{ down, across int }

func (h heading) right() heading { return heading{h.across, -h.down} }
func (h heading) left() heading  { return heading{-h.across, h.down} }
func (h heading) point() Point   { return Point{float64(h.across), float64(h.down)} }

// side is the side of a cell along which a clockwise walk round it has that heading.
type side struct {
	cell    sudoku.Cell
	heading heading
}

// outlines returns the corners of each border of some cells, holes included, moved
// inwards by inset. It walks along the borders with the cells on its right.
func (s *sketch) outlines(cells sudoku.CellSet, inset float64) (loops [][]Point) {
	step := func(c sudoku.Cell, h heading) sudoku.Cell { return s.beside(c, h.down, h.across) }
	walked := map[side]bool{}
	for c := range cells.All() {
		// Every border has a stretch along the top of a cell.
		at := side{c, heading{0, 1}}
		if walked[at] || cells.Has(s.beside(c, -1, 0)) {
			continue
		}
		var corners []Point
		for !walked[at] {
			walked[at] = true
			h := at.heading
			ahead := step(at.cell, h)
			onBorder := s.centre(at.cell).plus(h.left().point().times(0.5 - inset))
			switch {
			case !cells.Has(ahead):
				corners = append(corners, onBorder.plus(h.point().times(0.5-inset)))
				at.heading = h.right()
			case cells.Has(step(ahead, h.left())):
				corners = append(corners, onBorder.plus(h.point().times(0.5+inset)))
				at = side{step(ahead, h.left()), h.left()}
			default:
				at.cell = ahead
			}
		}
		// The last corner is the one before the first side, so it starts the loop.
		last := len(corners) - 1
		loops = append(loops, slices.Concat(corners[last:], corners[:last]))
	}
	return loops
}

// area returns some cells as one path, so that no seam shows between them.
func (s *sketch) area(cells sudoku.CellSet, inset float64) Path {
	var b pathBuilder
	for _, corners := range s.outlines(cells, inset) {
		b.add(polygon(corners...))
	}
	return b.path()
}

// outlineAround returns a loop of level and upright sides, with gaps for some labels.
func outlineAround(corners []Point, labels []Rect) Path {
	var b pathBuilder
	var pen Point
	for i, from := range corners {
		for _, part := range uncovered(from, corners[(i+1)%len(corners)], labels) {
			if len(b.data) == 0 || pen != part[0] {
				b.add(command('M', part[0]))
			}
			b.add(command('L', part[1]))
			pen = part[1]
		}
	}
	return b.path()
}

// uncovered returns the parts of a level or upright line that lie under no label.
func uncovered(from, to Point, labels []Rect) [][2]Point {
	extent := Rect{min(from.X, to.X), min(from.Y, to.Y), math.Abs(to.X - from.X), math.Abs(to.Y - from.Y)}
	if from.distance(to) < 0.02 {
		return nil
	}
	for i, label := range labels {
		if !label.overlaps(extent) {
			continue
		}
		nearest := func(p Point) Point {
			return Point{min(max(p.X, label.X), label.X+label.Width), min(max(p.Y, label.Y), label.Y+label.Height)}
		}
		return append(uncovered(from, nearest(from), labels[i+1:]), uncovered(nearest(to), to, labels[i+1:])...)
	}
	return [][2]Point{{from, to}}
}

// pieces splits cells into the parts that are joined by edges.
func (s *sketch) pieces(cells sudoku.CellSet) (pieces []sudoku.CellSet) {
	var piece sudoku.CellSet
	var flood func(c sudoku.Cell)
	flood = func(c sudoku.Cell) {
		if !cells.Has(c) {
			return
		}
		cells, piece = cells.Without(c), piece.With(c)
		flood(s.beside(c, -1, 0))
		flood(s.beside(c, 1, 0))
		flood(s.beside(c, 0, -1))
		flood(s.beside(c, 0, 1))
	}
	for !cells.IsEmpty() {
		piece = sudoku.CellSet{}
		flood(cells.Min())
		pieces = append(pieces, piece)
	}
	return pieces
}

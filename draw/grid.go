package draw

import (
	"github.com/ninefold/ninefold/sudoku"
)

func (s *sketch) thinWidth() float64 { return s.BorderWidth / 4.6 }

func (s *sketch) drawGrid() {
	size := float64(s.layout.Size())
	var lines pathBuilder
	for i := 1.0; i < size; i++ {
		lines.add(polyline(Point{i, 0}, Point{i, size}) + polyline(Point{0, i}, Point{size, i}))
	}
	s.add(LayerGrid, pathShape(lines.path()).stroked(InkGrid, s.thinWidth()).capped(CapSquare))
	s.add(LayerGrid, pathShape(s.borders()).stroked(InkGrid, s.BorderWidth).capped(CapSquare))
}

// borders returns each edge that has different boxes or regions on its two sides.
// The outside is in none, so that includes the frame.
func (s *sketch) borders() Path {
	l := s.layout
	var b pathBuilder
	// addRuns joins the edges along one line of the grid.
	addRuns := func(isBorder func(i int) bool, corner func(i int) Point) {
		for end := 0; end < l.Size(); end++ {
			start := end
			for end < l.Size() && isBorder(end) {
				end++
			}
			if end > start {
				b.add(polyline(corner(start), corner(end)))
			}
		}
	}
	for line := range l.Size() + 1 {
		addRuns(func(i int) bool { return l.Region(l.At(line-1, i)) != l.Region(l.At(line, i)) },
			func(i int) Point { return Point{float64(i), float64(line)} })
		addRuns(func(i int) bool { return l.Region(l.At(i, line-1)) != l.Region(l.At(i, line)) },
			func(i int) Point { return Point{float64(line), float64(i)} })
	}
	return b.path()
}

// labelRegions puts a region's letter in each of its cells if it is in pieces, since
// borders alone cannot show which belong together.
func (s *sketch) labelRegions() {
	for _, house := range s.layout.Houses() {
		if house.Kind() != sudoku.Region || len(s.pieces(house.Cells())) == 1 {
			continue
		}
		for c := range house.Cells().All() {
			at := s.pointIn(c, 0.125, 0.14)
			s.add(LayerOver, text(letter(house.Number()-1), at, 0.22, InkClue).bold())
			s.reserve(c, rectAround(at, 0.16, 0.2))
		}
	}
}

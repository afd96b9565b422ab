package draw

import (
	"math"

	"github.com/ninefold/ninefold/sudoku"
)

// The houses that rules add: diagonals, windows and disjoint groups. Whatever is shaded
// is also marked by a line, because a photocopier may drop the grey.

// housesOf returns the houses that a rule of the whole grid adds.
func (s *sketch) housesOf(rule sudoku.Rule) (houses []sudoku.House) {
	for _, h := range s.layout.Houses() {
		switch {
		case h.Kind() == sudoku.Diagonal && h.Number() == 1 && rule == sudoku.RuleDiagonal,
			h.Kind() == sudoku.Diagonal && h.Number() == 2 && rule == sudoku.RuleAntidiagonal,
			h.Kind() == sudoku.Window && rule == sudoku.RuleWindoku,
			h.Kind() == sudoku.Group && rule == sudoku.RuleDisjoint:
			houses = append(houses, h)
		}
	}
	return houses
}

func (s *sketch) shadeHouses() {
	s.each(func(c sudoku.Constraint) {
		var cells sudoku.CellSet
		for _, house := range s.housesOf(c.Rule) {
			cells = cells.Union(house.Cells())
		}
		s.add(LayerUnder, pathShape(s.area(cells, 0)).filled(InkShade))
	}, sudoku.RuleDiagonal, sudoku.RuleAntidiagonal, sudoku.RuleWindoku)
}

// markDiagonal draws the diagonal across the corners of its cells only, which leaves
// their middles clear to write in. It reaches further in among other rules, which
// would hide it.
func (s *sketch) markDiagonal(c sudoku.Constraint) {
	reach := 0.13
	if s.layout.Variant() == sudoku.VariantCustom {
		reach = 0.24
	}
	along := func(cell sudoku.Cell, t float64) Point {
		if c.Rule == sudoku.RuleDiagonal {
			return s.pointIn(cell, t, t)
		}
		return s.pointIn(cell, 1-t, t)
	}
	var ticks pathBuilder
	for _, house := range s.housesOf(c.Rule) {
		for cell := range house.Cells().All() {
			for _, ends := range [][2]float64{{0.01, reach}, {1 - reach, 0.99}} {
				from, to := along(cell, ends[0]), along(cell, ends[1])
				// It would strike through a sum.
				if room := rectAround(from.midway(to), reach/2, reach/2); s.isFree(cell, room) {
					s.reserve(cell, room)
					ticks.add(polyline(from, to))
				}
			}
		}
	}
	s.add(LayerUnder, pathShape(ticks.path()).stroked(InkHouse, 1.3*s.thinWidth()).capped(CapSquare))
}

// markWindows draws a dashed line just inside each window. Among cages, which it
// would look like, the line is solid and nearer the edge.
func (s *sketch) markWindows(c sudoku.Constraint) {
	hasCages := s.hasCages()
	inset := 0.075
	if hasCages {
		inset = 0.035
	}
	for _, house := range s.housesOf(c.Rule) {
		edge := pathShape(s.area(house.Cells(), inset)).stroked(InkHouse, 1.3*s.thinWidth()).capped(CapButt)
		if !hasCages {
			dash := (math.Sqrt(float64(house.Cells().Len())) - 2*inset) / 32
			edge = edge.dashed(dash, dash)
			edge.DashOffset = dash / 2
		}
		s.add(LayerUnder, edge)
	}
}

// labelGroups puts the letter of its disjoint group in a corner of each cell.
func (s *sketch) labelGroups(c sudoku.Constraint) {
	inset := 0.12
	if s.hasCages() {
		inset = 0.18
	}
	for _, house := range s.housesOf(c.Rule) {
		for cell := range house.Cells().All() {
			// The rule can be read from the other cells where a corner is taken.
			if at := s.pointIn(cell, 1-inset, 0.98-inset); s.isFree(cell, rectAround(at, 0.12, 0.16)) {
				s.add(LayerOver, text(letter(house.Number()-1), at, 0.17, InkFaint))
			}
		}
	}
	s.labelled.Right = max(s.labelled.Right, inset+0.05)
}

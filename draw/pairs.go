package draw

import "github.com/ninefold/ninefold/sudoku"

// drawPairs draws the dots and signs between neighbours. Several on one edge stand in a row.
func (s *sketch) drawPairs() {
	rules := []sudoku.Rule{sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleX, sudoku.RuleV, sudoku.RuleGreater}
	edgeOf := func(c sudoku.Constraint) Point { return s.centre(c.Cells[0]).midway(s.centre(c.Cells[1])) }
	total, drawn := map[Point]int{}, map[Point]int{}
	s.each(func(c sudoku.Constraint) { total[edgeOf(c)]++ }, rules...)
	s.each(func(c sudoku.Constraint) {
		edge := edgeOf(c)
		across := s.centre(min(c.Cells[0], c.Cells[1])).direction(edge)
		pitch := min(0.29, 0.9/float64(total[edge]))
		at := edge.plus(across.turned().times(pitch * fromMiddle(drawn[edge], total[edge])))
		drawn[edge]++
		s.drawPair(c, at)
		for _, cell := range c.Cells {
			s.reserve(cell, rectAround(at, 0.2, 0.2))
		}
	}, rules...)
}

func (s *sketch) drawPair(c sudoku.Constraint, at Point) {
	const radius, stroke = 0.11, 0.036
	// The signs are paths, so that they are alike in every font, and unlike any digit.
	sign := func(p Path) {
		s.add(LayerOver, circle(at, 0.14).filled(InkPaper), pathShape(p).stroked(InkClue, stroke))
	}
	near := func(x, y float64) Point { return at.plus(Point{x, y}) }
	switch c.Rule {
	case sudoku.RuleWhite:
		s.add(LayerOver, circle(at, radius).filled(InkWhite).stroked(InkClue, 0.025))
	case sudoku.RuleBlack:
		s.add(LayerOver, circle(at, radius).filled(InkBlack).stroked(InkClue, 0.025))
	case sudoku.RuleX:
		sign(polyline(near(-0.075, -0.095), near(0.075, 0.095)) + polyline(near(0.075, -0.095), near(-0.075, 0.095)))
	case sudoku.RuleV:
		sign(polyline(near(-0.075, -0.095), near(0, 0.1), near(0.075, -0.095)))
	case sudoku.RuleGreater:
		// It points at the lesser digit. It is wide and in a ring, where a V is narrow and bare.
		ahead := s.centre(c.Cells[0]).direction(s.centre(c.Cells[1]))
		back, aside := at.minus(ahead.times(0.035)), ahead.turned().times(0.075)
		s.add(LayerOver, circle(at, 0.135).filled(InkPaper).stroked(InkClue, 0.014),
			pathShape(polyline(back.plus(aside), at.plus(ahead.times(0.06)), back.minus(aside))).stroked(InkClue, stroke))
	}
}

package draw

import (
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

// drawEnds draws what a line has besides its stroke: a bulb, rings, a head or a label.
func (s *sketch) drawEnds(l line) {
	points := s.points(l)
	last := len(points) - 1
	switch l.Rule {
	case sudoku.RuleThermo:
		s.add(LayerUnder, circle(s.centre(l.route[0]), bulbRadius).filled(l.ink))
	case sudoku.RuleBetween:
		for _, end := range []sudoku.Cell{l.route[0], l.route[last]} {
			s.add(LayerUnder, circle(s.centre(end), ringRadius).stroked(l.ink, 0.03))
			s.add(LayerUnder, circle(s.centre(end), ringRadius-0.055).stroked(l.ink, 0.03))
		}
	case sudoku.RuleArrow:
		width := l.pens[0].width
		s.add(LayerUnder, pathShape(arrowhead(points[last-1], points[last], 0.17)).stroked(l.ink, width))
		s.drawCircle(l.Circle, l.ink, width)
	case sudoku.RuleZipper:
		s.markMiddle(points[last/2].midway(points[(last+1)/2]))
	case sudoku.RuleWhisper:
		s.labelWhisper(l, points)
	}
}

// markMiddle draws the diamond at the middle of a zipper.
func (s *sketch) markMiddle(at Point) {
	s.add(LayerUnder, pathShape(regularPolygon(at, 0.27, 4)).filled(InkZipper))
}

// drawCircle draws the ring or pill of an arrow. A pill is read across or down. Cells in
// any other order get a ring each, and their place value.
func (s *sketch) drawCircle(cells []sudoku.Cell, ink Ink, width float64) {
	if len(cells) > 1 && s.readsForwards(cells) {
		s.add(LayerUnder, pathShape(pill(s.centre(cells[0]), s.centre(cells[len(cells)-1]), ringRadius)).stroked(ink, width))
		return
	}
	placeValue := 1
	for i, cell := range slices.Backward(cells) {
		s.add(LayerUnder, circle(s.centre(cell), ringRadius).stroked(ink, width))
		if len(cells) > 1 {
			s.addTag(cell, "×"+strconv.Itoa(placeValue), s.pointIn(cell, 0.5, 0.88), ink)
			placeValue *= 10
		}
		if i > 0 {
			from, to := s.centre(cells[i-1]), s.centre(cell)
			link := polyline(from.towards(to, ringRadius), to.towards(from, ringRadius))
			s.add(LayerUnder, pathShape(link).stroked(ink, width).dotted())
		}
	}
}

func (s *sketch) readsForwards(cells []sudoku.Cell) bool {
	across, down := true, true
	for i, cell := range cells {
		across = across && cell == s.beside(cells[0], 0, i)
		down = down && cell == s.beside(cells[0], i, 0)
	}
	return across || down
}

// labelWhisper writes a whisper's difference on it, unless all of the puzzle's have the
// usual one.
func (s *sketch) labelWhisper(l line, points []Point) {
	usual := rule.GermanGap(s.layout.Size())
	isUnusual := func(c sudoku.Constraint) bool { return c.Rule == sudoku.RuleWhisper && c.Value != usual }
	if len(points) > 1 && slices.ContainsFunc(s.constraints, isUnusual) {
		s.addTag(l.route[0], "≥"+strconv.Itoa(l.Value), points[0].towards(points[1], points[0].distance(points[1])/2), l.ink)
	}
}

// addTag writes a short label in a box of its own.
func (s *sketch) addTag(cell sudoku.Cell, label string, centre Point, edge Ink) {
	const size = 0.19
	room := rectAround(centre, textWidth(label, size)+0.03, size+0.03)
	s.reserve(cell, room)
	s.add(LayerOver, pathShape(rectangle(room)).filled(InkPaper).stroked(edge, 0.02), text(label, centre, size, InkClue))
}

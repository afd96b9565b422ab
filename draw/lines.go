package draw

import (
	"github.com/ninefold/ninefold/sudoku"
)

// pen is one stroke along a line.
type pen struct {
	width float64
	dash  []float64
	cap   Cap
	// erases paints in the paper's ink, which hollows what is under it.
	erases bool
}

type lineStyle struct {
	rule sudoku.Rule
	ink  Ink
	pens []pen
}

// lineStyles gives each kind of line the colour that players know, and a pattern of its
// own for grey. The widest come first, and so lie lowest.
var lineStyles = []lineStyle{
	// Wide, with a bulb.
	{sudoku.RuleThermo, InkThermo, []pen{{width: 0.28}}},
	// Wide, with a row of holes.
	{sudoku.RuleRenban, InkRenban, []pen{{width: 0.24}, {width: 0.085, dash: []float64{dot, 0.249}, erases: true}}},
	// Double.
	{sudoku.RuleRegionSum, InkRegionSum, []pen{{width: 0.2}, {width: 0.09, erases: true}}},
	// Plain.
	{sudoku.RuleWhisper, InkWhisper, []pen{{width: 0.15}}},
	// Blocks on a thread.
	{sudoku.RulePalindrome, InkPalindrome, []pen{{width: 0.035}, {width: 0.16, dash: []float64{0.25, 0.0833}, cap: CapButt}}},
	// Beads on a thread.
	{sudoku.RuleEntropic, InkEntropic, []pen{{width: 0.035}, {width: 0.18, dash: []float64{dot, 0.249}}}},
	// Dashes and dots.
	{sudoku.RuleModular, InkModular, []pen{{width: 0.095, dash: []float64{0.199, 0.15, dot, 0.15}}}},
	// Teeth.
	{sudoku.RuleZipper, InkZipper, []pen{{width: 0.06}, {width: 0.22, dash: []float64{0.045, 0.08}, cap: CapButt}}},
	// Thin, with a ring at each end.
	{sudoku.RuleBetween, InkBetween, []pen{{width: 0.08}}},
	// Thinnest, with a ring and a head.
	{sudoku.RuleArrow, InkArrow, []pen{{width: 0.045}}},
}

const (
	bulbRadius = 0.36
	ringRadius = 0.39
)

// line is a constraint's line, ready to draw.
type line struct {
	lineStyle
	sudoku.Constraint
	index int
	// route is the cells that it visits: for an arrow, first one of its circle.
	route []sudoku.Cell
	lane
}

func (s *sketch) drawLines() {
	var lines []line
	for _, style := range lineStyles {
		s.each(func(c sudoku.Constraint) {
			lines = append(lines, line{lineStyle: style, Constraint: c, index: s.current, route: s.routeOf(c)})
		}, style.rule)
	}
	s.assignLanes(lines)
	for _, l := range lines {
		s.current = l.index
		s.drawLine(l)
	}
	// Ends come last, so that a branch does not cut the bulb or ring that it shares.
	for _, l := range lines {
		s.current = l.index
		s.drawEnds(l)
	}
	s.current = noConstraint
}

func (s *sketch) routeOf(c sudoku.Constraint) []sudoku.Cell {
	if len(c.Circle) == 0 {
		return c.Cells
	}
	first := s.centre(c.Cells[0])
	nearest := c.Circle[0]
	for _, cell := range c.Circle {
		if s.centre(cell).distance(first) < s.centre(nearest).distance(first) {
			nearest = cell
		}
	}
	return append([]sudoku.Cell{nearest}, c.Cells...)
}

// points returns where a line passes each cell of its route. It stops short at a ring.
func (s *sketch) points(l line) []Point {
	points := make([]Point, len(l.route))
	for i, cell := range l.route {
		points[i] = s.centre(cell).plus(l.shift())
	}
	last := len(points) - 1
	if last == 0 {
		return points
	}
	if l.Rule == sudoku.RuleArrow || l.Rule == sudoku.RuleBetween {
		points[0] = s.centre(l.route[0]).towards(points[1], ringRadius)
	}
	if l.Rule == sudoku.RuleBetween {
		points[last] = s.centre(l.route[last]).towards(points[last-1], ringRadius)
	}
	if l.Rule == sudoku.RuleArrow {
		// Past the centre the head would be under the digit.
		points[last] = points[last].towards(points[last-1], 0.06)
	}
	return points
}

// drawLine draws the stretches of cells that touch. Between two of them it draws a
// thin curve, since a straight line would seem to hold the cells that it passes.
func (s *sketch) drawLine(l line) {
	points := s.points(l)
	var stretches, jumps pathBuilder
	start := 0
	for end := 1; end <= len(points); end++ {
		if end < len(points) && s.touch(l.route[end-1], l.route[end]) {
			continue
		}
		stretch := points[start:end]
		if len(stretch) == 1 {
			half := Point{0.13, 0}
			stretch = []Point{stretch[0].minus(half), stretch[0].plus(half)}
		}
		stretches.add(polyline(stretch...))
		if end < len(points) {
			jumps.add(bow(points[end-1], points[end], 0.38))
		}
		start = end
	}
	s.add(LayerUnder, pathShape(jumps.path()).stroked(l.ink, 0.04).dotted())
	s.add(LayerUnder, pathShape(bridges(l, points)).stroked(InkPaper, l.widest()+0.09).capped(CapButt))
	s.strokeLine(l, stretches.path())
}

// bridges returns the short stretches at which a line gets an edge of bare paper, so that
// it is seen to pass over another.
func bridges(l line, points []Point) Path {
	const reach = 0.3
	var b pathBuilder
	for _, halfStep := range l.bridges {
		middle := points[halfStep/2].midway(points[(halfStep+1)/2])
		stretch := []Point{middle}
		if halfStep > 0 {
			stretch = []Point{middle.towards(points[(halfStep-1)/2], reach), middle}
		}
		if next := halfStep/2 + 1; next < len(points) {
			stretch = append(stretch, middle.towards(points[next], reach))
		}
		b.add(polyline(stretch...))
	}
	return b.path()
}

func (s *sketch) strokeLine(l line, along Path) {
	for _, p := range l.pens {
		stroke := pathShape(along).stroked(l.ink, p.width*l.narrowing()).dashed(p.dash...)
		if p.erases {
			stroke.Stroke = InkPaper
		}
		if p.cap == CapButt {
			stroke.Cap, stroke.DashOffset = CapButt, p.dash[0]/2
		}
		s.add(LayerUnder, stroke)
	}
}

// narrowing is the part of its usual width that a line keeps.
func (l line) narrowing() float64 {
	if l.isNarrow && l.Rule != sudoku.RuleArrow {
		return 0.62
	}
	return 1
}

func (l line) widest() (width float64) {
	for _, p := range l.pens {
		width = max(width, p.width*l.narrowing())
	}
	return width
}

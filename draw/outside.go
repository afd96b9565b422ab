package draw

import (
	"math"
	"strconv"

	"github.com/ninefold/ninefold/sudoku"
)

// The clues outside the grid. A sandwich's is a bare number, an x-sum's is in a ring,
// a skyscraper's is under a roof, and a little killer's has an arrow. Several at one
// place stand in a row that leads away from the grid.

const (
	clueSize  = 0.44
	clueDepth = 0.8 // the room that one clue takes in such a row
)

func (s *sketch) drawOutsideClues() {
	// A place is the centre of a cell just outside the grid.
	placeOf := func(c sudoku.Constraint) Point { return s.centre(c.Cells[0]).minus(s.stepOf(c)) }
	littleKillers := map[Point]int{}
	s.each(func(c sudoku.Constraint) { littleKillers[placeOf(c)]++ }, sudoku.RuleLittleKiller)

	// depth counts the clues in the row at each place. Little killers share the first
	// position in it, unless they are on the very same diagonal.
	depth := map[Point]float64{}
	type diagonal struct{ place, step Point }
	repeats := map[diagonal]float64{}
	s.each(func(c sudoku.Constraint) {
		d := diagonal{placeOf(c), s.stepOf(c)}
		at := d.place.plus(s.outwards(d.place).times(clueDepth * repeats[d]))
		repeats[d]++
		depth[d.place] = max(depth[d.place], repeats[d])
		s.drawLittleKiller(strconv.Itoa(c.Value), at, d.step, littleKillers[d.place] > 1)
	}, sudoku.RuleLittleKiller)

	s.each(func(c sudoku.Constraint) {
		place := placeOf(c)
		at := place.plus(s.outwards(place).times(clueDepth*depth[place] - 0.04))
		depth[place]++
		s.drawLineClue(c, at)
	}, sudoku.RuleSandwich, sudoku.RuleXSum, sudoku.RuleSkyscraper)
}

// stepOf returns the step from a clue to its first cell.
func (s *sketch) stepOf(c sudoku.Constraint) Point {
	first := s.centre(c.Cells[0])
	if len(c.Cells) > 1 {
		return s.centre(c.Cells[1]).minus(first)
	}
	// A diagonal of one cell cuts a corner of the grid, coming from above or below.
	return Point{math.Copysign(1, first.X-1), math.Copysign(1, 1-first.Y)}
}

// outwards returns the direction away from the grid at a place outside it.
func (s *sketch) outwards(place Point) Point {
	size := float64(s.layout.Size())
	switch {
	case place.Y < 0:
		return Point{0, -1}
	case place.Y > size:
		return Point{0, 1}
	case place.X < 0:
		return Point{-1, 0}
	}
	return Point{1, 0}
}

// drawLittleKiller draws a sum, and an arrow to the corner where its diagonal starts.
// Two that share a place are smaller, and each keeps to the half nearer its corner.
func (s *sketch) drawLittleKiller(sum string, place, step Point, isShared bool) {
	corner := place.plus(step.times(0.5))
	at, size := place.minus(step.times(0.02)), sizeToFit(sum, 0.4, 0.62)
	if isShared {
		out := s.outwards(place)
		along := step.plus(out)
		at, size = place.plus(along.times(0.26)), sizeToFit(sum, 0.32, 0.38)
	}
	tail, tip := corner.minus(step.times(0.28)), corner.minus(step.times(0.07))
	s.add(LayerOver, text(sum, at, size, InkClue),
		pathShape(polyline(tail, tip)+arrowhead(tail, tip, 0.11)).stroked(InkClue, 0.03))
	s.makeRoom(at)
}

func (s *sketch) drawLineClue(c sudoku.Constraint, at Point) {
	number := strconv.Itoa(c.Value)
	near := func(x, y float64) Point { return at.plus(Point{x, y}) }
	switch c.Rule {
	case sudoku.RuleXSum:
		s.add(LayerOver, circle(at, 0.34).stroked(InkClue, 0.025), text(number, at, sizeToFit(number, 0.4, 0.5), InkClue))
	case sudoku.RuleSkyscraper:
		house := polygon(near(-0.27, 0.32), near(-0.27, -0.15), near(0, -0.35), near(0.27, -0.15), near(0.27, 0.32))
		s.add(LayerOver, pathShape(house).stroked(InkClue, 0.025), text(number, near(0, 0.06), sizeToFit(number, 0.4, 0.44), InkClue))
	default:
		s.add(LayerOver, text(number, at, sizeToFit(number, clueSize, 0.72), InkClue))
	}
	s.makeRoom(at)
}

// makeRoom widens the margins to hold a clue.
func (s *sketch) makeRoom(clue Point) {
	const reach = 0.38
	size, m := float64(s.layout.Size()), &s.margins
	m.Top = max(m.Top, round(reach-clue.Y))
	m.Left = max(m.Left, round(reach-clue.X))
	m.Bottom = max(m.Bottom, round(clue.Y+reach-size))
	m.Right = max(m.Right, round(clue.X+reach-size))
}

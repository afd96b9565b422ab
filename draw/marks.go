package draw

import (
	"math"

	"github.com/ninefold/ninefold/sudoku"
)

// Marks is reasoning drawn on a board, as package hint gives it. What lies outside
// the board's layout is left out.
type Marks struct {
	// Houses are outlined, and Cells are tinted and framed one by one.
	Houses []Mark
	Cells  []Mark
	// Candidates are badges in the places of notes, whether or not the board has
	// those notes. An entry in such a cell makes way.
	Candidates []Mark
	Links      []Link
}

// Mark picks out some cells, or one digit in them.
type Mark struct {
	Cells []sudoku.Cell
	Digit sudoku.Digit
	Role  Role
}

// Link joins two candidates, or groups of them.
type Link struct {
	From Mark
	To   Mark
	Kind LinkKind
}

// LinkKind says how a [Link] reads.
type LinkKind string

// The kinds of link.
const (
	LinkStrong  LinkKind = "strong"  // a solid arrow: if not here, then there
	LinkWeak    LinkKind = "weak"    // a dashed arrow: if here, then not there
	LinkForcing LinkKind = "forcing" // a solid arrow: if here, then there too
	LinkSight   LinkKind = "sight"   // a dotted line: a candidate to remove sees the other
)

// cellsOf returns those of a mark's cells that the layout has.
func (s *sketch) cellsOf(m Mark) (cells sudoku.CellSet) {
	for _, c := range m.Cells {
		if s.layout.Contains(c) {
			cells = cells.With(c)
		}
	}
	return cells
}

// badged returns the digits that have a badge in each cell.
func (s *sketch) badged(marks Marks) map[sudoku.Cell]sudoku.DigitSet {
	digits := map[sudoku.Cell]sudoku.DigitSet{}
	for _, m := range marks.Candidates {
		for c := range s.cellsOf(m).All() {
			digits[c] |= sudoku.DigitsOf(m.Digit) & s.layout.Digits()
		}
	}
	return digits
}

func (s *sketch) tintCells(marks Marks) {
	for _, m := range marks.Cells {
		_, tint := m.Role.inks()
		s.add(LayerUnder, pathShape(s.area(s.cellsOf(m), 0)).filled(tint))
	}
}

// outlineMarked lies under the sums and dots, so that it crosses none of them.
func (s *sketch) outlineMarked(marks Marks) {
	for _, m := range marks.Houses {
		ink, _ := m.Role.inks()
		edge := pathShape(s.area(s.cellsOf(m), 0.02)).stroked(ink, 0.085).capped(CapButt)
		if m.Role == RoleCover {
			edge = edge.dashed(0.2, 0.13)
		}
		s.add(LayerGrid, edge)
	}
	for _, m := range marks.Cells {
		ink, _ := m.Role.inks()
		for c := range s.cellsOf(m).All() {
			frame := pathShape(rectangle(rectAround(s.centre(c), 0.93, 0.93))).stroked(ink, 0.035).capped(CapButt)
			switch m.Role {
			case RoleBlocker:
				frame = circle(s.centre(c), 0.42).stroked(ink, 0.05)
			case RoleSecond, RoleWrong:
				frame = frame.dashed(0.15, 0.0825)
			case RoleExtra:
				frame = frame.dashed(0.04, 0.053)
			}
			s.add(LayerGrid, frame)
		}
	}
}

// placesOf returns where a mark's digit is noted in each of its cells.
func (s *sketch) placesOf(m Mark) (places []Point) {
	if !s.layout.Digits().Has(m.Digit) {
		return nil
	}
	for c := range s.cellsOf(m).All() {
		places = append(places, s.keypad(c).place(m.Digit))
	}
	return places
}

// anyCell stands for a cell with no list of allowed digits.
const anyCell sudoku.Cell = -1

func (s *sketch) badgeRadius() float64 {
	k := s.keypad(anyCell)
	return max(0.6*k.size, 0.5*min(k.pitch.X, k.pitch.Y))
}

// drawBadges draws the badges, then their digits, and then the strokes through those
// to remove, so that a painter seldom changes its pen.
func (s *sketch) drawBadges(marks Marks) {
	radius, size := s.badgeRadius(), s.keypad(anyCell).size
	var digits []Shape
	var slashes pathBuilder
	for _, m := range marks.Candidates {
		for _, at := range s.placesOf(m) {
			ink := s.drawBadge(m.Role, at, radius)
			digits = append(digits, s.Symbols.shape(m.Digit, at, size, ink, true))
			if m.Role == RoleRemove {
				slashes.add(polyline(at.plus(Point{-radius, radius}), at.plus(Point{radius, -radius})))
			}
		}
	}
	s.add(LayerDigits, digits...)
	s.add(LayerDigits, pathShape(slashes.path()).stroked(InkRemove, radius/10))
}

// drawBadge returns the ink that shows on the badge.
func (s *sketch) drawBadge(role Role, at Point, radius float64) Ink {
	width := radius / 7
	ink, tint := role.inks()
	badge := circle(at, radius)
	inside, digitInk := ink, InkPaper
	switch role {
	case RoleFirst, RoleKnown:
		badge = pathShape(regularPolygon(at, 1.08*radius, 6))
	case RoleExtra:
		badge = pathShape(regularPolygon(at, 1.25*radius, 4))
	case RoleSecond:
		badge = pathShape(rectangle(rectAround(at, 1.8*radius, 1.8*radius)))
	case RoleOff:
		badge = pathShape(rectangle(rectAround(at, 1.8*radius, 1.8*radius)))
		inside, digitInk = InkPaper, ink
	case RoleBoth:
		s.add(LayerDigits, pathShape(rectangle(rectAround(at, 2.3*radius, 2.3*radius))).filled(InkPaper).stroked(ink, width))
	case RolePlace:
		s.add(LayerDigits, circle(at, 1.35*radius).filled(InkPaper).stroked(ink, width))
	case RoleRemove:
		inside, digitInk = tint, ink
	}
	s.add(LayerDigits, badge.filled(inside).stroked(ink, width))
	return digitInk
}

func regularPolygon(centre Point, radius float64, sides int) Path {
	corners := make([]Point, sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		corners[i] = centre.plus(Point{cos, sin}.times(radius))
	}
	return polygon(corners...)
}

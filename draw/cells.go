package draw

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// The rules that name what single cells hold.

// drawParity draws a disc in an odd cell and a square in an even one. The disc has
// an edge, which tells it from a thermometer's bulb.
func (s *sketch) drawParity(c sudoku.Constraint) {
	for _, cell := range c.Cells {
		mark := circle(s.centre(cell), 0.385)
		if c.Rule == sudoku.RuleEven {
			mark = pathShape(rectangle(rectAround(s.centre(cell), 0.72, 0.72)))
		}
		s.add(LayerUnder, mark.filled(InkParity).stroked(InkFaint, 0.012))
	}
}

// drawAllowedDigits lists along the bottom of a cell what all its rules of "only" allow.
func (s *sketch) drawAllowedDigits() {
	banned := map[sudoku.Cell]sudoku.DigitSet{}
	s.each(func(c sudoku.Constraint) {
		for _, cell := range c.Cells {
			banned[cell] |= s.layout.Digits() &^ sudoku.DigitsOf(c.Digits...)
		}
	}, sudoku.RuleOnly)
	var done sudoku.CellSet
	s.each(func(c sudoku.Constraint) {
		for _, cell := range c.Cells {
			if !done.Has(cell) {
				done = done.With(cell)
				s.listAllowed(cell, slices.Collect((s.layout.Digits() &^ banned[cell]).All()))
			}
		}
	}, sudoku.RuleOnly)
}

func (s *sketch) listAllowed(cell sudoku.Cell, digits []sudoku.Digit) {
	const width, bottom = 0.86, 0.94
	if len(digits) == 0 {
		s.add(LayerOver, text("–", s.pointIn(cell, 0.5, 0.85), 0.24, InkClue).bold())
		return
	}
	rows := 1
	for s.sizeOfRow((len(digits)+rows-1)/rows, width) < 0.15 && rows < 4 {
		rows++
	}
	perRow := (len(digits) + rows - 1) / rows
	size := min(0.23, s.sizeOfRow(perRow, width))
	height := 0.88 * size * float64(rows)
	room := rectAround(s.pointIn(cell, 0.5, bottom-height/2), float64(perRow)*s.pitch()*size+0.03, height)
	s.reserve(cell, room)
	s.listed[cell] = min(1-bottom+height, 0.36)
	s.addRows(digits, perRow, room.centre(), size)
}

// pitch is the distance between listed digits, at a type size of 1. Numbers past 9 need a gap.
func (s *sketch) pitch() float64 {
	width := s.Symbols.width(s.layout.Size())
	if width > 1 {
		return width + 0.25
	}
	return width + 0.04
}

func (s *sketch) sizeOfRow(digits int, width float64) float64 {
	return width / (float64(digits) * s.pitch())
}

// addRows writes digits in rows round a centre.
func (s *sketch) addRows(digits []sudoku.Digit, perRow int, centre Point, size float64) {
	rows := slices.Collect(slices.Chunk(digits, perRow))
	for y, row := range rows {
		for x, d := range row {
			offset := Point{s.pitch() * fromMiddle(x, len(row)), 0.88 * fromMiddle(y, len(rows))}
			s.add(LayerOver, s.Symbols.shape(d, centre.plus(offset.times(size)), size, InkClue, true))
		}
	}
}

// drawQuads draws a ring on each corner, with the digits that all its quads ask for.
func (s *sketch) drawQuads() {
	cornerOf := func(c sudoku.Constraint) Point { return s.pointIn(slices.Min(c.Cells), 1, 1) }
	wanted := map[Point][]sudoku.Digit{}
	s.each(func(c sudoku.Constraint) {
		// A digit is needed as often as the quad that lists it most often says.
		unmatched := slices.Clone(wanted[cornerOf(c)])
		for _, d := range c.Digits {
			if i := slices.Index(unmatched, d); i >= 0 {
				unmatched = slices.Delete(unmatched, i, i+1)
			} else {
				wanted[cornerOf(c)] = append(wanted[cornerOf(c)], d)
			}
		}
	}, sudoku.RuleQuad)
	s.each(func(c sudoku.Constraint) {
		corner := cornerOf(c)
		digits := wanted[corner]
		if len(digits) == 0 {
			return
		}
		delete(wanted, corner)
		slices.Sort(digits)
		s.drawQuad(digits, corner)
		for _, cell := range c.Cells {
			s.reserve(cell, rectAround(corner, 0.29, 0.29))
		}
		s.keepNotesIn(0.15)
	}, sudoku.RuleQuad)
}

func (s *sketch) drawQuad(digits []sudoku.Digit, corner Point) {
	s.add(LayerOver, circle(corner, 0.255).filled(InkPaper).stroked(InkClue, 0.02))
	perRow := min(len(digits), max(2, (len(digits)+1)/2))
	s.addRows(digits, perRow, corner, min(0.215, s.sizeOfRow(perRow, 0.4)))
}

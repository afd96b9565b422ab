package draw

import (
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/sudoku"
)

// A cage is a dashed line just inside its cells, with its sum in a corner. A sum whose
// digits may repeat has a dotted line, and a Σ. Cages that overlap lie one within
// another, and each sum interrupts the line of its own cage.

const (
	cageInset    = 0.085
	cageSpacing  = 0.07 // between the lines of cages that overlap
	cageDepths   = 3    // more lines than this in one cell cannot be told apart
	innerSumSize = 0.19 // leaves room for the cell's digit
)

type cage struct {
	constraint int
	cells      sudoku.CellSet
	// depth counts the lines that may lie outside this one. From cageDepths on the
	// cage has no line, and each of its cells has its letter.
	depth int
}

func (c cage) inset() float64 { return cageInset + cageSpacing*float64(c.depth%cageDepths) }

func (s *sketch) hasCages() bool {
	return slices.ContainsFunc(s.constraints, func(c sudoku.Constraint) bool {
		return c.Rule == sudoku.RuleCage || c.Rule == sudoku.RuleSum
	})
}

func (s *sketch) drawCages() {
	cages := s.nestCages()
	letters := 0
	for _, c := range cages {
		s.current = c.constraint
		parts := s.pieces(c.cells)
		if c.depth == cageDepths {
			parts = nil
			for cell := range c.cells.All() {
				parts = append(parts, sudoku.CellsOf(cell))
			}
		}
		// A letter shows which parts belong together.
		tag := ""
		if len(parts) > 1 {
			tag = letter(letters)
			letters++
		}
		for i, part := range parts {
			if i == 0 {
				s.labelCage(c, part, sumOf(s.constraints[c.constraint])+tag)
			} else {
				s.labelCage(c, part, tag)
			}
		}
	}
	for _, c := range cages {
		s.current = c.constraint
		if c.depth < cageDepths {
			s.outlineCage(c)
		}
	}
	s.current = noConstraint
}

// nestCages gives each cage the outermost depth that is free in all its cells.
func (s *sketch) nestCages() (cages []cage) {
	var taken [cageDepths + 1]sudoku.CellSet
	s.each(func(c sudoku.Constraint) {
		next := cage{constraint: s.current, cells: sudoku.CellsOf(c.Cells...)}
		for next.depth < cageDepths && !taken[next.depth].Intersect(next.cells).IsEmpty() {
			next.depth++
		}
		taken[next.depth] = taken[next.depth].Union(next.cells)
		cages = append(cages, next)
	}, sudoku.RuleCage, sudoku.RuleSum)
	return cages
}

func sumOf(c sudoku.Constraint) string {
	switch {
	case c.Rule == sudoku.RuleSum:
		return "Σ" + strconv.Itoa(c.Value)
	case c.Value == 0:
		return ""
	}
	return strconv.Itoa(c.Value)
}

// labelCage writes on the top line of a part of a cage, or failing that on the bottom one.
func (s *sketch) labelCage(c cage, part sudoku.CellSet, label string) {
	if label == "" {
		return
	}
	size := sizeToFit(label, s.SumSize, 0.8)
	if c.depth > 0 {
		size = min(size, innerSumSize)
	}
	cell, room := s.placeLabel(c, part, textWidth(label, size)+0.04, capHeight*size+0.05)
	s.reserve(cell, room)
	s.add(LayerOver, text(label, room.centre(), size, InkClue).bold())

	top := room.Y - s.pointIn(cell, 0, 0).Y
	if room.centre().Y < s.centre(cell).Y {
		s.labelled.Top = max(s.labelled.Top, min(top+room.Height, 0.34))
	}
}

// placeLabel returns the first free place along the border of a part of a cage. The
// corner that players look at, the top left, comes first.
func (s *sketch) placeLabel(c cage, part sudoku.CellSet, width, height float64) (sudoku.Cell, Rect) {
	near := c.inset() - 0.035
	left, right := min(near, 0.96-width), max(1-near-width, 0.04)
	top := max(0.05, c.inset()-height/2)
	bottom := 1 - top - height
	middleX, middleY := 0.5-width/2, 0.5-height/2
	const above, below = -1, 1
	type place struct {
		x, y float64
		// outside is the next row, which the cage must not reach into.
		outside int
	}
	// Each group is tried in every cell before the next. So a label moves aside for a
	// quad before it moves to another cell.
	for _, group := range [][]place{
		{{left, top, above}, {left + 0.17, top, above}},
		{{right, top, above}, {middleX, top, above}},
		{{left, bottom, below}, {right, bottom, below}, {middleX, bottom, below}, {left, middleY, above}, {right, middleY, above}},
	} {
		for cell := range part.All() {
			for _, p := range group {
				corner := s.pointIn(cell, p.x, p.y)
				room := Rect{corner.X, corner.Y, width, height}
				isOnBorder := !part.Has(s.beside(cell, p.outside, 0))
				if isOnBorder && p.x+width < 1 && s.isFree(cell, room) {
					return cell, room
				}
			}
		}
	}
	corner := s.pointIn(part.Min(), left, top)
	return part.Min(), Rect{corner.X, corner.Y, width, height}
}

func (s *sketch) outlineCage(c cage) {
	var labels []Rect
	for cell := range c.cells.All() {
		labels = append(labels, s.labels[cell]...)
	}
	var b pathBuilder
	for _, corners := range s.outlines(c.cells, c.inset()) {
		b.add(outlineAround(corners, labels))
	}
	dashes := [cageDepths][]float64{{0.085, 0.055}, {0.2, 0.05}, {0.04, 0.04}}
	line := pathShape(b.path()).stroked(InkCage, 0.02).capped(CapButt).dashed(dashes[c.depth]...)
	if s.constraints[c.constraint].Rule == sudoku.RuleSum {
		width := [cageDepths]float64{0.034, 0.02, 0.045}[c.depth]
		line = line.stroked(InkCage, width).dashed(dot, 2.1*width)
	}
	s.add(LayerUnder, line)
	s.keepNotesIn(0.125)
}

// Package style tells a grid's givens from its other digits. A printer draws all
// the givens alike: in one size, weight and colour, at one place in the cell, and
// each digit in one shape. Whatever differs was added by someone else.
package style

import (
	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Style is how a cell's mark compares with the givens.
type Style int

// The styles.
const (
	Plain   Style = iota // nothing is known for or against it
	Twinned              // drawn like the givens, and with the very shape of another of them
	Faint                // drawn like the givens, but lighter or darker: under glare, or an entry
	Typed                // an entry, in a plainly lighter type
	Foreign              // handwritten, or unlike the givens
)

// fewestGivens is the least that a classic puzzle with one solution has.
const fewestGivens = 17

// Styles is the comparison of a grid's cells.
type Styles struct {
	Of [81]Style

	cells  *[81]cell.Cell
	givens []int   // the cells that set the standard
	height float64 // the logarithm of a given's
	// showThrough is the darkness up to which a mark is print from overleaf.
	showThrough float64
	// isOdd says that a mark's shape is some way from its digit's others, though not far enough to be Foreign.
	isOdd [81]bool
}

// Compare finds each cell's style.
func Compare(cells *[81]cell.Cell) *Styles {
	s := &Styles{cells: cells, showThrough: showThroughIn(cells)}
	var printed []int
	for i := range cells {
		if cells[i].Odds.Printed() > 0.5 && cells[i].Darkness > s.showThrough && !s.isCut(i) {
			printed = append(printed, i)
		}
	}
	s.givens = printed
	for _, prominence := range []gap{boldness, blackness, darkness} {
		s.givens = s.mostProminent(s.givens, prominence)
	}
	s.height = plane.Median(s.measure(s.givens, height.of))
	for i := range cells {
		if s.isHandwritten(i) {
			s.Of[i] = Foreign
		}
	}
	if len(s.givens) < fewestGivens/2 {
		return s
	}
	s.findTyped(printed)
	s.compareWithGivens()
	// Glare dims a given or two. More than that is someone's entries.
	if s.count(Faint) > 2 || s.count(Foreign)+s.count(Typed) > 0 {
		s.makeForeign(Faint)
	}
	// Unless all the entries are plainly typed, none is trusted to be.
	if s.count(Foreign) > 0 {
		s.makeForeign(Typed)
	}
	return s
}

// compareWithGivens gives a style to each mark that has none yet, by its traits and its shape.
func (s *Styles) compareWithGivens() {
	unlike, faint := s.unlikeGivens(s.form()...), s.unlikeGivens(weight, depth)
	var alike []int
	for i := range s.cells {
		if s.hasMark(i) && !s.isCut(i) && s.Of[i] == Plain && !unlike[i] && !faint[i] {
			alike = append(alike, i)
		}
	}
	twins, misshapen := s.compareShapes(alike)
	for i := range s.cells {
		switch {
		case s.Of[i] != Plain || !s.hasMark(i):
		case (unlike[i] || misshapen[i]) && s.cells[i].Odds.Best() != network.Other:
			s.Of[i] = Foreign
		case faint[i] && s.cells[i].Odds.Best() != network.Other:
			s.Of[i] = Faint
		case twins[i]:
			s.Of[i] = Twinned
		}
	}
}

func (s *Styles) makeForeign(style Style) {
	for i := range s.Of {
		if s.Of[i] == style {
			s.Of[i] = Foreign
		}
	}
}

func (s *Styles) hasMark(i int) bool { return !s.IsBlank(i) }

func (s *Styles) isHandwritten(i int) bool {
	return s.hasMark(i) && s.cells[i].Odds[network.Handwritten] > 0.5
}

// isCut reports whether the picture's edge may have cut off a part of a cell's digit.
func (s *Styles) isCut(i int) bool { return s.cells[i].OutOfView > 0.1 }

func (s *Styles) measure(cells []int, of func(*cell.Cell) float64) (values []float64) {
	for _, i := range cells {
		values = append(values, of(&s.cells[i]))
	}
	return values
}

func (s *Styles) count(style Style) (n int) {
	for _, other := range s.Of {
		if other == style {
			n++
		}
	}
	return n
}

// Odds returns how likely a cell is to hold no given, and each digit as a given.
// They are the network's, weighed by what the rest of the grid shows.
func (s *Styles) Odds(i int) (odds [10]float64) {
	c := &s.cells[i]
	if s.isSurelyBlank(c) {
		odds[network.Blank] = 1
		return odds
	}
	copy(odds[:], c.Odds[:])
	unprinted := c.Odds[network.Handwritten] + c.Odds[network.Other]
	switch {
	case s.Of[i] == Twinned:
		odds[network.Blank] = 0
	case s.Of[i] == Faint:
		// It is a given only if the puzzle cannot do without it.
		odds[network.Blank] = 1
	case s.count(Foreign) > 0:
		odds[network.Blank] += unprinted
	case s.isOdd[i]:
		odds[network.Blank] += unprinted / 2
	default:
		// Nobody seems to have written on this grid, and the mark is like the givens in every trait.
		odds[network.Blank] += unprinted / 30
	}
	s.weighByShape(i, &odds)
	return odds
}

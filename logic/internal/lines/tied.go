package lines

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// forcedBy returns the digit that a link's far cell must take if its near one holds d, or else a blank.
func forcedBy(s *wide.Search, l *link, d sudoku.Digit) sudoku.Digit {
	if partners := l.table[d-1] & s.Candidates[l.to]; partners.Len() == 1 {
		return partners.Min()
	}
	return sudoku.Blank
}

// TiedDigits follows each place for a digit in a house to the partner that it forces.
// If the 3 of a box is on a black dot, so is a 6, and a cell that sees both cannot be 6.
func TiedDigits(s *wide.Search) {
	links := linksOf(s.Geometry)
	if links == nil {
		return
	}
	// A partner can lie outside the house, so every house is looked at each time.
	for i := range s.Houses {
		h := &s.Houses[i]
		for d := range s.Missing[i].All() {
			positions := s.Positions(h, d)
			if !areFew(positions) {
				continue
			}
			var forced sudoku.DigitSet
			for position := range positions.All() {
				fromPlace := links[h.At[position]]
				for j := range fromPlace {
					forced = forced.With(forcedBy(s, &fromPlace[j], d))
				}
			}
			for tied := range forced.All() {
				if concludeTied(s, links, h, d, tied) {
					return
				}
			}
		}
	}
}

func concludeTied(s *wide.Search, links [][]link, h *wide.House, d, tied sudoku.Digit) (stop bool) {
	losers := s.Places[tied]
	for position := range s.Positions(h, d).All() {
		place := h.At[position]
		reach := s.Sees[place]
		if tied != d {
			reach = sudoku.CellsOf(place)
		}
		for i := range links[place] {
			if l := &links[place][i]; forcedBy(s, l, d) == tied {
				reach = reach.Union(s.Sees[l.to])
			} else if !l.table[d-1].Has(tied) {
				reach = reach.With(l.to)
			}
		}
		losers = losers.Intersect(reach)
		if losers.IsEmpty() {
			return false
		}
	}
	s.RemoveFrom(losers, sudoku.DigitsOf(tied))
	return s.Conclude(func(step *proof.Step) { proveTied(s, step, h, d, tied, losers) })
}

func proveTied(s *wide.Search, step *proof.Step, h *wide.House, d, tied sudoku.Digit, losers sudoku.CellSet) {
	links := linksOf(s.Geometry)
	provePlaces(s, step, h, d)
	for place := range s.PlacesIn(h, d).All() {
		for loser := range losers.Intersect(s.Sees[place]).All() {
			if tied == d {
				citeSight(s, step, place, loser)
			}
		}
		for i := range links[place] {
			l := &links[place][i]
			switch {
			case forcedBy(s, l, d) == tied:
				cite(step, l.constraint)
				addSources(s, step, l.to)
				step.AddInOrder(proof.RoleWay, sudoku.DigitsOf(tied), slices.AppendSeq([]sudoku.Cell{place, l.to}, losers.Intersect(s.Sees[l.to]).All())...)
			case losers.Has(l.to) && !l.table[d-1].Has(tied):
				cite(step, l.constraint)
			}
		}
	}
}

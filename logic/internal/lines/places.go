package lines

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// These techniques reason from the places that a house has left for a digit.

// areFew reports whether a digit has several places, but no more than a person tries in turn.
func areFew(positions wide.Mask) bool { return positions.Len() >= 2 && positions.Len() <= 4 }

// hasExtraPeers reports whether some cells see each other though they share no box, row or column.
var hasExtraPeers = wide.Derived(func(g *wide.Geometry) bool {
	return len(g.Houses) > 3*g.Size || !slices.Equal(g.Sees, g.Peers)
})

// CommonPeers takes a digit from a cell that sees every place for it in some house.
// It leaves to pointing and claiming the cells that share one house with all the places.
func CommonPeers(s *wide.Search) {
	if !hasExtraPeers(s.Geometry) {
		return
	}
	for h := range s.UnsettledHouses() {
		for d := range s.Missing[h.Index].All() {
			positions := s.Positions(h, d)
			if !areFew(positions) {
				continue
			}
			seen := commonPeers(s, h, positions, d)
			if seen.IsEmpty() {
				continue
			}
			s.RemoveFrom(seen, sudoku.DigitsOf(d))
			if s.Conclude(func(step *proof.Step) {
				provePlaces(s, step, h, d)
				for target := range seen.All() {
					for place := range s.PlacesIn(h, d).All() {
						citeSight(s, step, place, target)
					}
				}
			}) {
				return
			}
		}
	}
}

func commonPeers(s *wide.Search, h *wide.House, positions wide.Mask, d sudoku.Digit) sudoku.CellSet {
	seen := s.Places[d]
	for i := range positions.All() {
		seen = seen.Intersect(s.Sees[h.At[i]])
	}
	if seen.IsEmpty() {
		return seen
	}
	for _, crossing := range h.Crossings {
		if positions&^crossing.InBase == 0 {
			seen = seen.Minus(crossing.Cover.Cells)
		}
	}
	return seen
}

func provePlaces(s *wide.Search, step *proof.Step, h *wide.House, d sudoku.Digit) {
	step.Base, step.Digits = []sudoku.House{h.House}, sudoku.DigitsOf(d)
	step.AddPart(proof.RoleLocked, s.PlacesIn(h, d), step.Digits)
}

// ruledOut returns the digits that a target cannot hold if a place holds d.
func ruledOut(s *wide.Search, links [][]link, place sudoku.Cell, d sudoku.Digit, target sudoku.Cell) (digits sudoku.DigitSet) {
	if place == target {
		return s.Digits.Without(d)
	}
	if s.Sees[place].Has(target) {
		digits = sudoku.DigitsOf(d)
	}
	for i := range links[place] {
		if l := &links[place][i]; l.to == target {
			digits |= s.Digits &^ l.table[d-1]
		}
	}
	return digits
}

// EveryPlace removes a candidate that each place for a digit in a house rules out,
// by a dot or another rule between two cells. Under the non-consecutive rule, a 5
// in one of two neighbours leaves neither a 4 or a 6.
func EveryPlace(s *wide.Search) {
	links := linksOf(s.Geometry)
	if links == nil {
		return
	}
	for h := range s.UnsettledHouses() {
		for d := range s.Missing[h.Index].All() {
			positions := s.Positions(h, d)
			if !areFew(positions) {
				continue
			}
			for i := range positions.All() {
				for _, l := range links[h.At[i]] {
					removeByEveryPlace(s, links, h, d, l.to)
				}
			}
			if s.Conclude(func(step *proof.Step) { proveEveryPlace(s, step, links, h, d) }) {
				return
			}
		}
	}
}

func removeByEveryPlace(s *wide.Search, links [][]link, h *wide.House, d sudoku.Digit, target sudoku.Cell) {
	lost, seesAll := s.Candidates[target], true
	for i := range s.Positions(h, d).All() {
		lost &= ruledOut(s, links, h.At[i], d, target)
		if lost == 0 {
			return
		}
		seesAll = seesAll && s.Sees[target].Has(h.At[i])
	}
	if seesAll { // then it loses d as a common peer
		lost = lost.Without(d)
	}
	s.Remove(target, lost)
}

func proveEveryPlace(s *wide.Search, step *proof.Step, links [][]link, h *wide.House, d sudoku.Digit) {
	provePlaces(s, step, h, d)
	for place := range s.PlacesIn(h, d).All() {
		for _, e := range step.Eliminations {
			if e.Digit == d && s.Sees[place].Has(e.Cell) {
				citeSight(s, step, place, e.Cell)
				continue
			}
			for _, l := range links[place] {
				if l.to == e.Cell && !l.table[d-1].Has(e.Digit) {
					cite(step, l.constraint)
				}
			}
		}
	}
}

// PalindromeTwins takes a digit from two cells that mirror each other if, between
// them, they see every place for it in some house.
func PalindromeTwins(s *wide.Search) {
	fans := Palindromes.fans(s.Geometry)
	if len(fans) == 0 {
		return
	}
	for h := range s.UnsettledHouses() {
		for _, fan := range fans {
			for i := range fan {
				if twins := &fan[i]; twins.from < twins.to && twinsSeeHouse(s, twins, h) {
					return
				}
			}
		}
	}
}

func twinsSeeHouse(s *wide.Search, twins *link, h *wide.House) (stop bool) {
	a, b := twins.from, twins.to
	digits := s.Candidates[a] & s.Candidates[b] & s.Missing[h.Index]
	if digits == 0 || h.Cells.Has(a) || h.Cells.Has(b) {
		return false
	}
	seen := h.PositionsOf(s.Sees[a].Union(s.Sees[b]))
	for d := range digits.All() {
		if positions := s.Positions(h, d); positions == 0 || positions&^seen != 0 {
			continue
		}
		s.Remove(a, sudoku.DigitsOf(d))
		s.Remove(b, sudoku.DigitsOf(d))
		if s.Conclude(func(step *proof.Step) {
			cite(step, twins.constraint)
			provePlaces(s, step, h, d)
			places := s.PlacesIn(h, d)
			step.AddPart(proof.RoleExcluded, places.Intersect(s.Sees[a]), step.Digits)
			step.AddPart(proof.RoleExcluded, places.Minus(s.Sees[a]), step.Digits)
		}) {
			return true
		}
	}
	return false
}

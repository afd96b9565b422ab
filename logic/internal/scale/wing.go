package scale

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// findWings finds a pivot {x,y} or {x,y,z}, by its number of candidates, that
// sees two pincers {x,z} and {y,z}. Whatever the pivot holds, one of the three
// is z, so a cell that sees every z among them is not.
func findWings(s *search.Search, candidates int) {
	atLeast, changed := s.WithAtLeast(), s.Changes().Cells
	bivalue := atLeast[2].Minus(atLeast[3])
	pivots := atLeast[candidates].Minus(atLeast[candidates+1]).Intersect(s.SeenTwice(bivalue))
	for pivot := range pivots.Intersect(changed.Union(s.SeenByAny(changed.Intersect(bivalue)))).All() {
		if findWingsAt(s, pivot, bivalue) {
			return
		}
	}
}

func findWingsAt(s *search.Search, pivot sudoku.Cell, bivalue rawgrid.CellSet) (stop bool) {
	digits := s.Candidates[pivot]
	var once, twice rawgrid.CellSet
	for d := range digits.All() {
		once, twice = once.Union(s.Places[d]), twice.Union(once.Intersect(s.Places[d]))
	}
	// A pincer shares all but one of the pivot's candidates.
	fitting := twice
	if digits.Len() == 2 {
		fitting = once.Minus(twice)
	}
	fitting = fitting.Intersect(bivalue).Intersect(s.Peers[pivot])
	if fitting.Len() < 2 {
		return false
	}
	var room [4 * rawgrid.MaxSize]sudoku.Cell
	pincers := room[:0]
	for _, h := range s.HousesOf[pivot] {
		for c := range fitting.Intersect(s.Houses[h].Cells).All() {
			pincers = append(pincers, c)
		}
		fitting = fitting.Minus(s.Houses[h].Cells)
	}
	for i, first := range pincers {
		for _, second := range pincers[i+1:] {
			a, b := s.Candidates[first], s.Candidates[second]
			z := a & b
			if z.Len() != 1 || a^b != digits&^z {
				continue
			}
			victims := s.Peers[first].Intersect(s.Peers[second])
			if digits&z != 0 {
				victims = victims.Intersect(s.Peers[pivot])
			}
			s.Remove(victims, z)
			if s.ConcludeOwn(func(step *proof.Step) {
				step.Digits = z
				step.AddPart(proof.RolePivot, s.Only[pivot], digits)
				step.AddPart(proof.RolePincer, s.Only[first], a)
				step.AddPart(proof.RolePincer, s.Only[second], b)
			}) {
				return true
			}
		}
	}
	return false
}

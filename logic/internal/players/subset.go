package players

import (
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// subset is some cells of a house, and the digits that they have or must hold.
type subset struct {
	House  *wide.House
	Cells  sudoku.CellSet
	Digits sudoku.DigitSet
}

func (set subset) prove(step *proof.Step) {
	step.Digits, step.Base = set.Digits, []sudoku.House{set.House.House}
	step.AddPart(proof.RoleCore, set.Cells, set.Digits)
}

// The scale passes over a subset when a smaller one in its house says the same.
// A player who has seen the larger one is right all the same, so these finders
// take subsets in any house.

// NakedSubsets returns the finder of the naked subsets of size n. It clears
// both houses of a subset that lies in two.
func NakedSubsets(n int) wide.Finder {
	return func(s *wide.Search) {
		for in := range s.UnsettledHouses() {
			var candidates [wide.MaxSize]wide.Mask
			for i, c := range in.At {
				candidates[i] = wide.Mask(s.Candidates[c])
			}
			if s.NumEmpty(in) > n {
				pattern.EachTightChoice(candidates[:s.Size], n, func(positions, digits wide.Mask) bool {
					offerNakedSubset(s, subset{in, in.CellsAt(positions), sudoku.DigitSet(digits)})
					return false
				})
			}
		}
	}
}

func offerNakedSubset(s *wide.Search, set subset) {
	var base []sudoku.House
	for _, in := range s.SharedHouses(set.Cells) {
		if rest := in.Cells.Minus(set.Cells); s.CandidatesIn(rest)&set.Digits != 0 {
			s.RemoveFrom(rest, set.Digits)
			base = append(base, in.House)
		}
	}
	s.Offer(set.Cells.Len(), func(step *proof.Step) {
		set.prove(step)
		step.Base = base
	})
}

// HiddenSubsets returns the finder of the hidden subsets of size n.
func HiddenSubsets(n int) wide.Finder {
	return func(s *wide.Search) {
		eachHiddenSubset(s, n, func(set subset) {
			s.RemoveFrom(set.Cells, ^set.Digits)
			s.Offer(n, set.prove)
		})
	}
}

// DirectHiddenSubsets returns the finder of the hidden subsets of size n that leave
// another digit one place in their house. It places that digit, and eliminates nothing.
func DirectHiddenSubsets(n int) wide.Finder {
	return func(s *wide.Search) {
		eachHiddenSubset(s, n, func(set subset) {
			for d := range (s.CandidatesIn(set.Cells) &^ set.Digits).All() {
				places := s.PlacesIn(set.House, d)
				if left := places.Minus(set.Cells); left.Len() == 1 {
					s.Put(left.Min(), d)
					s.Offer(n, func(step *proof.Step) {
						set.prove(step)
						step.AddPart(proof.RoleExcluded, places.Minus(left), sudoku.DigitsOf(d))
					})
				}
			}
		})
	}
}

func eachHiddenSubset(s *wide.Search, n int, visit func(subset)) {
	for in := range s.UnsettledHouses() {
		if s.NumEmpty(in) > n {
			pattern.EachTightChoice(s.PositionsByDigit(in), n, func(digits, positions wide.Mask) bool {
				visit(subset{in, in.CellsAt(positions), sudoku.DigitSet(digits)})
				return false
			})
		}
	}
}

// eachChoiceOfCells visits the choices of n of a house's empty cells, other than
// those excepted, that have at most limit digits.
func eachChoiceOfCells(s *wide.Search, h *wide.House, except sudoku.CellSet, n, limit int, visit func(subset)) {
	candidates, empty := candidatesAt(s, h, except)
	pattern.EachCombination(candidates[:], empty, n, 0, limit, func(positions, digits wide.Mask) bool {
		visit(subset{House: h, Cells: h.CellsAt(positions), Digits: sudoku.DigitSet(digits)})
		return false
	})
}

// candidatesAt returns the candidates of a house's cells by position, and the
// positions of its empty cells other than those excepted.
func candidatesAt(s *wide.Search, h *wide.House, except sudoku.CellSet) (candidates [wide.MaxSize]wide.Mask, empty wide.Mask) {
	for i, c := range h.At {
		candidates[i] = wide.Mask(s.Candidates[c])
		if candidates[i] != 0 && !except.Has(c) {
			empty |= 1 << i
		}
	}
	return candidates, empty
}

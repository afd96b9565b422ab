package players

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// The scale passes over a subset when a smaller one in its house says the same.
// A player who has seen the larger one is right all the same, so these finders
// take subsets in any house.

// NakedSubsets returns the finder of the naked subsets of size n. It clears
// both houses of a subset that lies in two.
func NakedSubsets(n int) Finder {
	return func(s *Search) {
		for i := range s.ToColumnsFirst(s.Changes().Houses).All() {
			if in := s.ColumnsFirst[i]; int(s.NumEmpty[in.Index]) > n {
				s.eachChoiceOfCells(in, rawgrid.CellSet{}, n, n, s.offerNakedSubset)
			}
		}
	}
}

func (s *Search) offerNakedSubset(set pattern.Subset) {
	if set.Digits.Len() != set.Cells.Len() || !set.Cells.Within(s.WithAtLeast()[2]) {
		return
	}
	var base []sudoku.House
	for i := range s.SharedHouses(set.Cells).All() {
		in := &s.Houses[i]
		if rest := in.Cells.Minus(set.Cells); s.CandidatesIn(rest)&set.Digits != 0 {
			s.Remove(rest, set.Digits)
			base = append(base, in.House)
		}
	}
	s.offer(set.Cells.Len(), func(step *proof.Step) {
		set.Prove(step)
		step.Base = base
	})
}

// HiddenSubsets returns the finder of the hidden subsets of size n.
func HiddenSubsets(n int) Finder {
	return func(s *Search) {
		pattern.EachHiddenSubset(&s.Board, n, 0, s.Changes().Houses, func(set pattern.Subset) bool {
			s.Remove(set.Cells, ^set.Digits)
			s.offer(n, set.Prove)
			return false
		})
	}
}

// eachChoiceOfCells visits the choices of n of a house's empty cells, other than
// those excepted, that have at most limit digits.
func (s *Search) eachChoiceOfCells(h *board.House, except rawgrid.CellSet, n, limit int, visit func(pattern.Subset)) {
	candidates, empty := s.candidatesAt(h, except)
	pattern.EachCombination(&candidates, empty, n, 0, limit, func(positions, digits rawgrid.Mask) bool {
		visit(pattern.Subset{House: h, Cells: h.CellsAt(positions), Digits: sudoku.DigitSet(digits)})
		return false
	})
}

// candidatesAt returns the candidates of a house's cells by position, and the
// positions of its empty cells other than those excepted.
func (s *Search) candidatesAt(h *board.House, except rawgrid.CellSet) (candidates [rawgrid.MaxSize]rawgrid.Mask, empty rawgrid.Mask) {
	for i, c := range h.At {
		candidates[i] = rawgrid.Mask(s.Candidates[c])
		if candidates[i] != 0 && !except.Has(c) {
			empty |= 1 << i
		}
	}
	return candidates, empty
}

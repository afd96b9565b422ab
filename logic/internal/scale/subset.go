package scale

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// subset is n cells of a house that must hold n digits between them: because
// the cells have no other candidates (naked), or the digits no other places
// (hidden).
type subset struct {
	House  *board.House
	Cells  rawgrid.CellSet
	Digits sudoku.DigitSet
}

// Prove fills in the proof of a naked or hidden subset.
func (set subset) Prove(step *proof.Step) {
	step.Digits, step.Base = set.Digits, []sudoku.House{set.House.House}
	step.AddPart(proof.RoleCore, set.Cells, set.Digits)
}

// eachHiddenSubset visits the hidden subsets of size n that eliminate something,
// in those of some houses that have more than spare other empty cells, until
// visit returns true.
func eachHiddenSubset(b *board.Board, n, spare int, houses rawgrid.Mask, visit func(subset) bool) {
	var promising rawgrid.Mask
	for h := range (houses & b.HousesWithEmpty(n+spare+1)).All() {
		scarceDigits := b.PlaceCounts[h%rawgrid.MaxHouses].Between(2, n).NumFlagged()
		promising |= rawgrid.Mask(board.OneIf(scarceDigits >= n)) << (h % rawgrid.MaxHouses)
	}
	for i := range b.ToColumnsFirst(promising).All() {
		h := b.ColumnsFirst[i]
		positions, eligible := b.PositionsByDigit(h), b.PlaceCounts[h.Index].Between(2, n).DigitSet()
		if pattern.EachCombination(positions[:], rawgrid.Mask(eligible), n, 0, n, func(digits, places rawgrid.Mask) bool {
			return places.Len() == n && rawgrid.Mask(b.CandidatesAtAny(h, places)) != digits &&
				visit(subset{h, h.CellsAt(places), sudoku.DigitSet(digits)})
		}) {
			return
		}
	}
}

// eachNakedSubset visits the naked subsets of size n in some houses, until visit
// returns true. A house with fewer than 2n empty cells is left out: a smaller
// hidden subset says the same there.
func eachNakedSubset(b *board.Board, n int, houses rawgrid.Mask, visit func(subset) bool) {
	for i := range b.ToColumnsFirst(houses & b.HousesWithEmpty(2*n)).All() {
		h := b.ColumnsFirst[i]
		var candidates [rawgrid.MaxSize]rawgrid.Mask
		for i, c := range h.At {
			candidates[i] = rawgrid.Mask(b.Candidates[c])
		}
		if pattern.EachTightChoice(candidates[:], n, func(positions, digits rawgrid.Mask) bool {
			return visit(subset{House: h, Cells: h.CellsAt(positions), Digits: sudoku.DigitSet(digits)})
		}) {
			return
		}
	}
}

func findNakedSubsets(s *search.Search, n int) {
	eachNakedSubset(&s.Board, n, s.Changes().Houses, func(set subset) bool {
		s.Remove(set.House.Cells.Minus(set.Cells), set.Digits)
		return s.ConcludeOwn(set.Prove)
	})
}

func findHiddenSubsets(s *search.Search, n int) {
	eachHiddenSubset(&s.Board, n, n, s.Changes().Houses, func(set subset) bool {
		s.Remove(set.Cells, ^set.Digits)
		return s.ConcludeOwn(set.Prove)
	})
}

// findDirectHiddenSubsets finds a hidden subset that leaves another digit one
// place in its house. It places that digit, and eliminates nothing.
func findDirectHiddenSubsets(s *search.Search, n int) {
	eachHiddenSubset(&s.Board, n, 0, s.Changes().Houses, func(set subset) bool {
		for d := range (s.CandidatesIn(set.Cells) &^ set.Digits).All() {
			places := s.PlacesIn(set.House, d)
			if left := places.Minus(set.Cells); left.Len() == 1 {
				s.Put(left.Min(), d)
				return s.ConcludeOwn(func(step *proof.Step) {
					set.Prove(step)
					step.AddPart(proof.RoleExcluded, places.Minus(left), board.Only(d))
				})
			}
		}
		return false
	})
}

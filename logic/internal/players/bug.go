package players

import (
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// FindBUGPlusOne finds a position that, but for one cell's extra candidates, is a
// bivalue universal grave: each empty cell has two candidates, and each digit no
// place or two in every house. Taking the other candidate everywhere would turn
// one solution of that into a second, so the cell holds an extra.
func FindBUGPlusOne(s *wide.Search) {
	withExtras := s.Empty.Minus(s.Bivalue())
	if withExtras.Len() != 1 || !s.Empty.Within(s.Swappable()) {
		return
	}
	cell := withExtras.Min()
	var extras sudoku.DigitSet
	for d := range s.Candidates[cell].All() {
		if row, _ := s.LinesOf(cell); s.Positions(row, d).Len() != 2 {
			extras = extras.With(d)
		}
	}
	if (s.Candidates[cell]&^extras).Len() != 2 || !hasOnlyPairsOfPlaces(s, cell, extras) {
		return
	}
	s.Remove(cell, ^extras)
	s.Conclude(func(step *proof.Step) {
		step.Digits = extras
		step.AddPart(proof.RoleExtra, withExtras, extras)
	})
}

// hasOnlyPairsOfPlaces reports whether, without a cell's extras, each digit has no place or two in every house.
func hasOnlyPairsOfPlaces(s *wide.Search, cell sudoku.Cell, extras sudoku.DigitSet) bool {
	for i := range s.Houses {
		h := &s.Houses[i]
		for d := range s.Digits.All() {
			places := s.Positions(h, d).Len()
			if extras.Has(d) && h.Cells.Has(cell) {
				places--
			}
			if places != 0 && places != 2 {
				return false
			}
		}
	}
	return true
}

package scale

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// findHiddenSingles finds a house with one empty cell, and failing that a digit
// with one place in a house.
func findHiddenSingles(s *search.Search) {
	if s.NearlyFull != 0 && findFullHouses(s) {
		return
	}
	if !findSinglesIn(s, withSingles(&s.Board, 0, s.Size), 12) {
		findSinglesIn(s, s.ToColumnsFirst(withSingles(&s.Board, s.Size, len(s.Houses))), 15)
	}
}

// withSingles returns those of a range of houses in which a digit has one place.
func withSingles(b *board.Board, start, end int) (houses rawgrid.Mask) {
	for h := end - 1; h >= start; h-- {
		houses = houses<<1 | rawgrid.Mask(board.OneIf(b.PlaceCounts[uint(h)%rawgrid.MaxHouses].HasOne()))
	}
	return houses << (start % 32)
}

// findSinglesIn takes its houses as indices of ColumnsFirst.
func findSinglesIn(s *search.Search, houses rawgrid.Mask, rating proof.Rating) (stop bool) {
	for i := range houses.All() {
		h := s.ColumnsFirst[i]
		for d := range s.PlaceCounts[h.Index%rawgrid.MaxHouses].Exactly(1).Digits() {
			if concludeSingle(s, HiddenSingle, rating, h, s.PlacesIn(h, d).Min(), d) {
				return true
			}
		}
	}
	return false
}

func findFullHouses(s *search.Search) (stop bool) {
	for i := range s.ToColumnsFirst(s.NearlyFull).All() {
		h := s.ColumnsFirst[i]
		c := h.Cells.Intersect(s.Empty).Min()
		if concludeSingle(s, FullHouse, 10, h, c, s.Candidates[c].Min()) {
			return true
		}
	}
	return false
}

// findNakedSingles finds a cell with one candidate.
func findNakedSingles(s *search.Search) {
	atLeast := s.WithAtLeast()
	for c := range atLeast[1].Minus(atLeast[2]).All() {
		if concludeSingle(s, NakedSingle, 23, nil, c, s.Candidates[c].Min()) {
			return
		}
	}
}

func concludeSingle(s *search.Search, t proof.Technique, rating proof.Rating, h *board.House, c sudoku.Cell, d sudoku.Digit) (stop bool) {
	s.Put(c, d)
	return s.Conclude(t, rating, func(step *proof.Step) {
		step.Digits = board.Only(d)
		step.AddPart(proof.RoleCore, s.Only[c], step.Digits)
		if h != nil {
			step.Base = []sudoku.House{h.House}
		}
	})
}

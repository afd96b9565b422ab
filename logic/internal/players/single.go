package players

import (
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// FindFullHouses finds a house with one empty cell.
func FindFullHouses(s *wide.Search) {
	for i, missing := range s.Missing {
		if missing.Len() == 1 && placeIfAlone(s, &s.Houses[i], missing.Min()) {
			return
		}
	}
}

// FindSinglesInBoxes finds a digit with one place in a box or region.
func FindSinglesInBoxes(s *wide.Search) { findHiddenSingles(s, s.Houses[:s.Size]) }

// FindSinglesInLines finds a digit with one place in any other house, which is harder to see.
func FindSinglesInLines(s *wide.Search) { findHiddenSingles(s, s.Houses[s.Size:]) }

func findHiddenSingles(s *wide.Search, houses []wide.House) {
	for i := range s.Unsettled(len(houses), func(i int) []sudoku.Cell { return houses[i].At }) {
		for j, positions := range s.PositionsByDigit(&houses[i]) {
			if positions.Len() == 1 && placeIfAlone(s, &houses[i], sudoku.Digit(j+1)) {
				return
			}
		}
	}
}

// placeIfAlone places d if it has one place in the house.
func placeIfAlone(s *wide.Search, h *wide.House, d sudoku.Digit) (stop bool) {
	positions := s.Positions(h, d)
	return positions.Len() == 1 && concludeSingle(s, h, h.At[positions.Min()], d)
}

// FindNakedSingles finds a cell with one candidate.
func FindNakedSingles(s *wide.Search) {
	for c, candidates := range s.Candidates {
		if candidates.Len() == 1 && concludeSingle(s, nil, sudoku.Cell(c), candidates.Min()) {
			return
		}
	}
}

// FindNarrowedSingles finds a naked single that earlier steps have left, in a puzzle
// with rules beyond its houses. Whoever took those steps has the cell in mind, so it
// is easier to see than one that needs a count of its peers.
func FindNarrowedSingles(s *wide.Search) {
	if len(s.Constraints) == 0 {
		return
	}
	for i, candidates := range s.Candidates {
		c := sudoku.Cell(i)
		if candidates.Len() == 1 && s.LeftByHouses(c) != candidates && concludeSingle(s, nil, c, candidates.Min()) {
			return
		}
	}
}

func concludeSingle(s *wide.Search, h *wide.House, c sudoku.Cell, d sudoku.Digit) (stop bool) {
	s.Put(c, d)
	return s.Conclude(func(step *proof.Step) {
		step.Digits = sudoku.DigitsOf(d)
		step.AddPart(proof.RoleCore, sudoku.CellsOf(c), step.Digits)
		if h != nil {
			step.Base = []sudoku.House{h.House}
		}
	})
}

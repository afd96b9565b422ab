package sums

import (
	"iter"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// allCagesOf has the cages without a total too.
var allCagesOf = wide.ConstraintsOf(sudoku.RuleCage)

// FindCageRepeats removes the digits placed in a cage from its other cells.
func FindCageRepeats(s *wide.Search) {
	cages := allCagesOf(s.Geometry)
	for i := range s.Unsettled(len(cages), func(i int) []sudoku.Cell { return cages[i].Cells }) {
		cage := cages[i]
		placed := s.PlacedIn(cage.Cells)
		for _, c := range cage.Cells {
			s.Remove(c, placed)
		}
		stop := s.Conclude(func(step *proof.Step) {
			step.Constraints, step.Digits = []sudoku.Constraint{*cage}, s.Best.Digits()
			var holders sudoku.CellSet
			for _, c := range cage.Cells {
				if step.Digits.Has(s.Digit[c]) {
					holders = holders.With(c)
				}
			}
			step.AddPart(proof.RoleCore, holders, step.Digits)
		})
		if stop {
			return
		}
	}
}

// FindCageClaims finds a digit whose places in a house all lie in one cage. The cage's
// cells outside the house lose it.
func FindCageClaims(s *wide.Search) {
	for _, cage := range allCagesOf(s.Geometry) {
		for house, digits := range lockedIn(s, cage.Cells) {
			for d := range digits.All() {
				for _, c := range cage.Cells {
					if !house.Cells.Has(c) {
						s.Remove(c, sudoku.DigitsOf(d))
					}
				}
				stop := s.Conclude(func(step *proof.Step) {
					step.Constraints, step.Digits, step.Cover = []sudoku.Constraint{*cage}, sudoku.DigitsOf(d), []sudoku.House{house.House}
					step.AddPart(proof.RoleLocked, s.PlacesIn(house, d), step.Digits)
				})
				if stop {
					return
				}
			}
		}
	}
}

// lockedIn yields each house that has two or more of the empty cells, with the digits
// that have no other place in it.
func lockedIn(s *wide.Search, cells []sudoku.Cell) iter.Seq2[*wide.House, sudoku.DigitSet] {
	return func(yield func(*wide.House, sudoku.DigitSet) bool) {
		var shares [wide.MaxHouses]wide.Mask
		for _, c := range cells {
			if s.Digit[c] != sudoku.Blank {
				continue
			}
			for _, seat := range s.HousesOf[c] {
				shares[seat.House] |= 1 << seat.Position
			}
		}
		for h, share := range shares[:len(s.Houses)] {
			if share.Len() < 2 {
				continue
			}
			var digits sudoku.DigitSet
			for i, positions := range s.PositionsByDigit(&s.Houses[h]) {
				if positions != 0 && positions&^share == 0 {
					digits |= digitsum.Only(i + 1)
				}
			}
			if digits != 0 && !yield(&s.Houses[h], digits) {
				return
			}
		}
	}
}

// appendCageCombinations appends the combinations that fit a cage's empty cells, and
// returns their total. It appends none if there is one such cell, or if their digits make more than limit.
func appendCageCombinations(list []sudoku.DigitSet, s *wide.Search, cage *clue, limit int) (_ []sudoku.DigitSet, needed int) {
	var room [digitsum.MaxCells]sudoku.DigitSet
	cells, needed := room[:0], cage.total
	for _, c := range cage.cells {
		needed -= int(s.Digit[c])
		if s.Digit[c] == sudoku.Blank {
			cells = append(cells, s.Candidates[c])
		}
	}
	if len(cells) > 1 {
		list, _ = appendFitting(list, cells, digitsum.Total(needed), limit)
	}
	return list, needed
}

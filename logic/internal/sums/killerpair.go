package sums

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// claimant is a cage or a cell, as it bears on one house.
type claimant struct {
	cage *clue // nil for a cell
	cell sudoku.Cell
	// positions are its empty cells in the house, and confined the digits that it can hold only there.
	positions wide.Mask
	confined  sudoku.DigitSet
	// options are its combinations, or a cell's candidates.
	options []sudoku.DigitSet
}

// needsOneOf reports whether it puts one of the digits in the house, whichever option it takes.
func (c *claimant) needsOneOf(digits sudoku.DigitSet) bool {
	return !slices.ContainsFunc(c.options, func(option sudoku.DigitSet) bool { return option&c.confined&digits == 0 })
}

// maxClaimantOptions is the most combinations that a person would keep in mind for a cage.
const maxClaimantOptions = 6

// KillerSubsets returns the finder of n cages or cells in a house that each need one of
// the same n digits. They use those up, as a naked subset does.
func KillerSubsets(n int) wide.Finder {
	return Find(func(w *working) {
		if len(cagesOf(w.Geometry)) == 0 {
			return
		}
		for h := range w.Houses {
			house := &w.Houses[h]
			if digits := w.listClaimants(house, n); w.tryDigitSets(house, 0, digits, n) {
				return
			}
		}
	})
}

// listClaimants lists a house's cages, and then its cells of up to n candidates. It returns their digits,
// or none if there is no cage.
func (w *working) listClaimants(house *wide.House, n int) (digits sudoku.DigitSet) {
	w.claimants, w.spare = w.claimants[:0], w.spare[:0]
	cages := cagesOf(w.Geometry)
	for i := range cages {
		c := claimant{cage: &cages[i]}
		var outside sudoku.DigitSet
		for _, cell := range c.cage.cells {
			position, isInside := slices.BinarySearch(house.At, cell)
			if isInside && w.Digit[cell] == sudoku.Blank {
				c.positions |= 1 << position
				c.confined |= w.Candidates[cell]
			} else {
				outside |= w.Candidates[cell]
			}
		}
		c.confined &^= outside
		if c.confined.Len() < 2 {
			continue
		}
		start := len(w.spare)
		w.spare, _ = appendCageCombinations(w.spare, w.Search, c.cage, Any)
		c.options = w.spare[start:]
		if len(c.options) > 0 && len(c.options) <= maxClaimantOptions && c.needsOneOf(c.confined) {
			w.claimants = append(w.claimants, c)
			digits |= c.confined
		}
	}
	if digits == 0 {
		return 0
	}
	for position, cell := range house.At {
		if candidates := w.Candidates[cell]; candidates.Len() >= 2 && candidates.Len() <= n {
			start := len(w.spare)
			for d := range candidates.All() {
				w.spare = append(w.spare, sudoku.DigitsOf(d))
			}
			w.claimants = append(w.claimants, claimant{cell: cell, positions: 1 << position, confined: candidates, options: w.spare[start:]})
			digits |= candidates
		}
	}
	return digits
}

// tryDigitSets adds digits from rest to those chosen, in every way that makes n.
func (w *working) tryDigitSets(house *wide.House, chosen, rest sudoku.DigitSet, n int) (stop bool) {
	if len(w.claimants) < n {
		return false
	}
	if chosen.Len() == n {
		return w.tryKillerSubset(house, chosen)
	}
	for d := range rest.All() {
		if w.tryDigitSets(house, chosen.With(d), rest&^digitsum.UpTo(int(d)), n) {
			return true
		}
	}
	return false
}

func (w *working) tryKillerSubset(house *wide.House, digits sudoku.DigitSet) (stop bool) {
	members := make([]*claimant, 0, 4)
	var taken wide.Mask
	for i := range w.claimants {
		if c := &w.claimants[i]; len(members) < digits.Len() && c.positions&taken == 0 && c.needsOneOf(digits) {
			members = append(members, c)
			taken |= c.positions
		}
	}
	if len(members) < digits.Len() || members[0].cage == nil {
		return false
	}
	for position, c := range house.At {
		if taken&(1<<position) == 0 {
			w.Remove(c, digits)
		}
	}
	return w.Conclude(func(step *proof.Step) {
		step.Digits, step.Cover = digits, []sudoku.House{house.House}
		for _, c := range members {
			if c.cage != nil {
				addCage(step, w.Search, proof.RoleSet, c.cage, digits&c.confined)
			} else {
				addCell(step, w.Search, proof.RoleSet, c.cell)
			}
		}
	})
}

package players

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// als is an almost locked set: n cells of a house with n+1 digits. It does
// without exactly one of them, so if it lacks one it holds all the others.
type als struct {
	subset
	size int
	// places holds, by digit, its cells in the set, and sees the cells that see them all.
	places, sees []sudoku.CellSet
	// first holds the first of each digit's places, and seen is sees by cell. They make a quick first test.
	first []sudoku.Cell
	seen  []sudoku.DigitSet
}

// largestSet returns the most cells that a set of helpers may have. A large or nearly
// empty grid has too many sets to search, and nobody would find one of the larger there.
func largestSet(s *wide.Search) int {
	switch {
	case s.Layout.Variant() != sudoku.VariantCustom:
		return s.Size
	case s.Size > 9 || s.Empty.Len() > 60:
		return 3
	}
	return 4
}

// almostLockedSets returns every set once, the smallest first.
func almostLockedSets(s *wide.Search) (sets []als) {
	for i := range s.Houses {
		h := &s.Houses[i]
		for n := 1; n < s.NumEmpty(h) && n <= largestSet(s); n++ {
			eachChoiceOfCells(s, h, sudoku.CellSet{}, n, n+1, func(cells subset) {
				if cells.Digits.Len() != n+1 || s.HouseHolding(cells.Cells) != h {
					return
				}
				set := als{
					subset: cells, size: n, places: make([]sudoku.CellSet, s.Size+1), sees: make([]sudoku.CellSet, s.Size+1),
					first: make([]sudoku.Cell, s.Size+1), seen: make([]sudoku.DigitSet, len(s.Digit)),
				}
				for d := range set.Digits.All() {
					set.places[d] = set.Cells.Intersect(s.Places[d])
					set.sees[d] = s.SeenByAll(set.places[d]).Intersect(s.Places[d])
					set.first[d] = set.places[d].Min()
					for c := range set.sees[d].All() {
						set.seen[c] |= sudoku.DigitsOf(d)
					}
				}
				sets = append(sets, set)
			})
		}
	}
	slices.SortStableFunc(sets, func(a, b als) int { return cmp.Compare(a.size, b.size) })
	return sets
}

// restricted returns the digits that at most one of the two sets can hold.
func (a *als) restricted(b *als) (digits sudoku.DigitSet) {
	for d := range (a.Digits & b.Digits).All() {
		if a.seen[b.first[d]].Has(d) && b.places[d].Within(a.sees[d]) {
			digits |= sudoku.DigitsOf(d)
		}
	}
	return digits
}

// removeSeenByBoth takes digits from the cells that see all their places in two sets.
func removeSeenByBoth(s *wide.Search, a, b *als, digits sudoku.DigitSet) {
	for d := range (a.Digits & b.Digits & digits).All() {
		if a.sees[d].Overlaps(b.sees[d]) {
			s.RemoveFrom(a.sees[d].Intersect(b.sees[d]), sudoku.DigitsOf(d))
		}
	}
}

func proveSets(s *wide.Search, step *proof.Step, sets ...*als) {
	step.Digits = s.Pending.Digits()
	for _, set := range sets {
		step.Base = append(step.Base, set.House.House)
		step.AddPart(proof.RoleSet, set.Cells, set.Digits)
	}
}

func proveRestricted(step *proof.Step, a, b *als, digits sudoku.DigitSet) {
	for d := range digits.All() {
		step.AddPart(proof.RoleRestricted, a.places[d].Union(b.places[d]), sudoku.DigitsOf(d))
	}
}

// FindALSXZ finds two sets that compete for a digit x. One of them lacks x, and
// so holds any other digit z that they share. If they compete for two digits,
// each lacks one of those, and holds all its others.
func FindALSXZ(s *wide.Search) {
	sets := almostLockedSets(s)
	for i := 0; i < len(sets) && !s.Cancelled(); i++ {
		for j := i + 1; j < len(sets) && s.MayPrefer(sets[i].size+sets[j].size); j++ {
			a, b := &sets[i], &sets[j]
			x := a.restricted(b)
			if x == 0 {
				continue
			}
			switch {
			case a.Cells.Overlaps(b.Cells):
			case x.Len() == 1:
				removeSeenByBoth(s, a, b, ^x)
			case x.Len() == 2:
				removeSeenByBoth(s, a, b, x)
				removeSeenByBoth(s, a, a, ^x)
				removeSeenByBoth(s, b, b, ^x)
			}
			s.Offer(a.size+b.size, func(step *proof.Step) {
				proveSets(s, step, a, b)
				proveRestricted(step, a, b, x)
			})
		}
	}
}

// linkedALS is a set that competes with a pivot set for a digit.
type linkedALS struct {
	*als
	digit sudoku.DigitSet
}

// FindALSXYWings finds a pivot set that competes with one set for x and with
// another for y. It holds x or y, so one of the two holds any z that they share.
func FindALSXYWings(s *wide.Search) {
	sets := almostLockedSets(s)
	var linked []linkedALS
	for p := 0; p < len(sets) && !s.Cancelled(); p++ {
		pivot := &sets[p]
		linked = linked[:0]
		for i := 0; i < len(sets) && s.MayPrefer(pivot.size+sets[i].size+1); i++ {
			for d := range pivot.restricted(&sets[i]).All() {
				linked = append(linked, linkedALS{&sets[i], sudoku.DigitsOf(d)})
			}
		}
		pairLinkedSets(s, pivot, linked)
	}
}

func pairLinkedSets(s *wide.Search, pivot *als, linked []linkedALS) {
	for i, a := range linked {
		for _, b := range linked[i+1:] {
			size := pivot.size + a.size + b.size
			if !s.MayPrefer(size) {
				break
			}
			if a.digit == b.digit || a.Digits&b.Digits&^(a.digit|b.digit) == 0 || a.Cells.Within(b.Cells) {
				continue
			}
			removeSeenByBoth(s, a.als, b.als, ^(a.digit | b.digit))
			s.Offer(size, func(step *proof.Step) {
				proveSets(s, step, pivot, a.als, b.als)
				proveRestricted(step, pivot, a.als, a.digit)
				proveRestricted(step, pivot, b.als, b.digit)
			})
		}
	}
}

package players

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// als is an almost locked set: n cells of a house with n+1 digits. It does
// without exactly one of them, so if it lacks one it holds all the others.
type als struct {
	pattern.Subset
	size int
	// places holds, by digit, its cells in the set, and sees the cells that see them all.
	places, sees [rawgrid.MaxSize + 1]rawgrid.CellSet
}

// almostLockedSets returns every set once, the smallest first.
func (s *Search) almostLockedSets() (sets []als) {
	for i := range s.Houses {
		h := &s.Houses[i]
		for n := 1; n < int(s.NumEmpty[i]); n++ {
			s.eachChoiceOfCells(h, rawgrid.CellSet{}, n, n+1, func(cells pattern.Subset) {
				if cells.Digits.Len() != n+1 || s.HouseHolding(cells.Cells) != h {
					return
				}
				set := als{Subset: cells, size: n}
				for d := range set.Digits.All() {
					set.places[d] = set.Cells.Intersect(s.Places[d])
					set.sees[d] = s.SeenByAll(set.places[d]).Intersect(s.Places[d])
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
		if b.places[d].Within(a.sees[d]) {
			digits |= board.Only(d)
		}
	}
	return digits
}

// removeSeenByBoth takes digits from the cells that see all their places in two sets.
func (s *Search) removeSeenByBoth(a, b *als, digits sudoku.DigitSet) {
	for d := range (a.Digits & b.Digits & digits).All() {
		s.Pending.Add(a.sees[d].Intersect(b.sees[d]), d)
	}
}

func (s *Search) proveSets(step *proof.Step, sets ...*als) {
	step.Digits = s.Pending.Digits
	for _, set := range sets {
		step.Base = append(step.Base, set.House.House)
		step.AddPart(proof.RoleSet, set.Cells, set.Digits)
	}
}

func proveRestricted(step *proof.Step, a, b *als, digits sudoku.DigitSet) {
	for d := range digits.All() {
		step.AddPart(proof.RoleRestricted, a.places[d].Union(b.places[d]), board.Only(d))
	}
}

// FindALSXZ finds two sets that compete for a digit x. One of them lacks x, and
// so holds any other digit z that they share. If they compete for two digits,
// each lacks one of those, and holds all its others.
func FindALSXZ(s *Search) {
	sets := s.almostLockedSets()
	for i := 0; i < len(sets) && !s.Cancelled(); i++ {
		for j := i + 1; j < len(sets) && s.mayPrefer(sets[i].size+sets[j].size); j++ {
			a, b := &sets[i], &sets[j]
			x := a.restricted(b)
			switch {
			case a.Cells.Overlaps(b.Cells):
			case x.Len() == 1:
				s.removeSeenByBoth(a, b, ^x)
			case x.Len() == 2:
				s.removeSeenByBoth(a, b, x)
				s.removeSeenByBoth(a, a, ^x)
				s.removeSeenByBoth(b, b, ^x)
			}
			s.offer(a.size+b.size, func(step *proof.Step) {
				s.proveSets(step, a, b)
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
func FindALSXYWings(s *Search) {
	sets := s.almostLockedSets()
	var linked []linkedALS
	for p := 0; p < len(sets) && !s.Cancelled(); p++ {
		pivot := &sets[p]
		linked = linked[:0]
		for i := 0; i < len(sets) && s.mayPrefer(pivot.size+sets[i].size+1); i++ {
			for d := range pivot.restricted(&sets[i]).All() {
				linked = append(linked, linkedALS{&sets[i], board.Only(d)})
			}
		}
		s.pairLinkedSets(pivot, linked)
	}
}

func (s *Search) pairLinkedSets(pivot *als, linked []linkedALS) {
	for i, a := range linked {
		for _, b := range linked[i+1:] {
			size := pivot.size + a.size + b.size
			if !s.mayPrefer(size) {
				break
			}
			if a.digit == b.digit || a.Cells.Within(b.Cells) {
				continue
			}
			s.removeSeenByBoth(a.als, b.als, ^(a.digit | b.digit))
			s.offer(size, func(step *proof.Step) {
				s.proveSets(step, pivot, a.als, b.als)
				proveRestricted(step, pivot, a.als, a.digit)
				proveRestricted(step, pivot, b.als, b.digit)
			})
		}
	}
}

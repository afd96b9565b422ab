package scale

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// locked is a digit whose two or more places in a base house all lie in a cover
// house, so that the rest of the cover cannot hold it.
type locked struct {
	*board.Crossing
	digit sudoku.Digit
}

// eachLocked visits the patterns in some bases that eliminate something, until
// visit returns true.
func eachLocked(b *board.Board, bases rawgrid.Mask, visit func(locked) bool) {
	bases &= b.HousesWithEmpty(2)
	for i := range b.CrossingPasses {
		pass := &b.CrossingPasses[i]
		for base := range (pass.Bases & bases).All() {
			of := pass.ByBase[base%rawgrid.MaxHouses]
			for j := of.Start; j < of.End; j++ {
				for d := range lockedIn(b, &b.Crossings[j]).Digits() {
					if visit(locked{&b.Crossings[j], d}) {
						return
					}
				}
			}
		}
	}
}

// lockedIn flags the digits that a crossing takes from the rest of its cover.
func lockedIn(b *board.Board, x *board.Crossing) board.Counts {
	var shared board.Counts
	for _, c := range x.Shared {
		shared += board.CountsOf(b.Candidates[c])
	}
	restOfBase := b.PlaceCounts[x.Base.Index%rawgrid.MaxHouses] - shared
	restOfCover := b.PlaceCounts[x.Cover.Index%rawgrid.MaxHouses] - shared
	return shared.AtLeast(2) & restOfCover.Nonzero() &^ restOfBase.Nonzero()
}

// victims returns the cells that cannot hold the digit.
func (l locked) victims() rawgrid.CellSet { return l.Cover.Cells.Minus(l.Base.Cells) }

func (l locked) technique() (proof.Technique, proof.Rating) {
	if l.Base.IsBlock() {
		return Pointing, 26
	}
	return Claiming, 28
}

func (l locked) prove(b *board.Board, step *proof.Step) {
	step.Digits = board.Only(l.digit)
	step.Base, step.Cover = []sudoku.House{l.Base.House}, []sudoku.House{l.Cover.House}
	step.AddPart(proof.RoleCore, b.PlacesIn(l.Base, l.digit), step.Digits)
}

func findLocked(s *search.Search) {
	eachLocked(&s.Board, s.Changes().Houses, func(l locked) bool {
		s.Remove(l.victims(), board.Only(l.digit))
		t, rating := l.technique()
		return s.Conclude(t, rating, func(step *proof.Step) { l.prove(&s.Board, step) })
	})
}

// findDirectLocked finds a locked digit that is left with one place in another
// house of the base's kind. It places the digit, and eliminates nothing.
func findDirectLocked(s *search.Search) {
	eachLocked(&s.Board, s.Changes().Houses, func(l locked) bool {
		// A change in another house may yet make a step of it.
		s.Rescan(board.Changes{Houses: 1 << l.Base.Index})
		return placeDirectly(s, l)
	})
}

func placeDirectly(s *search.Search, l locked) (stop bool) {
	t, rating := DirectClaiming, proof.Rating(19)
	if l.Base.IsBlock() {
		t, rating = DirectPointing, 17
	}
	var losers rawgrid.Mask
	for c := range l.victims().Intersect(s.Places[l.digit]).All() {
		losers |= s.HouseMask[c]
	}
	for i := range (losers & l.Base.SameKind).All() {
		other := &s.Houses[i]
		places := s.PlacesIn(other, l.digit)
		left := places.Minus(l.victims())
		if left.Len() != 1 {
			continue
		}
		s.Put(left.Min(), l.digit)
		if s.Conclude(t, rating, func(step *proof.Step) {
			l.prove(&s.Board, step)
			step.Cover = append(step.Cover, other.House)
			step.AddPart(proof.RoleExcluded, places.Minus(left), step.Digits)
		}) {
			return true
		}
	}
	return false
}

package players

import (
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// locked is a digit whose two or more places in a base house all lie in a cover
// house, so that the rest of the cover cannot hold it.
type locked struct {
	*wide.Crossing
	digit sudoku.Digit
	// victims is the digit's positions in the rest of the cover.
	victims wide.Mask
}

// The finders of locked candidates. A box points, and a line claims.
var (
	FindPointing       = lockedCandidates(true)
	FindClaiming       = lockedCandidates(false)
	FindDirectPointing = directLockedCandidates(true)
	FindDirectClaiming = directLockedCandidates(false)
)

func lockedCandidates(inBlocks bool) wide.Finder {
	return func(s *wide.Search) {
		for base := range s.UnsettledHouses() {
			if base.IsBlock() == inBlocks && concludeLockedIn(s, base, eliminateLocked) {
				return
			}
		}
	}
}

// directLockedCandidates looks at every house each time, since a change far from the base may make a step.
func directLockedCandidates(inBlocks bool) wide.Finder {
	return func(s *wide.Search) {
		for i := range s.Houses {
			if base := &s.Houses[i]; base.IsBlock() == inBlocks && concludeLockedIn(s, base, placeByLocked) {
				return
			}
		}
	}
}

// concludeLockedIn passes on the patterns of one base that eliminate something.
func concludeLockedIn(s *wide.Search, base *wide.House, conclude func(*wide.Search, locked) bool) (stop bool) {
	for d := range s.Missing[base.Index].All() {
		places := s.Positions(base, d)
		for _, x := range base.Crossings {
			if places&^x.InBase != 0 || places.Len() < 2 {
				continue
			}
			if victims := s.Positions(x.Cover, d) &^ x.InCover; victims != 0 && conclude(s, locked{x, d, victims}) {
				return true
			}
		}
	}
	return false
}

func (l locked) prove(s *wide.Search, step *proof.Step) {
	step.Digits = sudoku.DigitsOf(l.digit)
	step.Base, step.Cover = []sudoku.House{l.Base.House}, []sudoku.House{l.Cover.House}
	step.AddPart(proof.RoleCore, s.PlacesIn(l.Base, l.digit), step.Digits)
}

func eliminateLocked(s *wide.Search, l locked) (stop bool) {
	for position := range l.victims.All() {
		s.Remove(l.Cover.At[position], sudoku.DigitsOf(l.digit))
	}
	return s.Conclude(func(step *proof.Step) { l.prove(s, step) })
}

// placeByLocked places the digit where the pattern leaves it one place in another
// house of the base's kind, and eliminates nothing.
func placeByLocked(s *wide.Search, l locked) (stop bool) {
	for _, x := range l.Cover.Crossings {
		other := x.Cover
		places := s.Positions(other, l.digit)
		left := places &^ x.InCover
		if left.Len() != 1 || l.victims&x.InBase == 0 || other.Kind() != l.Base.Kind() || other.Cells.Overlaps(l.Base.Cells) {
			continue
		}
		s.Put(other.At[left.Min()], l.digit)
		if s.Conclude(func(step *proof.Step) {
			l.prove(s, step)
			step.Cover = append(step.Cover, other.House)
			step.AddPart(proof.RoleExcluded, other.CellsAt(places&^left), step.Digits)
		}) {
			return true
		}
	}
	return false
}

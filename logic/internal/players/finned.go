package players

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
)

// finLines is the most lines, beyond the covers, that fins may lie in. All fins
// must see one cell of a cover, and a box has only two other lines.
const finLines = 2

// FinnedFish returns the finder of the finned fish of size n.
func FinnedFish(n int) Finder { return finnedFish(n, false) }

// SashimiFish returns the finder of the sashimi fish of size n.
func SashimiFish(n int) Finder { return finnedFish(n, true) }

// finnedFish finds n base lines whose places for a digit lie in n cover lines,
// but for some fins. Either a fin is true or the fish is real, so the cells that
// the fish clears and that see every fin lose the digit. The fish is sashimi if
// some base has only one place in the covers.
func finnedFish(n int, sashimi bool) Finder {
	return func(s *Search) {
		for d := range s.Digits.All() {
			var inColumn, inRow [rawgrid.MaxSize]rawgrid.Mask
			pattern.PlacesByLine(&s.Board, d, &inColumn, &inRow)
			s.findFinned(pattern.Fish{Digit: d, InRows: true}, &inRow, n, sashimi)
			s.findFinned(pattern.Fish{Digit: d}, &inColumn, n, sashimi)
		}
	}
}

// findFinned tries every n bases, whose places are given by line, with every n
// of the lines that they meet as covers.
func (s *Search) findFinned(f pattern.Fish, places *[rawgrid.MaxSize]rawgrid.Mask, n int, sashimi bool) {
	var eligible rawgrid.Mask
	for i, inLine := range places {
		if inLine.Len() >= 2 {
			eligible |= 1 << i
		}
	}
	pattern.EachCombination(places, eligible, n, 0, n+finLines, func(bases, met rawgrid.Mask) bool {
		if met.Len() <= n {
			return false
		}
		return pattern.EachCombination(&[rawgrid.MaxSize]rawgrid.Mask{}, met, n, 0, 0, func(covers, _ rawgrid.Mask) bool {
			fewest := n
			for i := range bases.All() {
				fewest = min(fewest, (places[i] & covers).Len())
			}
			if fewest > 0 && sashimi == (fewest == 1) {
				f.Bases, f.Covers = bases, covers
				s.offerFinned(f)
			}
			return false
		})
	})
}

func (s *Search) offerFinned(f pattern.Fish) {
	inBases, inCovers := f.Cells(s.Geometry)
	places := inBases.Intersect(s.Places[f.Digit])
	fins := places.Minus(inCovers)
	s.Remove(inCovers.Minus(inBases).Intersect(s.SeenByAll(fins)), board.Only(f.Digit))
	s.offer(fins.Len(), func(step *proof.Step) {
		f.Prove(&s.Board, step)
		step.Pattern = nil
		step.AddPart(proof.RoleCore, places.Minus(fins), step.Digits)
		step.AddPart(proof.RoleFin, fins, step.Digits)
	})
}

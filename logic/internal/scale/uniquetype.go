package scale

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// What a [uniqueLoop] proves depends on its roof, the cells that have extras.

// report offers the steps of the closed path. In type 1 the roof is one cell,
// which must hold an extra. In type 2 it has one extra, which it must hold.
func (l *uniqueLoop) report(roof rawgrid.CellSet) {
	extras := l.CandidatesIn(roof) &^ l.pair
	switch {
	case roof.Len() == 1:
		l.Remove(roof, l.pair)
		l.offer(1, 0, func(*proof.Step) {})
	case extras.Len() == 1:
		l.Remove(l.SeenByAll(roof), extras)
		l.offer(2, 0, func(*proof.Step) {})
	case roof.Len() == 2:
		for n := extras.Len(); 2*n <= l.Size; n++ {
			for h := range l.SharedHouses(roof).All() {
				l.nakedWithExtras(&l.Houses[h], roof, n)
				l.hiddenWithPair(&l.Houses[h], roof, n)
			}
		}
	}
	if roof.Len() == 2 {
		l.lockedInRoof(roof)
	}
}

// nakedWithExtras is type 3: one of the two roof cells holds an extra, so they
// count as one cell of a naked subset of size n.
func (l *uniqueLoop) nakedWithExtras(h *board.House, roof rawgrid.CellSet, n int) {
	if int(l.NumEmpty[h.Index]) < 2*n {
		return
	}
	var candidates [rawgrid.MaxSize]rawgrid.Mask
	var eligible rawgrid.Mask
	extras, common := l.CandidatesIn(roof)&^l.pair, ^l.pair
	for i, c := range h.At {
		candidates[i] = rawgrid.Mask(l.Candidates[c])
		if roof.Has(c) {
			common &= l.Candidates[c]
		} else if candidates[i].Len() >= 2 {
			eligible |= 1 << i
		}
	}
	pattern.EachCombination(candidates[:], eligible, n-1, rawgrid.Mask(common), n, func(positions, union rawgrid.Mask) bool {
		if digits := sudoku.DigitSet(union); digits.Len() == n && extras&^digits == 0 {
			cells := h.CellsAt(positions)
			l.Remove(h.Cells.Minus(cells).Minus(roof), digits)
			l.offer(3, proof.Rating(n-1), func(step *proof.Step) {
				proveHelperSubset(step, proof.FormNaked, subset{House: h, Cells: cells, Digits: digits})
			})
		}
		return false
	})
}

// hiddenWithPair is type 3 too: at most one of the two roof cells holds a digit
// of the pair, so they count as one place of a hidden subset of size n.
func (l *uniqueLoop) hiddenWithPair(h *board.House, roof rawgrid.CellSet, n int) {
	if int(l.NumEmpty[h.Index]) <= 2*n {
		return
	}
	positions := l.PositionsByDigit(h)
	var ofPair rawgrid.Mask
	for i, c := range h.At {
		if !roof.Has(c) && l.Candidates[c]&l.pair != 0 {
			ofPair |= 1 << i
		}
	}
	eligible := l.CandidatesIn(h.Cells) &^ l.CandidatesIn(roof)
	pattern.EachCombination(positions[:], rawgrid.Mask(eligible), n-2, ofPair, n-1, func(chosen, places rawgrid.Mask) bool {
		if places.Len() == n-1 {
			set := subset{House: h, Cells: h.CellsAt(places), Digits: sudoku.DigitSet(chosen) | l.pair}
			l.Remove(set.Cells, ^set.Digits)
			l.offer(3, proof.Rating(n-2), func(step *proof.Step) { proveHelperSubset(step, proof.FormHidden, set) })
		}
		return false
	})
}

func proveHelperSubset(step *proof.Step, form proof.Form, set subset) {
	step.Form, step.Base = form, []sudoku.House{set.House.House}
	step.AddPart(proof.RoleSubset, set.Cells, set.Digits)
}

// lockedInRoof is type 4: one roof cell must hold one digit of the pair, so
// neither may hold the other.
func (l *uniqueLoop) lockedInRoof(roof rawgrid.CellSet) {
	for d := range l.pair.All() {
		for i := range l.SharedHouses(roof).All() {
			if h := &l.Houses[i]; l.PlacesIn(h, d) == roof {
				l.Remove(roof, l.pair.Without(d))
				l.offer(4, 0, func(step *proof.Step) {
					step.Base = []sudoku.House{h.House}
					step.AddPart(proof.RoleLocked, roof, board.Only(d))
				})
				return
			}
		}
	}
}

func loopRating(length int) proof.Rating {
	if length >= 10 {
		return 50
	}
	return 45 + proof.Rating(max(length-4, 0)/2)
}

// loopRank orders by rating, then type.
func loopRank(rating proof.Rating, kind int) int { return int(rating)*8 + kind }

// offer proposes a step of the loop, of type kind.
func (l *uniqueLoop) offer(kind int, penalty proof.Rating, prove func(*proof.Step)) {
	if l.surveying {
		l.hasStep = l.hasStep || !l.Pending.IsEmpty()
		l.Pending.Clear()
		return
	}
	t := [...]proof.Technique{UniqueLoop1, UniqueLoop2, UniqueLoop3, UniqueLoop4}[kind-1]
	rating := loopRating(l.length) + penalty
	if l.length == 4 {
		t = [...]proof.Technique{UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4}[kind-1]
	}
	// Sudoku Explainer's floating-point sums put these just below their equals.
	if l.length == 6 && kind == 3 && (rating == 47 || rating == 49) {
		kind = 0 // for the rank alone
	}
	l.Propose(t, rating, loopRank(rating, kind), func(step *proof.Step) {
		step.Digits = l.pair
		step.AddInOrder(proof.RoleCore, l.pair, l.path[:l.length]...)
		for _, c := range l.path[:l.length] {
			if extras := l.Candidates[c] &^ l.pair; extras != 0 {
				step.AddPart(proof.RoleExtra, l.Only[c], extras)
			}
		}
		prove(step)
	})
}

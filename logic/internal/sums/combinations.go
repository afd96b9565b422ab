package sums

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// Any is a limit on the number of combinations that leaves none out.
const Any = digitsum.MaxCombinations

// Combinations returns the deduction that removes the digits which are in none of a
// group's combinations, if the digits left in it make no more than limit of those.
func Combinations(limit int) Deduction {
	return func(w *working) bool {
		return w.memoised(func() bool { return w.eachGroup(limit, (*working).removeUnused) })
	}
}

// Arrangements removes a candidate if no combination can be arranged with it in its cell.
func Arrangements(w *working) (stop bool) {
	return w.memoised(func() bool {
		return w.eachGroup(Any, func(w *working, g *group) bool { return w.removeUnused(g) || w.removeUnplaceable(g) })
	})
}

// Required returns the deduction that finds the digits which are in all of a group's
// combinations. A cell that sees all their places there loses them. The limit is as for [Combinations].
func Required(limit int) Deduction {
	return func(w *working) bool {
		return w.memoised(func() bool { return w.eachGroup(limit, (*working).removeRequired) })
	}
}

// eachGroup lists the combinations that fit each group in turn, the smallest group first, and calls deduce.
func (w *working) eachGroup(limit int, deduce func(*working, *group) bool) (stop bool) {
	if len(w.open) < 2 || !w.shareTotal() {
		return false
	}
	w.locked, w.blockers = lockedDigit{}, w.blockers[:0]
	for i := len(w.groups) - 1; i >= 0; i-- {
		g := &w.groups[i]
		if len(w.groups) > 1 && g.allowed.Includes(g.reachable) {
			continue // the equation tells it nothing
		}
		var ok bool
		w.combinations, ok = appendFitting(w.combinations[:0], g.candidates, g.allowed, limit)
		if ok && deduce(w, g) {
			return true
		}
	}
	return false
}

// appendFitting appends the combinations that the cells can hold. It returns false if their digits make more than limit.
func appendFitting(list, cells []sudoku.DigitSet, totals digitsum.Totals, limit int) ([]sudoku.DigitSet, bool) {
	start := len(list)
	list, complete := digitsum.AppendCombinations(list, digitsum.Union(cells), len(cells), totals)
	if !complete || len(list)-start > limit {
		return list[:start], false
	}
	fitting := slices.DeleteFunc(list[start:], func(combination sudoku.DigitSet) bool { return !digitsum.Fits(cells, combination) })
	return list[:start+len(fitting)], true
}

func (w *working) removeAny(g *group) (stop bool) {
	return w.removeUnused(g) || w.removeUnplaceable(g) || w.removeRequired(g)
}

func (w *working) removeUnused(g *group) (stop bool) {
	used := digitsum.Union(w.combinations)
	for _, c := range g.cells {
		w.Remove(c, ^used)
	}
	return w.concludeGroup(g, proof.FormCombination, 0)
}

func (w *working) removeUnplaceable(g *group) (stop bool) {
	if len(w.combinations) == 0 {
		return false
	}
	var room [digitsum.MaxCells]sudoku.DigitSet
	used := room[:len(g.cells)]
	for _, combination := range w.combinations {
		digitsum.Arrange(g.candidates, combination, used)
		if slices.Equal(used, g.candidates) {
			return false
		}
	}
	// What no combination has at all is a simpler step.
	inSome := digitsum.Union(w.combinations)
	for i, c := range g.cells {
		w.Remove(c, inSome&^used[i])
	}
	return w.concludeGroup(g, proof.FormArrangement, 0)
}

func (w *working) removeRequired(g *group) (stop bool) {
	required := digitsum.Union(w.combinations)
	for _, combination := range w.combinations {
		required &= combination
	}
	if required != 0 {
		w.memo.mayHaveStep = true // on a board where the cells around have other candidates
	}
	for d := range required.All() {
		if victims := w.PlacesSeeing(g.cells, d); !victims.IsEmpty() {
			w.RemoveFrom(victims, sudoku.DigitsOf(d))
		}
	}
	return w.concludeGroup(g, proof.FormRequired, w.Pending.Digits())
}

// concludeGroup makes a step of what follows from the combinations of a group.
func (w *working) concludeGroup(g *group, form proof.Form, digits sudoku.DigitSet) (stop bool) {
	return w.Conclude(func(step *proof.Step) {
		step.Form, step.Digits = form, digits
		w.prove(step, g, func(other *group, sum *proof.Sum) {
			switch {
			case other == g:
				sum.Totals, sum.Combinations = slices.Collect(g.allowed.All()), slices.Clone(w.combinations)
			case w.combined != nil:
				other.describeExtreme(1, sum)
			default:
				sum.Totals = slices.Collect(other.reachable.All())
			}
		})
		w.proveNarrowing(step)
	})
}

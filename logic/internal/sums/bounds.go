package sums

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// Bounds removes the digits that are too high for an equation even if all its other
// cells are as low as they can be, and those that are too low.
func Bounds(w *working) (stop bool) { return w.memoised(w.bounds) }

func (w *working) bounds() (stop bool) {
	if len(w.open) < 2 || !w.measure() {
		return false
	}
	for _, sign := range [...]int{1, -1} {
		slack := w.slack(sign)
		for i := len(w.groups) - 1; i >= 0; i-- {
			if w.bound(&w.groups[i], sign, slack) {
				return true
			}
		}
	}
	return false
}

// bound gives all the slack to one group.
func (w *working) bound(g *group, sign, slack int) (stop bool) {
	room := floorDiv(slack, max(g.weight, -g.weight))
	if room >= min(g.most-g.least, w.Size-1) {
		return false
	}
	form, limit := proof.FormAtMost, g.least+room
	if sign*g.weight < 0 {
		form, limit = proof.FormAtLeast, g.most-room
	}
	for i, c := range g.cells {
		others := append(append(w.spare[:0], g.candidates[:i]...), g.candidates[i+1:]...)
		w.spare = others
		if form == proof.FormAtMost {
			lowest, _ := digitsum.Lowest(others)
			w.Remove(c, ^digitsum.UpTo(limit-digitsum.Of(lowest)))
		} else {
			highest, _ := digitsum.Highest(others)
			w.Remove(c, digitsum.UpTo(limit-digitsum.Of(highest)-1))
		}
	}
	return w.Conclude(func(step *proof.Step) {
		step.Form = form
		w.prove(step, g, func(other *group, sum *proof.Sum) {
			if other == g {
				sum.Totals = []int{limit}
			} else {
				other.describeExtreme(sign, sum)
			}
		})
	})
}

// describeExtreme writes the combination with which a group uses none of the slack for a sign.
func (g *group) describeExtreme(sign int, sum *proof.Sum) {
	extreme := g.highest
	if sign*g.weight > 0 {
		extreme = g.lowest
	}
	sum.Totals, sum.Combinations = []int{digitsum.Of(extreme)}, []sudoku.DigitSet{extreme}
}

// floorDiv divides by a positive number, and rounds down.
func floorDiv(a, b int) int {
	if a < 0 {
		return (a - b + 1) / b
	}
	return a / b
}

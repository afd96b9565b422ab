package sums

import (
	"math/bits"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// group is empty cells of an equation that have one weight and all see each other.
type group struct {
	weight     int
	cells      []sudoku.Cell
	candidates []sudoku.DigitSet

	// lowest and highest are its extreme combinations, whose totals are least and most.
	lowest, highest sudoku.DigitSet
	least, most     int
	// reachable is the totals that it can make, and allowed those that the other groups can complete.
	reachable, allowed digitsum.Totals
}

// group shares out the open terms among as few groups as a greedy choice finds.
func (w *working) group() {
	if w.isGrouped {
		return
	}
	w.isGrouped, w.groups = true, w.groups[:0]
	w.cells, w.candidates = w.cells[:0], w.candidates[:0]
	if w.combined != nil {
		w.groupInLayers()
		return
	}
	if w.houses == nil && len(w.clues) == 1 && w.clues[0].constraint.Rule == sudoku.RuleCage {
		for _, t := range w.open {
			w.take(t.cell)
		}
		w.endGroup(0, 1)
		return
	}
	w.ungrouped = append(w.ungrouped[:0], w.open...)
	for len(w.ungrouped) > 0 {
		start := len(w.cells)
		house, weight := w.fullestHouse()
		w.takeEach(weight, func(c sudoku.Cell) bool { return house.Cells.Has(c) })
		w.takeEach(weight, func(c sudoku.Cell) bool { return w.seesAll(c, w.cells[start:]) })
		w.endGroup(start, weight)
	}
}

// fullestHouse returns the house with the most ungrouped terms of one weight, and that weight.
func (w *working) fullestHouse() (house *wide.House, weight int) {
	var counts [wide.MaxHouses]uint8
	weight = w.ungrouped[0].weight
	best := w.HousesOf[w.ungrouped[0].cell][0].House
	for _, t := range w.ungrouped {
		if t.weight != weight {
			continue
		}
		for _, seat := range w.HousesOf[t.cell] {
			counts[seat.House]++
			if counts[seat.House] > counts[best] {
				best = seat.House
			}
		}
	}
	return &w.Houses[best], weight
}

// takeEach moves the ungrouped terms of a weight that belong into the group being made.
func (w *working) takeEach(weight int, belongs func(sudoku.Cell) bool) {
	left := w.ungrouped[:0]
	for _, t := range w.ungrouped {
		if t.weight == weight && belongs(t.cell) {
			w.take(t.cell)
		} else {
			left = append(left, t)
		}
	}
	w.ungrouped = left
}

func (w *working) take(c sudoku.Cell) {
	w.cells, w.candidates = append(w.cells, c), append(w.candidates, w.Candidates[c])
}

func (w *working) endGroup(start, weight int) {
	w.groups = append(w.groups, group{weight: weight, cells: w.cells[start:], candidates: w.candidates[start:]})
}

func (w *working) seesAll(c sudoku.Cell, cells []sudoku.Cell) bool {
	for _, other := range cells {
		if !w.Sees[c].Has(other) {
			return false
		}
	}
	return true
}

// measure finds the extremes of each group. It returns false if the cells of one cannot all differ.
func (w *working) measure() bool {
	if w.isMeasured {
		return w.canDiffer
	}
	w.group()
	w.isMeasured, w.canDiffer = true, false
	for i := range w.groups {
		g := &w.groups[i]
		lowest, ok := digitsum.Lowest(g.candidates)
		if !ok {
			return false
		}
		g.lowest = lowest
		g.highest, _ = digitsum.Highest(g.candidates)
		g.least, g.most = digitsum.Of(g.lowest), digitsum.Of(g.highest)
	}
	w.canDiffer = true
	return true
}

// slack returns how much the equation needs beyond the least that its terms can make.
// With the sign -1 it is how far the most that they can make exceeds what it needs.
func (w *working) slack(sign int) int {
	slack := sign * w.needed
	for i := range w.groups {
		g := &w.groups[i]
		slack -= min(sign*g.weight*g.least, sign*g.weight*g.most)
	}
	return slack
}

// excess returns how much of the slack for a sign the group uses when it has a total.
func (g *group) excess(sign, total int) int {
	return sign*g.weight*total - min(sign*g.weight*g.least, sign*g.weight*g.most)
}

// maxGroups is the most groups whose totals anyone would combine.
const maxGroups = 9

// shareTotal finds the totals allowed to each group. It returns false if there are too many to follow.
func (w *working) shareTotal() bool {
	if !w.isShared {
		w.group()
		w.isShared = true
		w.canShare = len(w.groups) == 1 || w.shareAmongSeveral()
		if g := &w.groups[0]; len(w.groups) == 1 && w.needed%g.weight == 0 {
			g.allowed = digitsum.Total(w.needed / g.weight)
		}
	}
	return w.canShare
}

// shareAmongSeveral shares out the smaller slack. A set of excesses is then the bits of one word.
func (w *working) shareAmongSeveral() bool {
	if len(w.groups) > maxGroups || !w.measure() {
		return false
	}
	sign := 1
	if w.slack(-1) < w.slack(1) {
		sign = -1
	}
	slack := w.slack(sign)
	if slack < 0 || slack > digitsum.Span {
		return false
	}
	// before[i] is the excesses that the groups before group i can make together.
	var excesses, before [maxGroups + 1]uint64
	before[0] = 1
	for i := range w.groups {
		g := &w.groups[i]
		if g.most-g.least > digitsum.Span {
			return false
		}
		g.reachable = digitsum.TotalsOf(g.candidates, g.least, g.most)
		for total := range g.reachable.All() {
			excesses[i] |= 1 << g.excess(sign, total)
		}
		before[i+1] = sumsOf(before[i], excesses[i])
	}
	after := uint64(1)
	for i := len(w.groups) - 1; i >= 0; i-- {
		g := &w.groups[i]
		others := sumsOf(before[i], after)
		g.allowed = digitsum.Between(g.least, g.most)
		for total := g.least; total <= g.most; total++ {
			if left := slack - g.excess(sign, total); left < 0 || others&(1<<left) == 0 {
				g.allowed = g.allowed.Without(total)
			}
		}
		after = sumsOf(after, excesses[i])
	}
	return true
}

// sumsOf returns the sums, below 64, of a member of each of two sets of numbers.
func sumsOf(a, b uint64) (sums uint64) {
	for ; b != 0; b &= b - 1 {
		sums |= a << bits.TrailingZeros64(b)
	}
	return sums
}

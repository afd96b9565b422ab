// Package pattern holds the choosing of n sets out of a house's, which all subsets
// and fish come down to.
package pattern

import "github.com/ninefold/ninefold/internal/rawgrid"

// EachTightChoice visits each choice of n sets, of two or more members each, that have
// just n members between them. Subsets and fish are all such choices. They come, and
// stop, as those of [EachCombination] do.
func EachTightChoice(sets []rawgrid.Mask, n int, visit func(chosen, union rawgrid.Mask) bool) bool {
	var eligible rawgrid.Mask
	for i, set := range sets {
		eligible |= oneIfBetween(set.Len(), 2, n) << (i % 32)
	}
	return eligible.Len() >= n && EachCombination(sets, eligible, n, 0, n, func(chosen, union rawgrid.Mask) bool {
		return union.Len() == n && visit(chosen, union)
	})
}

// oneIfBetween tests low <= n && n <= high with no branch, which a CPU could not predict.
func oneIfBetween(n, low, high int) rawgrid.Mask {
	if uint(n-low) <= uint(high-low) {
		return 1
	}
	return 0
}

// EachCombination visits each choice of n of the sets whose indices are in from, if
// their union with start has at most limit members. Choices come as ascending
// masks, the scale's subset order. It stops, and returns true, once visit does.
func EachCombination(sets []rawgrid.Mask, from rawgrid.Mask, n int, start rawgrid.Mask, limit int, visit func(chosen, union rawgrid.Mask) bool) bool {
	if n == 0 {
		return visit(0, start)
	}
	return extendCombination(sets, from, n, 0, start, limit, visit)
}

// extendCombination picks the highest index first, which is what makes the masks ascend.
func extendCombination(sets []rawgrid.Mask, from rawgrid.Mask, n int, chosen, union rawgrid.Mask, limit int, visit func(chosen, union rawgrid.Mask) bool) bool {
	var lower rawgrid.Mask // those passed so far that could still join
	for rest := from; rest != 0; rest &= rest - 1 {
		i := rest.Min()
		wider, bit := union|sets[i], rest&-rest
		if wider.Len() > limit {
			continue
		}
		switch {
		case n == 1:
			if visit(chosen|bit, wider) {
				return true
			}
		case lower.Len() >= n-1:
			if extendCombination(sets, lower, n-1, chosen|bit, wider, limit, visit) {
				return true
			}
		}
		lower |= bit
	}
	return false
}

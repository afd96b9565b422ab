package general

import (
	"cmp"
	"slices"
)

// A house has a known sum, and so has a region of several: the rule of 45. Take away the
// given sums that lie mostly in the region, and what is left is an equation on the few cells
// that they miss (innies) and the few that stick out (outies).

// mostInniesAndOuties is the most terms of an equation that is likely to be of use.
const mostInniesAndOuties = 12

// innies finds those equations.
type innies struct {
	*builder
	given []equation
	// known is the given equations, and then those found.
	known []equation
	// region is houses that do not overlap. inside counts, for each given equation, its
	// terms that lie there, and inHouse those in each house.
	region       []int
	inside       []termCount
	inHouse      [][]termCount
	weights      []int // by given equation
	coefficients []int // by variable: room for subtract
}

// termCount counts terms by the sign of their coefficient.
type termCount struct{ negative, positive int }

func newInnies(b *builder, given []equation) *innies {
	x := &innies{
		builder: b, given: given, known: slices.Clone(given), coefficients: make([]int, b.Vars()),
		inside: make([]termCount, len(given)), inHouse: make([][]termCount, len(b.houses)),
	}
	for h := range x.inHouse {
		x.inHouse[h] = make([]termCount, len(given))
	}
	for i, e := range given {
		x.weights = append(x.weights, e.weight())
		for _, t := range e.terms {
			for _, h := range b.housesOfVar(t.v) {
				if t.coefficient < 0 {
					x.inHouse[h][i].negative++
				} else {
					x.inHouse[h][i].positive++
				}
			}
		}
	}
	return x
}

func (b *builder) inniesAndOuties(given []equation) []equation {
	x := newInnies(b, given)
	for h := range b.houses {
		x.include(h, 1)
		x.subtract(false)
		x.subtract(true)
		x.include(h, -1)
	}
	// The boxes come first among the houses, then the rows and the columns.
	for _, lines := range []int{b.size, 2 * b.size} {
		for first := range b.size {
			x.growLines(lines+first, lines+b.size)
		}
	}
	mostBoxes := 4
	if b.size > 9 {
		mostBoxes = 2
	}
	x.growBoxes(0, mostBoxes)

	// Each costs time at every step, so only the shortest are kept: 30 for a 9x9 grid.
	found := x.known[len(given):]
	slices.SortStableFunc(found, func(e, f equation) int { return cmp.Compare(len(e.terms), len(f.terms)) })
	return found[:min(len(found), b.cells*3/8)]
}

// include adds a house to the region if sign is 1, and takes the last one out again if it is -1.
func (x *innies) include(h, sign int) {
	if sign > 0 {
		x.region = append(x.region, h)
	} else {
		x.region = x.region[:len(x.region)-1]
	}
	for i, counts := range x.inHouse[h] {
		x.inside[i].negative += sign * counts.negative
		x.inside[i].positive += sign * counts.positive
	}
}

// growLines tries the region with each run of lines from next on.
func (x *innies) growLines(next, end int) {
	if next == end {
		return
	}
	x.include(next, 1)
	if len(x.region) > 1 {
		x.subtract(false)
	}
	x.growLines(next+1, end)
	x.include(next, -1)
}

// growBoxes tries the region with each choice of boxes from next on, up to a number in all.
func (x *innies) growBoxes(next, most int) {
	for box := next; box < x.size && len(x.region) < most; box++ {
		x.include(box, 1)
		if len(x.region) > 1 {
			x.subtract(false)
		}
		x.growBoxes(box+1, most)
		x.include(box, -1)
	}
}

// subtract takes from the region's sum each given one that leaves fewer terms, or only those
// that lie wholly within it, and keeps the result if it is short enough to be of use.
func (x *innies) subtract(onlyWithin bool) {
	limit := mostInniesAndOuties
	if onlyWithin {
		limit = x.size - 1
	}
	// Were the given sums disjoint, this would be the number of terms left. It is never more.
	left := x.size * len(x.region)
	for i, counts := range x.inside {
		left -= max(2*max(counts.negative, counts.positive)-x.weights[i], 0)
	}
	if left > limit || left == x.size*len(x.region) {
		return
	}

	clear(x.coefficients)
	total := len(x.region) * x.size * (x.size - 1) / 2
	for _, h := range x.region {
		for _, c := range x.houses[h] {
			x.coefficients[c] = 1
		}
	}
	left = x.size * len(x.region)
	for i, e := range x.given {
		sign := 1
		if x.inside[i].negative > x.inside[i].positive {
			sign = -1
		}
		gain := 0
		for _, t := range e.terms {
			gain += abs(x.coefficients[t.v]) - abs(x.coefficients[t.v]-sign*t.coefficient)
		}
		if gain <= 0 || onlyWithin && gain < x.weights[i] {
			continue
		}
		for _, t := range e.terms {
			x.coefficients[t.v] -= sign * t.coefficient
		}
		total, left = total-sign*e.total, left-gain
	}
	if left > limit {
		return
	}
	if e := equationOf(x.coefficients, total); !slices.ContainsFunc(x.known, e.equal) {
		x.known = append(x.known, e)
	}
}

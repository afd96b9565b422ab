package general

import (
	"cmp"
	"slices"
)

// Two sums can each be easy to make, and their total be near the least that its cells
// allow: where two diagonals cross a box, five cells there hold at least 1+2+3+4+5. An
// aggregate is equations added or subtracted, and this file looks greedily for such tight ones.

const (
	// mostLayers is the largest coefficient in an aggregate.
	mostLayers = 3
	// mostSummands bounds the time, which grows with its square.
	mostSummands = 64
	// mostSteps is how many summands an aggregate takes after its first.
	mostSteps = 4
	// mostAggregates is how many of the tightest are kept.
	mostAggregates = 12
	// roomWeight is how much more the room counts than the spread, in [aggregate.tightness].
	roomWeight = 9
)

// aggregate is a sum of equations, with its bounds kept up to date. They count on the cells of a box differing.
type aggregate struct {
	*builder
	coefficients []int
	// layers counts, for each box, the cells whose coefficient is at least 1, 2 and so on, and at most -1, -2 and so on.
	layers             [][2*mostLayers + 1]int
	total, least, most int
	// tooLarge counts the steps by which coefficients are past mostLayers.
	tooLarge int
}

// summand is a given equation on cells, with coefficients of 1 and -1.
type summand struct {
	equation
	boxes set
	// spread is the distance between its own bounds.
	spread int
}

func (x *aggregate) add(e equation, sign int) {
	x.total += sign * e.total
	for _, t := range e.terms {
		// The cell goes into a layer or out of one.
		old := x.coefficients[t.v]
		layer, change := old+sign*t.coefficient, 1
		x.coefficients[t.v] = layer
		if abs(old) > abs(layer) {
			layer, change = old, -1
		}
		if abs(layer) > mostLayers {
			x.tooLarge += change
			continue
		}
		count := &x.layers[x.housesOf[t.v][0]][mostLayers+layer]
		others := min(*count, *count+change)
		*count += change
		low, high := others, x.size-1-others
		if layer < 0 {
			low, high = -high, -low
		}
		x.least += change * low
		x.most += change * high
	}
}

func (x *aggregate) clear() {
	clear(x.coefficients)
	clear(x.layers)
	x.total, x.least, x.most, x.tooLarge = 0, 0, 0, 0
}

func (x *aggregate) spread() int { return x.most - x.least }

// tightness grows with the spread of the sum, and falls with the room between the total and the nearer bound.
func (x *aggregate) tightness() int {
	return x.spread() - roomWeight*min(x.total-x.least, x.most-x.total)
}

type scoredEquation struct {
	equation
	tightness int
}

func (b *builder) tightAggregates(given []equation) (tight []equation) {
	x := &aggregate{builder: b, coefficients: make([]int, b.cells), layers: make([][2*mostLayers + 1]int, b.size)}
	var summands []summand
	for _, e := range given {
		isOnCells := len(e.terms) > 0 && int(e.terms[len(e.terms)-1].v) < b.cells
		hasUnitCoefficients := e.weight() == len(e.terms)
		if !isOnCells || !hasUnitCoefficients || len(summands) == mostSummands {
			continue
		}
		x.add(e, 1)
		part := summand{equation: e, spread: x.spread()}
		x.add(e, -1)
		for _, t := range e.terms {
			part.boxes |= 1 << b.housesOf[t.v][0]
		}
		summands = append(summands, part)
	}

	var found []scoredEquation
	for first := range summands {
		found = x.climb(summands, first, found)
	}
	slices.SortStableFunc(found, func(e, f scoredEquation) int { return cmp.Compare(f.tightness, e.tightness) })
	for _, e := range found[:min(len(found), mostAggregates)] {
		tight = append(tight, e.equation)
	}
	return tight
}

// climb starts from one summand, and adds or subtracts the best other one for as long as
// that tightens the aggregate. It appends each aggregate on the way that is new.
func (x *aggregate) climb(summands []summand, first int, found []scoredEquation) []scoredEquation {
	x.clear()
	x.add(summands[first].equation, 1)
	used, boxes := uint64(1)<<first, summands[first].boxes
	best := -1 << 30 // the first step is always taken
	for range mostSteps {
		next, nextSign, spread := -1, 0, x.spread()
		for i, part := range summands {
			if used&(1<<i) != 0 || part.boxes&boxes == 0 {
				continue
			}
			for _, sign := range [...]int{1, -1} {
				x.add(part.equation, sign)
				// An aggregate that is no narrower than its parts says nothing new.
				if x.tooLarge == 0 && x.spread() < spread+part.spread && x.tightness() > best {
					best, next, nextSign = x.tightness(), i, sign
				}
				x.add(part.equation, -sign)
			}
		}
		if next < 0 {
			break
		}
		x.add(summands[next].equation, nextSign)
		used, boxes = used|1<<next, boxes|summands[next].boxes
		e := equationOf(x.coefficients, x.total)
		if slices.ContainsFunc(found, func(f scoredEquation) bool { return f.equal(e) }) {
			break
		}
		found = append(found, scoredEquation{e, best})
	}
	return found
}

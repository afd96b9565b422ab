package general

import (
	"cmp"
	"slices"
)

// Two sums can each be easy to make, and their total be near the least that its cells
// allow: where two diagonals cross a box, five cells there hold at least 1+2+3+4+5. This
// file looks for such tight blends, by adding and subtracting equations greedily.

const (
	// mostLayers is the largest coefficient in a blend.
	mostLayers = 3
	// mostIngredients bounds the time, which grows with its square.
	mostIngredients = 64
	// A blend takes up to mostSteps ingredients after its first, and the tightest mostBlends are kept.
	mostSteps, mostBlends = 4, 12
	roomWeight            = 9
)

// blend is a sum of equations, with its bounds kept up to date. They count on the cells of a box differing.
type blend struct {
	*builder
	coefficients []int
	// layers counts, for each box, the cells whose coefficient is at least 1, 2 and so on, and at most -1, -2 and so on.
	layers             [][2*mostLayers + 1]int
	total, least, most int
	// tooLarge counts the steps by which coefficients are past mostLayers.
	tooLarge int
}

// ingredient is a given equation on cells, with coefficients of 1 and -1.
type ingredient struct {
	equation
	boxes set
	// spread is the distance between its own bounds.
	spread int
}

func (x *blend) add(e equation, sign int) {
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

func (x *blend) clear() {
	clear(x.coefficients)
	clear(x.layers)
	x.total, x.least, x.most, x.tooLarge = 0, 0, 0, 0
}

func (x *blend) spread() int { return x.most - x.least }

// tightness grows with the spread of the sum, and falls with the room between the total and the nearer bound.
func (x *blend) tightness() int {
	return x.spread() - roomWeight*min(x.total-x.least, x.most-x.total)
}

type scoredEquation struct {
	equation
	tightness int
}

func (b *builder) tightBlends(given []equation) (tight []equation) {
	x := &blend{builder: b, coefficients: make([]int, b.cells), layers: make([][2*mostLayers + 1]int, b.size)}
	var ingredients []ingredient
	for _, e := range given {
		if len(e.terms) == 0 || int(e.terms[len(e.terms)-1].v) >= b.cells || e.weight() > len(e.terms) || len(ingredients) == mostIngredients {
			continue
		}
		x.add(e, 1)
		in := ingredient{equation: e, spread: x.spread()}
		x.add(e, -1)
		for _, t := range e.terms {
			in.boxes |= 1 << b.housesOf[t.v][0]
		}
		ingredients = append(ingredients, in)
	}

	var found []scoredEquation
	for first := range ingredients {
		found = x.climb(ingredients, first, found)
	}
	slices.SortStableFunc(found, func(e, f scoredEquation) int { return cmp.Compare(f.tightness, e.tightness) })
	for _, e := range found[:min(len(found), mostBlends)] {
		tight = append(tight, e.equation)
	}
	return tight
}

// climb starts from one ingredient, and adds or subtracts the best other one for as long as
// that tightens the blend. It appends each blend on the way that is new.
func (x *blend) climb(ingredients []ingredient, first int, found []scoredEquation) []scoredEquation {
	x.clear()
	x.add(ingredients[first].equation, 1)
	used, boxes := uint64(1)<<first, ingredients[first].boxes
	best := -1 << 30 // the first step is always taken
	for range mostSteps {
		next, nextSign, spread := -1, 0, x.spread()
		for i, in := range ingredients {
			if used&(1<<i) != 0 || in.boxes&boxes == 0 {
				continue
			}
			for _, sign := range [...]int{1, -1} {
				x.add(in.equation, sign)
				// A blend that is no narrower than its parts says nothing new.
				if x.tooLarge == 0 && x.spread() < spread+in.spread && x.tightness() > best {
					best, next, nextSign = x.tightness(), i, sign
				}
				x.add(in.equation, -sign)
			}
		}
		if next < 0 {
			break
		}
		x.add(ingredients[next].equation, nextSign)
		used, boxes = used|1<<next, boxes|ingredients[next].boxes
		e := equationOf(x.coefficients, x.total)
		if slices.ContainsFunc(found, func(f scoredEquation) bool { return f.equal(e) }) {
			break
		}
		found = append(found, scoredEquation{e, best})
	}
	return found
}

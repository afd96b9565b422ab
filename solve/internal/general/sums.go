package general

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// givenEquations returns the puzzle's own sums.
func (b *builder) givenEquations(p *rule.Primitives) (given []equation) {
	for _, sum := range p.Sums {
		given = append(given, newEquation(sum.Terms, sum.Total))
	}
	for _, groups := range p.EqualSums {
		given = append(given, b.equate(groups)...)
	}
	return given
}

// equate returns equations that give the groups one sum. Among three or more, that sum
// becomes a variable, unless it is a cell already or has too many values.
func (b *builder) equate(groups rule.EqualSums) (equations []equation) {
	shortest := slices.MinFunc(groups, func(x, y []sudoku.Cell) int { return cmp.Compare(len(x), len(y)) })
	least, most := len(shortest), len(shortest)*b.size
	if len(shortest) == 1 || most-least >= cdcl.MaxValues || len(groups) < 3 {
		for _, group := range groups {
			equations = append(equations, newEquation(append(rule.Terms(group, 1), rule.Terms(shortest, -1)...), 0))
		}
		return equations
	}
	common := b.NewVar(cdcl.Below(most-least+1), 1)
	for _, group := range groups {
		e := newEquation(rule.Terms(group, 1), least)
		e.terms = append(e.terms, term{common, -1})
		equations = append(equations, e)
	}
	return equations
}

// addEquation picks the strongest constraint that serves. An implied one follows from those that are given.
func (b *builder) addEquation(e equation, implied bool) {
	if len(e.terms) <= b.size {
		// A short sum is the place to start, and above all one that the houses imply.
		interest := float32(2*b.size-len(e.terms)) / float32(b.size)
		if !implied {
			interest /= 2
		}
		for _, t := range e.terms {
			b.AddInterest(interest, t.v)
		}
	}
	switch len(e.terms) {
	case 0:
		if e.total != 0 {
			b.Require(0, 0)
		}
		return
	case 1:
		b.Require(e.terms[0].v, quotient(e.total, e.terms[0].coefficient))
		return
	case 2:
		first, second := e.terms[0], e.terms[1]
		b.addPair(first.v, second.v, func(value int) set { return quotient(e.total-first.coefficient*value, second.coefficient) })
		return
	}
	l := b.newLinear(e, implied)
	if g := l.groups[0]; len(l.groups) == 1 && e.total%g.coefficient == 0 {
		if sets, listed := b.setsWithSum(b.digits, len(l.vars), e.total/g.coefficient+len(l.vars)); listed {
			b.addCombination(l.vars, sets, implied || b.isCompact(l.vars))
			return
		}
	}
	if implied {
		b.AddOptional(l, len(l.vars)+5, l.vars)
		return
	}
	b.AddPropagator(l, len(l.vars)+5, l.vars)
}

// quotient returns the set of the value that gives the product, which is empty if there is none.
func quotient(product, factor int) set {
	if value := product / factor; value*factor == product && value >= 0 && value < cdcl.MaxValues {
		return 1 << value
	}
	return 0
}

// newLinear groups the terms by coefficient. In layers, a term of 2 stands in the groups of both
// 1 and 2, with a coefficient of 1 in each: that bounds the whole more closely, and each cell less.
func (b *builder) newLinear(e equation, inLayers bool) *linear {
	n := len(e.terms)
	l := &linear{terms: make([]linearTerm, 0, n), vars: make([]variable, 0, n), total: e.total}
	var coefficients []int
	for _, t := range e.terms {
		inLayers = inLayers && abs(t.coefficient) <= mostLayers
		if !slices.Contains(coefficients, t.coefficient) {
			coefficients = append(coefficients, t.coefficient)
		}
	}
	if inLayers {
		coefficients = coefficients[:0]
		for layer := 1; layer <= mostLayers; layer++ {
			coefficients = append(coefficients, layer, -layer)
		}
	}
	alike := make([]variable, 0, n)
	for _, c := range coefficients {
		alike = alike[:0]
		for _, t := range e.terms {
			if t.coefficient == c || inLayers && t.coefficient/c >= 1 {
				alike = append(alike, t.v)
			}
		}
		if inLayers {
			c /= abs(c)
		}
		for left := alike; len(left) > 0; {
			size := b.gatherDistinct(left)
			l.addGroup(left[:size], c)
			left = left[size:]
		}
	}
	return l
}

package general

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// equation says that a weighted sum of variables' values is the total. A cell's value is
// its digit less 1. Each variable is in one term, and they are in order.
type equation struct {
	terms []term
	total int
}

type term struct {
	v           variable
	coefficient int
}

func newEquation(terms []rule.Term, total int) equation {
	e := equation{total: total}
	for _, t := range terms {
		e.terms = append(e.terms, term{variable(t.Cell), t.Coefficient})
		e.total -= t.Coefficient
	}
	slices.SortFunc(e.terms, func(a, b term) int { return cmp.Compare(a.v, b.v) })
	merged := e.terms[:0]
	for _, t := range e.terms {
		if last := len(merged) - 1; last >= 0 && merged[last].v == t.v {
			merged[last].coefficient += t.coefficient
		} else {
			merged = append(merged, t)
		}
	}
	e.terms = slices.DeleteFunc(merged, func(t term) bool { return t.coefficient == 0 })
	return e
}

func (b *builder) addSums(p *rule.Primitives) {
	var given []equation
	for _, sum := range p.Sums {
		given = append(given, newEquation(sum.Terms, sum.Total))
	}
	for _, groups := range p.EqualSums {
		given = append(given, b.equate(groups)...)
	}
	for _, e := range given {
		b.addEquation(e, true)
	}
	for _, e := range b.impliedEquations(given) {
		b.addEquation(e, false)
	}
}

// equate returns equations that give the groups one sum. Where it can, it makes that a variable.
func (b *builder) equate(groups rule.EqualSums) (equations []equation) {
	shortest := slices.MinFunc(groups, func(x, y []sudoku.Cell) int { return cmp.Compare(len(x), len(y)) })
	least, most := len(shortest), len(shortest)*b.size
	if len(shortest) == 1 || most-least >= cdcl.MaxValues || len(groups) < int(T[17]) {
		for _, group := range groups {
			equations = append(equations, newEquation(append(rule.Terms(group, 1), rule.Terms(shortest, -1)...), 0))
		}
		return equations
	}
	common := b.NewVar(cdcl.Below(most - least + 1))
	for _, group := range groups {
		e := newEquation(rule.Terms(group, 1), least)
		e.terms = append(e.terms, term{common, -1})
		equations = append(equations, e)
	}
	return equations
}

// addEquation picks the strongest constraint that serves.
func (b *builder) addEquation(e equation, given bool) {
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
	l := b.newLinear(e)
	if g := l.groups[0]; len(l.groups) == 1 && e.total%g.coefficient == 0 {
		if options, ok := setsWithSum(b.digits, len(l.vars), e.total/g.coefficient+len(l.vars)); ok {
			b.addCombination(l.vars, options)
			return
		}
	}
	b.sums = append(b.sums, l)
	if given {
		b.prefer(l.vars, T[12]/float64(len(l.vars)))
	}
}

// quotient returns the set of the value that gives the product, which is empty if there is none.
func quotient(product, factor int) set {
	if value := product / factor; value*factor == product && value >= 0 && value < cdcl.MaxValues {
		return 1 << value
	}
	return 0
}

func (b *builder) newLinear(e equation) *linear {
	l := &linear{total: e.total, unit: true}
	terms := slices.Clone(e.terms)
	slices.SortStableFunc(terms, func(x, y term) int { return cmp.Compare(x.coefficient, y.coefficient) })
	var alike []variable
	for i, t := range terms {
		alike = append(alike, t.v)
		if i+1 < len(terms) && terms[i+1].coefficient == t.coefficient {
			continue
		}
		for _, group := range b.distinctGroups(alike) {
			l.groups = append(l.groups, sumGroup{len(l.vars), len(l.vars) + len(group), t.coefficient})
			l.vars = append(l.vars, group...)
		}
		alike = alike[:0]
		l.unit = l.unit && max(t.coefficient, -t.coefficient) == 1
	}
	return l
}

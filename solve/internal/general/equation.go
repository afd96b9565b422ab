package general

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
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

// newEquation takes terms and a total in digits.
func newEquation(terms []rule.Term, total int) equation {
	e := equation{make([]term, len(terms), len(terms)+1), total}
	for i, t := range terms {
		e.terms[i] = term{variable(t.Cell), t.Coefficient}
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

// equationOf takes a coefficient for each variable. It makes the first that is not 0 positive,
// so that an equation and its negation come out equal.
func equationOf(coefficients []int, total int) equation {
	e := equation{make([]term, 0, 12), total}
	sign := 0
	for v, c := range coefficients {
		if c == 0 {
			continue
		}
		if sign == 0 {
			sign = c / abs(c)
			e.total *= sign
		}
		e.terms = append(e.terms, term{variable(v), sign * c})
	}
	return e
}

func (e equation) equal(f equation) bool { return e.total == f.total && slices.Equal(e.terms, f.terms) }

// weight returns the sum of the sizes of the coefficients.
func (e equation) weight() (weight int) {
	for _, t := range e.terms {
		weight += abs(t.coefficient)
	}
	return weight
}

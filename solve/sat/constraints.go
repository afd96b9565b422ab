package sat

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/solve/internal/csp"
	"github.com/ninefold/ninefold/sudoku"
)

// maxClauses bounds a formula, and so the memory that its solver takes. An empty
// 25x25 grid needs 0.7 million, and a 9x9 killer some 20,000.
const maxClauses = 4_000_000

func (f *formula) isTooLarge() bool { return len(f.clauses) > maxClauses }

// constraintEncoder adds clauses for what a layout demands beyond its houses. Each
// variable that it adds is decided by the digits, so models and solutions stay one to one.
type constraintEncoder struct {
	*formula
	possible []sudoku.DigitSet // by cell: its given, or its candidates
	always   int               // a variable that is true
}

func (f *formula) addConstraints(relations *csp.Relations, givens []sudoku.Digit, candidates []sudoku.DigitSet) {
	e := constraintEncoder{formula: f, possible: slices.Clone(candidates), always: f.newVariable()}
	f.add(e.always)
	for c, given := range givens {
		e.possible[c] |= sudoku.DigitsOf(given)
	}
	for _, pair := range relations.Pairs {
		e.addPair(pair)
	}
	for _, sum := range relations.Sums {
		e.addSum(e.always, sum)
	}
	for _, quota := range relations.Quotas {
		e.addQuota(quota)
	}
	for _, path := range relations.Paths {
		e.addPath(path)
	}
	for _, choice := range relations.Choices {
		e.addChoice(choice)
	}
}

// holdsOneOf returns the literals that say that c holds one of the digits.
func (e *constraintEncoder) holdsOneOf(c sudoku.Cell, digits sudoku.DigitSet) (literals []int) {
	for d := range (digits & e.possible[c]).All() {
		literals = append(literals, e.variable(c, d))
	}
	return literals
}

// addPair says that a digit of either cell needs one that it allows in the other.
func (e *constraintEncoder) addPair(pair rule.Pair) {
	if e.isTooLarge() {
		return
	}
	allowedWith := make([]sudoku.DigitSet, len(pair.Table)) // by the second cell's digit
	for a := range e.possible[pair.A].All() {
		e.addSupport(pair.A, a, pair.B, pair.Table[a-1])
		for b := range pair.Table[a-1].All() {
			allowedWith[b-1] = allowedWith[b-1].With(a)
		}
	}
	for b := range e.possible[pair.B].All() {
		e.addSupport(pair.B, b, pair.A, allowedWith[b-1])
	}
}

// addSupport says that with d in c, the other cell holds an allowed digit.
func (e *constraintEncoder) addSupport(c sudoku.Cell, d sudoku.Digit, other sudoku.Cell, allowed sudoku.DigitSet) {
	switch ruledOut := e.possible[other] &^ allowed; ruledOut.Len() {
	case 0:
	case 1:
		e.add(-e.variable(c, d), -e.variable(other, ruledOut.Min()))
	default:
		e.add(append(e.holdsOneOf(other, allowed), -e.variable(c, d))...)
	}
}

// addSum says that the sum holds if a variable is true. A state is what the terms
// still to come must add up to.
func (e *constraintEncoder) addSum(condition int, sum rule.Sum) {
	n := len(sum.Terms)
	cells := make([]sudoku.Cell, n)
	least, most := make([]int, n+1), make([]int, n+1) // of the terms from each place on
	for i, term := range slices.Backward(sum.Terms) {
		cells[i] = term.Cell
		low, high := term.Coefficient, term.Coefficient*e.layout.Size()
		least[i], most[i] = least[i+1]+min(low, high), most[i+1]+max(low, high)
	}
	if sum.Total < least[0] || sum.Total > most[0] {
		e.add(-condition)
		return
	}
	e.addAutomaton(condition, sum.Total, cells, func(place, left int, d sudoku.Digit) (int, bool) {
		left -= sum.Terms[place].Coefficient * int(d)
		return left, left >= least[place+1] && left <= most[place+1]
	})
}

// addQuota has an automaton for each digit. A state is how many are still wanted.
func (e *constraintEncoder) addQuota(quota rule.Quota) {
	for digit := range sudoku.DigitsOf(quota.Digits...).All() {
		others := slices.DeleteFunc(slices.Clone(quota.Digits), func(d sudoku.Digit) bool { return d == digit })
		e.addAutomaton(e.always, len(quota.Digits)-len(others), quota.Cells, func(place, wanted int, d sudoku.Digit) (int, bool) {
			if d == digit && wanted > 0 {
				wanted--
			}
			return wanted, wanted < len(quota.Cells)-place
		})
	}
}

func (e *constraintEncoder) addPath(path rule.Path) {
	e.addAutomaton(e.always, 0, path.Cells, func(place, state int, d sudoku.Digit) (int, bool) {
		for _, edge := range path.Steps[place] {
			if edge.From == state && edge.Digits.Has(d) {
				return edge.To, true
			}
		}
		return 0, false
	})
}

// addChoice has a variable for each case. No two cases can hold at once.
func (e *constraintEncoder) addChoice(choice rule.Choice) {
	var cases []int
	for _, c := range choice.Cases {
		holds := e.newVariable()
		cases = append(cases, holds)
		for _, place := range c.Pinned {
			e.add(append(e.holdsOneOf(choice.Line[place], c.Digits), -holds)...)
		}
		e.addSum(holds, rule.Sum{Terms: rule.Terms(choice.Line[c.From:c.To], 1), Total: c.Sum})
	}
	e.add(cases...)
}

package sat

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// transition gives an automaton's state after it has read the digit d at a place,
// or false if it rejects d there.
type transition func(place, state int, d sudoku.Digit) (next int, ok bool)

// node is a state at one place. Its variable is true if the automaton comes to it.
type node struct{ state, variable int }

// addAutomaton says that if the condition is true, an automaton reads the digits of
// the cells from a start state, and rejects none.
func (e *constraintEncoder) addAutomaton(condition, start int, cells []sudoku.Cell, next transition) {
	nodes := []node{{start, condition}}
	for place, cell := range cells {
		if e.isTooLarge() {
			return
		}
		nodes = e.addStep(nodes, cell, func(state int, d sudoku.Digit) (int, bool) { return next(place, state, d) })
	}
}

// addStep adds the clauses that lead from the nodes before a cell to those after
// it, which it returns.
func (e *constraintEncoder) addStep(before []node, cell sudoku.Cell, next func(state int, d sudoku.Digit) (int, bool)) (after []node) {
	indexOf := map[int]int{} // in after, by state
	var sources [][]int      // for each node of after, the variables of those that lead to it
	for _, from := range before {
		var accepted sudoku.DigitSet
		var targets []int
		digitsTo := map[int]sudoku.DigitSet{} // by target
		for d := range e.possible[cell].All() {
			state, ok := next(from.state, d)
			if !ok {
				continue
			}
			i, known := indexOf[state]
			if !known {
				i, indexOf[state] = len(after), len(after)
				after, sources = append(after, node{state, e.newVariable()}), append(sources, nil)
			}
			to := after[i].variable
			if !slices.Contains(targets, to) {
				targets, sources[i] = append(targets, to), append(sources[i], from.variable)
			}
			accepted, digitsTo[to] = accepted.With(d), digitsTo[to].With(d)
			e.add(-from.variable, -e.variable(cell, d), to)
		}
		e.add(append(e.holdsOneOf(cell, accepted), -from.variable)...)
		for _, to := range targets {
			e.add(append(e.holdsOneOf(cell, digitsTo[to]), -from.variable, -to)...)
		}
		e.add(append(targets, -from.variable)...)
	}
	for i, to := range after {
		e.add(append(sources[i], -to.variable)...)
	}
	return after
}

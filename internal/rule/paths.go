package rule

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Path is a small automaton that reads the digits of some cells, one step for each.
// It starts in state 0, and the digits are allowed if every step has an edge for its digit.
type Path struct {
	Cells []sudoku.Cell
	// Steps holds the edges for each cell. Each step has states of its own, and all are below States.
	Steps  [][]Edge
	States int
}

// Edge leads from one state to another on reading any of the digits.
type Edge struct {
	From, To int
	Digits   sudoku.DigitSet
}

// memory is what an automaton keeps of the digits that it has read, as two numbers from 0 to the grid's size.
type memory [2]int

// automatonKey is all that an automaton depends on, but for the grid's size.
type automatonKey struct {
	rule  sudoku.Rule
	value int
}

// automaton returns a path of some steps, with no cells yet. It is built once for all constraints
// of a rule and value. next gives the memory after the digit d at a place, or false if d is not allowed there.
func (p *Primitives) automaton(c sudoku.Constraint, steps int, next func(m memory, place, d int) (memory, bool)) Path {
	key := automatonKey{c.Rule, c.Value}
	if path, known := p.automata[key]; known {
		return path
	}
	path := Path{States: 1}
	states := []memory{{}}
	numberOf := make([]int, (p.Size+1)*(p.Size+1)) // plus 1, by memory
	for place := range steps {
		var edges []Edge
		var reached []memory
		clear(numberOf)
		for from, m := range states {
			for d := 1; d <= p.Size; d++ {
				after, ok := next(m, place, d)
				if !ok {
					continue
				}
				number := &numberOf[after[0]*(p.Size+1)+after[1]]
				if *number == 0 {
					reached = append(reached, after)
					*number = len(reached)
				}
				if last := len(edges) - 1; last < 0 || edges[last].From != from || edges[last].To != *number-1 {
					edges = append(edges, Edge{From: from, To: *number - 1})
				}
				edges[len(edges)-1].Digits |= sudoku.DigitsOf(sudoku.Digit(d))
			}
		}
		states = reached
		path.Steps, path.States = append(path.Steps, edges), max(path.States, len(states))
	}
	p.automata[key] = path
	return path
}

// between reads the two ends first, and remembers the lower and the higher.
func between(p *Primitives, c sudoku.Constraint) {
	last := len(c.Cells) - 1
	if last < 2 {
		return
	}
	// From the second inner cell on, every step is the same.
	const differentSteps = 4
	path := p.automaton(c, differentSteps, func(ends memory, place, d int) (memory, bool) {
		switch place {
		case 0:
			return memory{d, d}, true
		case 1:
			return memory{min(ends[0], d), max(ends[1], d)}, true
		default:
			return ends, ends[0] < d && d < ends[1]
		}
	})
	path.Cells = slices.Concat([]sudoku.Cell{c.Cells[0], c.Cells[last]}, eachOnce(c.Cells[1:last]))
	steps := make([][]Edge, len(path.Cells))
	for i := range steps {
		steps[i] = path.Steps[min(i, differentSteps-1)]
	}
	path.Steps = steps
	p.Paths = append(p.Paths, path)
}

// skyscraper remembers the highest digit so far, and how many digits were the highest in their turn.
func skyscraper(p *Primitives, c sudoku.Constraint) {
	path := p.automaton(c, p.Size, func(m memory, place, d int) (memory, bool) {
		highest, seen := m[0], m[1]
		if d == highest {
			return m, false // the line is a house
		}
		if d > highest {
			highest, seen = d, seen+1
		}
		// The digits so far differ, and the highest digit of all is the last to be seen.
		possible := highest > place && seen+p.Size-highest >= c.Value
		return memory{highest, seen}, possible && (seen < c.Value || seen == c.Value && highest == p.Size)
	})
	path.Cells = c.Cells
	p.Paths = append(p.Paths, path)
}

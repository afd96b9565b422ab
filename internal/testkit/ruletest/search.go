package ruletest

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Solutions returns the digits of up to limit solutions, in no particular order.
// It backtracks, and tries a condition only when all its cells but one are full,
// so it can take very long on a puzzle with few givens.
func Solutions(puzzle sudoku.Grid, limit int) [][]sudoku.Digit {
	s := newSearch(puzzle.Layout())
	s.run(puzzle.Digits(), limit, math.MaxInt)
	return s.found
}

// Count returns the number of [Solutions].
func Count(puzzle sudoku.Grid, limit int) int { return len(Solutions(puzzle, limit)) }

type search struct {
	layout *sudoku.Layout
	onCell [][]*condition
	rng    *rand.Rand // shuffles the digits, if set

	digits    []sudoku.Digit
	values    []int // room for the digits of one condition
	limit     int
	nodesLeft int
	found     [][]sudoku.Digit
}

func newSearch(layout *sudoku.Layout) *search {
	s := &search{layout: layout, onCell: make([][]*condition, layout.NumCells())}
	conditions := conditionsOf(layout)
	for i := range conditions {
		for _, cell := range conditions[i].cells {
			s.onCell[cell] = append(s.onCell[cell], &conditions[i])
		}
	}
	return s
}

// run reports whether the search ended within so many nodes.
func (s *search) run(givens []sudoku.Digit, limit, nodes int) (finished bool) {
	s.digits, s.limit, s.nodesLeft, s.found = slices.Clone(givens), limit, nodes, nil
	candidates := make([]sudoku.DigitSet, len(givens))
	for c, given := range givens {
		candidates[c] = s.layout.Digits()
		if given != sudoku.Blank {
			candidates[c] = sudoku.DigitsOf(given)
		}
	}
	// A given is tried like any other digit, as the only candidate of its cell.
	for c, given := range givens {
		s.digits[c] = sudoku.Blank
		for _, condition := range s.onCell[c] {
			s.narrow(condition, candidates)
		}
		s.digits[c] = given
	}
	s.fill(candidates)
	return s.nodesLeft >= 0
}

// fill tries each candidate of the empty cell that has fewest.
func (s *search) fill(candidates []sudoku.DigitSet) {
	s.nodesLeft--
	cell := -1
	for c, d := range s.digits {
		if candidates[c] == 0 {
			return
		}
		if d == sudoku.Blank && (cell < 0 || candidates[c].Len() < candidates[cell].Len()) {
			cell = c
		}
	}
	if cell < 0 {
		s.found = append(s.found, slices.Clone(s.digits))
		return
	}
	order := slices.Collect(candidates[cell].All())
	if s.rng != nil {
		shuffle(s.rng, order)
	}
	for _, d := range order {
		if len(s.found) >= s.limit || s.nodesLeft < 0 {
			break
		}
		s.digits[cell] = d
		narrowed := slices.Clone(candidates)
		for _, condition := range s.onCell[cell] {
			s.narrow(condition, narrowed)
		}
		s.fill(narrowed)
	}
	s.digits[cell] = sudoku.Blank
}

// narrow leaves the one empty cell of a condition the candidates that satisfy it.
func (s *search) narrow(c *condition, candidates []sudoku.DigitSet) {
	empty := sudoku.Cell(-1)
	for _, cell := range c.cells {
		if s.digits[cell] == sudoku.Blank && cell != empty {
			if empty >= 0 {
				return
			}
			empty = cell
		}
	}
	if empty < 0 {
		return
	}
	for d := range candidates[empty].All() {
		s.digits[empty] = d
		s.values = s.values[:0]
		for _, cell := range c.cells {
			s.values = append(s.values, int(s.digits[cell]))
		}
		if !c.holds(s.values) {
			candidates[empty] = candidates[empty].Without(d)
		}
	}
	s.digits[empty] = sudoku.Blank
}

func shuffle[T any](rng *rand.Rand, list []T) {
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

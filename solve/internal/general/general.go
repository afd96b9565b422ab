// Package general solves puzzles of any size under any rules.
//
// It turns a layout's primitives, from package rule, into a problem for package
// cdcl, which searches and learns from its conflicts. What is here is the part
// that knows Sudoku: a propagator for each primitive, with an explanation of each
// of its deductions, and the sums that follow from the houses. docs/solver.md has
// the outline.
package general

import (
	"context"

	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// workPerPoll keeps cancellation within a few milliseconds.
const workPerPoll = 10_000

// Puzzle is what to search. If BannedDigit is not 0, only solutions without
// that digit in BannedCell count.
type Puzzle struct {
	Givens      sudoku.Grid
	BannedCell  sudoku.Cell
	BannedDigit sudoku.Digit
}

// Solver holds a search's memory, and the last layout in its compiled form. The
// zero value is ready, and may be reused.
type Solver struct {
	model  *model
	search cdcl.Search
}

func (s *Solver) start(p Puzzle) {
	if layout := p.Givens.Layout(); s.model == nil || !s.model.layout.Equal(layout) {
		s.model = newModel(layout)
	}
	s.search.Start(s.model.problem)
	for c, d := range p.Givens.Digits() {
		if d != sudoku.Blank {
			s.search.Require(variable(c), set(sudoku.DigitsOf(d)))
		}
	}
	if p.BannedDigit != sudoku.Blank {
		s.search.Require(variable(p.BannedCell), ^set(sudoku.DigitsOf(p.BannedDigit)))
	}
}

// Guesses returns the number of decisions in the last call of [Solver.Each].
func (s *Solver) Guesses() int64 { return s.search.Guesses() }

// Each passes every solution to yield, until that returns false or the context ends.
// Their order depends on the puzzle alone.
func (s *Solver) Each(ctx context.Context, p Puzzle, yield func(sudoku.Grid) bool) error {
	s.start(p)
	for {
		found, err := s.next(ctx)
		if !found || !yield(s.model.solutionOf(&s.search)) {
			return err
		}
	}
}

// next searches for one more solution.
func (s *Solver) next(ctx context.Context) (found bool, err error) {
	for ctx.Err() == nil {
		if status := s.search.Run(s.search.Work() + workPerPoll); status != cdcl.Paused {
			return status == cdcl.Solved, nil
		}
	}
	return false, ctx.Err()
}

// Least returns the solution that sorts first as text, given any one. Cell by
// cell, it asks for a solution with a lower digit there until there is none.
func (s *Solver) Least(ctx context.Context, p Puzzle, least sudoku.Grid) (sudoku.Grid, error) {
	s.start(p)
	for c := range sudoku.Cell(least.Layout().NumCells()) {
		for {
			s.search.Assume(variable(c), cdcl.Below(int(least.Get(c))-1))
			found, err := s.next(ctx)
			if err != nil {
				return least, err
			}
			if !found {
				break
			}
			least = s.model.solutionOf(&s.search)
		}
		s.search.Require(variable(c), set(sudoku.DigitsOf(least.Get(c))))
	}
	return least, nil
}

// solutionOf returns the grid of a search that is solved.
func (m *model) solutionOf(s *cdcl.Search) sudoku.Grid {
	digits := make([]sudoku.Digit, m.layout.NumCells())
	for c := range digits {
		digits[c] = sudoku.DigitSet(s.Domains()[c]).Min()
	}
	solution, err := sudoku.FromDigits(m.layout, digits)
	if err != nil {
		panic("general: a solution breaks a rule: " + err.Error())
	}
	return solution
}

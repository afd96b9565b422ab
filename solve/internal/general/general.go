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
const workPerPoll = 200_000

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
	layout *sudoku.Layout
	// plain has the layout's constraints, and strong also what follows from them. Each is nil until it is needed.
	plain  *builder
	strong *cdcl.Problem
	search cdcl.Search
}

// load keeps the compiled forms only for the same constraints in the same order, since the order steers the search.
func (s *Solver) load(layout *sudoku.Layout) {
	if s.layout == nil || s.layout.Size() != layout.Size() || s.layout.Fields() != layout.Fields() {
		s.plain, s.strong = nil, nil
	}
	s.layout = layout
}

func (s *Solver) plainBuilder() *builder {
	if s.plain == nil {
		s.plain = newBuilder(s.layout)
	}
	return s.plain
}

func (s *Solver) startPlain(p Puzzle) {
	s.load(p.Givens.Layout())
	s.start(s.plainBuilder().Problem, p)
}

func (s *Solver) startStrong(p Puzzle) {
	s.load(p.Givens.Layout())
	if s.strong == nil {
		// Strengthening changes the problem in place, so it is no longer the plain one.
		b := s.plainBuilder()
		b.strengthen()
		s.plain, s.strong = nil, b.Problem
	}
	s.start(s.strong, p)
}

func (s *Solver) start(problem *cdcl.Problem, p Puzzle) {
	s.search.Start(problem)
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
	s.startStrong(p)
	for {
		found, err := s.next(ctx)
		if !found || !yield(solutionOf(s.layout, &s.search)) {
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
	s.startStrong(p)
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
			least = solutionOf(s.layout, &s.search)
		}
		s.search.Require(variable(c), set(sudoku.DigitsOf(least.Get(c))))
	}
	return least, nil
}

// solutionOf returns the grid of a search that is solved.
func solutionOf(layout *sudoku.Layout, s *cdcl.Search) sudoku.Grid {
	digits := make([]sudoku.Digit, layout.NumCells())
	for c := range digits {
		digits[c] = sudoku.DigitSet(s.Domains()[c]).Min()
	}
	solution, err := sudoku.FromDigits(layout, digits)
	if err != nil {
		panic("general: a solution breaks a rule: " + err.Error())
	}
	return solution
}

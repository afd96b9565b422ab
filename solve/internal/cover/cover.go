// Package cover is the portable solver: an exact-cover search on bit sets that
// reads nothing but a layout's houses.
//
// It branches on a cell's digits or on a digit's places in a house, and it
// cannot be trapped by a sparse grid with no solution: a search that runs long
// without finding one starts again, steered by where it has failed and with
// stronger deductions. It uses no randomness or clock, so the order of solutions
// depends on the puzzle alone.
package cover

import (
	"context"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	// firstBudget is how many guesses a search may make without a solution before it restarts.
	firstBudget = 256
	// guessesPerPoll keeps cancellation within about a millisecond.
	guessesPerPoll = 512
)

// Puzzle is what to search. If BannedDigit is not 0, only solutions without
// that digit in BannedCell count.
type Puzzle struct {
	Layout                  *sudoku.Layout
	Givens                  *rawgrid.Cells
	BannedCell, BannedDigit uint8
	// Locked adds locked candidates to the singles, until it has two solutions.
	// That spares a minimal jigsaw seven guesses in eight, but changes the order of solutions.
	Locked bool
}

// Solver holds a search's memory. The zero value is ready, and may be reused.
type Solver struct {
	rawgrid.Geometry
	digits  rawgrid.Cells
	weights weights

	done      <-chan struct{}
	found     int64
	guesses   uint
	budget    int
	restarted bool // turns on dom/wdeg and templates
	inOrder   bool // the search is for the least solution
	locking   bool // turns on locked candidates
	narrowed  bool // they have removed a candidate
	aborted   bool
}

// outcome is how the search of a subtree ended.
type outcome int

const (
	exhausted outcome = iota
	outOfBudget
	stopped
)

// visitor is passed down the search rather than kept in the Solver, so that the
// caller's closure need not be allocated.
type visitor = func(*rawgrid.Cells) bool

func stopAtFirst(*rawgrid.Cells) bool { return false }

// Search calls visit for each solution until it returns false. The cells are
// valid only during the call. The only error is the context's.
func (s *Solver) Search(ctx context.Context, p Puzzle, visit func(*rawgrid.Cells) bool) error {
	s.done, s.aborted = ctx.Done(), false
	if root, ok := s.begin(p); ok {
		s.searchWithRestarts(&root, visit)
	}
	return s.failure(ctx)
}

func (s *Solver) failure(ctx context.Context) error {
	if s.aborted {
		return ctx.Err()
	}
	return nil
}

// Guesses returns how many guesses the solver has made, in all its searches.
func (s *Solver) Guesses() uint { return s.guesses }

// begin returns the state of the givens, unless one of them is banned.
func (s *Solver) begin(p Puzzle) (root state, ok bool) {
	if !p.Layout.Equal(s.Layout) {
		s.Load(p.Layout)
	}
	s.digits, s.weights = rawgrid.Cells{}, weights{}
	s.found, s.locking = 0, p.Locked
	root.open = s.AllCells
	for d := range s.Size {
		root.places[d], root.lacking[d], root.scanned[d] = s.AllCells, s.AllHouses, s.AllCells
	}
	if p.BannedDigit != 0 {
		if p.Givens[p.BannedCell] == p.BannedDigit {
			return root, false
		}
		root.places[p.BannedDigit-1] = s.AllCells.Without(sudoku.Cell(p.BannedCell))
	}
	for c, d := range p.Givens {
		if d != 0 {
			s.place(&root, sudoku.Cell(c), int(d-1))
		}
	}
	return root, true
}

// searchWithRestarts searches a subtree to its end, restarting with a larger budget for as
// long as it has given no solution. Until then a restart can repeat nothing.
func (s *Solver) searchWithRestarts(st *state, visit visitor) outcome {
	s.restarted = false
	var attempt state // inside the loop it would be allocated
	for budget := firstBudget; ; budget += budget / 2 {
		s.budget = budget
		attempt = *st
		if end := s.search(&attempt, visit); end != outOfBudget {
			return end
		}
		s.restarted = true
	}
}

// search never ends outOfBudget once it has visited a solution.
func (s *Solver) search(st *state, visit visitor) outcome {
	var guess state // inside the loop it would be allocated
	for s.propagate(st) && (!s.restarted || s.keepTemplates(st)) {
		if st.open.IsEmpty() {
			s.found++
			s.locking = s.locking && s.found < 2 // among many solutions they seldom pay
			if !visit(&s.digits) {
				return stopped
			}
			break
		}
		s.budget--
		if s.budget < 0 {
			return outOfBudget
		}
		s.guesses++
		if (s.restarted || s.guesses%guessesPerPoll == 0) && s.cancelled() {
			return stopped
		}
		c, d := s.choose(st)
		before := s.found
		guess = *st
		s.place(&guess, c, d)
		if end := s.search(&guess, visit); end != exhausted {
			return end
		}
		if s.found > before {
			st.places[d] = st.places[d].Minus(s.Only[c])
			return s.searchWithRestarts(st, visit)
		}
		s.refute(st, c, d)
	}
	return exhausted
}

// refute removes a candidate that leads to no solution, and breaks a symmetry of
// values: any digit with the same places and houses left is interchangeable with
// d, so it fails in that cell too. Without this, showing that a grid with only 1s
// and 2s is impossible would try every order of the digits 3 to 9.
func (s *Solver) refute(st *state, c sudoku.Cell, d int) {
	places, lacking := st.places[d].Intersect(st.open), st.lacking[d]
	for other := range s.Size {
		if st.lacking[other] == lacking && st.places[other].Intersect(st.open) == places {
			st.places[other] = st.places[other].Minus(s.Only[c])
		}
	}
}

func (s *Solver) cancelled() bool {
	select {
	case <-s.done:
		s.aborted = true
	default:
	}
	return s.aborted
}

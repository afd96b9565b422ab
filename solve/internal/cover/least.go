package cover

import (
	"context"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// Least writes the solution that comes first when solutions are sorted as text,
// and reports whether there is one. The only error is the context's.
//
// A search that always tries the lowest digit of the first open cell meets that
// solution first, but is easily trapped. So whenever it runs long, the search
// that cannot be trapped decides its first guess for it.
func (s *Solver) Least(ctx context.Context, p Puzzle, solution *rawgrid.Cells) (bool, error) {
	s.done, s.aborted = ctx.Done(), false
	st, ok := s.begin(p)
	var attempt state
	for ok && s.propagate(&st) {
		attempt = st
		s.inOrder, s.restarted, s.budget = true, false, firstBudget
		end := s.search(&attempt, stopAtFirst)
		s.inOrder = false
		if end == stopped && !s.aborted {
			*solution = s.digits
			return true, nil
		}
		if end != outOfBudget {
			break
		}
		c, d := s.firstCandidate(&st)
		attempt = st
		s.place(&attempt, c, d)
		if s.searchWithRestarts(&attempt, stopAtFirst) == stopped {
			s.place(&st, c, d)
		} else {
			s.refute(&st, c, d)
		}
		ok = !s.aborted
	}
	return false, s.failure(ctx)
}

func (s *Solver) firstCandidate(st *state) (c sudoku.Cell, d int) {
	c = st.open.Min()
	return c, s.lowestDigit(st, c)
}

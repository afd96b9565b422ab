package general

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// Cores counts the cores that have nothing to do. The zero value has none.
type Cores struct{ idle atomic.Int64 }

// Lend adds n cores.
func (c *Cores) Lend(n int) { c.idle.Add(int64(n)) }

func (c *Cores) borrow() bool {
	idle := c.idle.Load()
	return idle > 0 && c.idle.CompareAndSwap(idle, idle-1)
}

// workBeforeSplit is how long a search runs before it gives half away. A split copies
// what has been learnt, and its first decision is good only after some conflicts.
const workBeforeSplit = 10 * workPerPoll

// count is one puzzle's search, in as many parts as there are cores for.
type count struct {
	ctx    context.Context
	layout *sudoku.Layout
	idle   *Cores
	limit  int64
	parts  sync.WaitGroup

	found atomic.Int64
	// first is written by the part that takes found to 1.
	first      sudoku.Grid
	unfinished atomic.Bool
}

// Count returns the number of solutions up to a limit, and one of them. While it has an
// idle core it splits the search, and which of several solutions it returns is then chance.
func (s *Solver) Count(ctx context.Context, p Puzzle, limit int64, idle *Cores) (int64, sudoku.Grid, error) {
	// Most puzzles are settled in less time than it would take to strengthen them.
	s.startPlain(p)
	if found, first, settled := s.countBriefly(limit); settled {
		return found, first, nil
	}
	s.startStrong(p)
	c := &count{ctx: ctx, layout: s.layout, idle: idle, limit: limit}
	c.search(&s.search)
	// This goroutine's core is free while it waits.
	idle.Lend(1)
	c.parts.Wait()
	idle.Lend(-1)

	found := min(c.found.Load(), limit)
	if found < limit && c.unfinished.Load() {
		return found, c.first, ctx.Err()
	}
	return found, c.first, nil
}

// countBriefly gives up after about the work that strengthening the problem takes.
func (s *Solver) countBriefly(limit int64) (found int64, first sudoku.Grid, settled bool) {
	const workPerCandidate = 30
	budget := int64(workPerCandidate * s.layout.NumCells() * s.layout.Size())
	for found < limit {
		switch s.search.Run(budget) {
		case cdcl.Paused:
			return 0, first, false
		case cdcl.Exhausted:
			return found, first, true
		case cdcl.Solved:
			if found++; found == 1 {
				first = solutionOf(s.layout, &s.search)
			}
		}
	}
	return found, first, true
}

// search runs one part to its end, or until the count is over.
func (c *count) search(s *cdcl.Search) {
	nextPoll, nextSplit := s.Work(), s.Work()+workBeforeSplit
	for {
		if s.Work() >= nextPoll {
			nextPoll = s.Work() + workPerPoll
			if c.ctx.Err() != nil || c.found.Load() >= c.limit {
				c.unfinished.Store(true)
				return
			}
		}
		switch s.Run(nextPoll) {
		case cdcl.Exhausted:
			return
		case cdcl.Solved:
			found := c.found.Add(1)
			if found == 1 {
				c.first = solutionOf(c.layout, s)
			}
			if found >= c.limit {
				return
			}
		case cdcl.Paused:
			if s.Work() >= nextSplit && c.idle.borrow() {
				nextSplit = s.Work() + workBeforeSplit
				other := s.Split()
				c.parts.Go(func() {
					c.search(other)
					c.idle.Lend(1)
				})
			}
		}
	}
}

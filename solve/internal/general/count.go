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
	brief := count{layout: s.layout, limit: limit}
	if finished := brief.runUntil(&s.search, workOfStrengthening(s.layout)); finished {
		return brief.found.Load(), brief.first, nil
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

// workOfStrengthening is about the time that [builder.strengthen] takes, in the search's units.
func workOfStrengthening(layout *sudoku.Layout) int64 {
	const workPerCandidate = 30
	return int64(workPerCandidate * layout.NumCells() * layout.Size())
}

// runUntil counts the solutions of one part, until its work reaches a limit. It
// reports whether the part has no more, or the count needs no more.
func (c *count) runUntil(s *cdcl.Search, workLimit int64) (finished bool) {
	for c.found.Load() < c.limit {
		if status := s.Run(workLimit); status != cdcl.Solved {
			return status == cdcl.Exhausted
		}
		if c.found.Add(1) == 1 {
			c.first = solutionOf(c.layout, s)
		}
	}
	return true
}

// search runs one part until it is finished or the context ends, and gives half away when a core is idle.
func (c *count) search(s *cdcl.Search) {
	nextSplit := s.Work() + workBeforeSplit
	for c.ctx.Err() == nil {
		if finished := c.runUntil(s, s.Work()+workPerPoll); finished {
			return
		}
		if s.Work() >= nextSplit && c.idle.borrow() {
			nextSplit = s.Work() + workBeforeSplit
			other := s.Split()
			c.parts.Go(func() {
				c.search(other)
				c.idle.Lend(1)
			})
		}
	}
	c.unfinished.Store(true)
}

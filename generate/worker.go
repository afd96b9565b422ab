package generate

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
)

// A worker makes attempts on one thread, and keeps its buffers between chunks.
type worker struct {
	*plan
	batch    *solve.Batch
	attempts []attempt
	drafts   *atomic.Int64 // the run's count of drafts judged
}

// A result is the puzzle that an attempt ended with.
type result struct {
	attempt uint64
	puzzle  Puzzle
}

// resultOf rates an attempt's puzzle, if the order asks for that.
func (p *plan) resultOf(ctx context.Context, attempt uint64, puzzle Puzzle) (_ result, err error) {
	if p.Rate {
		puzzle.Rating, err = logic.Rate(ctx, puzzle.Grid, logic.Options{AssumeUnique: true})
	}
	return result{attempt, puzzle}, err
}

func newWorker(p *plan, drafts *atomic.Int64) *worker {
	return &worker{plan: p, drafts: drafts, batch: solve.NewBatch(solve.Options{Limit: 1, Threads: 1})}
}

// work makes n attempts, and returns what they find in their order. For a custom
// layout or a pattern, n is 1.
func (w *worker) work(ctx context.Context, first uint64, n int) (results []result, err error) {
	if w.custom != nil {
		return w.set(ctx, first)
	}
	if w.hasPattern() {
		return w.fillPattern(ctx, first)
	}
	if w.geometry != nil {
		return w.runLockstep(ctx, first, n)
	}
	// The solver prepares for each new layout, so jigsaws go one after another.
	for i := range uint64(n) {
		found, err := w.runLockstep(ctx, first+i, 1)
		if err != nil {
			return nil, err
		}
		results = append(results, found...)
	}
	return results, nil
}

// runLockstep makes attempts side by side: all dig, all are judged, and those that
// have missed dig again.
func (w *worker) runLockstep(ctx context.Context, first uint64, n int) ([]result, error) {
	if more := n - len(w.attempts); more > 0 {
		w.attempts = append(w.attempts, make([]attempt, more)...)
	}
	live, digs, results := make([]*attempt, n), make([]*dig, n), make([]result, n)
	for i := range live {
		live[i] = &w.attempts[i]
		if err := live[i].start(ctx, w.plan, first+uint64(i)); err != nil {
			return nil, err
		}
	}
	for len(live) > 0 {
		for i, a := range live {
			digs[i] = &a.dig
		}
		if err := digAll(ctx, w.batch, digs[:len(live)]); err != nil {
			return nil, err
		}
		w.drafts.Add(int64(len(live)))
		unfinished := live[:0]
		for _, a := range live {
			switch m, err := w.judge(ctx, &a.dig); {
			case err != nil:
				return nil, err
			case m == miss{}:
				if results[a.number-first], err = a.finish(ctx, w.plan); err != nil {
					return nil, err
				}
			case a.nextDraft(w.plan, m):
				unfinished = append(unfinished, a)
			}
		}
		live = unfinished
	}
	gaveUp := func(r result) bool { return r.puzzle.Symmetry == "" }
	return slices.DeleteFunc(results, gaveUp), nil
}

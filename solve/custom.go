package solve

import (
	"context"

	"github.com/ninefold/ninefold/solve/internal/general"
	"github.com/ninefold/ninefold/solve/internal/kernel"
	"github.com/ninefold/ninefold/sudoku"
)

// isCustom reports whether a layout has a size or a rule that only the general solver serves.
func isCustom(layout *sudoku.Layout) bool { return layout.Variant() == sudoku.VariantCustom }

// runGeneral gives each worker a custom job at a time. One that finds no more
// lends its core to those still at work, so a hard puzzle ends up with all of them.
func (p *workerPool) runGeneral(ctx context.Context, options Options) {
	if len(p.custom) == 0 {
		return
	}
	p.task = task{ctx: ctx, timeout: options.Timeout}
	idle := new(general.Cores)
	idle.Lend(max(p.maxThreads()-len(p.custom), 0))
	p.runStage(p.custom, 1, func(w *worker, t *task) {
		for job := t.next(); job != nil; job = t.next() {
			w.solveCustom(t, job, options, idle)
		}
		idle.Lend(1)
	})
}

func (w *worker) solveCustom(t *task, job *kernel.Job, options Options, idle *general.Cores) {
	ctx, cancel := withTimeout(t.ctx, t.timeout)
	defer cancel()
	puzzle := general.Puzzle{Givens: job.Givens, BannedCell: sudoku.Cell(job.BannedCell), BannedDigit: sudoku.Digit(job.BannedDigit)}
	limit := options.limit()
	switch {
	case options.First:
		limit = max(limit, 2)
	case options.Any:
		// Which solution several cores would meet first is a matter of timing.
		idle = new(general.Cores)
	}
	count, solution, err := w.general.Count(ctx, puzzle, limit, idle)
	if err == nil && options.First && count > 1 {
		solution, err = w.general.Least(ctx, puzzle, solution)
	}
	job.Count, job.CustomSolution, job.Done = count, &solution, err == nil
}

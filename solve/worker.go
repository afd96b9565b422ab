package solve

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/solve/internal/cover"
	"github.com/ninefold/ninefold/solve/internal/general"
	"github.com/ninefold/ninefold/solve/internal/kernel"
	"github.com/ninefold/ninefold/sudoku"
)

// worker is one goroutine's solvers. Each method empties a task's queue.
type worker struct {
	kernel   *kernel.Kernel
	planes   *kernel.Planes
	lanes    *kernel.Lanes
	portable cover.Solver
	general  general.Solver
}

// use makes the worker's engines those of a kernel.
func (w *worker) use(k *kernel.Kernel) *worker {
	if w.kernel != k {
		w.kernel, w.planes, w.lanes = k, nil, nil
	}
	return w
}

func (w *worker) runPlanes(t *task) {
	if w.planes == nil {
		w.planes = w.kernel.NewPlanes()
	}
	w.planes.Run(&t.Queue)
}

func (w *worker) runLanes(t *task) {
	if w.lanes == nil {
		w.lanes = w.kernel.NewLanes()
	}
	w.lanes.Run(&t.Queue)
}

// search counts each job with the portable solver, and keeps its first solution.
func (w *worker) search(t *task) {
	for job := t.next(); job != nil; job = t.next() {
		w.count(t, job)
	}
}

// findLeast gives each job its least solution.
func (w *worker) findLeast(t *task) {
	for job := t.next(); job != nil; job = t.next() {
		ctx, cancel := withTimeout(t.ctx, t.timeout)
		_, err := w.portable.Least(ctx, puzzleOf(job), &job.Solution)
		job.Done = err == nil
		cancel()
	}
}

func (w *worker) count(t *task, job *kernel.Job) {
	ctx, cancel := withTimeout(t.ctx, t.timeout)
	defer cancel()
	job.Count = 0
	puzzle := puzzleOf(job)
	// Locked candidates cost more than they save in a small grid, and in Sudoku X.
	puzzle.Locked = puzzle.Layout.Size() == 9 && puzzle.Layout != sudoku.X()
	err := w.portable.Search(ctx, puzzle, func(solution *rawgrid.Cells) bool {
		job.Count++
		if job.Count == 1 {
			job.Solution = *solution
		}
		return job.Count < t.Limit
	})
	job.Done = err == nil
}

// searchParts adds the jobs' solutions to the task's total.
func (w *worker) searchParts(t *task) {
	const solutionsPerReport = 256
	for job := t.next(); job != nil && !t.Reached(); job = t.next() {
		var found int64
		// The caller sees in the context whether the search was cut short.
		_ = w.portable.Search(t.ctx, puzzleOf(job), func(*rawgrid.Cells) bool {
			found++
			return found%solutionsPerReport != 0 || t.Add(solutionsPerReport)
		})
		t.Add(found % solutionsPerReport)
	}
}

// next claims a job, or returns nil at the end of the queue or the context.
func (t *task) next() *kernel.Job {
	from, to := t.Take(1)
	if from == to || t.ctx.Err() != nil {
		return nil
	}
	return t.Jobs[from]
}

func puzzleOf(job *kernel.Job) cover.Puzzle {
	return cover.Puzzle{
		Layout: job.Givens.Layout(), Givens: rawgrid.Of(&job.Givens),
		BannedCell: uint8(job.BannedCell), BannedDigit: job.BannedDigit,
	}
}

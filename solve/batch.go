package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ninefold/ninefold/internal/celltext"
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/solve/internal/kernel"
	"github.com/ninefold/ninefold/sudoku"
)

// Options says how a [Batch] works. The zero value solves every puzzle and
// proves its solution unique, on all cores.
type Options struct {
	// Limit is the count at which a puzzle's search stops. 0 means 2, which is
	// enough to tell one solution from many; 1 only asks whether there is any.
	Limit int64
	// First makes [Batch.Solution] answer a puzzle with many solutions as [First] does.
	First bool
	// Any makes [Batch.Solution] answer as [Any] does, and Limit is then 1. First overrides it.
	Any bool
	// Threads is the most goroutines to use; 0 means one for each core.
	Threads int
	// Timeout bounds the work on any one puzzle, give or take some milliseconds.
	// 0 means no bound.
	Timeout time.Duration
}

// Batch solves and counts many puzzles at once: add them, call [Batch.Run], and
// read each result by its puzzle's number, from 0 to Len()-1. Layouts may be mixed.
//
// Speed grows with the number of puzzles up to some thousands a thread. Each
// takes about 200 bytes, so work through a longer list in pieces, with
// [Batch.Reset] between them. A batch belongs to one goroutine at a time.
type Batch struct {
	options Options
	jobs    []kernel.Job
	pool    workerPool
	// freshClassics counts the jobs at the start that are classic and have not been run.
	freshClassics int
}

var errUnproven = errors.New("a limit of 1 finds no solution to report: use a higher limit, First or Any")

// NewBatch returns an empty batch.
func NewBatch(options Options) *Batch { return &Batch{options: options} }

// SetThreads changes [Options.Threads] for the runs to come.
func (b *Batch) SetThreads(n int) { b.options.Threads = n }

// Add appends a puzzle.
func (b *Batch) Add(puzzle sudoku.Grid) { b.add(&puzzle) }

// AddWithout appends a puzzle of which only the solutions without d in c count.
// That is the quick test of whether a given is needed: erase it, and ask with a
// limit of 1 for a solution that differs there.
func (b *Batch) AddWithout(puzzle sudoku.Grid, c sudoku.Cell, d sudoku.Digit) {
	job := b.add(&puzzle)
	if puzzle.Layout().Contains(c) && puzzle.Layout().Digits().Has(d) {
		job.BannedCell, job.BannedDigit = uint16(c), uint8(d)
	}
}

func (b *Batch) add(puzzle *sudoku.Grid) *kernel.Job {
	b.Grow(1)
	if b.freshClassics == len(b.jobs) && rawgrid.LayoutOf(puzzle) == sudoku.Classic() {
		b.freshClassics++
	}
	b.jobs = b.jobs[:len(b.jobs)+1]
	job := &b.jobs[len(b.jobs)-1]
	job.Givens = *puzzle
	job.Count, job.BannedDigit, job.Done, job.CustomSolution = 0, 0, false, nil
	return job
}

// Grow makes room for n more puzzles, so that adding them allocates nothing.
func (b *Batch) Grow(n int) {
	if n > cap(b.jobs)-len(b.jobs) {
		b.jobs = append(make([]kernel.Job, 0, 2*len(b.jobs)+n), b.jobs...)
	}
}

// Len returns the number of puzzles.
func (b *Batch) Len() int { return len(b.jobs) }

// Reset empties the batch and keeps its memory.
func (b *Batch) Reset() { b.jobs, b.freshClassics = b.jobs[:0], 0 }

// Run works out every puzzle's result. If it fails, which is when the context
// ends or an option is wrong, no puzzle has one.
func (b *Batch) Run(ctx context.Context) error {
	if o := b.options; o.Limit < 0 || o.Threads < 0 || o.Timeout < 0 {
		return fmt.Errorf("limit %d, threads %d, timeout %v: none may be negative", o.Limit, o.Threads, o.Timeout)
	}
	k, err := chosenKernel()
	if err == nil {
		err = b.pool.run(ctx, k, b.options, b.jobs, b.freshClassics)
		b.freshClassics = 0
	}
	if err != nil {
		for i := range b.jobs {
			b.jobs[i].Done = false
		}
	}
	return err
}

// Puzzle returns puzzle i, as it was added.
func (b *Batch) Puzzle(i int) sudoku.Grid { return b.jobs[i].Givens }

// TimedOut reports whether puzzle i has no result. After a successful
// [Batch.Run], only [Options.Timeout] can cause that.
func (b *Batch) TimedOut(i int) bool { return !b.jobs[i].Done }

// Count returns the number of solutions of puzzle i, or the limit if there are
// at least that many. It is 0 for a puzzle that [Batch.TimedOut].
func (b *Batch) Count(i int) int64 {
	if b.TimedOut(i) {
		return 0
	}
	return min(b.jobs[i].Count, b.options.limit())
}

// Solution returns the only solution of puzzle i. Otherwise it returns the
// puzzle, with [ErrNoSolution], [ErrManySolutions] or [ErrTimeout]. Under a
// limit of 1 it has a solution only with [Options.First] or [Options.Any].
func (b *Batch) Solution(i int) (sudoku.Grid, error) {
	job := &b.jobs[i]
	if err := b.failure(job); err != nil {
		return job.Givens, err
	}
	if job.CustomSolution != nil {
		return *job.CustomSolution, nil
	}
	solution := job.Givens
	*rawgrid.Of(&solution) = job.Solution
	return solution, nil
}

// AppendSolution appends the cells of puzzle i's [Batch.Solution], as [sudoku.Grid.AppendCells]
// would, but copies no grid. With an error it returns dst as it was.
func (b *Batch) AppendSolution(dst []byte, i int) ([]byte, error) {
	job := &b.jobs[i]
	if err := b.failure(job); err != nil {
		return dst, err
	}
	if rawgrid.LayoutOf(&job.Givens).Size() != rawgrid.MaxSize || job.CustomSolution != nil {
		solution, _ := b.Solution(i)
		return solution.AppendCells(dst), nil
	}
	start := len(dst)
	dst = slices.Grow(dst, rawgrid.MaxCells)[:start+rawgrid.MaxCells]
	celltext.Write((*celltext.Line)(dst[start:]), &job.Solution)
	return dst, nil
}

// failure returns why a job has no solution to report, or nil.
func (b *Batch) failure(job *kernel.Job) error {
	switch {
	case !job.Done:
		return ErrTimeout
	case job.Count == 0:
		return ErrNoSolution
	case b.options.First, b.options.Any, job.Count == 1 && b.options.Limit != 1:
		return nil
	case b.options.Limit == 1:
		return errUnproven
	}
	return ErrManySolutions
}

func (o *Options) limit() int64 {
	switch {
	case o.Any && !o.First:
		return 1
	case o.Limit == 0:
		return 2
	default:
		return o.Limit
	}
}

package solve

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/solve/internal/kernel"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	// splitThreshold is the count at which one thread stops, and the puzzle is
	// counted again in parts.
	splitThreshold = 2048
	// jobsPerThread is the least work that is worth another goroutine.
	jobsPerThread = 8
)

// workerPool passes jobs down the line of solvers, each taking what the one before
// gave up: the plane engine, the lane engine, the portable solver, and last a
// count in parts. A puzzle of a custom layout goes to the general solver instead.
type workerPool struct {
	own     worker // of the calling goroutine
	threads int
	task    task
	// The jobs that the kernels are to try, those that they leave, and those of the general solver.
	classic, x, windoku, rest, custom []*kernel.Job
	counts                            []int64 // kept aside while the least solutions are sought
}

// spareWorkers holds the workers of all other goroutines, so that their memory grows
// with the cores in use and not with the batches.
var spareWorkers = sync.Pool{New: func() any { return new(worker) }}

// task is what the workers of one stage share.
type task struct {
	kernel.Queue
	ctx     context.Context
	timeout time.Duration
}

func (t *task) isOver() bool { return t.Reached() || t.ctx.Err() != nil }

// run works out the jobs, of which the first freshClassics are known to be classic and not done.
func (p *workerPool) run(ctx context.Context, k *kernel.Kernel, options Options, jobs []kernel.Job, freshClassics int) error {
	p.own.use(k)
	p.threads = options.Threads
	limit := options.limit()
	// Which solution a kernel meets first depends on the CPU, so a named variant gets its least for Any too.
	wantsLeast := options.First || options.Any
	if wantsLeast {
		// The quickest solution to find is sure to be the least only if it is unique.
		limit = max(limit, 2)
	}
	p.task = task{Queue: kernel.Queue{Limit: limit, Stop: ctx.Done()}, ctx: ctx, timeout: options.Timeout}
	defer func() { p.task.ctx = nil }()

	p.custom = p.custom[:0]
	p.route(jobs, freshClassics, func(*kernel.Job) bool { return true })
	p.rest = append(p.rest, p.runLanes(p.runPlanes(p.classic))...)
	p.runVariants()
	p.task.Limit = min(limit, splitThreshold)
	p.runStage(p.rest, jobsPerThread, (*worker).search)
	for _, job := range p.rest {
		if job.Done && job.Count == splitThreshold && limit > splitThreshold {
			p.countInParts(ctx, job, limit)
		}
	}
	if wantsLeast {
		p.findLeast(ctx, jobs)
	}
	p.runGeneral(ctx, options)
	return ctx.Err()
}

// findLeast gives each job with several solutions the least of them.
func (p *workerPool) findLeast(ctx context.Context, jobs []kernel.Job) {
	p.counts = p.counts[:0]
	for i := range jobs {
		p.counts = append(p.counts, jobs[i].Count)
	}
	p.task = task{Queue: kernel.Queue{Limit: 1, Stop: ctx.Done(), InOrder: true}, ctx: ctx, timeout: p.task.timeout}
	p.route(jobs, 0, func(job *kernel.Job) bool { return job.Done && job.Count > 1 })
	p.rest = append(p.rest, p.runPlanes(p.classic)...)
	p.runVariants()
	p.runStage(p.rest, jobsPerThread, (*worker).findLeast)
	for i, count := range p.counts {
		jobs[i].Count = count
	}
}

// route marks the wanted jobs as not done, and sorts them by the solver that is to try them first.
// The first freshClassics need neither, so their memory is not touched.
func (p *workerPool) route(jobs []kernel.Job, freshClassics int, wanted func(*kernel.Job) bool) {
	p.classic, p.x, p.windoku, p.rest = p.classic[:0], p.x[:0], p.windoku[:0], p.rest[:0]
	for i := range freshClassics {
		p.classic = append(p.classic, &jobs[i])
	}
	for i := freshClassics; i < len(jobs); i++ {
		job := &jobs[i]
		if !wanted(job) {
			continue
		}
		job.Done = false
		switch layout := rawgrid.LayoutOf(&job.Givens); {
		case layout == sudoku.Classic():
			p.classic = append(p.classic, job)
		case layout == sudoku.X():
			p.x = append(p.x, job)
		case layout == sudoku.Windoku():
			p.windoku = append(p.windoku, job)
		case isCustom(layout):
			p.custom = append(p.custom, job)
		default:
			p.rest = append(p.rest, job)
		}
	}
}

// runVariants does what the plane engine can of the X and windoku jobs.
func (p *workerPool) runVariants() {
	p.rest = append(p.rest, p.runPlanes(p.x)...)
	p.rest = append(p.rest, p.runPlanes(p.windoku)...)
}

// runPlanes does what the plane engine can of some jobs of one layout, and returns the
// others in the same memory. So does runLanes.
func (p *workerPool) runPlanes(jobs []*kernel.Job) []*kernel.Job {
	slots := p.own.kernel.Slots()
	if len(jobs) < slots/4 || p.task.isOver() {
		return jobs
	}
	p.task.Fill(jobs)
	p.runStage(jobs, slots, (*worker).runPlanes)
	// The unfinished jobs are mostly among the last. Seeking them from the end spares
	// a look at the others, which have gone from the cache.
	first := len(jobs)
	for left := p.task.Unfinished(); left > 0; first-- {
		if !jobs[first-1].Done {
			left--
		}
	}
	return unfinished(jobs[first:])
}

func (p *workerPool) runLanes(jobs []*kernel.Job) []*kernel.Job {
	if p.own.kernel.HasLanes() {
		p.runStage(jobs, 4*jobsPerThread, (*worker).runLanes)
	}
	return unfinished(jobs)
}

func unfinished(jobs []*kernel.Job) []*kernel.Job {
	return slices.DeleteFunc(jobs, func(job *kernel.Job) bool { return job.Done })
}

// runStage has workers empty a queue of the jobs. It starts as many as get
// perWorker jobs each, up to the limit on threads: 100 jobs at 32 each get three.
func (p *workerPool) runStage(jobs []*kernel.Job, perWorker int, work func(*worker, *task)) {
	if len(jobs) == 0 || p.task.isOver() {
		return
	}
	p.task.Fill(jobs)
	n := 1
	if len(jobs) >= 2*perWorker {
		n = min(p.maxThreads(), len(jobs)/perWorker)
	}
	if n == 1 {
		work(&p.own, &p.task)
		return
	}
	var running sync.WaitGroup
	for range n - 1 {
		running.Go(func() {
			w := spareWorkers.Get().(*worker)
			defer spareWorkers.Put(w)
			work(w.use(p.own.kernel), &p.task)
		})
	}
	work(&p.own, &p.task)
	running.Wait()
}

func (p *workerPool) maxThreads() int {
	if cores := runtime.GOMAXPROCS(0); p.threads == 0 || p.threads > cores {
		return cores
	}
	return p.threads
}

// withTimeout bounds a context by a timeout, unless that is 0.
func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, timeout)
}

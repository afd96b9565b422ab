package kernel

import (
	"sync/atomic"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// Job is a puzzle and what has been found out about it.
type Job struct {
	Givens sudoku.Grid
	Count  int64
	// If BannedDigit is not 0, only solutions without it in BannedCell count.
	BannedCell  uint16
	BannedDigit uint8
	// Done says that Count is final. An engine that gives up leaves it false.
	Done bool

	polls uint16 // how often a poll has found the job at work

	// Solution is the first one found, and so the only one if Count is 1 and the
	// limit is higher. It is not written under a limit of 1.
	Solution rawgrid.Cells
	// CustomSolution stands in for Solution under a custom layout, which may have more cells.
	CustomSolution *sudoku.Grid
}

// Queue hands jobs to the engines of one or more goroutines.
type Queue struct {
	Jobs []*Job
	// Limit is the count at which a job is done.
	Limit int64
	// Stop ends the work when it is closed, and leaves the jobs undefined.
	Stop <-chan struct{}
	// Parts says that the jobs are the parts of one count. Their solutions are
	// added up, and all work ends when the total reaches Limit. A part has used
	// its budget only if it has stopped yielding solutions.
	Parts bool
	// InOrder, which only [Planes] obeys, has every guess go to the first open
	// cell. The first solution is then the least, and is written under any limit.
	InOrder bool

	total   atomic.Int64
	taken   atomic.Int64
	givenUp atomic.Int64
	reached atomic.Bool
}

func (q *Queue) keepsSolution() bool { return q.InOrder || q.Limit > 1 && !q.Parts }

// Fill replaces the queue's jobs.
func (q *Queue) Fill(jobs []*Job) {
	q.Jobs = jobs
	q.taken.Store(0)
	q.givenUp.Store(0)
}

// Add adds to the total, and reports whether more solutions are wanted. The
// total can fall, when a part is given up, but having reached the limit is final.
func (q *Queue) Add(solutions int64) bool {
	if q.total.Add(solutions) >= q.Limit {
		q.reached.Store(true)
	}
	return !q.Reached()
}

// Total returns the solutions of all parts, up to the limit.
func (q *Queue) Total() int64 {
	if q.Reached() {
		return q.Limit
	}
	return q.total.Load()
}

// Reached reports whether the parts of a count have had Limit solutions.
func (q *Queue) Reached() bool { return q.reached.Load() }

// Take claims up to n jobs, and returns their range in Jobs.
func (q *Queue) Take(n int) (from, to int) {
	to = int(q.taken.Add(int64(n)))
	return min(to-n, len(q.Jobs)), min(to, len(q.Jobs))
}

// Unfinished returns how many jobs the plane engines have given up or not taken.
func (q *Queue) Unfinished() int {
	return int(q.givenUp.Load()) + max(0, len(q.Jobs)-int(q.taken.Load()))
}

// progress is one engine's link to a queue, with what it has yet to report.
type progress struct {
	*Queue
	found int64
}

func (p *progress) start(job *Job) { job.Count, job.Done, job.polls = 0, true, 0 }

// record counts a solution, and reports whether the job has reached the limit.
func (p *progress) record(job *Job) bool {
	job.Count++
	p.found++
	if p.Parts {
		job.polls = 0
	}
	return job.Count >= p.Limit
}

func (p *progress) giveUp(job *Job) {
	p.found -= job.Count
	job.Count, job.Done = 0, false
	p.givenUp.Add(1)
}

// report passes on the solutions found, and says whether to go on.
func (p *progress) report() bool {
	found := p.found
	p.found = 0
	if p.Parts && !p.Add(found) {
		return false
	}
	select {
	case <-p.Stop:
		return false
	default:
		return true
	}
}

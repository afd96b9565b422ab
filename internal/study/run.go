package study

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
)

// Plan says what to measure, and how.
type Plan struct {
	Algorithms []Algorithm
	// Repeats is how often each puzzle is timed, at least 1.
	Repeats int
	// Timeout bounds each solve; 0 means no bound.
	Timeout time.Duration
	// Progress, if set, is told of further solves done, some ten times a second
	// and never during one.
	Progress func(solves int)
}

// Solves returns the number of solves that [Plan.Progress] will be told of in all.
func (p Plan) Solves(sample Sample) int { return sample.Len() * len(p.Algorithms) * p.Repeats }

// Run times each algorithm to its first solution of each puzzle, one solve at a
// time, and checks every answer. With an error, which may be the context's, the
// report still holds the bands that were finished.
func Run(ctx context.Context, sample Sample, plan Plan) (*Report, error) {
	report := &Report{Plan: plan, Machine: describeMachine(), Date: time.Now()}
	r := runner{Plan: plan, watchdog: newWatchdog(ctx, plan.Timeout)}
	defer r.watchdog.close()
	for _, band := range bands {
		if len(sample[band]) == 0 {
			continue
		}
		results, err := r.measureBand(sample[band])
		if err != nil {
			return report, err
		}
		report.Bands = append(report.Bands, results)
	}
	return report, nil
}

type runner struct {
	Plan
	watchdog *watchdog
}

// trial is what became of one puzzle under one algorithm.
type trial struct {
	times           []time.Duration // one a repeat
	work            int64
	stuck, timedOut bool
}

// series is the trials of one algorithm in one band.
type series struct {
	algorithm          Algorithm
	trials             []trial
	solves             int
	allocations, bytes uint64
}

// measureBand lets the algorithms take turns within each repeat, so that a slow
// spell of the machine falls on them all.
func (r *runner) measureBand(cases []Case) (BandResults, error) {
	all := make([]series, len(r.Algorithms))
	for i, a := range r.Algorithms {
		all[i] = series{algorithm: a, trials: make([]trial, len(cases))}
		for j := range cases {
			all[i].trials[j].times = make([]time.Duration, 0, r.Repeats)
		}
	}
	for range r.Repeats {
		for i := range all {
			if err := r.pass(&all[i], cases); err != nil {
				return BandResults{}, err
			}
		}
	}
	for i := range all {
		r.countWorkUntimed(&all[i], cases)
	}
	return summariseBand(cases, all), r.watchdog.parent.Err()
}

// countWorkUntimed fills in the work of an algorithm that has a counter.
func (r *runner) countWorkUntimed(s *series, cases []Case) {
	if s.algorithm.counter == nil {
		return
	}
	for i, c := range cases {
		result, _ := s.algorithm.counter.Search(r.watchdog.arm(), c.Puzzle, 1) // after a timeout, the work so far
		r.watchdog.disarm()
		s.trials[i].work = result.Work
	}
}

// pass solves every case once.
func (r *runner) pass(s *series, cases []Case) error {
	runtime.GC() // no algorithm should pay for another's garbage
	r.warmUp(s.algorithm, cases)
	for done := 0; done < len(cases); {
		n, err := r.timeSlice(s, s.trials[done:], cases[done:])
		if err != nil {
			return err
		}
		done += n
		if r.Progress != nil {
			r.Progress(n)
		}
	}
	return nil
}

// warmUp solves untimed for a moment, to fill caches and pools. It ignores the
// answers, since the same puzzles are about to be solved and checked.
func (r *runner) warmUp(a Algorithm, cases []Case) {
	const warmUpTime, maxCases = 10 * time.Millisecond, 20
	ctx, cancel := context.WithTimeout(r.watchdog.parent, warmUpTime)
	defer cancel()
	for _, c := range cases[:min(len(cases), maxCases)] {
		_, _ = a.search.Search(ctx, c.Puzzle, 1)
		if ctx.Err() != nil {
			return
		}
	}
}

// timeSlice solves cases for a tenth of a second, and returns how many. Nothing in
// it allocates except the algorithm, so the process's count is the algorithm's.
func (r *runner) timeSlice(s *series, trials []trial, cases []Case) (n int, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for start := time.Now(); err == nil && n < len(cases) && time.Since(start) < time.Second/10; n++ {
		if !trials[n].timedOut { // a puzzle that timed out is not tried again
			err = r.attempt(s.algorithm, &cases[n], &trials[n])
			s.solves++
		}
	}
	runtime.ReadMemStats(&after)
	s.allocations += after.Mallocs - before.Mallocs
	s.bytes += after.TotalAlloc - before.TotalAlloc
	return n, err
}

// ErrWrongAnswer says that an algorithm contradicted the default solver.
var ErrWrongAnswer = errors.New("wrong answer")

// attempt times one solve and checks its answer.
func (r *runner) attempt(a Algorithm, c *Case, t *trial) error {
	ctx := r.watchdog.arm()
	start := time.Now()
	result, err := a.search.Search(ctx, c.Puzzle, 1)
	elapsed := time.Since(start)
	r.watchdog.disarm()

	t.work = result.Work
	t.times = append(t.times, elapsed)
	switch {
	case r.watchdog.parent.Err() != nil:
		return r.watchdog.parent.Err()
	case errors.Is(err, context.Canceled):
		t.timedOut = true
	case errors.Is(err, logic.ErrStuck):
		t.stuck = true
	case err != nil:
		return fmt.Errorf("%s failed on %v: %w", a.Name, c.Puzzle, err)
	case result.Count != 1 || !result.Solution.Equal(c.Solution):
		return wrongAnswer(a, c, result)
	case r.Timeout > 0 && elapsed > r.Timeout: // done before it looked at the context
		t.timedOut = true
	}
	return nil
}

func wrongAnswer(a Algorithm, c *Case, result solve.Result) error {
	answer := "no solution"
	if result.Count > 0 {
		answer = result.Solution.String()
	}
	return fmt.Errorf("%w: for %v, %s gave %s", ErrWrongAnswer, c.Puzzle, a.Name, answer)
}

// watchdog bounds one solve after another. Unlike context.WithTimeout, it
// allocates only when a solve runs out of time.
type watchdog struct {
	parent  context.Context
	timeout time.Duration
	ctx     context.Context
	cancel  context.CancelFunc
	timer   *time.Timer
}

func newWatchdog(parent context.Context, timeout time.Duration) *watchdog {
	w := &watchdog{parent: parent, timeout: timeout}
	w.renew()
	return w
}

func (w *watchdog) renew() {
	w.ctx, w.cancel = context.WithCancel(w.parent)
	w.timer = time.AfterFunc(time.Hour, w.cancel)
	w.timer.Stop()
}

// arm returns a context that ends after the timeout, unless disarm comes first.
func (w *watchdog) arm() context.Context {
	if w.timeout > 0 {
		w.timer.Reset(w.timeout)
	}
	return w.ctx
}

func (w *watchdog) disarm() {
	if w.timeout > 0 && !w.timer.Stop() {
		w.renew()
	}
}

func (w *watchdog) close() { w.cancel() }

package generate

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// maxChunkSize is the most attempts that a worker makes side by side. It is
	// many times the solver's lanes, so that few passes find a lane empty.
	maxChunkSize = 1024
	// chunkTime is about how long a worker should go without reporting.
	chunkTime = 100 * time.Millisecond
	// chunksAhead is how many chunks, for each thread, may end before an earlier one.
	chunksAhead = 16
	// progressTime is the time between calls of Order.Progress.
	progressTime = 100 * time.Millisecond
)

// A chunk is a range of attempts that one worker makes side by side.
type chunk struct {
	first, attempts uint64
	worker          *worker
	// These are set once the chunk has ended.
	found []result
	took  time.Duration
	err   error
}

// A run shares the attempts of a plan among threads, and delivers what they
// find in the order of the attempts. An attempt depends on nothing but the plan
// and its own number, so how they are shared, which follows the clock, cannot
// change the output.
type run struct {
	*plan
	wanted int
	yield  func(Puzzle) bool

	threads    int
	idle       []*worker
	running    int
	ended      chan *chunk
	waiting    map[uint64]*chunk // ended but not delivered, by first attempt
	numWaiting int               // the results in waiting
	chunkSize  uint64            // how many attempts fit in chunkTime

	begun, done uint64 // attempts
	lastNew     uint64 // the attempt that gave the last new puzzle
	delivered   int
	drafts      atomic.Int64
	seen        seenSet
}

// deliver calls yield with n puzzles, or until it returns false.
func (p *plan) deliver(ctx context.Context, n int, yield func(Puzzle) bool) error {
	r := &run{plan: p, wanted: n, yield: yield, chunkSize: 1, waiting: map[uint64]*chunk{}, seen: newSeenSet(p)}
	r.threads = runtime.GOMAXPROCS(0)
	if p.Threads > 0 {
		r.threads = min(r.threads, p.Threads)
	}
	r.ended = make(chan *chunk, r.threads)
	ctx, cancel := context.WithCancel(ctx)
	defer func() {
		cancel()
		for range r.running {
			<-r.ended
		}
	}()
	var tick <-chan time.Time
	if p.Progress != nil {
		ticker := time.NewTicker(progressTime)
		defer ticker.Stop()
		tick = ticker.C
	}
	for r.delivered < r.wanted {
		for r.running < r.threads && len(r.waiting) < chunksAhead*r.threads && r.delivered+r.numWaiting < r.wanted {
			r.startChunk(ctx)
		}
		select {
		case <-tick:
			p.Progress(Progress{Found: r.delivered, Tried: r.drafts.Load()})
		case s := <-r.ended:
			if err := r.finishChunk(s); err != nil {
				return err
			}
		}
	}
	return nil
}

// startChunk starts a chunk, of no more attempts than seem to be still needed.
func (r *run) startChunk(ctx context.Context) {
	perPuzzle := (r.done + 1) / uint64(r.delivered+1)
	needed := uint64(min(r.wanted-r.delivered, maxChunkSize*r.threads)) * max(1, perPuzzle)
	c := &chunk{first: r.begun, attempts: max(1, min(r.chunkSize, needed/uint64(r.threads)))}
	if last := len(r.idle) - 1; last >= 0 {
		c.worker, r.idle = r.idle[last], r.idle[:last]
	} else {
		c.worker = newWorker(r.plan, &r.drafts)
	}
	r.begun += c.attempts
	r.running++
	go func() {
		start := time.Now()
		c.found, c.err = c.worker.work(ctx, c.first, int(c.attempts))
		c.took = time.Since(start)
		r.ended <- c
	}()
}

// finishChunk takes in a chunk, and delivers every puzzle whose turn has come.
func (r *run) finishChunk(c *chunk) error {
	r.running--
	r.idle = append(r.idle, c.worker)
	if c.err != nil {
		return c.err
	}
	fitting := c.attempts * uint64(chunkTime) / uint64(max(c.took, 1))
	if r.custom == nil && !r.hasPattern() { // only digs gain from being made side by side
		r.chunkSize = max(1, min(fitting, 4*r.chunkSize, maxChunkSize))
	}
	r.waiting[c.first] = c
	r.numWaiting += len(c.found)
	for c := r.waiting[r.done]; c != nil; c = r.waiting[r.done] {
		delete(r.waiting, r.done)
		r.numWaiting -= len(c.found)
		for _, f := range c.found {
			if err := r.offer(f); err != nil || r.delivered == r.wanted {
				return err
			}
		}
		r.done += c.attempts
	}
	return r.checkExhausted(r.done)
}

// offer delivers a result, unless the run has had that puzzle already.
func (r *run) offer(res result) error {
	if err := r.checkExhausted(res.attempt); err != nil || !r.seen.add(res.puzzle.Grid) {
		return err
	}
	r.delivered++
	r.lastNew = res.attempt
	if !r.yield(res.puzzle) {
		r.wanted = r.delivered
	}
	return nil
}

// checkExhausted ends a run that has long found nothing new, where there is no
// telling beforehand what exists. The 4x4 jigsaws are few enough to run out, but have
// too many layouts to count. Of most mixes of rules, little is known at all.
func (r *run) checkExhausted(attempt uint64) error {
	patience := uint64(1000)
	switch {
	case r.custom != nil:
		patience = r.customPatience()
		if r.delivered > 0 {
			patience *= 20 // such puzzles exist, so a long run of failures is only bad luck
		}
	case r.geometry != nil || r.Size > 4:
		return nil
	}
	switch {
	case attempt-r.lastNew < patience+uint64(r.delivered):
		return nil
	case r.delivered == 0:
		return impossible("a long search found no %s puzzle that fits it", r.rulesName())
	}
	return impossible("a long search found only %d different %s puzzles that fit it", r.delivered, r.rulesName())
}

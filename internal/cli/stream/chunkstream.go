package stream

import (
	"cmp"
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ninefold/ninefold/solve"
)

// The quickest commands stream their input in chunks. Each worker has one, which so stays in
// its core's cache, and takes it through all stages again and again: gather, parse, work and
// write. They take turns at gathering, which mostly just marks off some text, and at writing.
//
// Quick puzzles cost less to solve than to pass between cores, so their chunks
// are solved side by side, on one thread each. Any other chunk waits for those
// before it, and then has all threads.

const (
	// Up to threadsInLimit threads share heapLimit, which has garbage collected before the
	// process reaches 64 MB. More than that have heapPerThread each.
	heapLimit      = 38 << 20
	threadsInLimit = 32
	heapPerThread  = 2 << 20

	// A chunk grows from one puzzle to largestChunk while it is solved within
	// chunkTime, so slow answers still come steadily. slowWorkers take them.
	largestChunk = 16384
	chunkTime    = 400 * time.Millisecond
	slowWorkers  = 2
	// A puzzle is quick if it takes one thread less than quickTime. A chunk of them
	// is sized for quickChunkTime, and starts again on all threads after quickTimeout.
	quickTime      = 10 * time.Microsecond
	quickChunkTime = 25 * time.Millisecond
	quickTimeout   = 100 * time.Millisecond
	// One thread gains from the smaller chunks of quick puzzles only if memory is much of their cost.
	quickTimeAlone = time.Microsecond
	// The threads share quickPuzzles between their chunks, up to largestQuickChunk each.
	// With a heap of their own they have roomyQuickChunk each.
	quickPuzzles      = 32768
	largestQuickChunk = 16384
	roomyQuickChunk   = 4096
	// A custom puzzle may take a million times as long as a classic one, and a hundred
	// times the memory. So their number in a chunk is bounded apart, and grows more
	// slowly, up to maxCustoms of them or maxCustomText bytes of their lines.
	maxCustoms    = 256
	maxCustomText = 256 << 10
)

type chunkStream struct {
	*Pipeline
	options     solve.Options
	keepsTitles bool
	// work is a chunk's side-by-side stage. earlier closes when all chunks before it have passed that.
	work  func(ctx context.Context, c *chunk, earlier <-chan struct{}) error
	write func(context.Context, *chunk) error
	// needsHeap says that memory cannot be held to heapLimit.
	needsHeap bool
	// largestQuick bounds a chunk of quick puzzles.
	largestQuick int
	// answerBytes is the room that a chunk makes for each answer.
	answerBytes int

	// What the latest chunk suggests for the next.
	size, customs atomic.Int64
	isQuick       atomic.Bool

	workers sync.WaitGroup
	fail    context.CancelCauseFunc
	// liftHeapLimit makes room for the general solver. One search can need more than
	// heapLimit, and the collector would then never rest.
	liftHeapLimit func()

	gathering sync.Mutex // guards the rest
	source    *gatherer
	latest    milestones // of the chunk last gathered
	// resting has the chunks of the further workers, while the puzzles are not quick.
	resting []*chunk
}

// milestones are closed once a chunk and all before it have passed a stage.
type milestones struct{ worked, written chan struct{} }

func newMilestones() milestones { return milestones{make(chan struct{}), make(chan struct{})} }

func newChunkStream(p *Pipeline, options solve.Options, keepsTitles bool) *chunkStream {
	s := &chunkStream{Pipeline: p, options: options, keepsTitles: keepsTitles, largestQuick: largestQuickChunk}
	s.answerBytes = lineBytes
	if keepsTitles {
		s.answerBytes = jsonLineBytes
	}
	s.size.Store(1)
	s.customs.Store(1)
	return s
}

// run takes the whole input through the stages.
func (s *chunkStream) run() error {
	// Reading and writing count towards the threads too.
	oldThreads := runtime.GOMAXPROCS(s.threads)
	defer runtime.GOMAXPROCS(oldThreads)
	oldLimit := debug.SetMemoryLimit(-1) // a negative limit only asks
	defer debug.SetMemoryLimit(oldLimit)
	if !s.needsHeap {
		debug.SetMemoryLimit(min(oldLimit, s.heapLimit()))
	}
	s.liftHeapLimit = sync.OnceFunc(func() { debug.SetMemoryLimit(oldLimit) })
	ctx, fail := context.WithCancelCause(s.in.Context())
	defer fail(nil)

	s.fail, s.source, s.latest = fail, newGatherer(ctx, s.in, &s.size), newMilestones()
	close(s.latest.worked)
	close(s.latest.written)
	// A few more workers than threads keep those busy while some wait to write.
	workers := s.threads + s.threads/8
	for range workers - slowWorkers {
		s.resting = append(s.resting, s.newChunk())
	}
	for range min(workers, slowWorkers) {
		s.startWorker(ctx, s.newChunk(), false)
	}
	s.workers.Wait()
	return cmp.Or(s.in.Context().Err(), context.Cause(ctx))
}

func (s *chunkStream) newChunk() *chunk {
	return &chunk{batch: solve.NewBatch(s.options), keepsTitles: s.keepsTitles, answerBytes: s.answerBytes}
}

func (s *chunkStream) startWorker(ctx context.Context, c *chunk, onlyWhileQuick bool) {
	s.workers.Go(func() {
		for {
			before, ok := s.gather(ctx, c, onlyWhileQuick)
			if !ok {
				return
			}
			if err := s.process(ctx, c, before); err != nil {
				s.fail(err)
				return
			}
		}
	})
}

// gather refills a worker's chunk, and returns the milestones of the one before it. It reports
// false if the worker is to stop.
func (s *chunkStream) gather(ctx context.Context, c *chunk, onlyWhileQuick bool) (before milestones, ok bool) {
	s.gathering.Lock()
	defer s.gathering.Unlock()
	isQuick, maxCustoms := s.isQuick.Load(), int(s.customs.Load())
	if onlyWhileQuick {
		maxCustoms = 1
		if !isQuick {
			s.resting = append(s.resting, c)
			return before, false
		}
	}
	if !s.source.gather(ctx, c, s.largest(isQuick), maxCustoms) {
		return before, false
	}
	if c.customs > 0 {
		s.liftHeapLimit()
	}
	if isQuick {
		for _, resting := range s.resting {
			s.startWorker(ctx, resting, true)
		}
		s.resting = s.resting[:0]
	}
	before, c.milestones = s.latest, newMilestones()
	s.latest = c.milestones
	return before, true
}

// largest returns how many puzzles a chunk may have.
func (s *chunkStream) largest(isQuick bool) (puzzles int) {
	switch {
	case !isQuick:
		puzzles = largestChunk
	case s.threads > threadsInLimit:
		puzzles = min(roomyQuickChunk, s.largestQuick)
	default:
		puzzles = min(quickPuzzles/s.threads, s.largestQuick)
	}
	if s.keepsTitles { // as JSON does, whose lines are longer
		puzzles = puzzles * 2 / 3
	}
	return puzzles
}

func (s *chunkStream) heapLimit() int64 {
	if s.threads > threadsInLimit {
		return int64(s.threads) * heapPerThread
	}
	return heapLimit
}

// process takes a gathered chunk through the other stages.
func (s *chunkStream) process(ctx context.Context, c *chunk, before milestones) error {
	c.parse()
	if c.len() > 0 { // a span may be void
		if err := s.work(ctx, c, before.worked); err != nil {
			return err
		}
	}
	if err := await(ctx, before.worked); err != nil {
		return err
	}
	close(c.worked)
	if err := await(ctx, before.written); err != nil {
		return err
	}
	if err := s.writeChunk(ctx, c); err != nil {
		return err
	}
	close(c.written)
	return nil
}

func (s *chunkStream) writeChunk(ctx context.Context, c *chunk) error {
	err := s.write(ctx, c)
	s.bar.Add(c.len())
	return cmp.Or(s.Out.Flush(), err)
}

// resize sizes the next chunk by how long c took on some threads.
func (s *chunkStream) resize(c *chunk, elapsed time.Duration, threads int, isQuick bool) {
	n := int64(c.len())
	each := elapsed/time.Duration(n) + 1
	fitsInTime, largest, fewest := int64(chunkTime/each), int64(largestChunk), int64(1)
	if isQuick && s.threads > 1 {
		fitsInTime = int64(quickChunkTime / (each * time.Duration(threads)))
	}
	if c.customs > 0 {
		customs := s.customsAfter(c, elapsed)
		s.customs.Store(customs)
		largest = min(largest, n*customs/int64(c.customs))
		fewest = int64(s.threads) // threads gain more from a puzzle each than from sharing one
	}
	// Growth is bounded, since a few quick puzzles say little about the rest.
	const maxGrowth = 64
	grown := max(maxGrowth*n, s.size.Load())
	s.size.Store(max(fewest, min(fitsInTime, grown, largest)))
}

// customsAfter returns how many custom puzzles a chunk may have after c, which had some.
func (s *chunkStream) customsAfter(c *chunk, elapsed time.Duration) int64 {
	const maxGrowth = 4
	fitsInTime := int(chunkTime / (elapsed/time.Duration(c.customs) + 1))
	fitsInMemory := maxCustomText / (c.customText / c.customs)
	grown := max(maxGrowth*c.customs, int(s.customs.Load()))
	return int64(max(s.threads, min(fitsInTime, fitsInMemory, grown, maxCustoms)))
}

// receive waits for a value. It reports false if the channel is closed or the
// context ends.
func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok
}

// await waits for a milestone, or returns the context's error.
func await(ctx context.Context, milestone <-chan struct{}) error {
	receive(ctx, milestone)
	return ctx.Err()
}

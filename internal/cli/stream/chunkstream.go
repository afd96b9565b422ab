package stream

import (
	"cmp"
	"context"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ninefold/ninefold/solve"
)

// The quickest commands stream their input in chunks. One goroutine gathers each chunk,
// mostly as text that is not yet parsed, and starts another to parse it, work on it and write it in
// its turn. A limit on the chunks under way bounds the memory.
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
	// chunkTime, so slow answers still come steadily. Up to slowChunks are under way.
	largestChunk = 16384
	chunkTime    = 400 * time.Millisecond
	slowChunks   = 2
	// A puzzle is quick if it takes one thread less than quickTime. A chunk of them
	// is sized for quickChunkTime, and starts again on all threads after quickTimeout.
	quickTime      = 10 * time.Microsecond
	quickChunkTime = 25 * time.Millisecond
	quickTimeout   = 100 * time.Millisecond
	// The threads share quickPuzzles between their chunks, up to largestQuickChunk each.
	// With a heap of their own they have roomyQuickChunk each.
	quickPuzzles      = 32768
	largestQuickChunk = 8192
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

	// What the latest chunk suggests for the next.
	size, customs atomic.Int64
	isQuick       atomic.Bool

	underWay []*chunk // the oldest first
	spare    []*chunk
}

// milestones are closed once a chunk and all before it have passed a stage.
type milestones struct{ worked, written chan struct{} }

func newMilestones() milestones { return milestones{make(chan struct{}), make(chan struct{})} }

func newChunkStream(p *Pipeline, options solve.Options, keepsTitles bool) *chunkStream {
	s := &chunkStream{Pipeline: p, options: options, keepsTitles: keepsTitles}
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
	ctx, fail := context.WithCancelCause(s.in.Context())
	defer fail(nil)

	source := newGatherer(ctx, s.in, &s.size)
	var running sync.WaitGroup
	latest := newMilestones()
	close(latest.worked)
	close(latest.written)
	for {
		mostUnderWay, largest := s.limits(s.isQuick.Load())
		c := s.freeChunk(ctx, mostUnderWay)
		if c == nil || !source.gather(ctx, c, largest, int(s.customs.Load())) {
			break
		}
		if c.customs > 0 {
			// One search of the general solver can need more than heapLimit, and the collector would then never rest.
			debug.SetMemoryLimit(oldLimit)
		}
		before := latest
		latest = newMilestones()
		c.milestones = latest
		s.underWay = append(s.underWay, c)
		running.Go(func() {
			if err := s.process(ctx, c, before); err != nil {
				fail(err)
			}
		})
	}
	running.Wait()
	return cmp.Or(s.in.Context().Err(), context.Cause(ctx))
}

// freeChunk waits until fewer than some number of chunks are under way, and returns
// another. It returns nil if the context ends.
func (s *chunkStream) freeChunk(ctx context.Context, mostUnderWay int) *chunk {
	for len(s.underWay) >= mostUnderWay {
		if await(ctx, s.underWay[0].written) != nil {
			return nil
		}
		s.spare = append(s.spare, s.underWay[0])
		s.underWay = slices.Delete(s.underWay, 0, 1)
	}
	if len(s.spare) == 0 {
		return &chunk{batch: solve.NewBatch(s.options), keepsTitles: s.keepsTitles}
	}
	// The largest goes first, so that no more than slowChunks ever grow to largestChunk.
	slices.SortFunc(s.spare, func(a, b *chunk) int { return b.room - a.room })
	c := s.spare[0]
	s.spare = slices.Delete(s.spare, 0, 1)
	return c
}

// limits returns how many chunks may be under way, and how many puzzles each may have.
func (s *chunkStream) limits(isQuick bool) (chunks, puzzles int) {
	// A few more than the threads keep those at work while some chunks wait to be written.
	chunks = s.threads + 1 + s.threads/16
	switch {
	case s.threads == 1 || !isQuick:
		chunks, puzzles = min(s.threads, slowChunks), largestChunk
	case s.threads > threadsInLimit:
		puzzles = roomyQuickChunk
	default:
		puzzles = min(quickPuzzles/s.threads, largestQuickChunk)
	}
	if s.keepsTitles { // as JSON does, whose lines are longer
		puzzles = puzzles * 2 / 3
	}
	return chunks, puzzles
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

package cli

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/solve"
)

// The commands solve and count stream their input in chunks. A few goroutines
// each take a chunk through all its stages: gather, solve and write. They take
// turns at gathering and at writing, and their few chunks bound the memory.
//
// Quick puzzles cost less to solve than to pass between cores, so their chunks
// are solved side by side, on one thread each. Any other chunk waits for those
// before it, and then has all threads.

const (
	// heapLimit has garbage collected before the process reaches 64 MB.
	heapLimit = 44 << 20

	mostChunks     = 4
	recordsPerRead = 512
	// A chunk grows from one puzzle to largestChunk while it is solved within
	// chunkTime, so slow answers still come steadily.
	largestChunk = 16384
	chunkTime    = 400 * time.Millisecond
	// A puzzle is quick if it takes one thread less than quickTime. A chunk of them
	// has quickChunk puzzles, and starts again on all threads after quickPatience.
	quickTime     = 3 * time.Microsecond
	quickChunk    = 8192
	quickPatience = 100 * time.Millisecond
	// jigsawWeight is how many puzzles take the memory of one with its own layout.
	jigsawWeight = 24
	// linger is how long a chunk of at least lingerFrom puzzles waits for more. A
	// pipe holds too few lines to keep the kernel busy; a typed line never waits.
	linger     = 20 * time.Millisecond
	lingerFrom = 64
)

type batchStream struct {
	threads     int
	spent, read chan []format.Record
	// What the latest chunk suggests for the next.
	size  atomic.Int64
	quick atomic.Bool

	gathering sync.Mutex
	latest    milestones // of the chunk last gathered
}

// milestones are closed once a chunk and all before it have passed a stage.
type milestones struct{ solved, written chan struct{} }

func newMilestones() milestones { return milestones{make(chan struct{}), make(chan struct{})} }

// answerInBatches runs every record through a solve.Batch, and writes the
// answers in input order. It returns a failure to solve or to write.
func answerInBatches(in *input, out *output, bar *progress, options solve.Options, w batchWriter) error {
	// Reading and writing count towards the threads too.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(options.Threads))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(min(heapLimit, debug.SetMemoryLimit(-1))))
	ctx, fail := context.WithCancelCause(in.ctx)
	defer fail(nil)

	const reads = 2
	s := &batchStream{
		threads: options.Threads, latest: newMilestones(),
		spent: make(chan []format.Record, reads), read: make(chan []format.Record, reads),
	}
	s.size.Store(1)
	close(s.latest.solved)
	close(s.latest.written)
	for range reads {
		s.spent <- make([]format.Record, recordsPerRead)
	}
	go s.readAll(ctx, in)

	write := func(c *chunk) error {
		c.write(w)
		bar.add(c.len())
		return out.flush()
	}
	var running sync.WaitGroup
	for range min(s.threads, mostChunks) {
		running.Go(func() {
			c := &chunk{batch: solve.NewBatch(options), keepsTitles: w.writesTitles()}
			if err := s.carry(ctx, c, write); err != nil {
				fail(err)
			}
		})
	}
	running.Wait()
	if err := in.ctx.Err(); err != nil {
		return err
	}
	return context.Cause(ctx)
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

func (s *batchStream) readAll(ctx context.Context, in *input) {
	defer close(s.read)
	for records, ok := receive(ctx, s.spent); ok; records, ok = receive(ctx, s.spent) {
		n := in.readBatch(records[:min(recordsPerRead, s.size.Load())])
		if n == 0 {
			return
		}
		s.read <- records[:n]
	}
}

// carry takes one chunk through the stages again and again, until the input ends.
func (s *batchStream) carry(ctx context.Context, c *chunk, write func(*chunk) error) error {
	for {
		s.gathering.Lock()
		s.gather(ctx, c)
		before, own := s.latest, newMilestones()
		s.latest = own
		s.gathering.Unlock()
		if c.len() == 0 {
			return nil // and so will every later chunk, without waiting for this one
		}
		if err := s.solve(ctx, c, before.solved); err != nil {
			return err
		}
		close(own.solved)
		if err := await(ctx, before.written); err != nil {
			return err
		}
		if err := write(c); err != nil {
			return err
		}
		close(own.written)
	}
}

// gather refills a chunk. It stays empty only at the end of the input or the context.
func (s *batchStream) gather(ctx context.Context, c *chunk) {
	c.reset()
	records, ok := receive(ctx, s.read)
	size := int(s.size.Load())
	if ok {
		c.batch.Grow(size + recordsPerRead)
	}
	patience, cancel := context.WithTimeout(ctx, linger)
	defer cancel()
	for ; ok; records, ok = receive(patience, s.read) {
		c.add(records)
		s.spent <- records
		if c.len() < lingerFrom || c.len() >= size || c.jigsaws*jigsawWeight >= quickChunk {
			break
		}
	}
}

// solve returns once the chunk and those before it are solved.
func (s *batchStream) solve(ctx context.Context, c *chunk, earlier <-chan struct{}) error {
	if s.threads > 1 && s.quick.Load() {
		patience, cancel := context.WithTimeout(ctx, quickPatience)
		defer cancel()
		if s.run(patience, c, 1) == nil {
			return await(ctx, earlier)
		}
		s.quick.Store(false)
	}
	if err := await(ctx, earlier); err != nil {
		return err
	}
	return s.run(ctx, c, s.threads)
}

// run solves a chunk on so many threads, and plans the next by how long it took.
func (s *batchStream) run(ctx context.Context, c *chunk, threads int) error {
	c.batch.SetThreads(threads)
	start := time.Now()
	if err := c.batch.Run(ctx); err != nil {
		return err
	}
	n := int64(c.len())
	each := time.Since(start)/time.Duration(n) + 1
	quick, largest := each*time.Duration(threads) < quickTime, int64(largestChunk)
	if quick {
		largest = quickChunk
	}
	s.quick.Store(quick)
	s.size.Store(max(1, min(int64(chunkTime/each), max(64*n, s.size.Load()), largest)))
	return nil
}

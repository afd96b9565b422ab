package stream

import (
	"context"
	"sync"
	"time"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// A puzzle with many solutions may have an answer of any length. So it is handed over
// in blocks, and a worker that is too far ahead of the output waits.
const (
	blockSize    = 32 << 10
	blocksAhead  = 4  // for each puzzle
	puzzlesAhead = 16 // for each thread
)

// ManyWriter writes the answers of [InBatchesWithMany], which has more to work out for a
// puzzle that has many solutions. Such a puzzle gets AnswerMany and EndMany in place of Answer.
type ManyWriter interface {
	// Answer writes the lines of a batch's puzzle i. Its caption may be nil.
	Answer(batch *solve.Batch, i int, caption *Caption)
	// Invalid writes the lines of a record that was refused.
	Invalid(err error)
	// WritesTitles reports whether the answers need captions, which cost time to keep.
	WritesTitles() bool
	// AnswerMany adds the puzzle's lines. It is called on several goroutines at once.
	AnswerMany(ctx context.Context, puzzle sudoku.Grid, caption *Caption, lines *Lines) error
	// EndMany gets the error of AnswerMany, or nil, once those lines are written.
	EndMany(puzzle sudoku.Grid, caption *Caption, err error)
}

// InBatchesWithMany is [InBatches] for a [ManyWriter].
func InBatchesWithMany(p *Pipeline, options solve.Options, w ManyWriter) error {
	s := newChunkStream(p, options, w.WritesTitles())
	s.needsHeap = true // each thread has answers waiting, and a solver of its own
	s.work = s.solve
	s.write = func(ctx context.Context, c *chunk) error { return c.writeMany(ctx, p, options.Timeout, w) }
	return s.run()
}

// Lines takes one puzzle's answer to the output.
type Lines struct {
	index  int // of the puzzle in its batch
	block  []byte
	blocks chan []byte
	err    error // set before blocks closes

	stopped <-chan struct{}
	// timer ends the work when timeLeft has passed since resumed. It is nil if there is no timeout.
	timer    *time.Timer
	timeLeft time.Duration
	resumed  time.Time
}

// Buffer returns the lines not yet handed over. Append whole lines, and pass the result to Add.
func (l *Lines) Buffer() []byte { return l.block }

// Add takes back the Buffer, with more lines in it.
func (l *Lines) Add(buffer []byte) {
	l.block = buffer
	if len(l.block) >= blockSize || time.Since(l.resumed) > writeInterval {
		l.handOver()
		l.block = make([]byte, 0, cap(buffer))
	}
}

// handOver may wait for the output. That time does not count towards the timeout.
func (l *Lines) handOver() {
	isTimed := l.timer != nil && l.timer.Stop()
	l.timeLeft -= time.Since(l.resumed)
	select {
	case l.blocks <- l.block:
	case <-l.stopped:
	}
	l.resumed = time.Now()
	if isTimed {
		l.timer.Reset(l.timeLeft)
	}
}

// fill runs answer, and hands over all that it adds.
func (l *Lines) fill(ctx context.Context, timeout time.Duration, answer func(context.Context) error) {
	defer close(l.blocks)
	l.stopped, l.timeLeft, l.resumed = ctx.Done(), timeout, time.Now()
	timed, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if timeout > 0 {
		l.timer = time.AfterFunc(timeout, func() { cancel(solve.ErrTimeout) })
		defer l.timer.Stop()
	}
	if l.err = answer(timed); l.err != nil && timed.Err() != nil {
		l.err = context.Cause(timed)
	}
	l.handOver()
	l.block = nil
}

// writeTo writes the lines as they come. It returns the context's error or a failure to write.
func (l *Lines) writeTo(ctx context.Context, out *Output) error {
	for ctx.Err() == nil {
		var err error
		select {
		case block, isOpen := <-l.blocks:
			if !isOpen {
				return ctx.Err()
			}
			if _, failure := out.Write(block); failure != nil {
				err = out.Flush() // which words the failure
			}
		case <-time.After(writeInterval):
			err = out.Flush()
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// writeMany writes the answers of a chunk that has been solved.
func (c *chunk) writeMany(ctx context.Context, p *Pipeline, timeout time.Duration, w ManyWriter) error {
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()

	// Workers take the puzzles in order, so the one being written always has a worker.
	toAnswer, toWrite := make(chan *Lines, puzzlesAhead*p.threads), make(chan *Lines, puzzlesAhead*p.threads)
	running.Go(func() { c.queueMany(ctx, toWrite, toAnswer) })
	for range p.threads {
		running.Go(func() {
			for lines := range toAnswer {
				lines.fill(ctx, timeout, func(ctx context.Context) error {
					return w.AnswerMany(ctx, c.batch.Puzzle(lines.index), c.captions.At(lines.index), lines)
				})
			}
		})
	}
	write := func(i int) error {
		if c.batch.Count(i) < 2 {
			w.Answer(c.batch, i, c.captions.At(i))
			return nil
		}
		lines, ok := receive(ctx, toWrite)
		if !ok {
			return ctx.Err()
		}
		if err := lines.writeTo(ctx, p.Out); err != nil {
			return err
		}
		w.EndMany(c.batch.Puzzle(i), c.captions.At(i), lines.err)
		return nil
	}
	return c.inOrder(w.Invalid, func(from, to int) (err error) {
		for i := from; i < to && err == nil; i++ {
			err = write(i)
		}
		return err
	})
}

// queueMany sends each puzzle that has many solutions to all the queues, and closes them.
func (c *chunk) queueMany(ctx context.Context, queues ...chan<- *Lines) {
	for i := 0; i < c.batch.Len() && ctx.Err() == nil; i++ {
		if c.batch.Count(i) < 2 {
			continue
		}
		lines := &Lines{index: i, blocks: make(chan []byte, blocksAhead)}
		for _, queue := range queues {
			select {
			case queue <- lines:
			case <-ctx.Done():
			}
		}
	}
	for _, queue := range queues {
		close(queue)
	}
}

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

// largestQuickText bounds the answers of a chunk of quick puzzles, so that they stay in the cache.
const largestQuickText = 1500 << 10

// ManyWriter makes the answers of [InBatchesWithMany], which has more to work out for a puzzle
// that has many solutions. Such a puzzle goes to AnswerMany, and never to AppendAnswers.
type ManyWriter interface {
	BatchWriter
	// AnswerBytes returns about how much AppendAnswers appends for a 9x9.
	AnswerBytes() int
	// AnswerMany adds the puzzle's lines. It is called on several goroutines at once.
	AnswerMany(ctx context.Context, puzzle sudoku.Grid, caption *Caption, lines *Lines) error
	// AppendFailure appends what follows those lines if AnswerMany fails.
	AppendFailure(text []byte, puzzle sudoku.Grid, caption *Caption, failure error) []byte
}

// InBatchesWithMany is [InBatches] for a [ManyWriter].
func InBatchesWithMany(p *Pipeline, options solve.Options, w ManyWriter) error {
	s := newChunkStream(p, options, w.WritesTitles())
	s.needsHeap = true // each thread has answers waiting, and a solver of its own
	s.answerBytes = w.AnswerBytes()
	s.largestQuick = min(s.largestQuick, largestQuickText/s.answerBytes)
	s.work = func(ctx context.Context, c *chunk, earlier <-chan struct{}) error {
		if err := s.solve(ctx, c, earlier); err != nil {
			return err
		}
		c.appendText(w.AppendInvalid, func(text []byte, from, to int) []byte {
			for i := from; i < to; i++ {
				if c.batch.Count(i) > 1 {
					text = c.appendAnswers(w, text, from, i)
					c.postponed = append(c.postponed, postponedAnswer{puzzle: i, offset: len(text)})
					from = i + 1
				}
			}
			return c.appendAnswers(w, text, from, to)
		})
		return nil
	}
	s.write = func(ctx context.Context, c *chunk) error {
		defer c.tellFailures(w)
		return c.writeMany(ctx, p, options.Timeout, w)
	}
	return s.run()
}

// postponedAnswer is that of a puzzle with many solutions, which is worked out as its chunk is written.
type postponedAnswer struct {
	puzzle int // its number in the batch
	offset int // where it belongs in the chunk's text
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

// writeMany writes the chunk's text, with the postponed answers in their places.
func (c *chunk) writeMany(ctx context.Context, p *Pipeline, timeout time.Duration, w ManyWriter) error {
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()

	// Workers take the puzzles in order, so the one being written always has a worker.
	toAnswer, toWrite := make(chan *Lines, puzzlesAhead*p.threads), make(chan *Lines, puzzlesAhead*p.threads)
	running.Go(func() { c.queueMany(ctx, toWrite, toAnswer) })
	for range min(p.threads, len(c.postponed)) {
		running.Go(func() {
			for lines := range toAnswer {
				lines.fill(ctx, timeout, func(ctx context.Context) error {
					return w.AnswerMany(ctx, c.batch.Puzzle(lines.index), c.captions.At(lines.index), lines)
				})
			}
		})
	}
	written := 0
	for _, answer := range c.postponed {
		_, _ = p.Out.Write(c.text[written:answer.offset])
		written = answer.offset
		lines, ok := receive(ctx, toWrite)
		if !ok {
			return ctx.Err()
		}
		if err := lines.writeTo(ctx, p.Out); err != nil {
			return err
		}
		if lines.err != nil {
			puzzle, caption := c.batch.Puzzle(answer.puzzle), c.captions.At(answer.puzzle)
			_, _ = p.Out.Write(w.AppendFailure(p.Out.AvailableBuffer(), puzzle, caption, lines.err))
			c.failures = append(c.failures, lines.err)
		}
	}
	_, _ = p.Out.Write(c.text[written:])
	return nil
}

// queueMany sends each postponed answer to all the queues, and closes them.
func (c *chunk) queueMany(ctx context.Context, queues ...chan<- *Lines) {
	for _, answer := range c.postponed {
		if ctx.Err() != nil {
			break
		}
		lines := &Lines{index: answer.puzzle, blocks: make(chan []byte, blocksAhead)}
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

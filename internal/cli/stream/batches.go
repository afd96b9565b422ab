package stream

import (
	"context"
	"time"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// BatchWriter makes a line for each record that [InBatches] answers. Its Append methods are
// called on several goroutines at once, and a caption may be nil.
type BatchWriter interface {
	// AppendAnswers appends the lines of a batch's puzzles from one number up to another.
	// It also returns why one of them has no answer, if any has none.
	AppendAnswers(text []byte, batch *solve.Batch, from, to int, captions Captions) (_ []byte, failure error)
	// AppendInvalid appends the line of a record that was refused.
	AppendInvalid(text []byte, err error) []byte
	// Failed is told of such a failure once its line is written.
	Failed(failure error)
	// WritesTitles reports whether the answers need captions, which cost time to keep.
	WritesTitles() bool
}

// InBatches runs every record through a [solve.Batch] on the pipeline's threads, and
// writes the answers in input order. It returns a failure to solve or to write.
func InBatches(p *Pipeline, options solve.Options, w BatchWriter) error {
	s := newChunkStream(p, options, w.WritesTitles())
	s.work = func(ctx context.Context, c *chunk, earlier <-chan struct{}) error {
		if err := s.solve(ctx, c, earlier); err != nil {
			return err
		}
		c.appendText(w.AppendInvalid, func(text []byte, from, to int) []byte {
			return c.appendAnswers(w, text, from, to)
		})
		return nil
	}
	s.write = func(_ context.Context, c *chunk) error {
		_, _ = p.Out.Write(c.text)
		c.tellFailures(w)
		return nil
	}
	return s.run()
}

// QuickWriter makes a line for each record that [Quickly] answers. Its Append methods are
// called on several goroutines at once, and a caption may be nil.
type QuickWriter interface {
	AppendAnswer(text []byte, puzzle *sudoku.Grid, caption *Caption) []byte
	AppendInvalid(text []byte, err error) []byte
	// Write gets what has been appended for some records, in input order.
	Write(text []byte)
	// WritesTitles reports whether the answers need captions, which cost time to keep.
	WritesTitles() bool
}

// Quickly serves work that takes microseconds for every puzzle, and so less than
// [InOrder] would to hand it out. It returns a failure to write.
func Quickly(p *Pipeline, w QuickWriter) error {
	s := newChunkStream(p, solve.Options{}, w.WritesTitles())
	s.isQuick.Store(true)
	s.largestQuick = largestQuickChunk / 8 // only the solver gains from more, and fresh memory is slow
	s.work = func(_ context.Context, c *chunk, _ <-chan struct{}) error {
		start := time.Now()
		var puzzle sudoku.Grid
		c.appendText(w.AppendInvalid, func(text []byte, from, to int) []byte {
			for i := from; i < to; i++ {
				puzzle = c.batch.Puzzle(i)
				text = w.AppendAnswer(text, &puzzle, c.captions.At(i))
			}
			return text
		})
		s.resize(c, time.Since(start), 1, true)
		return nil
	}
	s.write = func(_ context.Context, c *chunk) error {
		w.Write(c.text)
		return nil
	}
	return s.run()
}

// solve solves a chunk beside the others if they have been quick, and otherwise
// on all threads once the earlier ones are solved.
func (s *chunkStream) solve(ctx context.Context, c *chunk, earlier <-chan struct{}) error {
	if s.threads > 1 && s.isQuick.Load() {
		limited, cancel := context.WithTimeout(ctx, quickTimeout)
		defer cancel()
		if s.solveOn(limited, c, 1) == nil {
			return nil
		}
		s.isQuick.Store(false)
	}
	if err := await(ctx, earlier); err != nil {
		return err
	}
	return s.solveOn(ctx, c, s.threads)
}

// solveOn solves a chunk on a number of threads, and sizes the next by how long it took.
func (s *chunkStream) solveOn(ctx context.Context, c *chunk, threads int) error {
	c.batch.SetThreads(threads)
	start := time.Now()
	if err := c.batch.Run(ctx); err != nil {
		return err
	}
	elapsed := time.Since(start)
	limit := quickTime
	if s.threads == 1 {
		limit = quickTimeAlone
	}
	isQuick := c.customs == 0 && elapsed*time.Duration(threads) < limit*time.Duration(c.len())
	s.isQuick.Store(isQuick)
	s.resize(c, elapsed, threads, isQuick)
	return nil
}

package stream

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/sudoku"
)

// One record may take a million times as long as the next. So workers claim
// records one by one, and may run many batches ahead of the one being written. The
// reader keeps only just ahead of them, so that memory is spent on that only at need.
const (
	recordsInBatch = 256
	batchesAhead   = 32 // for each thread
	// batchesUnstarted is how many may wait for a worker.
	batchesUnstarted = 8
	// writeInterval is the longest that an answer waits for the rest of its batch.
	writeInterval = 50 * time.Millisecond
)

// sharedBatch is records that all workers answer together.
type sharedBatch[T any] struct {
	records []format.Record
	answers []T
	ready   []atomic.Bool
	// claimed and answered count records, and done closes when all are answered.
	claimed, answered atomic.Int32
	done              chan struct{}
	started           chan struct{} // closes when the first record is claimed
	written           chan struct{} // closes after the last answer is written
}

// InOrder answers every puzzle, and writes the answers in input order as they come.
// A refused record is written too, with a zero answer. It returns a failure to
// write. After Ctrl-C it writes no answer that was cut short.
func InOrder[T any](p *Pipeline,
	answer func(context.Context, *format.Record) T, write func(*format.Record, *T),
) error {
	ctx, stop := context.WithCancel(p.in.Context())
	defer stop()

	// Each worker, and last the writer, gets every batch through a queue of its own.
	queues := make([]chan *sharedBatch[T], p.threads+1)
	for i := range queues {
		queues[i] = make(chan *sharedBatch[T], batchesAhead*p.threads)
	}
	go readBatches(ctx, p, queues)
	var workers sync.WaitGroup
	for _, queue := range queues[:p.threads] {
		workers.Go(func() {
			for batch := range queue {
				batch.answer(ctx, p.bar, answer)
			}
		})
	}
	for batch := range queues[p.threads] {
		// After a failed write the reader may be waiting for input, so it is left behind.
		if err := batch.write(ctx, p.Out, write); err != nil {
			return err
		}
		close(batch.written)
	}
	workers.Wait()
	return nil
}

func readBatches[T any](ctx context.Context, p *Pipeline, queues []chan *sharedBatch[T]) {
	buffer, total := make([]format.Record, recordsInBatch), 0
	var previous *sharedBatch[T]
	var unstarted []chan struct{} // of the latest batches
	for ctx.Err() == nil {
		n := p.in.ReadBatch(buffer)
		if n == 0 {
			p.bar.SetTotal(total)
			break
		}
		total += n
		batch := &sharedBatch[T]{
			records: slices.Clone(buffer[:n]), answers: make([]T, n), ready: make([]atomic.Bool, n),
			done: make(chan struct{}), started: make(chan struct{}), written: make(chan struct{}),
		}
		for _, queue := range queues {
			select {
			case queue <- batch:
			case <-ctx.Done():
			}
		}
		if p.Lockstep {
			receive(ctx, batch.written)
		}
		// A custom layout takes much memory, so the reader stays one batch ahead of those.
		if previous != nil && slices.ContainsFunc(batch.records, isCustom) {
			receive(ctx, previous.written)
		}
		previous = batch
		unstarted = append(unstarted, batch.started)
		if len(unstarted) > batchesUnstarted {
			receive(ctx, unstarted[0])
			unstarted = unstarted[1:]
		}
	}
	for _, queue := range queues {
		close(queue)
	}
}

func isCustom(record format.Record) bool {
	return record.Givens.Layout().Variant() == sudoku.VariantCustom
}

func (b *sharedBatch[T]) answer(ctx context.Context, bar *terminal.Progress, answer func(context.Context, *format.Record) T) {
	for ctx.Err() == nil {
		i := int(b.claimed.Add(1)) - 1
		if i >= len(b.records) {
			return
		}
		if i == 0 {
			close(b.started)
		}
		if b.records[i].Err == nil {
			b.answers[i] = answer(ctx, &b.records[i])
		}
		if ctx.Err() != nil {
			return
		}
		b.ready[i].Store(true)
		bar.Add(1)
		if int(b.answered.Add(1)) == len(b.records) {
			close(b.done)
		}
	}
}

// write writes the batch's answers, up to the first that Ctrl-C cut short.
func (b *sharedBatch[T]) write(ctx context.Context, out *Output, write func(*format.Record, *T)) error {
	for next := 0; next < len(b.records) && ctx.Err() == nil; {
		select {
		case <-b.done:
		case <-ctx.Done():
		case <-time.After(writeInterval):
		}
		for ; next < len(b.records) && b.ready[next].Load(); next++ {
			write(&b.records[next], &b.answers[next])
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

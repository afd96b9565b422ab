package stream

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/input"
	"github.com/ninefold/ninefold/internal/span"
)

const (
	recordsPerRead = 512
	// lineBytes is the length of the shortest plain line, with its end.
	lineBytes = 82
	// jsonLineBytes is about the length of a solved puzzle's line of JSON.
	jsonLineBytes = 216
	// A jigsaw has a layout of its own, so it takes the memory of jigsawWeight more puzzles.
	jigsawWeight = 2
	// linger is how long a chunk of at least lingerFrom puzzles waits for more. A
	// pipe holds too few lines to keep the kernel busy; a typed line never waits.
	linger     = 20 * time.Millisecond
	lingerFrom = 64
)

// spansFrom is how many plain lines in a row make it likely that a span will be plain too.
// Tests lower it.
var spansFrom = 8192

// gatherer fills chunks from the input. A goroutine of its own reads records, so that a chunk
// need not wait for more. In a long run of plain lines, it hands over the file to be cut into spans.
type gatherer struct {
	size *atomic.Int64 // of the next chunk
	// Buffers of records go round: from empty to the reader, to filled, to a chunk, and back.
	empty  chan []format.Record
	filled chan reading
	// resumed tells the reader that the file is its own again, and how many lines the spans had.
	resumed chan int

	// latest is what was last received, and untaken is its records that no chunk has yet.
	latest  reading
	untaken []format.Record
}

// reading is some records, or a suspended file.
type reading struct {
	records []format.Record
	file    *span.File
}

func newGatherer(ctx context.Context, in *input.List, size *atomic.Int64) *gatherer {
	const buffers = 2
	g := &gatherer{
		size: size, resumed: make(chan int, 1),
		empty: make(chan []format.Record, buffers), filled: make(chan reading, buffers),
	}
	for range buffers {
		g.empty <- make([]format.Record, recordsPerRead)
	}
	go g.readAll(ctx, in, spansFrom)
	return g
}

func (g *gatherer) readAll(ctx context.Context, in *input.List, spansFrom int) {
	defer close(g.filled)
	plainLines := spansFrom
	for records, ok := receive(ctx, g.empty); ok; records, ok = receive(ctx, g.empty) {
		if file := g.suspend(in, plainLines); file != nil {
			g.filled <- reading{file: file}
			lines, ok := receive(ctx, g.resumed)
			switch {
			case !ok:
				return
			case lines < spansFrom: // that cost more than it saved, so the next try waits longer
				plainLines *= 2
			default:
				plainLines = spansFrom
			}
		}
		n := in.ReadBatch(records[:min(recordsPerRead, g.size.Load())])
		if n == 0 {
			return
		}
		g.filled <- reading{records: records[:n]}
	}
}

func (g *gatherer) suspend(in *input.List, plainLines int) *span.File {
	if g.size.Load() < lingerFrom { // so small a span might not hold a line
		return nil
	}
	return in.Suspend(plainLines)
}

// gather refills a chunk, with at most largest records, of which at most maxCustoms are custom. It reports false
// at the end of the input or the context.
func (g *gatherer) gather(ctx context.Context, c *chunk, largest, maxCustoms int) bool {
	c.reset()
	for g.hasInput(ctx) {
		size := min(int(g.size.Load()), largest)
		c.makeRoom(size, largest)
		file := g.latest.file
		if file == nil {
			g.gatherRecords(ctx, c, size, maxCustoms)
			return true
		}
		patience := span.Patience{Linger: linger, From: lingerFrom * lineBytes}
		if c.span = file.Cut(ctx, c.text[:size*lineBytes], patience); c.span != nil {
			return true
		}
		g.resumed <- file.Resume()
		g.latest.file = nil
	}
	return false
}

func (g *gatherer) gatherRecords(ctx context.Context, c *chunk, size, maxCustoms int) {
	lingering, cancel := context.WithTimeout(ctx, linger)
	defer cancel()
	for g.hasInput(lingering) && g.latest.file == nil {
		g.untaken = c.add(g.untaken, size, maxCustoms)
		if len(g.untaken) > 0 {
			return
		}
		g.empty <- g.latest.records
		if c.len() < lingerFrom || c.len()+c.jigsaws*jigsawWeight >= size {
			return
		}
	}
}

// hasInput waits for a reading if the last one is used up. It reports false at the
// end of the input or the context.
func (g *gatherer) hasInput(ctx context.Context) bool {
	if len(g.untaken) == 0 && g.latest.file == nil {
		g.latest, _ = receive(ctx, g.filled)
		g.untaken = g.latest.records
	}
	return len(g.untaken) > 0 || g.latest.file != nil
}

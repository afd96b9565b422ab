// Package stream answers a list of puzzles on all cores, and writes the answers to an
// [Output] in input order and in bounded memory. Make a [Pipeline], and run it with
// [InOrder], which takes any work on one record. Work that is quicker than handing
// a record to a goroutine needs [Quickly], or for the default solver [InBatches] or
// [InBatchesWithMany]. Those three share the pipeline of chunkstream.go.
package stream

import (
	"io"
	"runtime"

	"github.com/ninefold/ninefold/internal/cli/input"
	"github.com/ninefold/ninefold/internal/cli/terminal"
)

// Pipeline is one run of a command through its input, under a progress bar.
type Pipeline struct {
	Out *Output
	// Lockstep makes [InOrder] write each batch before it reads the next. A command
	// that calls [input.List.Report] as it writes needs that.
	Lockstep bool

	in      *input.List
	bar     *terminal.Progress
	threads int
}

// NewPipeline starts a progress bar, labelled with the activity, among the messages
// of in. Zero threads mean all cores. The caller must call Close.
func NewPipeline(in *input.List, stdout io.Writer, activity string, threads int) *Pipeline {
	if cores := runtime.GOMAXPROCS(0); threads == 0 || threads > cores {
		threads = cores
	}
	bar := terminal.NewProgress(in.Messages, activity, -1)
	in.Messages = bar.Above(in.Messages)
	out := NewOutput(stdout)
	out.KeepAbove(bar)
	return &Pipeline{Out: out, in: in, bar: bar, threads: threads}
}

// Close removes the progress bar.
func (p *Pipeline) Close() { p.bar.Finish() }

package stream

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/input"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const smallLine = "1..4.4..2..3..2."

// pipelineOf returns a pipeline that reads list, and writes results and messages to screen.
func pipelineOf(t *testing.T, list string, screen io.Writer) *Pipeline {
	in := &input.List{Messages: screen}
	in.Open(t.Context(), []string{"-"}, strings.NewReader(list), "")
	p := NewPipeline(in, screen, "testing", 0)
	t.Cleanup(p.Close)
	return p
}

// titleWriter writes each puzzle's count and title.
type titleWriter struct{}

func (titleWriter) AppendAnswers(text []byte, batch *solve.Batch, from, to int, captions Captions) ([]byte, error) {
	for i := from; i < to; i++ {
		text = fmt.Appendf(text, "%d %s\n", batch.Count(i), cmp.Or(captions.At(i), new(Caption)).Title)
	}
	return text, nil
}
func (titleWriter) AppendInvalid(text []byte, err error) []byte { return fmt.Appendln(text, err) }
func (titleWriter) Failed(error)                                {}
func (titleWriter) WritesTitles() bool                          { return true }

func TestTitlesStayWithTheirPuzzlesAcrossChunks(t *testing.T) {
	var list, want, got strings.Builder
	for i := range 3000 {
		comment, title := "", ""
		if i%7 == 3 {
			title = fmt.Sprint("id", i)
			comment = " # " + title
		}
		fmt.Fprintf(&list, "%s%s\n", smallLine, comment)
		fmt.Fprintf(&want, "1 %s\n", title)
	}
	p := pipelineOf(t, list.String(), &got)
	if err := InBatches(p, solve.Options{Limit: 1}, titleWriter{}); err != nil || got.String() != want.String() {
		t.Errorf("got %v, and %.2000s", err, &got)
	}
}

func TestAnswersKeepTheirOrderWhenTheFirstIsFinishedLast(t *testing.T) {
	const records = 3 * recordsInBatch
	var want, got strings.Builder
	for line := 1; line <= records; line++ {
		fmt.Fprintln(&want, line)
	}
	p := pipelineOf(t, strings.Repeat(smallLine+"\n", records), &got)
	p.threads = 2
	lastAnswered := make(chan struct{})
	answer := func(_ context.Context, record *format.Record) int {
		switch record.Line {
		case 1:
			<-lastAnswered
		case records:
			close(lastAnswered)
		}
		return record.Line
	}
	err := InOrder(p, answer, func(_ *format.Record, line *int) { p.Out.Printf("%d\n", *line) })
	if err != nil || got.String() != want.String() {
		t.Errorf("got %v, and %.2000s", err, &got)
	}
}

// countingReader adds up the bytes that have been read.
type countingReader struct {
	io.Reader
	read *atomic.Int64
}

func (r countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p[:min(len(p), recordsInBatch*len(smallLine))])
	r.read.Add(int64(n))
	return n, err
}

func TestTheReaderKeepsOnlyJustAheadOfTheWorkers(t *testing.T) {
	const line = smallLine + "\n"
	var read atomic.Int64
	in := &input.List{Messages: io.Discard}
	in.Open(t.Context(), []string{"-"}, countingReader{strings.NewReader(strings.Repeat(line, 25*recordsInBatch)), &read}, "")
	p := NewPipeline(in, io.Discard, "testing", 1)
	defer p.Close()
	linesAhead := func(_ context.Context, record *format.Record) int {
		if record.Line == 1 {
			time.Sleep(100 * time.Millisecond) // for the reader to run ahead, if it would
		}
		return int(read.Load())/len(line) - record.Line
	}
	most := 0
	err := InOrder(p, linesAhead, func(_ *format.Record, ahead *int) { most = max(most, *ahead) })
	if err != nil || most > (batchesUnstarted+3)*recordsInBatch {
		t.Errorf("the reader was %d lines ahead: %v", most, err)
	}
}

func TestInLockstepReportsComeBeforeTheMessagesOfLaterBatches(t *testing.T) {
	var got strings.Builder
	p := pipelineOf(t, strings.Repeat(smallLine+"\n", recordsInBatch)+"11"+smallLine[2:]+"\n", &got)
	p.Lockstep = true
	answer := func(_ context.Context, record *format.Record) bool { return record.Line == recordsInBatch }
	err := InOrder(p, answer, func(record *format.Record, last *bool) {
		if *last {
			p.in.Report(*record, "the last of its batch")
		}
	})
	if want := "stdin:256: the last of its batch\nstdin:257: "; err != nil || !strings.HasPrefix(got.String(), want) {
		t.Errorf("got %v, and %s", err, &got)
	}
}

// customsWriter also writes a line with the number of each batch's custom puzzles.
type customsWriter struct{ titleWriter }

func (w customsWriter) AppendAnswers(text []byte, batch *solve.Batch, from, to int, captions Captions) ([]byte, error) {
	customs := 0
	for i := from; i < to; i++ {
		if batch.Puzzle(i).Layout().Variant() == sudoku.VariantCustom {
			customs++
		}
	}
	return w.titleWriter.AppendAnswers(fmt.Appendf(text, "customs %d\n", customs), batch, from, to, captions)
}

func TestCustomPuzzlesAfterQuickOnesComeInSmallChunksAndInOrder(t *testing.T) {
	var list, want, got strings.Builder
	for i := range 3000 {
		rule := ""
		if i >= 2000 && i%10 != 0 {
			rule = " odd=r1c1"
		}
		fmt.Fprintf(&list, "%s%s # id%d\n", smallLine, rule, i)
		fmt.Fprintf(&want, "1 id%d\n", i)
	}
	p := pipelineOf(t, list.String(), &got)
	err := InBatches(p, solve.Options{Limit: 1}, customsWriter{})
	var customs []int
	var answers strings.Builder
	for line := range strings.Lines(got.String()) {
		var n int
		if _, err := fmt.Sscanf(line, "customs %d", &n); err == nil {
			customs = append(customs, n)
		} else {
			answers.WriteString(line)
		}
	}
	if err != nil || answers.String() != want.String() {
		t.Errorf("got %v, and %.2000s", err, &got)
	}
	if customs = slices.DeleteFunc(customs, func(n int) bool { return n == 0 }); customs[0] != 1 || slices.Max(customs) > maxCustoms {
		t.Errorf("the chunks had %v custom puzzles", customs)
	}
}

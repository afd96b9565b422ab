package stream

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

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

type titleWriter struct{ out *Output }

func (w titleWriter) Answer(batch *solve.Batch, i int, caption *Caption) {
	var title string
	if caption != nil {
		title = caption.Title
	}
	w.out.Printf("%d %s\n", batch.Count(i), title)
}
func (w titleWriter) Invalid(err error) { w.out.Println(err.Error()) }
func (titleWriter) WritesTitles() bool  { return true }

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
	if err := InBatches(p, solve.Options{Limit: 1}, titleWriter{p.Out}); err != nil || got.String() != want.String() {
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

// customsWriter writes each count, and notes how many custom puzzles each batch had.
type customsWriter struct {
	titleWriter
	customs *[]int
}

func (w customsWriter) Answer(batch *solve.Batch, i int, caption *Caption) {
	w.titleWriter.Answer(batch, i, caption)
	if i == 0 {
		*w.customs = append(*w.customs, 0)
	}
	if batch.Puzzle(i).Layout().Variant() == sudoku.VariantCustom {
		(*w.customs)[len(*w.customs)-1]++
	}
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
	var customs []int
	if err := InBatches(p, solve.Options{Limit: 1}, customsWriter{titleWriter{p.Out}, &customs}); err != nil || got.String() != want.String() {
		t.Errorf("got %v, and %.2000s", err, &got)
	}
	if customs = slices.DeleteFunc(customs, func(n int) bool { return n == 0 }); customs[0] != 1 || slices.Max(customs) > maxCustoms {
		t.Errorf("the chunks had %v custom puzzles", customs)
	}
}

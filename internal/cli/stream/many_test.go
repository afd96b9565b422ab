package stream

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// manyWriter fails on each puzzle with many solutions that has a title.
type manyWriter struct {
	titleWriter
	failures int
}

func (*manyWriter) AnswerBytes() int                          { return 3 }
func (*manyWriter) AppendInvalid(text []byte, _ error) []byte { return append(text, "invalid\n"...) }
func (w *manyWriter) Failed(error)                            { w.failures++ }

func (*manyWriter) AnswerMany(_ context.Context, _ sudoku.Grid, caption *Caption, lines *Lines) error {
	lines.Add(append(lines.Buffer(), "many\n"...))
	if caption != nil && caption.Title != "" {
		return errors.New("failed")
	}
	return nil
}

func (*manyWriter) AppendFailure(text []byte, _ sudoku.Grid, caption *Caption, failure error) []byte {
	return fmt.Appendln(text, caption.Title, failure)
}

func TestAnswersOfManySolutionsKeepTheirPlacesAmongTheOthers(t *testing.T) {
	open := strings.Repeat(".", 16)
	kinds := []struct{ line, answer string }{
		{smallLine, "1 \n"}, {"11" + smallLine[2:], "invalid\n"}, {open, "many\n"}, {open + " # this", "many\nthis failed\n"},
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var list, want strings.Builder
	for range 1000 {
		kind := kinds[rng.IntN(len(kinds))]
		list.WriteString(kind.line + "\n")
		want.WriteString(kind.answer)
	}
	for _, threads := range []int{1, 5} {
		var got strings.Builder
		p := NewPipeline(openList(t, strings.NewReader(list.String()), new(strings.Builder)), &got, "testing", 0)
		p.threads = threads
		w := new(manyWriter)
		err := InBatchesWithMany(p, solve.Options{}, w)
		p.Close()
		if err != nil || got.String() != want.String() || w.failures != strings.Count(want.String(), "failed") {
			t.Errorf("%d threads: got %v, %d failures and %.500q", threads, err, w.failures, &got)
		}
	}
}

package input

import (
	"strings"
	"testing"

	"github.com/ninefold/ninefold/format"
)

func TestMessagesComeInTheOrderOfTheirLinesWhereverABatchEnds(t *testing.T) {
	const (
		puzzle = "37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7\n"
		solved = "378521496291364875654879213965283741742915368183746952829657134517438629436192587\n"
	)
	clash := "33" + puzzle[2:]
	for size := 1; size <= 8; size++ {
		var messages strings.Builder
		in := &List{Messages: &messages}
		in.Open(t.Context(), []string{"-"}, strings.NewReader(puzzle+clash+puzzle+solved+puzzle+clash), "")
		for n := 1; n > 0; {
			n = in.ReadBatch(make([]format.Record, size))
		}
		var places []string
		for message := range strings.Lines(messages.String()) {
			places = append(places, strings.Fields(message)[0])
		}
		if got := strings.Join(places, " "); got != "stdin:2: stdin:4: stdin:6:" {
			t.Errorf("in batches of %d:\n%s", size, &messages)
		}
	}
}

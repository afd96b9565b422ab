package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/cli/stream"
)

// histograms is inspect --summary: for each measure, how many puzzles have each value or word.
type histograms struct {
	puzzles, invalid int
	counts           [len(measures)]map[string]int
}

func newHistograms() *histograms {
	h := new(histograms)
	for i := range h.counts {
		h.counts[i] = map[string]int{}
	}
	return h
}

func (h *histograms) add(f *findings) {
	h.puzzles++
	for i := range f {
		for _, text := range f[i].texts() {
			h.counts[i][text]++
		}
	}
}

func (h *histograms) write(out *stream.Output, asJSON bool) {
	switch {
	case asJSON:
		line := fmt.Appendf(nil, `{"puzzles":%d,"invalid":%d`, h.puzzles, h.invalid)
		for i, m := range measures {
			line = appendMember(line, m.name, h.counts[i])
		}
		_, _ = out.Write(appendJSONEnd(line, nil))
	case out.Terminal:
		h.draw(out)
	default:
		out.Printf("puzzles\tread\t%d\npuzzles\tinvalid\t%d\n", h.puzzles, h.invalid)
		for i, m := range measures {
			for _, value := range sortedValues(h.counts[i]) {
				out.Printf("%s\t%s\t%d\n", m.name, value, h.counts[i][value])
			}
		}
	}
}

func (h *histograms) draw(out *stream.Output) {
	const longestBar = 36
	out.Printf("%d read, %d invalid\n", h.puzzles, h.invalid)
	for i, m := range measures {
		out.Printf("\n%s\n", m.name)
		for _, value := range sortedValues(h.counts[i]) {
			count := h.counts[i][value]
			out.Printf("  %-26s %9d %s\n", value, count, strings.Repeat("█", max(1, longestBar*count/h.puzzles)))
		}
	}
}

// sortedValues puts numbers first, in rising order, and then names, the commonest first.
func sortedValues(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		numberA, errA := strconv.Atoi(a)
		numberB, errB := strconv.Atoi(b)
		switch {
		case errA == nil && errB == nil:
			return cmp.Compare(numberA, numberB)
		case errA == nil:
			return -1
		case errB == nil:
			return 1
		}
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
}

package solve

import (
	"math"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

var properSets = []string{"17clue", "top1465", "hardest11", "hardest1106"}

func corpus(tb testing.TB, name string) []sudoku.Grid {
	tb.Helper()
	testkit.SkipIfShort(tb)
	return testkit.SharedGrids(tb, "corpus/"+name+".txt")
}

// thinned keeps every eighth puzzle of a long list, unless the run is a long one.
func thinned(grids []sudoku.Grid) (kept []sudoku.Grid) {
	if testkit.Long() || len(grids) < 2000 {
		return grids
	}
	for eight := range slices.Chunk(grids, 8) {
		kept = append(kept, eight[0])
	}
	return kept
}

func TestThePuzzlesOfTheCorpusAreSolved(t *testing.T) {
	for _, name := range properSets {
		t.Run(name, func(t *testing.T) {
			grids := thinned(corpus(t, name))
			eachKernel(t, func(t *testing.T) {
				b := run(t, Options{}, grids)
				for i, g := range grids {
					if solution, err := b.Solution(i); err != nil || !testkit.Solves(g, solution) {
						t.Fatalf("%v: got %v, %v", g, solution, err)
					}
				}
			})
		})
	}
}

func TestKernelsAgreeOnCounts(t *testing.T) {
	grids := thinned(corpus(t, "serg-multi"))
	var first []int64
	eachKernel(t, func(t *testing.T) {
		b := run(t, Options{Limit: 100}, grids)
		var counts []int64
		for i := range grids {
			counts = append(counts, b.Count(i))
		}
		if first == nil {
			first = counts
		}
		if !slices.Equal(counts, first) || slices.Min(counts) < 2 {
			t.Errorf("the counts differ from the first kernel's, or the least, %d, is below 2", slices.Min(counts))
		}
	})
}

func reportEach(b *testing.B, items int64, unit string) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(items), "ns/"+unit)
}

// Set NINEFOLD_KERNEL to measure another kernel.
func BenchmarkBatch(b *testing.B) {
	for _, name := range append(properSets, "serg-multi") {
		b.Run(name, func(b *testing.B) {
			grids := corpus(b, name)
			batch := run(b, Options{Threads: 1}, slices.Repeat(grids, 1+16384/len(grids))[:16384])
			for b.Loop() {
				if err := batch.Run(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
			reportEach(b, int64(batch.Len()), "puzzle")
		})
	}
}

func BenchmarkOneAtATime(b *testing.B) {
	for _, name := range properSets {
		b.Run(name, func(b *testing.B) {
			grids := corpus(b, name)
			grids = grids[:min(len(grids), 2000)]
			for b.Loop() {
				for _, g := range grids {
					if _, err := Solve(b.Context(), g); err != nil {
						b.Fatal(err)
					}
				}
			}
			reportEach(b, int64(len(grids)), "puzzle")
		})
	}
}

func BenchmarkDeadEnds(b *testing.B) {
	grids := testkit.SharedGrids(b, "lanes/dead-ends.txt")
	for b.Loop() {
		for _, g := range grids {
			if solvable, err := Solvable(b.Context(), g); solvable || err != nil {
				b.Fatal(g, err)
			}
		}
	}
	reportEach(b, int64(len(grids)), "puzzle")
}

func BenchmarkCountOneGrid(b *testing.B) {
	g := testkit.Grid(b, "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9.................................")
	var count int64
	for b.Loop() {
		var err error
		if count, err = Count(b.Context(), g, math.MaxInt64); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(count), "solutions")
	reportEach(b, count, "solution")
}

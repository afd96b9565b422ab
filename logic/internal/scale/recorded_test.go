package scale_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// ratedPuzzle is a puzzle with the ER, EP and ED that Sudoku Explainer gave it.
type ratedPuzzle struct {
	puzzle  sudoku.Grid
	er      logic.Rating
	ratings string
}

func ratedPuzzles(tb testing.TB, path string) (puzzles []ratedPuzzle) {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) == 4 {
			er, err := logic.ParseRating(fields[1])
			if err != nil {
				tb.Fatal(err)
			}
			puzzles = append(puzzles, ratedPuzzle{testkit.Grid(tb, fields[0]), er, strings.Join(fields[1:], " ")})
		}
	}
	return puzzles
}

func checkRatings(t *testing.T, puzzles []ratedPuzzle) {
	t.Helper()
	if len(puzzles) == 0 {
		t.Fatal("no puzzles")
	}
	for _, p := range puzzles {
		r, err := logic.Rate(t.Context(), p.puzzle, logic.Options{})
		if got := fmt.Sprint(r.ER, r.EP, r.ED); err != nil || got != p.ratings {
			t.Errorf("%v: got %s, %v; want %s", p.puzzle, got, err, p.ratings)
		}
	}
}

func TestRatingsOfOurPuzzlesAreThoseOfSudokuExplainer(t *testing.T) {
	testkit.SkipIfShort(t)
	puzzles := ratedPuzzles(t, "testdata/ratings.tsv")
	if len(puzzles) != 520 {
		t.Fatalf("%d puzzles are read, not 520", len(puzzles))
	}
	checkRatings(t, puzzles)
}

func TestRatingsOfPublicPuzzlesAreThoseOfSudokuExplainer(t *testing.T) {
	testkit.SkipIfShort(t)
	checkRatings(t, ratedPuzzles(t, testkit.Shared(t, "rating/dev.tsv")))
}

func TestExtremeRatingsAreThoseOfSudokuExplainer(t *testing.T) {
	testkit.SkipUnlessLong(t)
	checkRatings(t, ratedPuzzles(t, testkit.Shared(t, "rating/dev-extreme.tsv")))
}

// BenchmarkRate reports the time for one puzzle that is known to be unique.
func BenchmarkRate(b *testing.B) {
	all := append(ratedPuzzles(b, testkit.Shared(b, "rating/dev.tsv")), ratedPuzzles(b, testkit.Shared(b, "rating/dev-extreme.tsv"))...)
	for _, band := range [][2]logic.Rating{{10, 15}, {10, 61}, {62, 74}, {62, 90}, {91, 103}} {
		b.Run(fmt.Sprintf("%v-%v", band[0], band[1]), func(b *testing.B) {
			b.ReportAllocs()
			rated := 0
			for b.Loop() {
				for _, p := range all {
					if p.er < band[0] || p.er > band[1] {
						continue
					}
					if _, err := logic.Rate(b.Context(), p.puzzle, logic.Options{AssumeUnique: true}); err != nil {
						b.Fatal(err)
					}
					rated++
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(rated), "µs/puzzle")
		})
	}
}

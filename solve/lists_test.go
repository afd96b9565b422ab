package solve_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// variantList reads an optional list of puzzles, each followed by a tab and its solution or a word.
func variantList(tb testing.TB, name string) (puzzles []sudoku.Grid, answers []string) {
	tb.Helper()
	testkit.SkipIfShort(tb)
	text, err := os.ReadFile(testkit.Shared(tb, "rules/"+name))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") {
			fields := strings.Split(line+"\t", "\t")
			puzzles, answers = append(puzzles, testkit.Grid(tb, fields[0])), append(answers, fields[1])
		}
	}
	return puzzles, answers
}

func runBatch(tb testing.TB, options solve.Options, puzzles []sudoku.Grid) *solve.Batch {
	tb.Helper()
	batch := solve.NewBatch(options)
	for _, puzzle := range puzzles {
		batch.Add(puzzle)
	}
	if err := batch.Run(tb.Context()); err != nil {
		tb.Fatal(err)
	}
	return batch
}

func answerOf(solution sudoku.Grid, err error) string {
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		return "no-solution"
	case errors.Is(err, solve.ErrManySolutions):
		return "many-solutions"
	default:
		return string(solution.AppendCells(nil))
	}
}

var variantLists = []string{"published.tsv", "killers-tarek.tsv", "hard.tsv", "killers-extreme.tsv"}

func TestVariantListsGetTheirRecordedAnswers(t *testing.T) {
	for i, name := range variantLists {
		t.Run(name, func(t *testing.T) {
			if i > 0 {
				testkit.SkipUnlessLong(t)
			}
			puzzles, answers := variantList(t, name)
			batch := runBatch(t, solve.Options{}, puzzles)
			for i, want := range answers {
				if got := answerOf(batch.Solution(i)); got != want {
					t.Errorf("%v: got %s, want %s", puzzles[i], got, want)
				}
			}
		})
	}
}

var largeLists = []string{"large-16.txt", "large-25.txt"}

func TestAnySolutionOfALargeGridIsTheSameOnAnyThreads(t *testing.T) {
	for _, name := range largeLists {
		t.Run(name, func(t *testing.T) {
			puzzles, _ := variantList(t, name)
			puzzles = puzzles[:testkit.Rounds(0, 5, len(puzzles))]
			one, all := runBatch(t, solve.Options{Any: true, Threads: 1}, puzzles), runBatch(t, solve.Options{Any: true}, puzzles)
			for i, puzzle := range puzzles {
				solution, err := one.Solution(i)
				if again, _ := all.Solution(i); err != nil || !ruletest.Solves(puzzle, solution) || !again.Equal(solution) {
					t.Errorf("%v: got %v, %v, and then %v", puzzle, solution, err, again)
				}
			}
		})
	}
}

func BenchmarkVariants(b *testing.B) {
	for _, name := range append(variantLists, largeLists...) {
		b.Run(name, func(b *testing.B) {
			puzzles, _ := variantList(b, name)
			for b.Loop() {
				runBatch(b, solve.Options{Threads: 1, Any: strings.HasPrefix(name, "large")}, puzzles)
			}
		})
	}
}

package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func emptyGrid(tb testing.TB, size int, fields string) sudoku.Grid {
	tb.Helper()
	layout := testkit.Layout(tb, size, fields)
	return sudoku.NewGrid(layout)
}

func TestMixturesHaveTheirRecordedCounts(t *testing.T) {
	list := ruletest.Counts(t)
	list = list[:testkit.Rounds(40, len(list), len(list))]
	batch := solve.NewBatch(solve.Options{Limit: ruletest.Limit})
	for _, counted := range list {
		batch.Add(counted.Puzzle)
	}
	if err := batch.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	for i, counted := range list {
		if got := batch.Count(i); got != int64(counted.Count) {
			t.Errorf("%v: counted %d, want %d", counted.Puzzle, got, counted.Count)
		}
	}
}

func TestRandomMixturesAgreeWithTheDefinitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(15, 1))
	for range testkit.Rounds(20, 80, 10_000) {
		puzzle := ruletest.Random(rng)
		want := ruletest.Solutions(puzzle, ruletest.Limit)
		if len(want) == ruletest.Limit {
			continue
		}
		var got [][]sudoku.Digit
		for solution, err := range solve.Solutions(t.Context(), puzzle) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, solution.Digits())
		}
		slices.SortFunc(got, slices.Compare)
		slices.SortFunc(want, slices.Compare)
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%v: found %d solutions, which are not the %d of the definitions", puzzle, len(got), len(want))
		}

		first, firstErr := solve.First(t.Context(), puzzle)
		some, someErr := solve.Any(t.Context(), puzzle)
		if len(want) == 0 {
			if !errors.Is(firstErr, solve.ErrNoSolution) || !errors.Is(someErr, solve.ErrNoSolution) {
				t.Fatalf("%v: First gave %v and Any %v, want no solution", puzzle, firstErr, someErr)
			}
		} else if !slices.Equal(first.Digits(), want[0]) || !ruletest.Solves(puzzle, some) {
			t.Fatalf("%v: First gave %v and Any %v, want %v first", puzzle, first, some, want[0])
		}
	}
}

func TestEverySizeIsSolved(t *testing.T) {
	for _, size := range []int{4, 6, 8, 9, 10, 12, 14, 15, 16, 25} {
		puzzle := emptyGrid(t, size, "variant=custom odd=r1c1")
		if solution, err := solve.Any(t.Context(), puzzle); err != nil || !ruletest.Solves(puzzle, solution) {
			t.Errorf("size %d: got %v, %v", size, solution, err)
		}
	}
}

func TestThreadsShareOneCountExactly(t *testing.T) {
	// Of the 28,200,960 6x6 grids, relabelling leaves 1 in 6! with a given first row. The rest of the
	// first box is then 4, 5 and 6 in any order, and as many grids have each order.
	puzzle := emptyGrid(t, 6, "variant=custom thermo=r1c1-r1c6 thermo=r2c1-r2c3")
	for _, threads := range []int{1, 2} {
		batch := solve.NewBatch(solve.Options{Limit: 1e6, Threads: threads})
		batch.Add(puzzle)
		if err := batch.Run(t.Context()); err != nil || batch.Count(0) != 28_200_960/720/6 {
			t.Errorf("%d threads counted %d, %v", threads, batch.Count(0), err)
		}
	}
}

func TestABannedDigitPastCell255(t *testing.T) {
	solution, err := solve.Any(t.Context(), emptyGrid(t, 25, ""))
	if err != nil {
		t.Fatal(err)
	}
	const cell = 600
	digit, puzzle := solution.Get(cell), solution
	if err := puzzle.Set(cell, sudoku.Blank); err != nil {
		t.Fatal(err)
	}
	batch := solve.NewBatch(solve.Options{})
	batch.AddWithout(puzzle, cell, digit)
	batch.AddWithout(puzzle, cell, digit%25+1)
	if err := batch.Run(t.Context()); err != nil || batch.Count(0) != 0 || batch.Count(1) != 1 {
		t.Errorf("counted %d and %d, %v; want 0 and 1", batch.Count(0), batch.Count(1), err)
	}
}

func TestAnEndlessCustomCountStops(t *testing.T) {
	puzzle := emptyGrid(t, 16, "")
	batch := solve.NewBatch(solve.Options{Limit: 1 << 60, Timeout: 30 * time.Millisecond})
	batch.Add(puzzle)
	if err := batch.Run(t.Context()); err != nil || !batch.TimedOut(0) {
		t.Errorf("got %v, timed out %v", err, batch.TimedOut(0))
	}
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	if _, err := solve.Count(ctx, puzzle, 1<<60); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestOnlyAPillsFirstCellMayHoldMoreThan9(t *testing.T) {
	puzzle := emptyGrid(t, 12, "arrow=r1c1r1c2@r5c5r9c9 only=ABC@r1c2")
	if _, err := solve.Any(t.Context(), puzzle); !errors.Is(err, solve.ErrNoSolution) {
		t.Errorf("got %v, want no solution", err)
	}
	puzzle = emptyGrid(t, 12, "arrow=r1c1r1c2@r5c5r9c9")
	if puzzle.Legal(1, 10) || !puzzle.Legal(1, 9) || !puzzle.Legal(0, 10) {
		t.Errorf("the pill may hold %v and %v", puzzle.Candidates(0), puzzle.Candidates(1))
	}
}

func TestASolutionKeepsItsOwnPuzzlesOrderOfRules(t *testing.T) {
	puzzles := []sudoku.Grid{emptyGrid(t, 6, "odd=r1c1 thermo=r2c1-r2c3"), emptyGrid(t, 6, "thermo=r2c1-r2c3 odd=r1c1")}
	batch := runBatch(t, solve.Options{Any: true, Threads: 1}, puzzles)
	for i, puzzle := range puzzles {
		if solution, err := batch.Solution(i); err != nil || solution.Layout().Fields() != puzzle.Layout().Fields() {
			t.Errorf("%v: got %v, %v", puzzle, solution, err)
		}
	}
}

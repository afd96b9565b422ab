package study

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	twoSolutions  = "71.....2............4..1.6.1.8...4...7..3.2...2.1.9.....94.....3...2..1.....67893"
	hiddenDeadEnd = ".4.6.39............6...54....97.....3....87...........4.7.9...........2.........5"
	nearlyEmpty   = ".............................................94.6.......18...94.....6...6..1...28"
)

// agree fails the test unless an algorithm gives the default solver's answer or,
// if it never guesses, runs out of techniques. It has all the time that it needs.
// It reports whether the algorithm answered.
func agree(t *testing.T, a Algorithm, puzzle sudoku.Grid) bool {
	t.Helper()
	want, wantErr := solve.Solve(t.Context(), puzzle)
	got, err := a.Solve(t.Context(), puzzle, false)
	if errors.Is(err, logic.ErrStuck) && a.deduces && wantErr == nil {
		return false
	}
	if !errors.Is(err, wantErr) || !got.Equal(want) {
		t.Errorf("%s on %v: got %v, %v; want %v, %v", a.Name, puzzle, got, err, want, wantErr)
	}
	return true
}

// skipIfShort spares the race detector a long search on one goroutine.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("a long search on one goroutine is left to the run without -short")
	}
}

// spoil adds a digit that clashes with nothing, yet is wrong, if there is one.
func spoil(puzzle, solution sudoku.Grid, rng *rand.Rand) sudoku.Grid {
	for _, c := range rng.Perm(puzzle.Layout().NumCells()) {
		c := sudoku.Cell(c)
		if wrong := puzzle.Candidates(c).Without(solution.Get(c)); wrong != 0 && puzzle.Set(c, wrong.Min()) == nil {
			break
		}
	}
	return puzzle
}

// loosen takes a few givens away.
func loosen(puzzle sudoku.Grid, rng *rand.Rand) sudoku.Grid {
	givens := slices.Collect(puzzle.Filled().All())
	for range 3 {
		_ = puzzle.Set(givens[rng.IntN(len(givens))], sudoku.Blank) // erasing cannot clash
	}
	return puzzle
}

func TestNoAlgorithmContradictsTheDefaultSolver(t *testing.T) {
	rounds := 4
	if testkit.Long() {
		rounds = 300
	} else if testing.Short() {
		rounds = 1
	}
	rng := rand.New(rand.NewPCG(6, 2014))
	for _, layout := range testkit.Layouts() {
		var puzzles []sudoku.Grid
		for range rounds {
			// With a third of the cells given, even plain backtracking is quick.
			puzzle, solution := testkit.Puzzle(layout, layout.NumCells()/3, rng)
			puzzles = append(puzzles, puzzle, solution, spoil(puzzle, solution, rng), loosen(puzzle, rng))
		}
		for _, a := range Algorithms() {
			answered := 0
			for _, puzzle := range puzzles {
				if agree(t, a, puzzle) {
					answered++
				}
			}
			if !a.deduces && answered < len(puzzles) || answered <= len(puzzles)/2 {
				t.Errorf("%s answered only %d of %d %v grids", a.Name, answered, len(puzzles), layout)
			}
		}
	}
}

func TestSearchesCountEverySolution(t *testing.T) {
	skipIfShort(t)
	rng := rand.New(rand.NewPCG(6, 288))
	for _, layout := range testkit.Layouts() {
		puzzle, _ := testkit.Puzzle(layout, layout.NumCells()/3, rng)
		puzzle = loosen(puzzle, rng)
		want, _ := testkit.NaiveCount(puzzle, 300)
		for _, a := range Algorithms() {
			if a.deduces {
				continue
			}
			got, err := a.search.Search(t.Context(), puzzle, 300)
			if err != nil || int64(got.Count) != want || !testkit.Solves(puzzle, got.Solution) {
				t.Errorf("%s on %v: got %+v, %v; want %d solutions", a.Name, puzzle, got, err, want)
			}
		}
	}
}

func TestNoAlgorithmContradictsTheDefaultSolverOnTheCorpus(t *testing.T) {
	skipIfShort(t)
	sample := 4
	if testkit.Long() {
		sample = 30
	}
	// These would take minutes over some puzzles of a list, so they are not tried on it.
	for name, tooSlow := range map[string][]string{
		"17clue": {"backtrack"}, "top1465": {"backtrack"}, "hardest1106": {"logic"}, "serg-multi": nil,
	} {
		puzzles := testkit.SharedGrids(t, "corpus/"+name+".txt")
		for _, a := range Algorithms() {
			if slices.Contains(tooSlow, a.Name) {
				continue
			}
			for i := range sample {
				if puzzle := puzzles[i*len(puzzles)/sample]; !agree(t, a, puzzle) && a.Name != "basic" {
					t.Errorf("%s is stuck on %v", a.Name, puzzle)
				}
			}
		}
	}
}

func TestFirstSkipsTheProofExceptForDeduction(t *testing.T) {
	puzzle := testkit.Grid(t, twoSolutions)
	for _, a := range Algorithms() {
		if _, err := a.Solve(t.Context(), puzzle, false); !errors.Is(err, solve.ErrManySolutions) {
			t.Errorf("%s: got %v, want many solutions", a.Name, err)
		}
		solution, err := a.Solve(t.Context(), puzzle, true)
		if a.deduces && !errors.Is(err, solve.ErrManySolutions) || !a.deduces && !testkit.Solves(puzzle, solution) {
			t.Errorf("%s with first: got %v, %v", a.Name, solution, err)
		}
	}
}

func TestTrapsAreAnsweredByAllButPlainBacktracking(t *testing.T) {
	skipIfShort(t)
	for _, a := range Algorithms() {
		for _, trap := range []string{hiddenDeadEnd, nearlyEmpty} {
			if a.Name != "backtrack" {
				agree(t, a, testkit.Grid(t, trap))
				continue
			}
			// If it ignored its context, it would hold this test up for hours.
			ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
			if _, err := a.Solve(ctx, testkit.Grid(t, trap), false); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("backtrack on %s: got %v, want the context's error", trap, err)
			}
			cancel()
		}
	}
}

func TestAnEndedContextStopsEveryAlgorithm(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, a := range Algorithms() {
		if _, err := a.Solve(ctx, testkit.Grid(t, twoSolutions), false); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want the context's error", a.Name, err)
		}
	}
}

func TestAlgorithmsCanBeShared(t *testing.T) {
	var all sync.WaitGroup
	for seed := range uint64(4) {
		puzzle, _ := testkit.Puzzle(sudoku.Classic(), 0, rand.New(rand.NewPCG(seed, 0)))
		for _, a := range Algorithms() {
			all.Go(func() { agree(t, a, puzzle) })
		}
	}
	all.Wait()
}

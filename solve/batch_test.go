package solve

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func run(t testing.TB, options Options, puzzles []sudoku.Grid) *Batch {
	t.Helper()
	b := NewBatch(options)
	for _, g := range puzzles {
		b.Add(g)
	}
	if err := b.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestBatchesOfEverySizeAgreeWithTheNaiveSolver(t *testing.T) {
	const highestLimit = 20
	rng := rand.New(rand.NewPCG(3, 3))
	var cases []known
	for _, g := range testkit.Mixed(sudoku.Classic(), testkit.Rounds(40, 400, 400), rng) {
		count, solution := testkit.NaiveCount(g, highestLimit)
		cases = append(cases, known{g, count, solution})
	}
	// Around the number of lanes and of slots in each kernel, and well beyond.
	sizes := []int{0, 1, 7, 8, 9, 15, 16, 17, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, 2000}
	if testing.Short() {
		sizes = []int{65, 1100} // the second has work for several threads in every kernel
	}
	eachKernel(t, func(t *testing.T) {
		for _, options := range []Options{{Limit: 1, Threads: 1}, {Threads: 1}, {Threads: 3}, {Limit: highestLimit}} {
			b := NewBatch(options)
			for _, size := range sizes {
				b.Reset()
				picked := make([]known, size)
				for i := range picked {
					picked[i] = cases[rng.IntN(len(cases))]
					b.Add(picked[i].puzzle)
				}
				if err := b.Run(t.Context()); err != nil || b.Len() != size {
					t.Fatalf("%d of %d puzzles: %v", b.Len(), size, err)
				}
				for i, k := range picked {
					if got, want := b.Count(i), min(k.count, options.limit()); got != want || b.TimedOut(i) {
						t.Fatalf("%+v, %d puzzles: %v counts %d, not %d", options, size, k.puzzle, got, want)
					}
					if options.Limit != 1 {
						got, err := b.Solution(i)
						checkSolution(t, k, got, err)
					}
				}
			}
		}
	})
}

func TestAppendedSolutionsAreTheCellsOfSolutionsInEveryRun(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	puzzles := testkit.Mixed(sudoku.Classic(), 70, rng)
	for _, layout := range testkit.Layouts() {
		puzzles = append(puzzles, testkit.Mixed(layout, 4, rng)...)
	}
	puzzles = append(puzzles, testkit.Grid(t, "1..4.4..2..3..2. odd=r1c1"), testkit.Grid(t, strings.Repeat(".", 100)))
	b := NewBatch(Options{First: true})
	for range 2 {
		for _, g := range puzzles {
			b.Add(g)
		}
		if err := b.Run(t.Context()); err != nil {
			t.Fatal(err)
		}
		for i := range b.Len() {
			solution, wantErr := b.Solution(i)
			want := []byte("before")
			if wantErr == nil {
				want = solution.AppendCells(want)
			}
			got, err := b.AppendSolution([]byte("before"), i)
			if string(got) != string(want) || !errors.Is(err, wantErr) || b.TimedOut(i) || solution.IsFull() != (wantErr == nil) {
				t.Fatalf("%v gave %s and %v, not %s and %v", b.Puzzle(i), got, err, want, wantErr)
			}
		}
	}
}

func TestABanRemovesExactlyTheSolutionsWithThatDigit(t *testing.T) {
	const limit = 1000
	type banned struct {
		known
		cell  sudoku.Cell
		digit sudoku.Digit
	}
	rng := rand.New(rand.NewPCG(4, 4))
	var cases []banned
	for _, layout := range []*sudoku.Layout{sudoku.Classic(), sudoku.Classic(), sudoku.Classic(), sudoku.X()} {
		for range testkit.Rounds(20, 100, 100) {
			solution := testkit.FullGrid(layout, rng)
			g, c := testkit.Sprinkle(solution, 34, rng), sudoku.Cell(rng.IntN(81))
			with := g
			if err := with.Set(c, solution.Get(c)); err != nil {
				t.Fatal(err)
			}
			if all, _ := testkit.NaiveCount(g, limit); all < limit {
				lost, _ := testkit.NaiveCount(with, limit)
				cases = append(cases, banned{known{puzzle: g, count: all - lost}, c, solution.Get(c)})
			}
		}
	}
	eachKernel(t, func(t *testing.T) {
		for _, size := range []int{10, len(cases)} {
			b := NewBatch(Options{Limit: limit})
			for _, k := range cases[:size] {
				b.AddWithout(k.puzzle, k.cell, k.digit)
			}
			if err := b.Run(t.Context()); err != nil {
				t.Fatal(err)
			}
			for i, k := range cases[:size] {
				if b.TimedOut(i) || b.Count(i) != k.count {
					t.Fatalf("%v without %d in cell %d: got %d, want %d", k.puzzle, k.digit, k.cell, b.Count(i), k.count)
				}
			}
		}
	})
}

func TestABanOutsideTheGridBansNothing(t *testing.T) {
	b := NewBatch(Options{})
	b.AddWithout(testkit.Grid(t, proper), 81, 1)
	b.AddWithout(testkit.Grid(t, proper), 1, 10)
	if err := b.Run(t.Context()); err != nil || b.Count(0) != 1 || b.Count(1) != 1 {
		t.Errorf("counts %d and %d, %v", b.Count(0), b.Count(1), err)
	}
}

func TestTheFirstOfManySolutionsIsTheLeast(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	var grids []sudoku.Grid
	for _, layout := range testkit.Layouts() {
		grids = append(grids, testkit.Mixed(layout, 12, rng)...)
	}
	for range testkit.Rounds(40, 300, 300) {
		grids = append(grids, testkit.Sprinkle(testkit.FullGrid(sudoku.Classic(), rng), 28, rng))
	}
	grids = append(grids, testkit.Grid(t, sparseOpen), testkit.Grid(t, sparseDeadEnd))
	var least []known
	for _, g := range grids {
		least = append(least, leastSolution(t, g))
	}
	eachKernel(t, func(t *testing.T) {
		for _, options := range []Options{{First: true, Threads: 1, Limit: 3}, {First: true, Limit: 1}} {
			b, counts := run(t, options, grids), run(t, Options{Limit: options.Limit}, grids)
			for i, k := range least {
				got, err := b.Solution(i)
				checkSolution(t, k, got, err)
				if b.Count(i) != counts.Count(i) {
					t.Fatalf("%v counts %d, not %d", k.puzzle, b.Count(i), counts.Count(i))
				}
			}
		}
		for _, k := range least {
			got, err := First(t.Context(), k.puzzle)
			checkSolution(t, k, got, err)
		}
	})
}

// leastSolution gives each cell in turn the lowest digit that leaves a solution.
// The count is 0 or 1.
func leastSolution(t *testing.T, puzzle sudoku.Grid) known {
	g := puzzle
	for c := range sudoku.Cell(g.Layout().NumCells()) {
		for d := range g.Candidates(c).All() {
			next := g
			err := next.Set(c, d)
			solvable, solveErr := Solvable(t.Context(), next)
			if err != nil || solveErr != nil {
				t.Fatal(err, solveErr)
			}
			if solvable {
				g = next
				break
			}
		}
		if g.Get(c) == sudoku.Blank {
			return known{puzzle: puzzle}
		}
	}
	return known{puzzle, 1, g}
}

func TestALimitOfOneReportsNoSolution(t *testing.T) {
	if _, err := run(t, Options{Limit: 1}, []sudoku.Grid{testkit.Grid(t, twoSolutions)}).Solution(0); !errors.Is(err, errUnproven) {
		t.Errorf("a solution that was never proven unique came with %v", err)
	}
}

func TestATimeoutCostsOnlyItsOwnPuzzle(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		puzzles := []sudoku.Grid{{}, testkit.Grid(t, twoSolutions), sudoku.NewGrid(sudoku.Windoku())}
		b := run(t, Options{Limit: math.MaxInt64, Timeout: 20 * time.Millisecond}, puzzles)
		if _, err := b.Solution(0); !errors.Is(err, ErrTimeout) || !b.TimedOut(2) || b.TimedOut(1) || b.Count(1) != 2 {
			t.Errorf("got %v, timed out %t and %t, count %d", err, b.TimedOut(2), b.TimedOut(1), b.Count(1))
		}
	})
}

func TestAFailedRunLeavesNoResults(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	b := run(t, Options{}, []sudoku.Grid{testkit.Grid(t, proper)})
	if err := b.Run(ctx); !errors.Is(err, context.Canceled) || !b.TimedOut(0) {
		t.Errorf("got %v", err)
	}
	if err := NewBatch(Options{Threads: -1}).Run(t.Context()); err == nil || !strings.Contains(err.Error(), "threads -1, timeout 0s: none may be negative") {
		t.Errorf("negative threads gave %v", err)
	}
}

func TestDeadEndsAmongOtherPuzzles(t *testing.T) {
	check := func(t *testing.T, deadEnds []sudoku.Grid) {
		eachKernel(t, func(t *testing.T) {
			grids := slices.Repeat([]sudoku.Grid{testkit.Grid(t, proper)}, testkit.Rounds(200, 1000, 1000))
			for i := 0; i < len(grids); i += 40 {
				grids[i] = deadEnds[i/40%len(deadEnds)]
			}
			b := run(t, Options{}, grids)
			for i := range grids {
				if dead := i%40 == 0; b.TimedOut(i) || dead != (b.Count(i) == 0) {
					t.Fatalf("%v counts %d", grids[i], b.Count(i))
				}
			}
		})
	}
	t.Run("own", func(t *testing.T) { check(t, []sudoku.Grid{testkit.Grid(t, sparseDeadEnd)}) })
	t.Run("shared", func(t *testing.T) { check(t, testkit.SharedGrids(t, "lanes/dead-ends.txt")) })
}

func TestAWarmBatchAllocatesNothing(t *testing.T) {
	testkit.SkipIfShort(t)
	puzzles := []sudoku.Grid{testkit.Grid(t, proper), testkit.Grid(t, twoSolutions), {}}
	eachKernel(t, func(t *testing.T) {
		b := NewBatch(Options{Threads: 1, First: true})
		allocations := testing.AllocsPerRun(3, func() {
			b.Reset()
			for i := range 600 {
				b.Add(puzzles[i%len(puzzles)])
			}
			if err := b.Run(context.Background()); err != nil {
				t.Fatal(err)
			}
		})
		if allocations > 0 {
			t.Errorf("%v allocations a run", allocations)
		}
	})
}

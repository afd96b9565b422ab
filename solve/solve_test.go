package solve

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/solve/internal/kernel"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	twoSolutions = "71.....2............4..1.6.1.8...4...7..3.2...2.1.9.....94.....3...2..1.....67893"
	// 4, 7 and 9 have only two cells in box 9, which a search by cells finds last.
	sparseDeadEnd = ".4.6.39............6...54....97.....3....87...........4.7.9...........2.........5"
	// Backtracking in reading order finds none of its solutions in 50 million steps.
	sparseOpen = ".............................................94.6.......18...94.....6...6..1...28"
	proper     = "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9..5.16....1.......4..9....6......"
)

// eachKernel runs a test once with each kernel that this CPU supports.
func eachKernel(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	usual := chosenKernel
	t.Cleanup(func() { chosenKernel = usual })
	for _, k := range kernel.Supported() {
		chosenKernel = func() (*kernel.Kernel, error) { return k, nil }
		t.Run(k.Name, test)
	}
}

func TestSingleCallsAgreeWithTheNaiveSolverOnEveryLayout(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var grids []sudoku.Grid
	for _, layout := range testkit.Layouts() {
		grids = append(grids, testkit.Mixed(layout, testkit.Rounds(12, 34, 340), rng)...)
	}
	eachKernel(t, func(t *testing.T) {
		for _, g := range grids {
			if g.Filled().IsEmpty() && g.Layout().Variant() == sudoku.VariantJigsaw {
				continue // beyond the naive solver
			}
			want, solution := testkit.NaiveCount(g, 5)
			count, err1 := Count(t.Context(), g, 5)
			solvable, err2 := Solvable(t.Context(), g)
			unique, err3 := Unique(t.Context(), g)
			if err := errors.Join(err1, err2, err3); err != nil || count != want || solvable != (want > 0) || unique != (want == 1) {
				t.Fatalf("%v has %d solutions; got %d, solvable %t, unique %t, %v", g, want, count, solvable, unique, err)
			}
			got, err := Solve(t.Context(), g)
			checkSolution(t, known{g, want, solution}, got, err)
			if first, err := First(t.Context(), g); want > 0 && (err != nil || !testkit.Solves(g, first)) || want == 0 && !errors.Is(err, ErrNoSolution) {
				t.Fatalf("first of %v: %v, %v", g, first, err)
			}
		}
	})
}

// known is a puzzle with the naive solver's verdict.
type known struct {
	puzzle   sudoku.Grid
	count    int64
	solution sudoku.Grid
}

// checkSolution also holds a failed solve to returning the puzzle unchanged.
func checkSolution(t *testing.T, k known, got sudoku.Grid, err error) {
	t.Helper()
	want, wantErr := k.puzzle, ErrManySolutions
	switch k.count {
	case 0:
		wantErr = ErrNoSolution
	case 1:
		want, wantErr = k.solution, nil
	}
	if !got.Equal(want) || !errors.Is(err, wantErr) {
		t.Fatalf("%v: got %v, %v; want %v, %v", k.puzzle, got, err, want, wantErr)
	}
}

func TestSolutionsListsEachOnce(t *testing.T) {
	empty := testkit.Grid(t, strings.Repeat(".", 16))
	seen := map[string]bool{}
	for solution, err := range Solutions(t.Context(), empty) {
		if err != nil || !testkit.Solves(empty, solution) || seen[solution.String()] {
			t.Fatalf("%v, %v", solution, err)
		}
		seen[solution.String()] = true
	}
	if count, err := Count(t.Context(), empty, math.MaxInt64); len(seen) != 288 || count != 288 || err != nil {
		t.Errorf("listed %d and counted %d (%v), want 288", len(seen), count, err)
	}
}

func TestLongCountsAreExact(t *testing.T) {
	testkit.SkipIfShort(t)
	// Each puzzle has between least and most solutions.
	least := splitThreshold * int64(testkit.Rounds(2, 2, 8))
	most := 4 * least
	rng := rand.New(rand.NewPCG(2, 2))
	var cases []known
	for _, layout := range testkit.Layouts()[:5] {
		for solution, givens := testkit.FullGrid(layout, rng), layout.NumCells()/3; ; givens = max(givens-1, 0) {
			g := testkit.Sprinkle(solution, givens, rng)
			var listed int64
			for _, err := range Solutions(t.Context(), g) {
				if err != nil {
					t.Fatal(err)
				}
				listed++
				if listed == most {
					givens += 4
					break
				}
			}
			if listed > least && listed < most {
				cases = append(cases, known{puzzle: g, count: listed})
				break
			}
		}
	}
	if naive, _ := testkit.NaiveCount(cases[0].puzzle, math.MaxInt64); naive != cases[0].count {
		t.Fatalf("%v: listed %d, naive %d", cases[0].puzzle, cases[0].count, naive)
	}
	eachKernel(t, func(t *testing.T) {
		for _, c := range cases {
			for _, limit := range []int64{splitThreshold, splitThreshold + 1, c.count - 1, c.count + 1, math.MaxInt64} {
				if got, err := Count(t.Context(), c.puzzle, limit); got != min(c.count, limit) || err != nil {
					t.Errorf("%v up to %d: got %d, %v; it has %d", c.puzzle, limit, got, err, c.count)
				}
			}
		}
	})
}

// A count as large as this has parts that are split again.
func TestPartsOfPartsAreCountedOnce(t *testing.T) {
	testkit.SkipIfShort(t)
	g := testkit.Grid(t, "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9..5..1...........................")
	eachKernel(t, func(t *testing.T) {
		if name, _ := Kernel(); name == "go" && len(kernel.Supported()) > 1 {
			testkit.SkipUnlessLong(t) // it is the slowest by far, and the splitting is the same
		}
		// tdoku gives the same number.
		if got := run(t, Options{Limit: math.MaxInt64, Threads: 1}, []sudoku.Grid{g}).Count(0); got != 695028 {
			t.Errorf("got %d", got)
		}
	})
}

func TestSparseGridsAreNoTrap(t *testing.T) {
	// Even the lowest limit is counted in parts, on several goroutines.
	limit := int64(testkit.Rounds(10_000, 50_000, 50_000))
	eachKernel(t, func(t *testing.T) {
		for line, want := range map[string]int64{sparseDeadEnd: 0, sparseOpen: limit, strings.Repeat(".", 81): limit} {
			if got, err := Count(t.Context(), testkit.Grid(t, line), limit); got != want || err != nil {
				t.Errorf("%s: got %d, %v; want %d", line, got, err, want)
			}
		}
	})
}

func TestACountEndsWithItsContext(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		for _, layout := range []*sudoku.Layout{sudoku.Classic(), sudoku.X()} {
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
			if _, err := Count(ctx, sudoku.NewGrid(layout), math.MaxInt64); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%v: got %v", layout, err)
			}
			cancel()
		}
	})
}

func TestListingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range Solutions(ctx, sudoku.Grid{}) {
		cancel()
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("the list ended with %v", last)
	}
}

func TestALimitBelowOneIsRefused(t *testing.T) {
	if _, err := Count(t.Context(), sudoku.Grid{}, 0); err == nil || !strings.Contains(err.Error(), "must be at least 1") {
		t.Errorf("got %v", err)
	}
}

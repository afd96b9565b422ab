package study_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/solve/backtrack"
	"github.com/ninefold/ninefold/solve/dlx"
	"github.com/ninefold/ninefold/solve/sat"
	"github.com/ninefold/ninefold/sudoku"
)

var searches = map[string]solve.Algorithm{"backtrack": backtrack.ReadingOrder(), "mrv": backtrack.MRV(), "dlx": dlx.New(), "sat": sat.New()}

// checkSearches has each search count a puzzle's solutions. Only dlx may refuse it.
func checkSearches(t *testing.T, puzzle sudoku.Grid, names ...string) {
	t.Helper()
	const limit = 10
	want := ruletest.Count(puzzle, limit)
	for _, name := range names {
		got, err := searches[name].Search(t.Context(), puzzle, limit)
		if name == "dlx" && errors.Is(err, errors.ErrUnsupported) {
			continue
		}
		if err != nil || got.Count != want || want > 0 && !ruletest.Solves(puzzle, got.Solution) {
			t.Errorf("%s on %v: got %+v, %v; want %d solutions", name, puzzle, got, err, want)
		}
	}
}

func TestTheSearchesAgreeWithTheDefinitionOfEachRule(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range testkit.Rounds(1, 2, 60) {
		for _, rule := range sudoku.Rules() {
			checkSearches(t, ruletest.RandomWith(rng, 6, rule), "backtrack", "mrv", "dlx", "sat")
		}
	}
}

func TestTheSearchesAgreeWithTheDefinitionsOnMixtures(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for range testkit.Rounds(3, 10, 1500) {
		checkSearches(t, ruletest.Random(rng), "mrv", "dlx", "sat")
	}
}

func TestTheSearchesServeEverySize(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 12))
	for _, size := range []int{5, 8, 12, 16, 25}[:testkit.Rounds(3, 4, 5)] {
		layout, digits := ruletest.Solved(rng, size, sudoku.RuleCage, sudoku.RuleThermo)
		for _, c := range rng.Perm(len(digits))[:len(digits)/3] {
			digits[c] = sudoku.Blank
		}
		puzzle, err := sudoku.FromDigits(layout, digits)
		if err != nil {
			t.Fatal(err)
		}
		checkSearches(t, puzzle, "backtrack", "mrv", "dlx", "sat")
	}
}

func TestDLXRefusesWhatIsNoExactCoverByName(t *testing.T) {
	var refused []string
	rng := rand.New(rand.NewPCG(13, 14))
	for _, rule := range sudoku.Rules() {
		layout, _ := ruletest.Solved(rng, 6, rule)
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := dlx.New().Search(ctx, sudoku.NewGrid(layout), 1); strings.HasSuffix(err.Error(), "with the rule "+string(rule)) {
			refused = append(refused, string(rule))
		}
	}
	const want = "sum arrow between region-sum zipper quad little-killer sandwich x-sum skyscraper"
	if got := strings.Join(refused, " "); got != want {
		t.Errorf("it refuses %s, want %s", got, want)
	}
}

func TestADeadlineEndsEverySearchOfALargeGrid(t *testing.T) {
	puzzle := testkit.Grid(t, strings.Repeat(".", 256)+" rule=anti-knight rule=non-consecutive")
	for name, search := range searches {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		if _, err := search.Search(ctx, puzzle, 1<<30); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v, want the deadline's error", name, err)
		}
		cancel()
	}
}

package inspect_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/inspect"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// JPF's Easter Monster has a backdoor size of 3, and mith's Loki was the first puzzle found beyond T&E(2).
const (
	easterMonster = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
	loki          = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."
)

func TestFamousPuzzlesHaveTheirPublishedValues(t *testing.T) {
	backdoor, err := inspect.Backdoor(t.Context(), testkit.Grid(t, easterMonster))
	expect.NoError(t, err)
	expect.Equal(t, "Easter Monster's backdoor size", backdoor.Len(), 3)
	for line, want := range map[string]int{easterMonster: 2, loki: 3} {
		depth, err := inspect.Depth(t.Context(), testkit.Grid(t, line))
		expect.NoError(t, err)
		expect.Equal(t, "the depth of "+line, depth, want)
	}
}

func checkAgainstDefinitions(t *testing.T, puzzle, solution sudoku.Grid) (depth int) {
	t.Helper()
	p, start := newPlain(puzzle)
	backdoor, err := inspect.Backdoor(t.Context(), puzzle)
	expect.NoError(t, err)
	opened := start
	for c := range backdoor.All() {
		opened = opened.with(int(c), solution.Get(c))
	}
	if !p.hasBackdoor(opened, nil, 0, 0) {
		t.Errorf("%v: singles do not finish from the backdoor", puzzle)
	}
	if size := backdoor.Len(); size > 0 && p.hasBackdoor(start, solution.Digits(), 0, size-1) {
		t.Errorf("%v has a backdoor of fewer than %d cells", puzzle, size)
	}
	for p.trialAndError(start, depth) && !start.isSolved() {
		depth++
	}
	got, err := inspect.Depth(t.Context(), puzzle)
	expect.NoError(t, err)
	expect.Equal(t, "the depth of "+puzzle.String(), got, depth)
	return depth
}

func TestBackdoorAndDepthKeepToTheirDefinitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	depths := map[int]bool{}
	for _, layout := range testkit.Layouts() {
		for range testkit.Rounds(2, 4, 100) {
			puzzle, solution := sample.MinimalPuzzle(t, layout, rng)
			depths[checkAgainstDefinitions(t, puzzle, solution)] = true
		}
	}
	if !depths[0] || !depths[1] {
		t.Errorf("the puzzles had only the depths %v", depths)
	}
}

func TestBackdoorAndDepthKeepToTheirDefinitionsUnderPlainRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	depths := map[int]bool{}
	for _, rules := range []string{"rule=anti-knight", "rule=anti-king", "rule=non-consecutive", "odd=r1c1r2c5r4c4 even=r3c3r6c1"} {
		empty := testkit.Grid(t, strings.Repeat(".", 36)+" "+rules)
		solution, err := solve.Any(t.Context(), empty)
		expect.NoError(t, err)
		for range testkit.Rounds(2, 4, 100) {
			puzzle := solution
			for _, c := range rng.Perm(36) {
				less := puzzle
				expect.NoError(t, less.Set(sudoku.Cell(c), sudoku.Blank))
				if unique, _ := solve.Unique(t.Context(), less); unique {
					puzzle = less
				}
			}
			depths[checkAgainstDefinitions(t, puzzle, solution)] = true
		}
	}
	if !depths[0] || !depths[1] {
		t.Errorf("the puzzles had only the depths %v", depths)
	}
}

func TestHardPuzzlesKeepToTheDefinitions(t *testing.T) {
	testkit.SkipUnlessLong(t)
	for _, puzzle := range slices.Concat(testkit.SharedGrids(t, "corpus/top1465.txt")[:60], testkit.SharedGrids(t, "corpus/hardest11.txt")[:5]) {
		_, solution := testkit.NaiveCount(puzzle, 1)
		checkAgainstDefinitions(t, puzzle, solution)
	}
}

func TestMinimalAgreesWithAPlainSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var puzzles []sudoku.Grid
	for range testkit.Rounds(2, 6, 100) {
		classic, solution := sample.MinimalPuzzle(t, sudoku.Classic(), rng)
		mixture, _ := sample.Mixture(t, 4, rng)
		puzzles = append(puzzles, classic, mixture, testkit.Sprinkle(solution, 50, rng), ruletest.RandomWith(rng, 4, sudoku.RuleThermo))
	}
	for _, puzzle := range puzzles {
		count := func(g sudoku.Grid) int {
			if g.Layout() != sudoku.Classic() {
				return ruletest.Count(g, 2)
			}
			n, _ := testkit.NaiveCount(g, 2)
			return int(n)
		}
		wantErr := []error{solve.ErrNoSolution, nil, solve.ErrManySolutions}[count(puzzle)]
		want := wantErr == nil
		for c := range puzzle.Filled().All() {
			rest := puzzle
			expect.NoError(t, rest.Set(c, sudoku.Blank))
			want = want && count(rest) == 2
		}
		if got, err := inspect.Minimal(t.Context(), puzzle); got != want || !errors.Is(err, wantErr) {
			t.Errorf("%v: got %v, %v, want %v, %v", puzzle, got, err, want, wantErr)
		}
	}
}

func TestTechniquesEndWithTheRatingsHardest(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range testkit.Rounds(3, 20, 500) {
		puzzle, _ := sample.MinimalPuzzle(t, sudoku.Classic(), rng)
		techniques, err := inspect.Techniques(t.Context(), puzzle)
		expect.NoError(t, err)
		rating, err := logic.Rate(t.Context(), puzzle, logic.Options{})
		expect.NoError(t, err)
		expect.Equal(t, "the last technique of "+puzzle.String(), techniques[len(techniques)-1], rating.Hardest)
		_, err = logic.Rate(t.Context(), puzzle, logic.Options{Techniques: techniques})
		expect.NoError(t, err)
	}
}

func TestWhatCannotBeMeasuredGetsItsError(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx  context.Context
		line string
		want error
	}{
		{t.Context(), "12..............", solve.ErrManySolutions},
		{t.Context(), "12....3.......4.", solve.ErrNoSolution},
		{t.Context(), "1..4.4..2..3..2. thermo=r1c1r1c2", errors.ErrUnsupported},
		{ended, easterMonster, context.Canceled},
	} {
		_, backdoorErr := inspect.Backdoor(c.ctx, testkit.Grid(t, c.line))
		_, depthErr := inspect.Depth(c.ctx, testkit.Grid(t, c.line))
		if !errors.Is(backdoorErr, c.want) || !errors.Is(depthErr, c.want) {
			t.Errorf("%s: got %v and %v, want %v", c.line, backdoorErr, depthErr, c.want)
		}
	}
}

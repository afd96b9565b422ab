package generate

import (
	"errors"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

func cellsMarked(marks string) (cells sudoku.CellSet) {
	for c, mark := range marks {
		if mark != '.' {
			cells = cells.With(sudoku.Cell(c))
		}
	}
	return cells
}

var (
	pattern20 = cellsMarked(".x....x......xx...xx........xx..x.....x...x.....x..xx........xx...xx......x....x.")
	pattern22 = cellsMarked("...x..x...x.x......x.x..xx.x.......x...x.x...x.......x.xx..x.x......x.x...x..x...")
	pattern24 = cellsMarked("x..x...x....x...x..x....x.xx.xx.......x...x.......xx.xx.x....x..x...x....x...x..x")
)

func TestGivensLieExactlyOnThePattern(t *testing.T) {
	for _, order := range []Order{
		{Pattern: pattern22},
		{Pattern: pattern22, Level: logic.Hard, Minimal: true},
		{Pattern: pattern24, MinRating: 66, MaxRating: 72},
		{Pattern: pattern24, Level: logic.Easy, Symmetries: []Symmetry{Rotate180}},
		{Pattern: pattern22, Variant: sudoku.VariantX},
		{Pattern: pattern22, Variant: sudoku.VariantJigsaw},
		{Pattern: cellsMarked("x....x.x..x...x.x..x.x...x..x.x....x"), Size: 6},
		{Pattern: cellsMarked("x.....x..x.....x"), Size: 4},
	} {
		order.Seed, order.Rate = 1, true
		var runs [2][]string
		for i := range runs {
			order.Threads = 1 + 3*i
			for puzzle, err := range Many(t.Context(), order, testkit.Rounds(1, 1, 30)) {
				expect.NoError(t, err)
				runs[i] = append(runs[i], puzzle.Grid.String())
				if i == 0 {
					checkOnPattern(t, order, puzzle)
				}
			}
		}
		expect.Equal(t, "the puzzles on more threads", runs[1], runs[0])
	}
}

// plainCount counts up to two solutions under any rules, and returns the first.
func plainCount(puzzle sudoku.Grid) (count int64, first sudoku.Grid) {
	if puzzle.Layout().Variant() != sudoku.VariantCustom {
		return testkit.NaiveCount(puzzle, 2)
	}
	solutions := ruletest.Solutions(puzzle, 2)
	if len(solutions) > 0 {
		first, _ = sudoku.FromDigits(puzzle.Layout(), solutions[0]) // the caller compares it
	}
	return int64(len(solutions)), first
}

func checkOnPattern(t *testing.T, order Order, puzzle Puzzle) {
	t.Helper()
	count, solution := plainCount(puzzle.Grid)
	if puzzle.Grid.Filled() != order.Pattern || count != 1 || !solution.Equal(puzzle.Solution) {
		t.Errorf("%v is off the pattern, or has %d solutions, or another than %v", puzzle.Grid, count, puzzle.Solution)
	}
	rating := puzzle.Rating.ER
	if order.Level != "" && rating.Level() != order.Level || order.MaxRating != 0 && (rating < order.MinRating || rating > order.MaxRating) {
		t.Errorf("%v is rated %v", puzzle.Grid, rating)
	}
	if !order.Minimal {
		return
	}
	for c := range order.Pattern.All() {
		rest := puzzle.Grid
		expect.NoError(t, rest.Set(c, sudoku.Blank))
		if count, _ := plainCount(rest); count != 2 {
			t.Errorf("%v has a spare given in cell %d", puzzle.Grid, c)
		}
	}
}

func TestCustomPuzzlesLieExactlyOnThePattern(t *testing.T) {
	six := cellsMarked("x....x.x..........x..x......x......x")
	for _, order := range []Order{
		{Pattern: cellsMarked("x...x.x....x.x....x.x...."), Size: 5},
		{Pattern: cellsMarked("........x....x.x...........x....x..."), Size: 6, Variant: sudoku.VariantX, Minimal: true},
		{Pattern: six, Size: 6, With: []Kind{AntiKing}, Level: logic.Normal},
		{Pattern: six, Size: 6, With: []Kind{Thermo}},
		{Pattern: six, Size: 6, With: []Kind{Killer, Kropki}},
		{Pattern: cellsMarked(strings.Repeat(".", 12) + "x..x.x..x...x...x..x..x."), Size: 6, With: []Kind{Arrow}},
	} {
		order.Seed, order.Rate = 1, true
		for puzzle, err := range Many(t.Context(), order, testkit.Rounds(1, 1, 20)) {
			expect.NoError(t, err)
			checkOnPattern(t, order, puzzle)
		}
	}
}

func TestImpossiblePatternsAreRefusedWithTheirReason(t *testing.T) {
	full, empty := strings.Repeat("x", 9), strings.Repeat(".", 9)
	for reason, order := range map[string]Order{
		"fewer than 17":             {Pattern: cellsMarked(strings.Repeat("x....", 16))},
		"row 1 and row 3":           {Pattern: cellsMarked(empty + full + empty + strings.Repeat(full, 6))},
		"column 8 and column 9":     {Pattern: cellsMarked(strings.Repeat("xxxxxxx..", 9))},
		"fills row 1":               {Pattern: pattern22.Union(cellsMarked(full)), Minimal: true},
		"has 22 cells, not 25":      {Pattern: pattern22, Clues: 25},
		"not have rotate90":         {Pattern: pattern22, Symmetries: []Symmetry{Rotate90}},
		"only up to 16x16":          {Pattern: pattern22, Size: 25},
		"row 1 and row 2":           {Pattern: cellsMarked(strings.Repeat(".", 16) + strings.Repeat("x", 48)), Size: 8},
		"no classic 4x4 puzzle fit": {Pattern: cellsMarked("xxxx....x......."), Size: 4},
	} {
		_, err := One(t.Context(), order)
		if !errors.As(err, new(*ImpossibleError)) || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want a refusal that says %q", err, reason)
		}
	}
}

func TestEmptyRowsThatCannotChangePlacesAreNoObstacle(t *testing.T) {
	full, empty := strings.Repeat("x", 9), strings.Repeat(".", 9)
	for _, order := range []Order{
		{Pattern: cellsMarked(full + full + empty + empty + strings.Repeat(full, 5))},
		{Pattern: cellsMarked(empty + empty + strings.Repeat(full, 7)), Variant: sudoku.VariantX},
	} {
		puzzle, err := One(t.Context(), order)
		expect.NoError(t, err)
		checkOnPattern(t, order, puzzle)
	}
}

func BenchmarkPatternOf20(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		_, err := One(b.Context(), Order{Pattern: pattern20, Seed: seed, Threads: 1})
		expect.NoError(b, err)
	}
}

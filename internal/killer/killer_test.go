package killer

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/sudoku"
)

type entries map[sudoku.Cell]sudoku.Digit

func sums(t *testing.T, size int, fields string, entered entries, selected ...sudoku.Cell) Sums {
	layout := testkit.Layout(t, size, fields)
	digits := make([]sudoku.Digit, layout.NumCells())
	for c, d := range entered {
		digits[c] = d
	}
	return SumsOf(game.Sketch(layout, digits), sudoku.CellsOf(selected...))
}

func TestTheTotalComesFromDigitsCagesAndHouses(t *testing.T) {
	const cages = "cage=10@r1c1r1c2 cage=23@r1c3-r1c5 sum=6@r5c3r6c4"
	for name, c := range map[string]struct {
		entered  entries
		selected []sudoku.Cell
		want     Total
	}{
		"two whole cages":            {nil, []sudoku.Cell{0, 1, 2, 3, 4}, Total{33, 33}},
		"a cage and a digit":         {entries{80: 7}, []sudoku.Cell{0, 1, 80}, Total{17, 17}},
		"the empty cells of a cage":  {entries{2: 9}, []sudoku.Cell{3, 4}, Total{14, 14}},
		"part of a cage":             {nil, []sudoku.Cell{2, 3}, Total{14, 17}},
		"a cage and an open cell":    {entries{8: 9}, []sudoku.Cell{0, 1, 7}, Total{11, 18}},
		"a cage that allows repeats": {nil, []sudoku.Cell{38, 48}, Total{6, 6}},
		"a whole row":                {nil, []sudoku.Cell{0, 1, 2, 3, 4, 5, 6, 7, 8}, Total{45, 45}},
		"digits that miss their sum": {entries{0: 1, 1: 2}, []sudoku.Cell{0, 1}, Total{3, 3}},
	} {
		expect.Equal(t, name, sums(t, 9, cages, c.entered, c.selected...).Total, c.want)
	}
}

func TestACageKeepsTheWaysThatItsCellsCanShareOut(t *testing.T) {
	const cage = "cage=15@r1c1-r1c3 rule=anti-knight"
	expect.Equal(t, "ways of an empty cage", len(sums(t, 9, cage, nil, 0).Cages[0].Open), 8)
	// Both empty cells see the 9. Only r1c3 sees the 8, by a knight's move, and the 2.
	got := sums(t, 9, cage, entries{0: 5, 8: 9, 21: 8, 74: 2}, 1, 2).Cages
	expect.Equal(t, "ways", got, []Ways{{Sum: 15, Empty: 2, Left: 10, Open: [][]int{{3, 7}, {4, 6}}, Closed: [][]int{{1, 9}, {2, 8}}}})

	expect.Equal(t, "cages of cells not in one", sums(t, 9, cage, nil, 0, 3).Cages, []Ways{})
	expect.Equal(t, "ways of a cage past its sum", sums(t, 9, cage, entries{0: 9, 1: 8}, 2).Cages[0].Open, [][]int{})
	expect.Equal(t, "too many ways", sums(t, 16, "cage=68@r1c1-r1c8", nil, 0).Cages[0].TooMany, true)
}

func TestRightEntriesNeverRuleOutTheSolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 3))
	for round := range 18 {
		size := []int{4, 6, 9}[round%3]
		layout, solution := ruletest.Solved(rng, size, sudoku.RuleCage, sudoku.RuleSum, sudoku.RuleRenban)
		digits := slices.Clone(solution)
		for range 2 * len(digits) {
			digits[rng.IntN(len(digits))] = sudoku.Blank
		}
		board := game.Sketch(layout, digits)
		for _, c := range layout.Constraints() {
			selected := sudoku.CellsOf(c.Cells[rng.IntN(len(c.Cells)):]...)
			for range rng.IntN(2) * rng.IntN(len(digits)) {
				selected = selected.With(sudoku.Cell(rng.IntN(len(digits))))
			}
			sum := 0
			for cell := range selected.All() {
				sum += int(solution[cell])
			}
			got := SumsOf(board, selected)
			if sum < got.Total.Least || sum > got.Total.Most {
				t.Fatalf("round %d: the cells sum to %d, not %+v", round, sum, got.Total)
			}
			for _, ways := range got.Cages {
				if ways.Empty > 0 && len(ways.Open) == 0 && !ways.TooMany {
					t.Fatalf("round %d: no way is left in %+v", round, ways)
				}
			}
		}
	}
}

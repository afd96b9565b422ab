package disguise

import (
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/solve"
)

func TestTheDiceAreSplitMix64(t *testing.T) {
	// The sequence from the seed 0 begins with these two numbers.
	const n = 1_000_003
	var dice Dice
	expect.Equal(t, "rolls", []int{dice.Below(n), dice.Below(n)}, []int{0xe220a8397b1dcdaf % n, 0x6e789e6aa1b965f4 % n})
}

func TestADisguisedPuzzleDiffersAndHasTheDisguisedSolution(t *testing.T) {
	puzzle := testkit.Grid(t, "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9..5.16....1.......4..9....6......")
	solution, err := solve.Solve(t.Context(), puzzle)
	expect.NoError(t, err)
	dice := Dice(1)
	for range 20 {
		symmetry := dice.Symmetry()
		disguised := symmetry.Grid(puzzle)
		got, err := solve.Solve(t.Context(), disguised)
		expect.NoError(t, err)
		expect.Equal(t, "same puzzle, and solution", []any{disguised.Equal(puzzle), got.String()}, []any{false, symmetry.Grid(solution).String()})
	}
}

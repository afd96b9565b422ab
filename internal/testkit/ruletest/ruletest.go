// Package ruletest is the tests' oracle for every size and rule.
//
// [Holds] judges a full grid by plain definitions, which share nothing with the
// checks of package sudoku or with any solver. [Solutions] and [Count] search by
// those alone. [Random] and [RandomWith] make puzzles that they can finish, and
// [Counts] is a list that another program counted.
package ruletest

import (
	_ "embed"
	"strconv"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

// Holds reports whether the digits, in reading order, are a solved grid of the layout.
func Holds(layout *sudoku.Layout, digits []sudoku.Digit) bool {
	if len(digits) != layout.NumCells() {
		return false
	}
	for _, d := range digits {
		if !layout.Digits().Has(d) {
			return false
		}
	}
	return allHold(conditionsOf(layout), digits)
}

// Solves reports whether solution has the puzzle's layout and givens, and [Holds].
func Solves(puzzle, solution sudoku.Grid) bool {
	for c := range puzzle.Filled().All() {
		if solution.Get(c) != puzzle.Get(c) {
			return false
		}
	}
	return puzzle.Layout().Equal(solution.Layout()) && Holds(puzzle.Layout(), solution.Digits())
}

// Limit is the count up to which [Counts] is exact, and to which [Count] is quick
// on the puzzles of [Random].
const Limit = 200

// Counted is a puzzle with its number of solutions, or [Limit] if it has at least so many.
type Counted struct {
	Puzzle sudoku.Grid
	Count  int
}

//go:embed counts.tsv
var counts string

// Counts returns 300 random mixtures of rules. Interactive Sudoku Solver counted
// their solutions.
func Counts(tb testing.TB) (list []Counted) {
	tb.Helper()
	for line := range strings.Lines(counts) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		text, number, _ := strings.Cut(line, "\t")
		count, err := strconv.Atoi(strings.TrimRight(number, "+\r\n"))
		if err != nil {
			tb.Fatalf("%s: %v", text, err)
		}
		list = append(list, Counted{testkit.Grid(tb, text), count})
	}
	return list
}

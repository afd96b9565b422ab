// Package steptest holds what the tests of the finders share: positions whose solution
// is known, and a short way to write a position and a step's conclusion.
package steptest

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// TechniquesFrom returns those of [logic.RuleTechniques] from first to last.
func TechniquesFrom(first, last logic.Technique) []logic.Technique {
	all := logic.RuleTechniques()
	return all[slices.Index(all, first) : slices.Index(all, last)+1]
}

// CheckTrue fails the test if a step of a position removes a digit of the solution, or places another.
func CheckTrue(t *testing.T, p *logic.Position, step logic.Step, solution []sudoku.Digit) {
	t.Helper()
	isTrue := func(c logic.Candidate) bool { return solution[c.Cell] == c.Digit }
	isFalse := func(c logic.Candidate) bool { return !isTrue(c) }
	if slices.ContainsFunc(step.Eliminations, isTrue) || slices.ContainsFunc(step.Placements, isFalse) {
		t.Fatalf("%s is false at %v of %v: %+v", step.Technique, p.Grid(), p.Givens(), step)
	}
}

// Thinned returns a position with some of a solution's digits, and without some false candidates.
func Thinned(t *testing.T, rng *rand.Rand, layout *sudoku.Layout, solution []sudoku.Digit) *logic.Position {
	t.Helper()
	givens, filled, lost := make([]sudoku.Digit, len(solution)), rng.Float64()/2, rng.Float64()*0.8
	for c, d := range solution {
		if rng.Float64() < filled {
			givens[c] = d
		}
	}
	puzzle, err := sudoku.FromDigits(layout, givens)
	if err != nil {
		t.Fatal(err)
	}
	p := logic.NewPosition(puzzle)
	for c, answer := range solution {
		for d := range layout.Digits().Without(answer).All() {
			if rng.Float64() < lost {
				p.Eliminate(sudoku.Cell(c), sudoku.DigitsOf(d))
			}
		}
	}
	return p
}

// Solved is a puzzle with its one solution.
type Solved struct {
	Puzzle   sudoku.Grid
	Solution []sudoku.Digit
}

// Published returns the published variants that have one solution. It skips the test
// if that optional data is absent.
func Published(t *testing.T) (list []Solved) {
	t.Helper()
	text, err := os.ReadFile(testkit.Shared(t, "rules/published.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(line, "\t")
		if strings.HasPrefix(line, "#") || strings.Contains(fields[1], "solution") {
			continue
		}
		puzzle := testkit.Grid(t, fields[0])
		solution, err := sudoku.ParseCells(puzzle.Layout(), []byte(fields[1]))
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, Solved{puzzle, solution.Digits()})
	}
	return list
}

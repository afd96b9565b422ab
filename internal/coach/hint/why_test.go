package hint

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/explain/explaintest"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func (p *player) why(t *testing.T, c sudoku.Cell, d sudoku.Digit) Hint {
	t.Helper()
	p.Entries[c] = d
	hint, err := WhyWrong(t.Context(), p.Board, c)
	if err != nil {
		t.Fatal(err)
	}
	p.Entries[c] = sudoku.Blank
	return hint
}

func TestWhyWrongFollowsAnEntryToAContradiction(t *testing.T) {
	for _, test := range []struct {
		name, puzzle string
		cell         sudoku.Cell
		digit        sudoku.Digit
		want         []string
	}{
		{"a clash", quietMistake, cell(1, 2), 4, []string{"The 4 in r1c2 clashes with the 4 in r1c1: both are in row 1."}},
		{"shorter than the first way found", quietMistake, cell(1, 2), 2, []string{
			"Before we suppose anything, r1c5 is 7: box 2 has no other place for it.",
			"Suppose r1c2 is 2.",
			"Then r2c3 is 5, its only candidate left.",
			"Then r1c4 is 3: row 1 has no other place for it.",
			"Box 2 could only have its 5 in r1c4, r1c5, r2c4 or r2c5, and now has no place for it. That is impossible, so r1c2 is not 2.",
		}},
		{"a hard puzzle", noSingles, cell(1, 4), 4, []string{
			"Suppose r1c4 is 4.",
			"Then r3c7 is 4: box 3 has no other place for it.",
			"Then r7c4 is 9, its only candidate left.",
			"r7c7 could only be 4 or 9, and now has no digit left. That is impossible, so r1c4 is not 4.",
		}},
		{"a right entry", quietMistake, cell(1, 2), 3, []string{"The puzzle has a solution with 3 in r1c2."}},
		{"one of two solutions", twoSolutions, cell(6, 7), 7, []string{"The puzzle has a solution with 7 in r6c7."}},
	} {
		if got := playing(t, test.puzzle).why(t, test.cell, test.digit).Steps[0].Reasoning; !slices.Equal(got, test.want) {
			t.Errorf("%s: got\n%s", test.name, strings.Join(got, "\n"))
		}
	}
}

func TestWhyWrongNamesOtherWrongEntriesAndTakesNothingFromThem(t *testing.T) {
	p := playing(t, quietMistake)
	want := p.why(t, cell(1, 2), 2).Steps[0].Reasoning
	p.Entries[cell(2, 2)] = 2
	p.Entries[cell(1, 4)] = 2
	a, err := Assess(t.Context(), p.Board)
	if err != nil {
		t.Fatal(err)
	}
	for c := range a.Position.Grid().Filled().Minus(p.Givens.Filled()).All() {
		p.Entries[c] = sudoku.Blank // keep only the wrong ones
	}
	want = slices.Insert(want, 0, "The entries 2 in r1c4 and 2 in r2c2 are wrong too, so their cells count as empty here.")
	if got := p.why(t, cell(1, 2), 2).Steps[0].Reasoning; a.Wrong.IsEmpty() || !slices.Equal(got, want) {
		t.Errorf("with the wrong entries %v: got %q, want %q", a.Wrong, got, want)
	}
}

func TestWhyWrongSaysThenOnlyOfWhatTheEntryForces(t *testing.T) {
	p := playing(t, "...58...4.........459..3.2..1..6.49.8..9.5..2.34.7..6..2.4..671.........3...27...")
	e := p.why(t, cell(1, 1), 1).Steps[0]
	supposed := slices.Index(e.Reasoning, "Suppose r1c1 is 1.")
	if supposed < 1 || strings.Contains(strings.Join(e.Reasoning[:supposed], " "), "Then") {
		t.Errorf("the steps that hold anyway are not set apart:\n%s", explaintest.Words(e))
	}
}

func checkOnlyTruthsPrecedeTheSupposition(t *testing.T, e explain.Explanation, solution sudoku.Grid) {
	t.Helper()
	supposed := slices.IndexFunc(e.Reasoning, func(line string) bool { return strings.HasPrefix(line, "Suppose") })
	told, _ := explaintest.TakenBy(solution.Layout(), e.Lines.Reasoning[:supposed])
	for _, c := range told {
		if solution.Get(c.Cell) != c.Digit {
			t.Fatalf("%v is false, but is told as holding anyway:\n%s", c, explaintest.Words(e))
		}
	}
}

func TestWhyWrongNeedsAnEntry(t *testing.T) {
	for _, c := range []sudoku.Cell{-1, cell(1, 1), cell(1, 2), 81} {
		if _, err := WhyWrong(t.Context(), playing(t, quietMistake).Board, c); !errors.Is(err, ErrNoEntry) {
			t.Errorf("cell %d: got %v", c, err)
		}
	}
}

func TestEveryWrongCandidateIsRefutedOnEveryLayout(t *testing.T) {
	for i, layout := range testkit.Layouts() {
		puzzle, solution := testkit.Puzzle(layout, layout.NumCells()/3, rand.New(rand.NewPCG(3, uint64(i))))
		p := newPlayer(puzzle)
		for c := range sudoku.Cell(layout.NumCells()) {
			for d := range puzzle.Candidates(c).Without(solution.Get(c)).All() {
				hint := p.why(t, c, d)
				lines := hint.Steps[0].Reasoning
				if c%8 == 0 || testkit.Long() {
					explaintest.CheckDrawnAsTold(t, layout, hint.Steps[0])
					checkOnlyTruthsPrecedeTheSupposition(t, hint.Steps[0], solution)
				}
				if hint.Kind != KindWrongEntry || !strings.Contains(lines[len(lines)-1], "That is impossible") {
					t.Fatalf("%v:\n%s", puzzle, explaintest.Words(hint.Steps[0]))
				}
			}
		}
	}
}

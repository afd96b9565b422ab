package hint

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	small = "12...4.....1..43"
	// This one needs pairs, wings and chains.
	hard = ".3..59....4.....78..578......3.91...96.....41...36.2......354..89.....5....84..1."
)

func next(t *testing.T, board Board, options Options) Hint {
	t.Helper()
	h, err := Next(t.Context(), board, options)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestHintAfterHintSolvesAPuzzleAndEachPictureShowsItsStep(t *testing.T) {
	wantHintsSolve(t, testkit.Grid(t, hard))
	wantHintsSolve(t, testkit.Grid(t, "................ cage=4@r1c1r1c2 thermo=r2c4r2c3r3c3 arrow=r4c1@r4c2r4c3"))
}

func TestHintsSolveEveryKindOfGeneratedPuzzle(t *testing.T) {
	testkit.SkipUnlessLong(t)
	for _, kind := range generate.Kinds() {
		for puzzle, err := range generate.Many(t.Context(), generate.Order{With: []generate.Kind{kind}, Level: logic.Hard, Seed: 1, Threads: 1}, 1) {
			if err != nil {
				t.Fatal(err)
			}
			wantHintsSolve(t, puzzle.Grid)
		}
	}
}

// wantHintsSolve plays without notes, and with full ones.
func wantHintsSolve(t *testing.T, puzzle sudoku.Grid) {
	t.Helper()
	solution, err := solve.Solve(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	for _, notes := range [][]sudoku.DigitSet{nil, draw.Candidates(puzzle)} {
		board := Board{Givens: puzzle, Entries: puzzle.Digits(), Notes: notes}
		for range 500 {
			h := next(t, board, Options{})
			if h.Kind == KindSolved {
				break
			}
			wantPicturesShow(t, h)
			board = board.Apply(h.Effect)
		}
		if !slices.Equal(board.Entries, solution.Digits()) {
			t.Errorf("%v ends as %v", puzzle, board.Entries)
		}
	}
}

func wantPicturesShow(t *testing.T, h Hint) {
	t.Helper()
	var marks []draw.Mark
	for _, step := range h.Steps {
		marks = append(marks, step.Picture.Marks.Candidates...)
		hasNotes := slices.Max(step.Picture.Notes) != 0
		if step.Conclusion == "" || step.Rating >= 26 && !hasNotes {
			t.Errorf("a step lacks its conclusion or its candidates: %+v", step)
		}
	}
	for _, c := range h.Effect.Place {
		want := draw.Mark{Cells: []sudoku.Cell{c.Cell}, Digit: c.Digit, Role: draw.RolePlace}
		if !slices.ContainsFunc(marks, func(m draw.Mark) bool { return reflect.DeepEqual(m, want) }) {
			t.Errorf("no picture marks %+v", want)
		}
	}
}

func TestAFaultComesFirstAndApplyingTheHintMendsIt(t *testing.T) {
	board := Board{Givens: testkit.Grid(t, small), Entries: []sudoku.Digit{0, 0, 4}}
	h := next(t, board, Options{})
	if h.Kind != KindWrongEntry || h.Steps[0].Picture.Entries[2] != 4 {
		t.Fatalf("got %+v", h)
	}
	if after := board.Apply(h.Effect); after.Entries[2] != sudoku.Blank || board.Entries[2] != 4 {
		t.Errorf("the entries are %v, and were %v", after.Entries, board.Entries)
	}

	board = Board{Givens: testkit.Grid(t, hard), Notes: draw.Candidates(testkit.Grid(t, hard))}
	board.Notes[0] = board.Notes[0].Without(7)
	if h = next(t, board, Options{}); h.Kind != KindLostNote || !board.Apply(h.Effect).Notes[0].Has(7) {
		t.Errorf("got %+v", h)
	}
}

func TestAnImproperPuzzleIsAKindOfHint(t *testing.T) {
	if h := next(t, Board{}, Options{}); h.Kind != KindChoice || h.Warning == "" {
		t.Errorf("an empty grid: got %+v", h)
	}
	if h := next(t, Board{Givens: testkit.Grid(t, "12....3....4...3")}, Options{}); h.Kind != KindNoSolution || len(h.Steps) != 1 {
		t.Errorf("no solution: got %+v", h)
	}
}

func TestAHintNamesTheShapes(t *testing.T) {
	h := next(t, Board{Givens: testkit.Grid(t, small)}, Options{Symbols: draw.Shapes})
	if got := h.Steps[0].Conclusion; got != "Place the triangle in r2c1." {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsMalformedIsRefused(t *testing.T) {
	puzzle := testkit.Grid(t, small+" odd=r1c1")
	for want, c := range map[string]struct {
		Board
		Options
	}{
		"a list of 81 cells, and its puzzle has 16":     {Board: Board{Givens: puzzle, Notes: make([]sudoku.DigitSet, 81)}},
		"the entry 5 in r1c3 is not a digit of the 4x4": {Board: Board{Givens: puzzle, Entries: []sudoku.Digit{0, 0, 5}}},
		"the rule odd needs numbers":                    {Board{Givens: puzzle}, Options{Symbols: draw.Letters}},
	} {
		if _, err := Next(t.Context(), c.Board, c.Options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Next(ctx, Board{}, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	outside := Effect{Erase: []sudoku.Cell{-1}, Place: []logic.Candidate{{Cell: 16, Digit: 1}, {Cell: 2, Digit: 5}}}
	if after := (Board{Givens: puzzle}).Apply(outside); slices.Max(after.Entries) != 0 {
		t.Errorf("got %v", after.Entries)
	}
}

func TestEveryKindAndRoleOfTheCoachIsPublic(t *testing.T) {
	public := slices.Concat(testkit.Constants(t, ".", "Kind"), testkit.Constants(t, "../draw", "Role"))
	for _, name := range slices.Concat(testkit.Constants(t, "../internal/coach/hint", "Kind"), testkit.Constants(t, "../internal/coach/explain", "Role")) {
		// Only a question that this package does not ask has that answer.
		if !slices.Contains(public, name) && name != "right-entry" {
			t.Errorf("there is no public %q", name)
		}
	}
}

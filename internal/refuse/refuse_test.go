package refuse_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/internal/sheet"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

func blanks(size int) string { return strings.Repeat(".", size*size) }

// names gives the end of each puzzle's refusal.
var names = map[string]string{
	blanks(16):                     "a 16x16 grid",
	blanks(8) + " variant=x":       "an 8x8 grid with the rules diagonal and antidiagonal",
	blanks(9) + " rule=anti-king":  "a 9x9 grid with the rule anti-king",
	blanks(4) + " cage=3@r1c1r1c2": "a 4x4 grid with the rule cage",

	blanks(5) + " regions=" + strings.Repeat("abcde", 5):        "a 5x5 jigsaw",
	blanks(6) + " odd=r1c1 thermo=r1c1r1c2 odd=r2c2 v=r5c5r5c6": "a 6x6 grid with the rules odd, thermo and v",
}

func TestNamedVariantsAreNotRefused(t *testing.T) {
	for _, layout := range testkit.Layouts() {
		if err := refuse.Custom("rating", layout); err != nil {
			t.Error(err)
		}
	}
}

func TestWhatServesOnlyNamedVariantsRefusesTheRestByName(t *testing.T) {
	ctx := t.Context()
	for line, name := range names {
		puzzle := testkit.Grid(t, line)
		position := logic.NewPosition(puzzle)
		position.AssumeUnique()
		position.Eliminate(0, puzzle.Layout().Digits())
		for what, err := range map[string]error{
			"Rate":        errorOf(logic.Rate(ctx, puzzle, logic.Options{AssumeUnique: true})),
			"ProveUnique": position.ProveUnique(ctx),
			"Place":       position.Place(0, 1),
			"Apply":       position.Apply(logic.Step{}),
			"Next":        errorOf(position.Clone().Next(ctx, logic.Options{})),
			"Steps":       errorOf(position.Steps(ctx, logic.Options{})),
			"Path":        errorOf(position.Path(ctx, logic.Options{})),
			"Solve":       errorOf(position.Solve(ctx, logic.Options{})),
			"generate":    errorOf(generate.One(ctx, generate.Order{Layout: puzzle.Layout()})),
			"game":        errorOf(game.New(game.Start{Givens: puzzle}, time.Time{})),
			"sheet":       errorOf(sheet.Write(ctx, io.Discard, []sheet.Puzzle{sheet.NewPuzzle(ctx, puzzle, time.Nanosecond)}, sheet.Options{})),
		} {
			if !errors.Is(err, errors.ErrUnsupported) || !strings.HasSuffix(err.Error(), " is not supported for "+name) {
				t.Errorf("%s of %s: got %v", what, name, err)
			}
		}
		if !position.Givens().Equal(puzzle) || !position.Grid().Equal(puzzle) || position.IsSolved() || position.Candidates(0) != puzzle.Candidates(0) {
			t.Errorf("the position of %s is not its puzzle", name)
		}
	}
	if levels := generate.Levels(sudoku.VariantJigsaw, 16); levels != nil {
		t.Errorf("a 16x16 jigsaw is offered at the levels %v", levels)
	}
}

func errorOf[T any](_ T, err error) error { return err }

package cli

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/canon"
	"github.com/ninefold/ninefold/sudoku"
)

// repeats notices a puzzle that comes twice in a list. It holds the first of each by its key.
type repeats map[string]firstSeen

type firstSeen struct{ place, text string }

// warningFor remembers a puzzle, and returns "" unless it has come before.
func (r repeats) warningFor(puzzle sudoku.Grid, place string) string {
	// The order of a line's fields makes no difference to the puzzle.
	text := strings.Join(slices.Sorted(strings.FieldsSeq(puzzle.String())), " ")
	key := text
	// There are so few 4x4 puzzles that any page of them has some in disguise.
	if form, err := canon.Form(puzzle); err == nil && puzzle.Layout().Size() > 4 {
		key = form.String()
	}
	switch first, seen := r[key]; {
	case !seen:
		r[key] = firstSeen{place, text}
		return ""
	case first.text == text:
		return "warning: this puzzle comes twice: it is the same as " + first.place
	default:
		return "warning: this puzzle comes twice: it is " + first.place + " in disguise, with its digits renamed or its rows and columns moved"
	}
}

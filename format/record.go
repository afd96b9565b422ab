package format

import (
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Record is one puzzle of a file, or the reason why it was refused.
type Record struct {
	// Givens is the puzzle. Its layout holds the variant.
	Givens sudoku.Grid
	// Line is where the record starts, from 1.
	Line int
	// Err is an [*Error] if the record was refused, and then Givens is empty.
	Err error

	title string
	play  *play // nil for most records, so that a long list stays small
}

// Title returns the name or comment that the file gives the puzzle, or "". It
// is one line of valid UTF-8 without control characters, but is otherwise the
// file's own text: escape it for the place where it goes.
func (r Record) Title() string { return r.title }

// WithTitle returns the record with a title, for a [Writer]. Control characters
// become spaces, and a long title is cut.
func (r Record) WithTitle(title string) Record {
	r.title = cleanTitle(title)
	return r
}

// Entry returns the digit that a player entered in c, or [sudoku.Blank]. A
// given is no entry. Entries may be wrong, and may clash.
func (r Record) Entry(c sudoku.Cell) sudoku.Digit {
	if r.play == nil || uint(c) >= maxCells {
		return sudoku.Blank
	}
	return r.play.entries[c]
}

// Candidates returns the pencil marks that the file has in c. A cell with a
// given or an entry has none. See [Record.CandidatesComplete].
func (r Record) Candidates(c sudoku.Cell) sudoku.DigitSet {
	if r.play == nil || uint(c) >= maxCells {
		return 0
	}
	return r.play.candidates[c]
}

// CandidatesComplete reports whether the file lists the candidates of every
// open cell, as a pencil-mark grid does, so that a digit left out has been
// ruled out. Otherwise they are a player's notes, which may be partial.
func (r Record) CandidatesComplete() bool { return r.play != nil && r.play.complete }

// Started reports whether the record has any entry or candidate.
func (r Record) Started() bool { return r.play != nil && r.Err == nil }

// Error is the refusal of one record. Reading goes on after it.
type Error struct {
	// Line is where the fault is, from 1.
	Line int
	// Cause says what is wrong, as in "row 4 has 8 cells, not 9". For clashing
	// givens it is a [*sudoku.ClashError].
	Cause error
}

// Error reads as in "line 12: row 4 has 8 cells, not 9".
func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// Notice tells of something that was assumed or skipped, and is no fault.
type Notice struct {
	// Line is the first place where it applied, from 1.
	Line int
	// Text is the message, as in "skipped a solution of the puzzle before it".
	Text string
}

// notices passes on the first notice of each kind.
type notices struct {
	notify func(Notice)
	given  []string
}

func (n *notices) add(line int, text string) {
	if n.notify != nil && !slices.Contains(n.given, text) {
		n.given = append(n.given, text)
		n.notify(Notice{Line: line, Text: text})
	}
}

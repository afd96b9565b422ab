package format

import (
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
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
	// These are nil for most records, so that a long list stays small.
	about *draft.About
	play  *draft.Play
}

// Title returns the name or comment that the file gives the puzzle, or "". It
// is one line of valid UTF-8 without control characters, but is otherwise the
// file's own text: escape it for the place where it goes.
func (r Record) Title() string { return r.title }

// Author returns the setter that the file names, or "". Like a [Record.Title]
// it is one line without control characters.
func (r Record) Author() string {
	if r.about == nil {
		return ""
	}
	return r.about.Author
}

// RulesText returns the rules in the setter's own words, or "". They have no bearing on
// the solution. They have no control characters but line feeds.
func (r Record) RulesText() string {
	if r.about == nil {
		return ""
	}
	return r.about.RulesText
}

// WithTitle returns the record with a title, for a [Writer]. Control characters
// become spaces, and a long title is cut.
func (r Record) WithTitle(title string) Record {
	r.title = text.Title(title)
	return r
}

// WithSetter returns the record with an author and the rules in the setter's own words,
// for a [Writer] or [Record.LinkTo]. Control characters become spaces, but for the
// line ends in the rules, and a long text is cut.
func (r Record) WithSetter(author, rulesText string) Record {
	about := draft.About{Author: author, RulesText: rulesText}
	if r.about != nil {
		about.FPuzzles = r.about.FPuzzles
	}
	r.about = about.Cleaned()
	return r
}

// Entry returns the digit that a player entered in c, or [sudoku.Blank]. A
// given is no entry. Entries may be wrong, and may clash.
func (r Record) Entry(c sudoku.Cell) sudoku.Digit {
	if !r.Started() || uint(c) >= draft.MaxCells {
		return sudoku.Blank
	}
	return r.play.Entries[c]
}

// Candidates returns the pencil marks that the file has in c. A cell with a
// given or an entry has none. See [Record.CandidatesComplete].
func (r Record) Candidates(c sudoku.Cell) sudoku.DigitSet {
	if !r.Started() || uint(c) >= draft.MaxCells {
		return 0
	}
	return r.play.Candidates[c]
}

// CandidatesComplete reports whether the file lists the candidates of every
// open cell, as a pencil-mark grid does, so that a digit left out has been
// ruled out. Otherwise they are a player's notes, which may be partial.
func (r Record) CandidatesComplete() bool { return r.Started() && r.play.Complete }

// Started reports whether the record has any entry or candidate.
func (r Record) Started() bool { return r.play != nil && r.Err == nil }

// WithProgress returns the record with a player's entries and notes, each indexed
// by cell, for a [Writer]. What cannot stand beside the givens is dropped.
func (r Record) WithProgress(entries []sudoku.Digit, notes []sudoku.DigitSet) Record {
	p := new(draft.Play)
	copy(p.Entries[:], entries)
	copy(p.Candidates[:], notes)
	r.play = p.Beside(r.Givens)
	return r
}

// Clashing returns the layout and the digits, one for each cell, of a record that
// was refused only because its givens clash or break a rule. Otherwise the layout is nil.
func (r Record) Clashing() (*sudoku.Layout, []sudoku.Digit) {
	if r.play == nil || r.play.Clashing == nil {
		return nil, nil
	}
	return r.play.Clashing, slices.Clone(r.play.Entries[:r.play.Clashing.NumCells()])
}

// shown returns the given or entry in c.
func (r Record) shown(c sudoku.Cell) sudoku.Digit { return max(r.Givens.Get(c), r.Entry(c)) }

// unseen returns the digits that no peer of c shows.
func (r Record) unseen(c sudoku.Cell) sudoku.DigitSet {
	digits := r.Givens.Layout().Digits()
	for peer := range r.Givens.Layout().Peers(c).All() {
		digits = digits.Without(r.shown(peer))
	}
	return digits
}

func (r Record) hasEntries() bool {
	return r.play != nil && r.play.Entries != [draft.MaxCells]sudoku.Digit{}
}

func (r Record) hasCandidates() bool {
	return r.play != nil && r.play.Candidates != [draft.MaxCells]sudoku.DigitSet{}
}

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

func noticesTo(notify func(Notice)) draft.Notices {
	if notify == nil {
		return draft.Notices{}
	}
	return draft.Notices{Notify: func(line int, text string) { notify(Notice{line, text}) }}
}

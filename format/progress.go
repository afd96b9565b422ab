package format

import "github.com/ninefold/ninefold/sudoku"

// WithProgress returns the record with a player's entries and notes, each indexed
// by cell, for a [Writer]. What cannot stand beside the givens is dropped.
func (r Record) WithProgress(entries []sudoku.Digit, notes []sudoku.DigitSet) Record {
	p := new(play)
	copy(p.entries[:], entries)
	copy(p.candidates[:], notes)
	r.play = p.settled(r.Givens)
	return r
}

// Clashing returns the layout and the digits, one for each cell, of a record that
// was refused only because its givens clash. Otherwise the layout is nil.
func (r Record) Clashing() (*sudoku.Layout, []sudoku.Digit) {
	if refusal, ok := r.Err.(*Error); ok && r.play != nil && r.play.clashing != nil && refusal != nil { //nolint:errorlint // Err is never wrapped
		return r.play.clashing, append([]sudoku.Digit(nil), r.play.refused[:r.play.clashing.NumCells()]...)
	}
	return nil, nil
}

package format

import (
	"errors"
	"fmt"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/sudoku"
)

// This file finds what a format cannot hold of a record.

// misfit says why the puzzle would not be the same puzzle in this format.
func (w *Writer) misfit(r Record) error {
	var what error
	layout := r.Givens.Layout()
	lacksRules := w.form.lacks(holdsVariants) && hasRules(layout)
	switch {
	case lacksRules && layout.Variant() != sudoku.VariantCustom:
		what = errors.New("variant=" + string(layout.Variant()))
	case lacksRules, w.form.lacks(holdsSizes) && layout.Size() != 9:
		what = errors.New(refuse.Describe(layout, layout.Constraints()))
	case w.form.misfit != nil:
		what = w.form.misfit(r)
	}
	if what != nil {
		return fmt.Errorf("the format %s cannot hold %w: write it as line, csv or json", w.format, what)
	}
	return nil
}

// hasRules reports whether a layout has more than rows, columns and boxes.
func hasRules(layout *sudoku.Layout) bool {
	if layout.Variant() != sudoku.VariantCustom {
		return layout.Variant() != sudoku.VariantClassic
	}
	return layout.IsJigsaw() || len(layout.Constraints()) > 0
}

// tellOfLosses gives the notices for a record, and drops a title that would not stay text.
func (w *Writer) tellOfLosses(r *Record) {
	lacks := w.form.lacks
	tell := func(what string) {
		w.notices.Notice(r.Line, fmt.Sprintf("the format %s cannot hold %s", w.format, what))
	}
	if r.title != "" && lacks(holdsTitles) {
		tell("a title, so it was left out")
	}
	if r.Author()+r.RulesText() != "" && lacks(holdsAuthors) {
		tell("an author or the rules in words, so they were left out")
	}
	if r.hasEntries() && lacks(holdsEntries) {
		tell("a player's entries, so they were left out")
	}
	if r.hasCandidates() && (lacks(holdsCandidates) || lacks(holdsNotes) && !r.CandidatesComplete()) {
		tell("the file's pencil marks, so they were left out")
	}
	if w.format == CSV && r.title != "" && !readsBack(appendCSV(nil, *r), r.Givens) {
		tell("a title that would be read as part of the puzzle, so it was left out")
		r.title = ""
	}
	if w.form.rows && !lacks(holdsTitles) && w.format != SDK && text.FromSubscripts(r.title) != r.title {
		tell("a title's subscripts, which will be read back as plain digits")
	}
	if w.format == PencilMarks && !readsBack(appendPencilMarks(nil, *r), r.Givens) {
		tell("which lone digits are givens: a cell's only candidate will be read back as a given")
	}
	if (w.format == SDK || w.format == SS) && w.written > 0 {
		tell("several puzzles for other programs, which may read only the first")
	}
	if w.repeats(*r) {
		tell("a grid that keeps every given of another: it will be read back as a state of that one, and skipped")
	}
}

func readsBack(output []byte, givens sudoku.Grid) bool {
	records := Parse(string(output), Options{})
	return len(records) == 1 && records[0].Err == nil && records[0].Givens.Equal(givens)
}

// repeats reports whether a reader will take r for a state of another puzzle, or another for a state of r.
func (w *Writer) repeats(r Record) bool {
	if !w.form.rows && (!r.Givens.IsFull() || r.Givens.Layout().Variant() == sudoku.VariantCustom && hasRules(r.Givens.Layout())) {
		return false
	}
	d := &draft.Draft{Size: r.Givens.Layout().Size(), Barred: w.form.barred}
	copy(d.Givens[:], r.Givens.Digits())
	if !w.form.rows {
		return d.ShowsStateOf(w.previous)
	}
	count := w.reading.Count
	w.reading.Put(r.Line, d, nil)
	for more := true; more; { // only their number matters
		more = w.reading.Take() != nil
	}
	return w.reading.Count <= count
}

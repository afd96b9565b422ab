package format

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/foreign/fpuzzles"
	"github.com/ninefold/ninefold/format/internal/foreign/iss"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/sudoku"
)

// Format names a form in which a [Writer] writes puzzles.
type Format string

// The formats that can be written.
const (
	Line        Format = "line"       // a puzzle line each
	Grid        Format = "grid"       // a row a line
	Drawn       Format = "drawn"      // rows with a frame around each box
	PencilMarks Format = "pencil"     // a drawn grid with the candidates of each open cell
	CSV         Format = "csv"        // the columns puzzle and title
	JSON        Format = "json"       // one array, with an object for each puzzle
	JSONLines   Format = "jsonl"      // such an object on each line
	SDK         Format = "sdk"        // for SudoCue and SadMan Sudoku
	SS          Format = "ss"         // for Simple Sudoku
	OpenSudoku  Format = "opensudoku" // its XML
	FPuzzles    Format = "f-puzzles"  // a link each, that opens it there
	SudokuPad   Format = "sudokupad"  // such a link to SudokuPad
	ISS         Format = "iss"        // a line each of Interactive Sudoku Solver's text
)

// Formats returns every format that can be written.
func Formats() (all []Format) {
	for _, f := range forms() {
		all = append(all, f.format)
	}
	return all
}

// refusedWord holds the place of a refused record.
const refusedWord = "invalid"

// What a format can hold beyond the givens of a classic 9x9.
const (
	holdsVariants = 1 << iota // and regions, and every rule
	holdsSizes
	holdsTitles
	holdsAuthors // and the rules in words
	holdsEntries
	holdsNotes
	holdsCandidates

	holdsProgress = holdsEntries | holdsNotes | holdsCandidates
	holdsAll      = holdsVariants | holdsSizes | holdsTitles | holdsAuthors | holdsProgress
)

// form is how a format is written.
type form struct {
	format              Format
	holds               int
	start, between, end string
	refused             string // in place of a record that is not written
	rows, barred        bool   // it has a row a line; with bars
	append              func([]byte, Record) []byte
	misfit              func(Record) error // if set, it names what else of a puzzle the format cannot hold
}

func (f *form) lacks(what int) bool { return f.holds&what == 0 }

const refusedLine, refusedObject = refusedWord + "\n", `{"error":"` + refusedWord + `"}`

// forms has a line for each format that can be written. As a variable it
// would link every writer into the site, which writes none.
func forms() []form {
	return []form{
		// A line promises only the givens, so leaving out the rest is no loss.
		{format: Line, holds: holdsAll, refused: refusedLine, append: endingLine(appendPuzzleLine)},
		{format: Grid, holds: holdsSizes | holdsTitles, between: "\n", refused: refusedLine, rows: true, append: appendGrid, misfit: rowsMisfit(appendGrid)},
		{format: Drawn, holds: holdsSizes | holdsTitles, between: "\n", refused: refusedLine, rows: true, barred: true, append: appendDrawn, misfit: rowsMisfit(appendDrawn)},
		{format: PencilMarks, holds: holdsTitles | holdsEntries | holdsCandidates, between: "\n", refused: refusedLine, rows: true, barred: true, append: appendPencilMarks, misfit: pencilMisfit},
		{format: CSV, holds: holdsAll &^ (holdsAuthors | holdsProgress), start: csvHeader, refused: refusedWord + ",\n", append: appendCSV},
		{format: JSON, holds: holdsAll, start: "[\n", between: ",\n", end: "\n]\n", refused: refusedObject, append: appendObject},
		{format: JSONLines, holds: holdsAll, refused: refusedObject + "\n", append: endingLine(appendObject)},
		{format: SDK, holds: holdsTitles | holdsProgress, between: "\n", rows: true}, // see Writer.encode
		{format: SS, holds: holdsEntries | holdsCandidates, between: "\n", rows: true, barred: true, append: appendSS},
		{format: OpenSudoku, holds: holdsTitles | holdsProgress, start: openSudokuStart, end: openSudokuEnd, append: appendOpenSudoku},
		foreignForm(FPuzzles, holdsTitles|holdsAuthors|holdsProgress, fpuzzles.Link),
		foreignForm(SudokuPad, holdsTitles|holdsAuthors|holdsProgress, fpuzzles.SudokuPadLink),
		foreignForm(ISS, 0, iss.Write),
	}
}

func endingLine(write func([]byte, Record) []byte) func([]byte, Record) []byte {
	return func(dst []byte, r Record) []byte { return append(write(dst, r), '\n') }
}

// WriteOptions are the settings of a [Writer]. The zero value writes puzzle lines.
type WriteOptions struct {
	Format Format
	// Notify, if set, is told what the format could not hold of a puzzle that was
	// written all the same, once for each kind of loss. The line is the record's.
	Notify func(Notice)
}

// Writer writes puzzles in a form that a [Reader] reads back as the same
// puzzles, and tells of each exception.
type Writer struct {
	w       io.Writer
	format  Format
	form    form
	notices draft.Notices

	buf      []byte
	written  int // records, refused ones among them
	previous sudoku.Grid
	reading  draft.Collector // what a reader will make of the grids
	sections bool            // an .sdk has had a [Puzzle], so every later puzzle needs one
	err      error
}

// NewWriter returns a Writer to w, or an error for an unknown format. It makes
// one write for each record, so w should be buffered.
func NewWriter(w io.Writer, options WriteOptions) (*Writer, error) {
	if options.Format == "" {
		options.Format = Line
	}
	all := forms()
	i := slices.IndexFunc(all, func(f form) bool { return f.format == options.Format })
	if i < 0 {
		return nil, fmt.Errorf("unknown format %.40q: use one of %v", options.Format, Formats())
	}
	return &Writer{w: w, format: options.Format, form: all[i], notices: noticesTo(options.Notify)}, nil
}

// Write writes one record. A refused record gets the word "invalid", where the
// format has a place for it. So does a puzzle that the format cannot hold, for
// which Write returns an [*Error], and the caller may write on. Any other error
// is that of the underlying writer, and comes from every later call too.
func (w *Writer) Write(r Record) error {
	if w.err != nil {
		return w.err
	}
	var cause error
	if r.Err == nil && (w.form.holds != holdsAll || w.form.misfit != nil) {
		cause = w.misfit(r)
	}
	if r.Err == nil && cause == nil {
		if w.format != Line || r.Givens.IsFull() { // most of a long list loses nothing
			w.tellOfLosses(&r)
		}
		w.put(w.encode(w.lead(), r))
		w.previous = r.Givens
	} else if w.form.refused != "" {
		w.put(append(w.lead(), w.form.refused...))
	}
	if cause != nil && w.err == nil {
		return &Error{Line: r.Line, Cause: cause}
	}
	return w.err
}

// Close ends the document. It does not close the underlying writer.
func (w *Writer) Close() error {
	if w.err != nil {
		return w.err
	}
	end := w.form.end
	if w.written == 0 {
		end = w.form.start + strings.TrimPrefix(end, "\n")
	}
	w.put([]byte(end))
	err := w.err
	if err == nil {
		w.err = errors.New("the puzzle writer is closed")
	}
	return err
}

// lead returns the buffer, holding what comes before the next record.
func (w *Writer) lead() []byte {
	if w.written == 0 {
		return append(w.buf[:0], w.form.start...)
	}
	return append(w.buf[:0], w.form.between...)
}

func (w *Writer) put(output []byte) {
	w.buf = output
	w.written++
	_, w.err = w.w.Write(output)
}

func (w *Writer) encode(dst []byte, r Record) []byte {
	if w.format == SDK {
		w.sections = w.sections || r.Started()
		return appendSDK(dst, r, w.sections)
	}
	return w.form.append(dst, r)
}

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
	if copy(d.Givens[:], r.Givens.Digits()); !w.form.rows {
		return d.ShowsStateOf(w.previous)
	}
	count := w.reading.Count
	w.reading.Put(r.Line, d, nil)
	for more := true; more; { // only their number matters
		more = w.reading.Take() != nil
	}
	return w.reading.Count <= count
}

package format

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/sudoku"
)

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

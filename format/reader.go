package format

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/lines"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/span"
	"github.com/ninefold/ninefold/sudoku"
)

// Options are the settings of a [Reader]. The zero value is ready to use.
type Options struct {
	// Variant is the rules for puzzles that state none. Empty means classic.
	Variant sudoku.Variant
	// Alphabet is how grids of other sizes than 4, 6 and 9 write their digits. Empty
	// means that the symbols must settle it.
	Alphabet Alphabet
	// Marks makes a file's pencil marks part of the puzzle, as rules "only". Without
	// it they are so only in a Sukaku: a pencil-mark grid with fewer than 17 givens.
	Marks bool
	// Notify, if set, is called during reading, once for each kind of notice.
	Notify func(Notice)
}

// Reader reads the puzzles of one file, in order and in bounded memory.
type Reader struct {
	src   *text.Source
	out   *draft.Collector
	lines *lines.Reader
	plain *plainLines // nil until a list has begun
	// generalOnly turns the short cut off, for the tests that compare the two.
	generalOnly bool

	families *[]family // nil until the start of the file has been seen; a pointer keeps Reader comparable
	current  family    // the one that is reading, or nil between lines
	overlong bool      // the source stands in a line that was refused for its length
	end      error     // io.EOF or the failure, once the file has been read
}

// NewReader returns a Reader of r. It buffers r itself.
func NewReader(r io.Reader, options Options) *Reader {
	src := text.NewSource(r)
	out := &draft.Collector{Variant: options.Variant, Alphabet: draft.Alphabet(options.Alphabet), Marks: options.Marks, Notices: noticesTo(options.Notify)}
	reader := &Reader{src: src, out: out, lines: &lines.Reader{Src: src, Out: out}}
	if file, isShared := r.(*span.File); isShared {
		file.Reader = suspendable{reader}
	}
	return reader
}

// Read returns the next record. For a refused record the error is its Err, an
// [*Error], and the caller may read on. Any other error ends the file: [io.EOF],
// or the failure of the underlying reader. A file without a puzzle has one
// refused record.
func (r *Reader) Read() (Record, error) {
	var one [1]Record
	if _, err := r.ReadBatch(one[:]); err != nil {
		return Record{}, err
	}
	return one[0], one[0].Err
}

// ReadBatch fills dst with the next records, refused ones among them, and
// returns how many. It waits for the first, but returns rather than wait for
// another. The error is [io.EOF] or that of the underlying reader, and comes
// only with a count of 0. It is the fast way to read a long list.
func (r *Reader) ReadBatch(dst []Record) (int, error) {
	n := r.take(dst)
	for n < len(dst) && r.end == nil {
		if r.current == nil && !r.overlong {
			n += r.readPlain(dst[n:])
			if n == len(dst) {
				break
			}
		}
		if r.mustWait() {
			r.lines.BeforeWaiting()
			n += r.take(dst[n:])
			if n > 0 {
				break
			}
		}
		if !r.step() {
			r.finish()
		}
		n += r.take(dst[n:])
	}
	if n == 0 && len(dst) > 0 {
		return 0, r.end
	}
	return n, nil
}

// take moves the records that are ready to dst, and returns how many.
func (r *Reader) take(dst []Record) (n int) {
	for ; n < len(dst); n++ {
		result := r.out.Take()
		if result == nil {
			break
		}
		dst[n] = Record{Givens: result.Givens, Line: result.Line, title: result.Title, about: result.About, play: result.Play}
		if result.Fault != nil {
			dst[n].Err = &Error{Line: result.Fault.Line, Cause: result.Fault.Cause}
		}
	}
	return n
}

// mustWait reports whether the next step may have to wait for input.
func (r *Reader) mustWait() bool {
	if r.current == nil {
		return !r.src.HasLine()
	}
	const longestRecord = 4 << 10
	rest := r.src.Unread()
	return r.src.Err == nil && len(rest) < longestRecord && (!r.src.HasLine() || len(bytes.TrimSpace(rest)) == 0)
}

// step reads a little, and reports whether there is more.
func (r *Reader) step() bool {
	switch {
	case r.families == nil:
		r.families = r.newFamilies()
		return !r.readsWhole()
	case r.current != nil:
		if !r.current.Step() {
			r.current = nil
		}
	case r.overlong:
		r.src.SkipLine()
		r.overlong = false
	case !r.src.HasLine() && len(r.src.Unread()) <= text.MaxLine:
		r.src.Fill() // and give the short cut its turn
	default:
		return r.readLine()
	}
	return true
}

// readLine reads the next line, or hands it to the family whose text starts there.
func (r *Reader) readLine() bool {
	if r.plain != nil {
		r.plain.run = 0
	}
	raw, ok := r.src.LineAt(0)
	l := text.Line{Number: r.src.Line, Text: text.Clean(string(raw))}
	r.lines.NoteProgram(l.Text)
	for _, f := range *r.families {
		if f.Starts(l) {
			r.current = f
			return true
		}
	}
	if !ok {
		return false
	}
	r.overlong = len(raw) > text.MaxLine
	if r.overlong {
		r.lines.Flush()
		r.out.Refuse(l.Number, fmt.Errorf("the line is too long: the limit is %d MiB", text.MaxLine>>20))
	} else if !r.lines.ReadRun(l) {
		r.src.SkipLine()
		r.lines.Read(l)
	}
	return true
}

func (r *Reader) finish() {
	r.end = r.src.Err
	if !r.src.Failed() {
		r.lines.Finish()
		r.end = io.EOF
	}
	r.out.Finish(!r.src.Failed())
}

// Parse returns every record of a text, refused ones among them. There is at
// least one, since a text without a puzzle is refused.
func Parse(text string, options Options) []Record {
	var records []Record
	for r := NewReader(strings.NewReader(text), options); ; {
		record, err := r.Read()
		if err != nil && record.Err == nil {
			return records
		}
		records = append(records, record)
	}
}

package format

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/ninefold/ninefold/format/internal/code"
	"github.com/ninefold/ninefold/format/internal/markup"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/format/internal/wrapped"
	"github.com/ninefold/ninefold/internal/cause"
)

// A family reads one kind of text. The lines that none claims go to package lines.
type family interface {
	// Starts reports whether the family's text starts at the source's next line, which is l.
	Starts(l text.Line) bool
	// Step reads a little of it, and reports whether there is more.
	Step() bool
}

// newFamilies has a line for each family, in the order in which they are asked.
func (r *Reader) newFamilies() *[]family {
	return &[]family{
		wrapped.New(r.lines),
		markup.NewHTML(r.lines, r.readPassage),
		markup.NewXML(r.lines),
		code.New(r.lines, func(passage string, line int) {
			r.readPassage(passage, line)
			r.lines.Interrupt()
		}),
	}
}

// readPassage reads the text that a family found within its own, as a page holds a grid or a script.
func (r *Reader) readPassage(passage string, line int) {
	src, current, families := *r.src, r.current, r.families
	*r.src = text.Passage(passage, line)
	r.current = nil
	r.families = &[]family{wrapped.New(r.lines), code.New(r.lines, nil)}
	for more := true; more; {
		more = r.step()
	}
	*r.src, r.current, r.families = src, current, families
}

// signatures are the first bytes of files that people open by mistake.
var signatures = [...]struct{ start, kind string }{
	{"%PDF-", "a PDF"},
	{"\x89PNG", "a PNG image"},
	{"\xff\xd8\xff", "a JPEG image"},
	{"GIF87a", "a GIF image"},
	{"GIF89a", "a GIF image"},
	{"PK\x03\x04", "a zip archive or an office document"},
	{"\xd0\xcf\x11\xe0", "an office document"},
	{`{\rtf`, "an RTF document"},
	{"\x1f\x8b", "a gzip archive"},
	{"SQLite format 3", "a database"},
}

// readsWhole deals with a file that is not text, or is one bare grid, and reports whether it is such.
func (r *Reader) readsWhole() bool {
	// No puzzle is shorter than a 4x4 line, so this wait holds up no answer.
	for more := true; more && len(r.src.Unread()) < 16; {
		more = r.src.Fill()
	}
	head := r.src.Unread()[:min(len(r.src.Unread()), 1<<10)]
	for _, signature := range signatures {
		if bytes.HasPrefix(head, []byte(signature.start)) {
			r.out.Refuse(1, cause.Mark(fmt.Errorf("this is %s, not a puzzle file: it is not a text file", signature.kind), "cause.notText"))
			return true
		}
	}
	// In text with a damaged line, that costs only the line.
	if controls := len(text.Only(string(head), text.IsControl)); controls > 3+len(head)/32 || len(head) == 0 && r.src.SawNULs {
		r.out.Refuse(1, errors.New("this is not a text file, or not one that was saved as UTF-8"))
		return true
	}
	return r.lines.ReadWholeFile()
}

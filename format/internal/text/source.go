// Package text is the first step of reading: it yields a file as lines of
// text, and says what each character can be in a puzzle.
package text

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"slices"

	"github.com/ninefold/ninefold/internal/textfile"
)

// These limits keep memory bounded, whatever the input.
const (
	// MaxLine is the most bytes in a line, a tag or a string.
	MaxLine = 1 << 20
	// MaxDepth is the deepest nesting of lists or elements.
	MaxDepth = 200
)

// Line is one line of a file, without its end.
type Line struct {
	Number int    // from 1
	Text   string // as [Clean] leaves it
}

// Source is a buffer over a file's text. Unlike a bufio.Scanner it knows all three
// line ends, can look ahead, and can tell whether reading on would have to wait.
type Source struct {
	Line    int   // the number of the line that the unread text starts in
	Err     error // what the file returned after the text in the buffer
	SawNULs bool

	file    *bufio.Reader // so that the decoder's small reads are no system calls
	decoded io.Reader     // nil until the first Fill; file itself if that is UTF-8
	buf     []byte        // buf[pos:] is unread
	pos     int
	whole   int  // buf[:whole] ends with a line end
	afterCR bool // buf ended in a CR, so an LF that comes next belongs to it

	skippedCR bool // Skip stopped after a CR
}

// NewSource returns a Source of the file r.
func NewSource(r io.Reader) *Source {
	size := 64 << 10
	if inMemory, ok := r.(interface{ Len() int }); ok {
		size = min(size, inMemory.Len()+1)
	}
	return &Source{Line: 1, file: bufio.NewReaderSize(r, size)}
}

// Passage returns a Source of some text that starts on that line of a file.
func Passage(text string, line int) Source {
	return Source{Line: line, Err: io.EOF, buf: []byte(text)}
}

// Unread returns the text that is buffered. It is valid until the next Fill.
func (s *Source) Unread() []byte { return s.buf[s.pos:] }

// WholeLines returns as much of Unread as ends with a line end.
func (s *Source) WholeLines() []byte { return s.buf[s.pos:max(s.pos, s.whole)] }

// HasLine reports whether the rest of the line can be read without waiting.
func (s *Source) HasLine() bool { return s.pos < s.whole || s.Err != nil }

// Failed reports whether reading ended for another reason than the file's end.
func (s *Source) Failed() bool { return s.Err != nil && s.Err != io.EOF } //nolint:errorlint // a Reader ends with io.EOF itself

// Fill waits for more text, takes all that has arrived, and reports whether there was any.
func (s *Source) Fill() bool {
	if s.Err != nil {
		return false
	}
	if s.decoded == nil {
		s.decoded = textfile.Decode(s.file)
	}
	if room := 2 * s.file.Size(); cap(s.buf)-len(s.buf) < room {
		s.buf = slices.Grow(s.buf[:copy(s.buf, s.Unread())], room)
		s.whole, s.pos = max(s.whole-s.pos, 0), 0
	}
	old := len(s.buf)
	for s.Err == nil && len(s.buf) < cap(s.buf) && (len(s.buf) == old || s.file.Buffered() > 1) {
		room := s.buf[len(s.buf):min(cap(s.buf), len(s.buf)+s.file.Size())]
		var n int
		n, s.Err = s.decoded.Read(room)
		// NULs are invisible. Without them, UTF-16 that has lost its mark still shows its cells.
		if bytes.IndexByte(room[:n], 0) >= 0 {
			n = len(slices.DeleteFunc(room[:n], func(b byte) bool { return b == 0 }))
			s.SawNULs = true
		}
		s.buf = s.buf[:len(s.buf)+n]
	}
	if i := bytes.LastIndexAny(s.buf[old:], "\r\n"); i >= 0 {
		s.whole = old + i + 1
	}
	if s.afterCR && len(s.buf) > old && s.buf[old] == '\n' {
		s.pos++
	}
	s.afterCR = false
	return len(s.buf) > old
}

// From returns the unread text from an offset on. It reaches a line end, or
// the file's, or is longer than MaxLine.
func (s *Source) From(offset int) []byte { return s.Peek(offset, MaxLine+1) }

// Peek is From, but is content with n bytes.
func (s *Source) Peek(offset, n int) []byte {
	for more := true; more && s.pos+offset >= s.whole && len(s.buf)-s.pos-offset < n; {
		more = s.Fill()
	}
	return s.buf[s.pos+offset:]
}

// LineAt returns the unread line at an offset, or more than MaxLine bytes of it.
// It reports false at the end of the file.
func (s *Source) LineAt(offset int) ([]byte, bool) {
	rest := s.From(offset)
	if end := slices.IndexFunc(rest[:min(len(rest), MaxLine+1)], IsLineEnd); end >= 0 {
		return rest[:end], true
	}
	return rest, len(rest) > 0 && !s.Failed()
}

// Ahead yields the text of the lines within MaxLine bytes, and leaves them unread.
func (s *Source) Ahead() iter.Seq[string] {
	return func(yield func(string) bool) {
		for offset := 0; offset <= MaxLine; {
			raw, ok := s.LineAt(offset)
			offset += len(raw) + 1
			if !ok || !yield(Clean(string(raw))) || offset > len(s.Unread()) {
				return
			}
			if next := s.From(offset); len(next) > 0 && next[0] == '\n' && s.Unread()[offset-1] == '\r' {
				offset++
			}
		}
	}
}

// EndLine passes n bytes and the line end after them, and returns how many that makes.
// It does not wait to see what follows a CR.
func (s *Source) EndLine(n int) int {
	if end := s.buf[s.pos+n:]; end[0] == '\r' {
		s.afterCR = len(end) == 1
		if !s.afterCR && end[1] == '\n' {
			n++
		}
	}
	s.pos += n + 1
	s.Line++
	return n + 1
}

// PassLines passes n bytes of WholeLines, which are that many lines.
func (s *Source) PassLines(n, lines int) {
	s.pos += n
	s.Line += lines
	s.afterCR = s.pos == len(s.buf) && s.buf[s.pos-1] == '\r'
}

// PassesTextUnchanged reports whether Unread and the rest of the file are all the text
// to come, as far as can be told.
func (s *Source) PassesTextUnchanged() bool {
	return s.Err == nil && !s.SawNULs && s.decoded == io.Reader(s.file) && s.file.Buffered() == 0
}

// GiveUp returns Unread, which the source forgets, and whether an LF at its start belongs to the line before.
func (s *Source) GiveUp() (unread []byte, afterCR bool) {
	unread = s.Unread()
	s.buf, s.pos, s.whole = s.buf[:0], 0, 0
	return unread, s.afterCR
}

// Resume takes note of the lines that have been read elsewhere since GiveUp.
func (s *Source) Resume(lines int, afterCR bool) {
	s.Line += lines
	s.afterCR = afterCR
}

// SkipLine passes the rest of a line of any length.
func (s *Source) SkipLine() {
	for more := true; more; more = s.Fill() {
		if end := slices.IndexFunc(s.Unread(), IsLineEnd); end >= 0 {
			s.EndLine(end)
			return
		}
		s.pos = len(s.buf)
	}
}

// Skip passes n bytes of Unread, and counts the lines that end in them.
func (s *Source) Skip(n int) {
	afterCR := s.skippedCR
	for _, b := range s.buf[s.pos : s.pos+n] {
		if b == '\r' || b == '\n' && !afterCR {
			s.Line++
		}
		afterCR = b == '\r'
	}
	s.skippedCR = afterCR
	s.pos += n
}

// IsLineEnd reports whether b is a CR or an LF.
func IsLineEnd(b byte) bool { return b == '\n' || b == '\r' }

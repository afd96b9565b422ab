// Package wrapped joins the lines of another program's puzzle that takes several: a link
// or an id that a mail program has wrapped, or ISS's text with an item on each line.
package wrapped

import (
	"iter"
	"strings"

	"github.com/ninefold/ninefold/format/internal/lines"
	"github.com/ninefold/ninefold/format/internal/text"
)

// Reader hands joined lines to a reader of lines.
type Reader struct {
	lines *lines.Reader
	queue []passage
}

// passage is some lines of the source, as one.
type passage struct {
	text   string
	lines  int
	notice string
}

// New returns a Reader of l's source.
func New(l *lines.Reader) *Reader { return &Reader{lines: l} }

// Starts reports whether such a puzzle may start at the source's next line, which is l.
func (r *Reader) Starts(l text.Line) bool {
	line := withoutQuoting(l.Text)
	if len(l.Text) > text.MaxLine || text.IsComment(line) {
		return false
	}
	r.queue = joinPacked(line, r.lines.Src)
	if r.queue == nil {
		r.queue = joinItems(l.Text, r.lines.Src, r.lines.Out.Count > 0)
	}
	if r.queue == nil {
		r.queue = joinWord(l.Text, r.lines.Src)
	}
	return r.queue != nil
}

// Step reads one passage, and reports whether there is more.
func (r *Reader) Step() bool {
	next, src := r.queue[0], r.lines.Src
	r.queue = r.queue[1:]
	l := text.Line{Number: src.Line, Text: next.text}
	for range next.lines {
		src.SkipLine()
	}
	if next.notice != "" {
		r.lines.Out.Notice(l.Number, next.notice)
	}
	r.lines.Read(l)
	return len(r.queue) > 0
}

// withoutQuoting drops the marks that a reply puts before a line, and its indent.
func withoutQuoting(line string) string { return strings.TrimLeft(line, "> \t") }

// following yields the lines after the source's next, and leaves them unread.
func following(src *text.Source) iter.Seq[string] {
	return func(yield func(string) bool) {
		isFirst := true
		for line := range src.Ahead() {
			if !isFirst && (len(line) > text.MaxLine || !yield(line)) {
				return
			}
			isFirst = false
		}
	}
}

func isAlphanumeric(char rune) bool {
	return text.IsNumeral(char) || text.IsASCIILetter(char)
}

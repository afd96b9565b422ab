// Package span lets many goroutines parse one long list of puzzles.
//
// What a line means may depend on all lines before it, so a format.Reader reads in order.
// But a plain line leaves it as it was. Once it has met enough of them, a [File] suspends it
// and cuts the text that follows into spans, on the guess that those are plain too. Each
// [Span] is parsed on its own. At the first line that is not plain, the later spans are
// void, and the reader resumes there.
package span

import (
	"bytes"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// Puzzle is what a plain line says.
type Puzzle struct {
	Givens sudoku.Grid
	Title  string
}

// Parser returns the puzzles of some plain lines at the start of a text, and the length of
// those lines. They are valid until the next call. There are none only if the text is
// empty or its first line is not plain.
type Parser func(lines []byte) (puzzles []Puzzle, length int)

// guess is what the spans of one suspension share.
type guess struct {
	newParser func() Parser
	refuses   func(*sudoku.Layout) error
	// wrong is closed by the first span that has a line which is not plain.
	wrong chan struct{}
}

func (g *guess) refusesAny(puzzles []Puzzle) bool {
	var accepted *sudoku.Layout
	for i := 0; g.refuses != nil && i < len(puzzles); i++ {
		layout := rawgrid.LayoutOf(&puzzles[i].Givens)
		if layout != accepted && g.refuses(layout) != nil {
			return true
		}
		accepted = layout
	}
	return false
}

// Span is some whole lines of a file.
type Span struct {
	text    []byte
	gap     gap
	afterCR bool // the text before ends in a CR, so an LF at the start belongs to that
	guess   *guess
	before  *Span // nil once it is known to be parsed, so that spans are not kept in a chain

	// Parse sets the rest, and then closes parsed.
	parsed chan struct{}
	passed Passed
	end    int   // of the text that has been read for good
	err    error // of reading the gap, which has cut the text short
	isLast bool  // no later span counts
}

// Parse hands the puzzles of the span's plain lines to add. If the span proves void, as it does
// when an earlier one had another line, it calls discard. Every span must be parsed
// without delay, since later ones wait for it.
//
// It returns the buffer that the span was cut into, or nil if the file still needs that.
func (s *Span) Parse(add func([]Puzzle), discard func()) (buffer []byte) {
	defer close(s.parsed)
	parse := s.guess.newParser()
	s.fillGap()
	if s.afterCR && bytes.HasPrefix(s.text, []byte("\n")) {
		s.end = 1
	}
	for whole := bytes.LastIndexAny(s.text, "\r\n") + 1; ; {
		puzzles, length := parse(s.text[s.end:whole])
		if len(puzzles) == 0 || s.guess.refusesAny(puzzles) {
			break
		}
		add(puzzles)
		s.end += length
		s.passed.Lines += len(puzzles)
		s.passed.Last = puzzles[len(puzzles)-1].Givens
	}
	if s.followsLast() {
		discard()
		s.passed, s.end, s.isLast = Passed{}, 0, true
		return nil
	}
	s.passed.AfterCR = s.end > 0 && s.text[s.end-1] == '\r'
	if s.end < len(s.text) || s.err != nil {
		s.isLast = true
		close(s.guess.wrong)
		return nil
	}
	return s.text
}

// followsLast waits for the span before, and reports whether that makes this one void.
func (s *Span) followsLast() bool {
	before := s.before
	if before == nil {
		return false
	}
	s.before = nil
	<-before.parsed
	return before.isLast
}

func (s *Span) isParsed() bool {
	select {
	case <-s.parsed:
		return true
	default:
		return false
	}
}

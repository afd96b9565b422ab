package format

import (
	"github.com/ninefold/ninefold/internal/celltext"
	"github.com/ninefold/ninefold/internal/span"
)

// suspendable is the side of a Reader that a [span.File] sees.
type suspendable struct{ *Reader }

func (r suspendable) Suspend(plainLines int) (span.Suspension, bool) {
	isInList := r.plain != nil && r.plain.run >= plainLines && r.end == nil
	if !isInList || !r.src.PassesTextUnchanged() {
		return span.Suspension{}, false
	}
	state := r.plain.listState
	newParser := func() span.Parser {
		p := newPlainLines()
		p.listState = state
		return func(lines []byte) ([]span.Puzzle, int) { return p.readGroup(lines, celltext.GroupSize) }
	}
	unread, afterCR := r.src.GiveUp()
	return span.Suspension{Unread: unread, AfterCR: afterCR, NewParser: newParser}, true
}

func (r suspendable) Resume(passed span.Passed) {
	r.src.Resume(passed.Lines, passed.AfterCR)
	r.out.Count += passed.Lines
	if passed.Lines > 0 {
		r.out.Previous = passed.Last
	}
	r.plain.run = 0 // or the file could be suspended again before the line that it stopped at
}

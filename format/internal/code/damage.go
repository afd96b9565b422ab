package code

import (
	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/tree"
)

// This file ends a value that is damaged, and finds where the next one starts.

// fail ends a value at a fault, and reports whether there is more to read or skip.
func (r *Reader) fail(t token, err error) bool {
	if r.incidental {
		for closed := true; closed && len(r.closers) > 0; {
			closed = r.close(r.closers[len(r.closers)-1]) == nil
		}
		r.tree.BreakOff()
		return r.finishLine()
	}
	line := r.src.Line
	if t.kind == end {
		line = r.lastLine
	}
	// A value on a line of its own costs only that line. After a fault in a longer
	// one there is no telling where the next begins, unless it is in a program.
	r.damaged = true
	if r.tree.At(0).Line != line && !r.tree.Out.InProgram {
		r.lastLine = -1
	}
	r.breakOff(line, err)
	return true
}

// breakOff refuses the open value, after the puzzles that are complete in it.
func (r *Reader) breakOff(line int, cause error) {
	r.lines.Interrupt()
	if r.tree.Out.InProgram && r.tree.Depth() > 0 {
		cause = draft.Showing(r.tree.Shown(), cause)
	}
	r.tree.BreakOff()
	r.tree.Out.Refuse(line, cause)
	r.closers = r.closers[:0]
}

// startsNextRecord reports whether a bracket at the start of a line shows that
// the line before it, in JSON Lines, was cut short.
func (r *Reader) startsNextRecord(bracket byte) bool {
	if len(r.closers) == 0 || r.tree.At(0).Line != r.lastLine {
		return false
	}
	top := r.tree.At(r.tree.Depth() - 1)
	if bracket == '{' {
		// No member of an object starts with a bracket.
		return r.tree.At(0).Kind == tree.Object && (r.oneALine || top.Kind == tree.Object && !r.tree.WantsValue())
	}
	// Nor does a cell.
	return bracket == '[' && r.oneALine && top.Kind == tree.List && len(top.Items) > 0 && top.Items[0].IsScalar()
}

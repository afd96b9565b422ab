package lines

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

// readWikiTable reads MediaWiki's table, from "{|" to "|}", and reports whether it found the end.
// "|-" starts a row, and "||" or a new line a cell. A cell's style stands before a bar.
func (r *Reader) readWikiTable(l text.Line) bool {
	const longest = 200
	lines := r.run(l, longest, func(_ string, before []string) bool {
		return before == nil || !strings.HasPrefix(before[len(before)-1], "|}")
	})
	if len(lines) == 0 || !strings.HasPrefix(lines[len(lines)-1], "|}") {
		return false
	}
	r.Flush()
	r.Prose = true
	var cells []string
	for i, line := range lines {
		r.Src.SkipLine()
		switch start := line[:min(len(line), 2)]; {
		case (start == "|-" || start == "|}") && cells != nil:
			r.readLine(text.Line{Number: l.Number + i - 1, Text: table.WithBars(cells)})
			cells = nil
		case strings.IndexAny(start, "|!") == 0 && !text.IsOneOf(start, "|- |} |+"):
			for cell := range strings.SplitSeq(strings.ReplaceAll(line[1:], "!!", "||"), "||") {
				cells = append(cells, cell[strings.LastIndex(cell, "|")+1:])
			}
		case i > 0 && !strings.HasPrefix(line, "|"): // a cell's further lines, which may be a grid of their own
			r.readLine(text.Line{Number: l.Number + i, Text: line})
		}
	}
	r.Flush()
	return true
}

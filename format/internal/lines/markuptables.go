package lines

import (
	"math"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

// This file reads the tables of markup languages in which a row need not be a line.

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

const asciiDocFence = "|==="

// readASCIIDocTable reads AsciiDoc's table, in which a bar starts each cell and a line has
// a row or one cell. It reports whether there is one that may be a grid.
func (r *Reader) readASCIIDocTable(l text.Line) bool {
	lines := r.run(l, 2*draft.MaxCells, func(line string, before []string) bool {
		hasEnded := len(before) > 1 && text.Trim(before[len(before)-1]) == asciiDocFence
		return !hasEnded && (text.Trim(line) == "" || strings.Contains(line, "|"))
	})
	if len(lines) < 3 || text.Trim(lines[len(lines)-1]) != asciiDocFence {
		return false
	}
	var cells []string
	var numbers []int // of each cell's line
	words := 0
	for i, line := range lines[1 : len(lines)-1] {
		for j, cell := range strings.Split(line, "|") {
			cell = text.Trim(strings.TrimRight(cell, "^<>")) // the next cell's alignment
			if len(cell) > len("**16**") {
				return false
			}
			if j == 0 { // what stands before the first bar is a style
				continue
			}
			if _, isCell := text.Cell(cell); !isCell && text.Length(cell) > len("16") {
				words++
			}
			cells = append(cells, cell)
			numbers = append(numbers, l.Number+1+i)
		}
	}
	isOtherTable := 4*words > len(cells) // a grid has words only as its labels
	if len(cells) < 4*4 || isOtherTable {
		return false
	}
	r.Interrupt() // the line above has the table's attributes, and is no title
	for range lines {
		r.Src.SkipLine()
	}
	size := int(math.Sqrt(float64(len(cells))))
	if hasHeader := len(cells) == size*(size+1); !hasHeader && len(cells) != size*size {
		r.Out.Refuse(l.Number, draft.CountFault(len(cells)))
		return true
	}
	for start := 0; start < len(cells); start += size {
		r.readLine(text.Line{Number: numbers[start], Text: table.WithBars(cells[start:][:size])})
	}
	r.Flush()
	return true
}

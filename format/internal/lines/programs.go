package lines

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// This file reads what other programs write below a grid.

// sadman is the state of reading SadMan Sudoku's .sdk, in which [Puzzle] holds
// the givens and the sections after it say more about them.
type sadman struct {
	seen    bool   // a [Puzzle]
	section string // the later section that is being read, in lower case
	row     int
}

// readSection takes the name of a section and the lines of all but [Puzzle].
func (r *Reader) readSection(l text.Line) bool {
	s, line := &r.sadman, text.Trim(l.Text)
	switch name := sectionName(line); {
	case name == "puzzle":
		r.Flush()
		*s = sadman{seen: true}
	case name != "" && s.seen:
		r.Flush()
		s.section, s.row = name, 0
	case s.section == "" || text.IsComment(line):
		return false
	case s.row < 9 && line != "":
		s.readRow(line, r.Out.Progress())
		s.row++
	}
	return true
}

func sectionName(line string) string {
	if len(line) < 3 || line[0] != '[' || line[len(line)-1] != ']' || strings.ContainsAny(line[1:len(line)-1], `[]/=,"`) ||
		!text.HasWord(line) || strings.EqualFold(line, "[code]") {
		return ""
	}
	return strings.ToLower(line[1 : len(line)-1])
}

func (s *sadman) readRow(line string, p *draft.Play) {
	if cells := table.PlainCells(line); s.section == "state" && len(cells) == 9 {
		for column, cell := range cells {
			p.Entries[9*s.row+column] = text.DigitsIn(cell).Min()
		}
	}
	if fields := text.Split(line, ","); s.section == "pencilmarks" && len(fields) == 9 {
		for column, field := range fields {
			p.Candidates[9*s.row+column] = text.DigitsIn(field)
		}
	}
}

// readMove takes a line of the moves that follow the grid in Simple Sudoku's
// .ss: "I388" enters 8 in cell 38, and "E78007" removes 7 from cell 78.
func (r *Reader) readMove(line string) bool {
	if isMove := len(line) == 4 && line[0] == 'I' || len(line) == 6 && line[0] == 'E'; !isMove || !text.IsNumber(line[1:]) {
		return false
	}
	r.Flush()
	if !r.afterGrid {
		return false
	}
	r.block.gap = 0
	c := sudoku.Cell(10*(line[1]-'0') + line[2] - '0')
	digit := text.DigitOf(rune(line[len(line)-1]))
	switch {
	case c >= draft.ClassicCells:
	case line[0] == 'I':
		r.Out.Progress().Entries[c] = digit
	default:
		r.Out.Progress().Remove(c, digit)
	}
	return true
}

package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// Settle returns the rows that some lines hold, without their borders, labels and
// margins. Some lines are rows or borders according to the blanks that the others use.
func Settle(lines []Row) []Row {
	rows, style := withoutBorders(lines)
	if len(rows) < 4 {
		return rows
	}
	if len(rows) == draft.ClassicCells && style.width == 1 { // a cell a line
		for i := range 9 {
			first := rows[9*i]
			for _, r := range rows[9*i+1 : 9*i+9] {
				first.Cells = append(first.Cells, r.Cells...)
			}
			rows[i] = first
		}
		return rows[:9]
	}
	if grids := sideBySide(rows); grids != nil {
		return grids
	}
	return withoutMargins(withoutLabels(rows))
}

func withoutBorders(lines []Row) ([]Row, style) {
	style := styleOf(lines)
	rows := make([]Row, 0, len(lines))
	var between Row
	for _, r := range lines {
		between.Gap = max(between.Gap, r.Gap)
		between.Comment = between.Comment || r.Comment
		between.Title = cmp.Or(r.Title, between.Title)
		switch {
		case text.Trim(r.Text) == "" && !r.Listed && style.filled > 0 && !style.sheet:
			between.Gap = max(between.Gap, 1)
		case style.isBorder(&r):
			between.ruled = true
		default:
			r.Gap = between.Gap
			r.Comment = between.Comment
			r.ruled = between.ruled || r.ruled
			r.Title = between.Title
			rows, between = append(rows, r), Row{}
		}
	}
	return rows, style
}

// style is how the rows of a block are written.
type style struct {
	blanks    []string // the blank marks in use, and ""
	filled    int      // the rows that are rows beyond doubt
	width     int
	sheet     bool
	pencilled bool
}

func styleOf(lines []Row) (s style) {
	var widths widthCounts
	for i := range lines {
		if r := &lines[i]; r.kind == cellRow && text.Trim(r.Text) != "" {
			s.filled++
			widths.add(r.Width())
			s.sheet = s.sheet || r.sheet
			s.pencilled = s.pencilled || r.isPencilled()
		}
	}
	s.width = widths.commonest()
	for i := range lines {
		// A title such as 2024-05-01 says nothing of the blanks.
		if r := &lines[i]; r.kind == cellRow && r.marks == nil && r.Width() == s.width {
			for _, cell := range r.Cells {
				if (cell == "" || isBlankMark(cell) && !isStray(cell)) && !slices.Contains(s.blanks, cell) {
					s.blanks = append(s.blanks, strings.Clone(cell))
				}
			}
		}
	}
	return s
}

func (s style) isBorder(r *Row) bool {
	switch r.kind {
	case dashes:
		return len(r.Cells) != s.width || !slices.Contains(s.blanks, r.Cells[0])
	case bars:
		// Rows without any blank that already make whole grids are a solution.
		isSolution := len(s.blanks) == 0 && s.width > 0 && s.filled%s.width == 0
		return len(r.Cells) == 0 || s.pencilled || isSolution || slices.ContainsFunc(s.blanks, isBlankMark)
	}
	return r.kind == border
}

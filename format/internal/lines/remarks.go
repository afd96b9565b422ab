package lines

import (
	"errors"
	"strings"

	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

// This file reads the rows that share their line with a label or a remark, or stand in comments.

// readRowWithin reads a row that has a label or a remark, if the lines around it are rows too.
func (r *Reader) readRowWithin(l text.Line) bool {
	b := &r.block
	inGrid := len(b.rows) > 0 && b.gap <= 1 && !b.rows[0].Listed
	if border, ok := table.BorderWithin(l); ok && inGrid {
		r.AddRow(border)
		return true
	}
	row, ok := table.RowWithin(l)
	switch {
	case !ok:
		return false
	case inGrid && b.gap == 0 && (b.hasRemarks || b.width > 9 && row.Width() == b.width):
	case inGrid && row.Width() == b.width && len(b.rows) < 400 && !isWhole(table.Settle(b.rows)):
	case !r.startsRows():
		return false
	}
	r.AddRow(row)
	b.hasRemarks = true
	return true
}

// startsRows reports whether a row with a label, and the lines ahead, make a grid or most of one.
func (r *Reader) startsRows() bool {
	const farthest = 40
	rows, labelled, lines := 1, 1, 0
	for line := range r.Src.Ahead() {
		l := text.Line{Text: line}
		row, isRow := table.ReadRow(l)
		_, isLabelled := table.RowWithin(l)
		_, isBorder := table.BorderWithin(l)
		lines++
		switch {
		case lines > farthest:
			return true
		case isRow && row.IsBorder() && !row.MayBeEmptyRow(), !isRow && isBorder, line == "" && (rows == 3 || rows == 6):
			continue
		case isLabelled && (!isRow || !row.IsClean()):
			labelled++
		case !isRow || row.Width() < 7 || row.Width() > 11 && !isLabelled:
			return rows%9 == 0 || labelled >= 7
		}
		rows++
	}
	return rows%9 == 0 || labelled >= 7
}

// isProgramComment reports whether a line is a comment of Prolog, MiniZinc, MATLAB or LaTeX
// that holds no puzzle line, or the banner of a comment in C.
func isProgramComment(line string) bool {
	if strings.HasPrefix(line, "%") {
		d, _ := oneline.Read(line)
		return d == nil
	}
	return (strings.HasPrefix(line, "/**") || strings.HasSuffix(line, "**/")) && strings.Trim(line, "/* ") == ""
}

// countCommentedRow tells of a grid that has been commented out, once it has seen nine rows close together.
func (r *Reader) countCommentedRow(comment text.Line) {
	wouldBeFirst := r.commentedRows == 0 || comment.Number > r.lastCommentedRow+2
	if wouldBeFirst && startsWithBareLine(r.Src.WholeLines()) {
		return
	}
	comment.Text = strings.TrimLeft(comment.Text, "#/% \t")
	if _, isRow := table.RowWithin(comment); !isRow {
		return
	}
	if wouldBeFirst {
		r.commentedRows = 0
	}
	r.commentedRows++
	r.lastCommentedRow = comment.Number
	if r.commentedRows == 9 {
		r.Out.Doubt(comment.Number, errors.New("the grid that ends here is in comments: delete the signs before its rows"))
	}
}

package lines

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

// This file decides which rows belong together. The aim of every rule is that a
// grid which has lost a row never borrows one from the next.

// block is the rows and borders that wait to be parted into grids. It spans
// empty lines and comments for as long as they may lie inside a grid. The rows
// between two such breaks are a piece.
type block struct {
	rows    []table.Row
	piece   int    // where the latest piece starts in rows
	title   string // from a piece that held no grid, for the next that does
	lacking error  // a rule that the line after the block states

	bytes, width int
	hasRemarks   bool // some row shared its line with a label or a remark

	// What has come since the latest row.
	gap     int
	comment bool
}

const (
	// widestGap is the number of empty lines from which more make no difference.
	widestGap = 4
	// A block that is longer than these is read in parts.
	maxBlockRows, maxBlockBytes = 18_000, 2 << 20
)

// AddRow adds a row or a border to those that wait.
func (r *Reader) AddRow(row table.Row) {
	// A whole puzzle gone wrong costs only its own line.
	if !row.IsBorder() && row.Width() >= oneline.WiderThanAnyRow && strings.ContainsFunc(row.Text, text.IsCell) {
		r.addPuzzleLine(row.Line, nil, table.LoneRowFault(&row))
		return
	}
	b := &r.block
	if len(b.rows) > 0 && b.rows[0].Listed != row.Listed {
		if row.IsBorder() && len(b.rows)%9 != 0 { // between bands
			return
		}
		r.Flush()
	}
	row.Gap = b.gap
	row.Comment = b.comment
	row.Title = text.Title(r.titles.take())
	if row.Listed {
		row.Title, r.HasText = "", true // what stands above is code
	}
	if b.gap > 0 || b.comment {
		b.piece = len(b.rows)
	}
	if !row.IsBorder() || row.MayBeEmptyRow() {
		b.width = row.Width()
	}
	b.rows = append(b.rows, row)
	b.bytes += max(len(row.Text), len(row.Cells))
	b.gap = 0
	b.comment = false
	if len(b.rows) > maxBlockRows || b.bytes > maxBlockBytes {
		r.readLongBlock()
	}
}

// RowWidth returns the width of the latest row that waits, or 0 if there is none.
func (r *Reader) RowWidth() int {
	if len(r.block.rows) == 0 {
		return 0
	}
	return r.block.width
}

// addBreak takes in an empty line or a comment, and reads the grids that are
// complete whatever follows.
func (r *Reader) addBreak(isComment bool) {
	b := &r.block
	first := b.gap == 0 && !b.comment
	if isComment {
		b.comment = true
	} else {
		b.gap = min(b.gap+1, widestGap)
	}
	const longestGrid = 32 // in rows and borders
	switch {
	case len(b.rows) == 0:
	case first:
		r.readIfPieceIsWhole()
	case b.gap == 2 && !isComment && len(b.rows) <= longestGrid:
		if rows := table.Settle(b.rows); isWhole(rows) && joins(rows) {
			r.Flush()
		}
	}
}

func (b *block) clear() {
	b.rows, b.piece, b.bytes, b.width, b.hasRemarks = b.rows[:0], 0, 0, 0, false
}

// closeBlockAbove reads the block, below which a grid of that size starts, or none.
func (r *Reader) closeBlockAbove(size int) {
	if b := &r.block; len(b.rows) > 0 && !r.readIfPieceIsWhole() {
		r.readRows(b.rows, size)
		b.clear()
	}
}

// readRows reads rows and borders, below which a grid of that size starts, or none.
func (r *Reader) readRows(lines []table.Row, size int) {
	rows := table.Settle(lines)
	if len(rows) == 0 && len(lines) > 0 {
		r.block.title = lines[0].Title // it was only underlined
	}
	r.readPieces(rows, size)
}

// readIfPieceIsWhole reads the block if its latest piece needs no other.
func (r *Reader) readIfPieceIsWhole() bool {
	b := &r.block
	rows := table.Settle(b.rows[b.piece:])
	if !isWhole(rows) {
		return false
	}
	r.readRows(b.rows[:b.piece], table.CommonWidth(rows))
	r.readGrids(rows, 0)
	b.clear()
	return true
}

// readLongBlock reads the whole grids of a block that is too long to wait for.
func (r *Reader) readLongBlock() {
	b := &r.block
	rows := table.Settle(b.rows)
	n := table.CommonWidth(rows)
	grids, _ := withoutTitles(rows, n)
	if !draft.IsSize(n) || len(grids) < n {
		r.Flush()
		return
	}
	r.Out.Notice(rows[0].Number, "so many rows follow one another that they are read before they can all be counted: "+
		"if one was lost, the grids after it are wrong")
	last := grids[len(grids)/n*n-1].Number
	r.readPieces(slices.DeleteFunc(rows, func(row table.Row) bool { return row.Number > last }), 0)
	b.rows = slices.DeleteFunc(b.rows, func(row table.Row) bool { return row.Number <= last })
	b.piece = 0
	b.bytes = 0
}

// isWhole reports whether rows make a whole number of grids.
func isWhole(rows []table.Row) bool {
	n := table.CommonWidth(rows)
	_, whole := withoutTitles(rows, n)
	return draft.IsSize(n) && whole
}

// withoutTitles drops the short lines that stand just above a grid, unless the
// count comes right with them, and reports whether whole grids remain.
func withoutTitles(rows []table.Row, n int) (grids []table.Row, whole bool) {
	if n == 0 || !slices.ContainsFunc(rows, func(row table.Row) bool { return row.IsTitle(n) }) {
		return rows, n > 0 && len(rows)%n == 0 // and a long block is not copied
	}
	grids = make([]table.Row, 0, len(rows))
	title, titles := "", 0
	for i, row := range rows {
		// Below a count or an id there may be a title or a level, too short for a damaged row.
		mayFollow := titles == 0 || titles == 1 && i == 1 && row.Number == 2 && len(rows)%n != 1 || titles < 3 && 2*row.Width() < n
		if len(grids)%n == 0 && mayFollow && row.IsTitle(n) && i+1 < len(rows) {
			title, titles = row.Text, titles+1
			continue
		}
		row.Title = cmp.Or(row.Title, title)
		grids, title, titles = append(grids, row), "", 0
	}
	if len(grids)%n != 0 && len(rows)%n == 0 {
		return rows, true
	}
	return grids, len(grids)%n == 0 && len(grids) > 0
}

// readGrids reads rows that must be a whole number of grids. below is the size
// of a grid that follows them, or 0.
func (r *Reader) readGrids(rows []table.Row, below int) {
	n := table.CommonWidth(rows)
	grids, whole := withoutTitles(rows, n)
	whole = whole && table.IsWhole(rows, n)
	isBare := !slices.ContainsFunc(rows, func(row table.Row) bool { return row.HasContent() })
	// Code and pages have numbers that are too few, or too narrow, to be a damaged grid.
	isScrap := len(rows) < 3 && n <= 2*9 || n < 7 && (!draft.IsSize(n) || len(rows) < n-1)
	switch {
	case isBare && (len(rows) != n || !draft.IsSize(n) || r.sawLines): // a spreadsheet's leftovers, not an empty grid
	case (r.Prose || rows[0].Listed) && !whole && isScrap:
	case len(rows) == 1 || len(rows) < 4 && !draft.IsSize(n):
		for i := range rows {
			r.readLoneRow(&rows[i], below)
		}
	case !whole:
		if !table.IsWhole(rows, n) {
			grids = rows
		}
		d, err := table.Read(grids)
		r.addGrid(rows[0].Number, rows[0].Title, d, err)
	default:
		for grid := range slices.Chunk(grids, n) {
			d, err := table.Read(grid)
			r.addGrid(grid[0].Number, grid[0].Title, d, err)
		}
	}
}

// addGrid adds a grid with its title, or else with the one that an earlier piece left.
func (r *Reader) addGrid(line int, title string, d *draft.Draft, err error) {
	title = cmp.Or(title, r.block.title)
	r.block.title = ""
	r.afterGrid = true
	r.HasText = true
	err = cmp.Or(err, r.block.lacking)
	if err == nil {
		d.Title = title
		if draft.NamesRule(title) {
			r.Out.Notice(line, "the title names a rule that is not supported: the grid was read without it")
		}
	}
	r.Out.Hold(line, d, err)
}

// readLoneRow refuses a row that has no others, unless it is a title, a count of
// puzzles or an ornament.
func (r *Reader) readLoneRow(row *table.Row, below int) {
	line := text.Trim(row.Text)
	short := text.Length(line) < 16
	isCount := text.IsNumber(line) && (row.Number == 1 || r.Out.Count == 0 && !draft.IsSize(len(line)))
	switch {
	case !row.HasContent() || !strings.ContainsFunc(line, text.IsNumeral) && (short || row.IsBorder()):
	case below != 0 && row.Heading() == below:
	case short && (isCount || row.Number == 1 && !draft.IsSize(row.Width())), below != 0 && row.IsTitle(below):
		r.block.title = line
		if row.Width() >= 13 && text.All(line, text.IsCell) {
			r.Out.Notice(row.Number, "skipped as a title a line that may be a 4x4 with cells missing")
		}
	default:
		r.Out.Refuse(row.Number, table.LoneRowFault(row))
	}
}

package lines

import (
	"slices"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/gridsize"
)

// This file decides whether the empty lines and comments among rows lie inside
// a grid or between two.

// breakAbove measures the break above a row. A comment is wider than any gap.
func breakAbove(row *table.Row) int {
	if row.Comment {
		return row.Gap + widestGap + 1
	}
	return row.Gap
}

// splitRows cuts rows above each one that starts a part.
func splitRows(rows []table.Row, starts func(*table.Row) bool) [][]table.Row {
	var parts [][]table.Row
	from := 0
	for i := 1; i <= len(rows); i++ {
		if i == len(rows) || starts(&rows[i]) {
			parts, from = append(parts, rows[from:i]), i
		}
	}
	return parts
}

func hasGap(row *table.Row) bool { return row.Gap > 0 }

// heightOf counts the rows of a piece, less a title.
func heightOf(piece []table.Row, n int) int {
	if piece[0].IsTitle(n) {
		return len(piece) - 1
	}
	return len(piece)
}

// joins reports whether the empty lines among rows part them into whole bands,
// or follow every row, or are strays in one spreadsheet's grid.
func joins(rows []table.Row) bool {
	n := table.CommonWidth(rows)
	band, _ := gridsize.Box(n)
	banded, spaced, halved := true, true, n == 6
	for _, piece := range splitRows(rows, hasGap) {
		height := heightOf(piece, n)
		banded = banded && height%band == 0
		spaced = spaced && height <= 1
		halved = halved && height == 3 // boxes three high, to be refused by name
	}
	isOneSheet := len(rows) == n && text.Every(rows, func(row table.Row) bool { return row.IsSheet() })
	return draft.IsSize(n) && (banded || spaced || halved || isOneSheet)
}

// readPieces parts rows at their widest breaks until the parts are grids or
// cannot be. below is the size of a grid that follows, or 0.
func (r *Reader) readPieces(rows []table.Row, below int) {
	if len(rows) == 0 {
		return
	}
	widest := 0
	for i := range rows[1:] {
		widest = max(widest, breakAbove(&rows[i+1]))
	}
	if widest == 0 || table.CommonWidth(rows) == 3 && len(rows) >= draft.FewestGivens { // or each row is a given with its place
		r.readGrids(rows, below)
		return
	}
	parts := partsOf(rows, widest)
	if len(parts) == 1 {
		r.readGrids(rows, below)
		return
	}
	for i, part := range parts {
		next := below
		if i+1 < len(parts) {
			next = table.CommonWidth(parts[i+1])
			if len(parts[i+1]) < next {
				next = 0
			}
		}
		r.readPieces(part, next)
	}
}

// partsOf returns the parts into which the breaks of one width cut rows, or just
// rows if those breaks lie inside grids.
func partsOf(rows []table.Row, width int) [][]table.Row {
	n := table.CommonWidth(rows)
	band, _ := gridsize.Box(n)
	parts := splitRows(rows, func(row *table.Row) bool { return breakAbove(row) == width })
	if runs := runsOfOneSize(rows, parts); len(runs) > 1 {
		return runs
	}
	tallest := 0
	for _, part := range parts {
		tallest = max(tallest, heightOf(part, n))
	}
	grids, whole := withoutTitles(rows, n)
	last := parts[len(parts)-1]
	switch {
	case !draft.IsSize(n):
	case !whole && heightOf(last, n) == 0 && isWhole(rows[:len(rows)-1]):
		return [][]table.Row{rows[:len(rows)-1], last}
	case joins(rows) && (whole && len(grids) == n || tallest <= band):
		return [][]table.Row{rows}
	case tallest >= band && tallest <= band+1 && len(parts)%(n/band) == 0:
		// A band has a row too few or too many, which costs only its own grid.
		var groups [][]table.Row
		for group := range slices.Chunk(parts, n/band) {
			groups = append(groups, slices.Concat(group...))
		}
		return groups
	}
	return parts
}

// runsOfOneSize cuts rows where parts of several rows change their width.
func runsOfOneSize(rows []table.Row, parts [][]table.Row) [][]table.Row {
	var runs [][]table.Row
	from, at, size := 0, 0, 0
	for _, part := range parts {
		if n := table.CommonWidth(part); len(part) > 1 && draft.IsSize(n) {
			if size != 0 && n != size {
				runs, from = append(runs, rows[from:at]), at
			}
			size = n
		}
		at += len(part)
	}
	return append(runs, rows[from:])
}

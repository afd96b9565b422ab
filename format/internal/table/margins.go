package table

import (
	"errors"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

var (
	errGapOrRow  = errors.New("the grid has 8 rows, not 9, unless the empty row below the title is its first")
	errEmptyEdge = errors.New("the grid has an empty row or column at its edge, which leaves its place in the table open")
)

// withoutMargins returns the grids that lie in a table among empty rows and
// columns, one after another. If their places are not sure, it returns the table.
func withoutMargins(rows []Row) []Row {
	width := len(rows[0].Cells)
	if len(rows) == 9 && rows[0].sheet && rows[0].isEmpty() && rows[0].Title != "" {
		rows[0].assumed = errGapOrRow
	}
	if len(rows) == width && draft.IsSize(width) || slices.ContainsFunc(rows, func(r Row) bool { return len(r.Cells) != width }) {
		return rows
	}
	if !slices.ContainsFunc(rows, func(r Row) bool { return r.delimited }) {
		return rows
	}
	// What is no cell is no sign of a grid: it is a remark outside one, and refused inside one.
	usedRows, usedColumns := make([]bool, len(rows)), make([]bool, width)
	for i, r := range rows {
		for j, cell := range r.Cells {
			if cell != "" && (!isStray(cell) || r.marks != nil) {
				usedRows[i], usedColumns[j] = true, true
			}
		}
	}
	for _, n := range [...]int{9, 6, 4} {
		down, sureDown := places(usedRows, n)
		across, sureAcross := places(usedColumns, n)
		if down == nil || across == nil || n < 9 && (width == 9 || !sureDown || !sureAcross) {
			continue
		}
		var grids []Row
		for _, inRows := range down {
			for _, inColumns := range across {
				grid := pick(rows, inRows)
				for i := range grid {
					grid[i].Cells = pick(grid[i].Cells, inColumns)
					grid[i].marks = nil
				}
				if slices.ContainsFunc(grid, func(r Row) bool { return !r.isEmpty() }) {
					if !sureDown || !sureAcross {
						grid[0].assumed = errEmptyEdge
					}
					grids = append(grids, grid...)
				}
			}
		}
		if grids != nil {
			grids[0].Title = rows[0].Title
			return grids
		}
	}
	return rows
}

func pick[T any](all []T, indexes []int) (picked []T) {
	for _, i := range indexes {
		picked = append(picked, all[i])
	}
	return picked
}

// places finds the n rows of each grid, from which rows are in use; or the columns
// likewise. A grid's first and last must be in use, or else only one place must be
// left for it, which is not sure: a spreadsheet drops the empty rows at its end.
func places(used []bool, n int) (grids [][]int, sure bool) {
	run := func(from, length int) (indexes []int) {
		for i := range length {
			indexes = append(indexes, from+i)
		}
		return indexes
	}
	isUsed := func(i int) bool { return i < len(used) && used[i] }
	first, last := slices.Index(used, true), len(used)-1
	for first >= 0 && !used[last] {
		last--
	}
	switch earliest, latest := max(last-n+1, 0), min(first, len(used)-n); {
	case first < 0:
		return nil, false
	case earliest == latest:
		return [][]int{run(earliest, n)}, len(used) == n || last-first+1 == n
	}
	for i := first; i <= last; i++ {
		switch {
		case !used[i]:
			continue
		case isUsed(i+n-1) && !isUsed(i+n) && (i+n+1 != last || n != 9):
			grids = append(grids, run(i, n))
		case n == 9 && isUsed(i+10) && !isUsed(i+3) && !isUsed(i+7) && !isUsed(i+11): // a spacer between boxes
			grids = append(grids, slices.Concat(run(i, 3), run(i+4, 3), run(i+8, 3)))
		default:
			return nil, false
		}
		i = grids[len(grids)-1][n-1]
	}
	return grids, true
}

// sideBySide returns, one after another, the grids that stand beside each other in some rows,
// each with any labels of its own. It returns nil if the rows are not such.
func sideBySide(rows []Row) (grids []Row) {
	const narrowest, tallest = 2 * 9, 11
	if len(rows) > tallest || CommonWidth(rows) < narrowest {
		return nil
	}
	var strips [][]Row
	for i := range rows {
		for j, part := range partsOf(rows, i) {
			if j == len(strips) {
				strips = append(strips, nil)
			}
			strips[j] = append(strips[j], part)
		}
	}
	for i, strip := range strips {
		strip, _ = withoutBorders(strip)
		strip = withoutLabels(strip)
		if len(strip) != 9 || CommonWidth(strip) != 9 || len(strips) == 1 {
			return nil
		}
		strip[0].Title = ""
		if i == 0 {
			strip[0].Title = rows[0].Title
		}
		grids = append(grids, strip...)
	}
	return grids
}

// partsOf cuts row i at the columns that are empty in every row of a sheet, or else at its widest spaces.
func partsOf(rows []Row, i int) (parts []Row) {
	r, from := rows[i], 0
	if r.delimited {
		for column := range len(r.Cells) + 1 {
			if slices.ContainsFunc(rows, func(r Row) bool { return r.cell(column) != "" }) && column < len(r.Cells) {
				continue
			}
			if part := r; column > from {
				part.Cells, part.marks = r.Cells[from:column], nil
				if isHeading(strings.Join(part.Cells, " ")) {
					part.kind = border
				}
				parts = append(parts, part)
			}
			from = column + 1
		}
		return parts
	}
	line := arrows.Replace(text.Trim(r.Text))
	space := "  "
	for strings.Contains(line, space+" ") && len(space) < 80 {
		space += " "
	}
	for cells := range strings.SplitSeq(line, space) {
		part, _ := ReadRow(text.Line{Number: r.Number, Text: cells})
		parts = append(parts, part)
	}
	return parts
}

var arrows = strings.NewReplacer("\t", "    ", " => ", "    ", " -> ", "    ", " --> ", "     ", " ==> ", "     ", " → ", "   ")

package table

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// withoutMargins returns the grids that lie in a table among empty rows and
// columns, one after another. If their places are not sure, it returns the table.
func withoutMargins(rows []Row) []Row {
	width := len(rows[0].Cells)
	// An empty row below a title may only be a gap, above a grid that has lost a row.
	rows[0].assumed = len(rows) == 9 && rows[0].sheet && rows[0].isEmpty() && rows[0].Title != ""
	if len(rows) == width && draft.IsSize(width) || slices.ContainsFunc(rows, func(r Row) bool { return len(r.Cells) != width }) {
		return rows
	}
	if !slices.ContainsFunc(rows, func(r Row) bool { return r.delimited }) {
		return sideBySide(rows)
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
					grid[i].Cells, grid[i].marks = pick(grid[i].Cells, inColumns), nil
				}
				if slices.ContainsFunc(grid, func(r Row) bool { return !r.isEmpty() }) {
					grid[0].assumed = !sureDown || !sureAcross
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

// sideBySide parts nine lines that hold two grids, with a wider space between them than within.
func sideBySide(rows []Row) []Row {
	if len(rows) != 9 || len(rows[0].Cells) != 18 || rows[0].marks != nil {
		return rows
	}
	grids := slices.Concat(rows, rows)
	for i, r := range rows {
		line := strings.ReplaceAll(text.Trim(r.Text), "\t", "    ")
		space := "  "
		for strings.Contains(line, space+" ") && len(space) < 80 {
			space += " "
		}
		left, right, _ := strings.Cut(line, space)
		grids[i].Cells, grids[9+i].Cells, grids[9+i].Title = PlainCells(left), PlainCells(right), ""
		if len(grids[i].Cells) != 9 {
			return rows
		}
	}
	return grids
}

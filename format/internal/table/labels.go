package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// ordinal returns the place that a label such as "3", "r3", "Row 3" or "C" names, or -1.
func ordinal(label string) int {
	if number, err := strconv.Atoi(text.Only(label, text.IsNumeral)); err == nil && number <= 10 {
		return number
	}
	label = strings.ToUpper(strings.Trim(label, "*:.) "))
	if len(label) == 1 && label[0] >= 'A' && label[0] <= 'K' {
		return int(label[0]-'A') + 1
	}
	return -1
}

// countsUp reports whether labels name the columns of a grid in order, from 0 or 1. Letters may skip I.
func countsUp(labels []string) bool {
	if !draft.IsSize(len(labels)) {
		return false
	}
	start := ordinal(labels[0])
	for i, label := range labels {
		if ordinal(label) != start+i && !strings.EqualFold(label, "J") {
			return false
		}
	}
	return start == 0 || start == 1
}

// isHeading reports whether a line is labels of columns that could not be cells, as "A B C" or "c1,c2,c3".
func isHeading(line string) bool {
	if !strings.ContainsAny(line, "AaBb[cCV") || len(line) > 200 {
		return false
	}
	labels := strings.FieldsFunc(strings.ReplaceAll(line, "[,", "["), func(char rune) bool { return isRowChar(char) && !text.IsCell(char) })
	if len(labels) > 0 && ordinal(labels[0]) < 0 {
		labels = labels[1:] // the corner
	}
	return countsUp(labels) && isStray(labels[0]) && isStray(labels[1])
}

// Heading returns the number of columns that the row labels with numbers, or 0.
func (r *Row) Heading() int {
	if !slices.Contains(r.Cells, "4") && !slices.Contains(r.Cells, "3") || ordinal(cmp.Or(r.Cells...)) > 1 {
		return 0
	}
	labels := slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return !text.IsNumber(cell) })
	if len(labels) == 10 && labels[0] == "0" { // the corner
		labels = labels[1:]
	}
	if slices.ContainsFunc(r.Cells[1:], func(cell string) bool { return isBlankMark(cell) && cell != "0" }) || !countsUp(labels) {
		return 0
	}
	return len(labels)
}

// withoutLabels drops the numbers above or below the columns, and the labels beside
// the rows. A grid may itself have the row 1 to 9, so they go only where the count needs it.
func withoutLabels(rows []Row) []Row {
	width := CommonWidth(rows)
	if draft.IsSize(width) && len(rows)%width == 0 && (width == 9 || rows[0].Heading() != 4) {
		return rows
	}
	body, n := withoutHeadings(rows, width)
	hasEmptyHeader := len(rows) == width+1 && startsWithEmptyHeader(rows)
	if n == 0 && hasEmptyHeader {
		return rows[1:]
	}
	if n == 0 && dropFinalDelimiters(rows) {
		return rows
	}
	if labelled := withoutRowLabels(body, n); labelled != nil {
		return labelled
	}
	return body
}

// startsWithEmptyHeader reports whether the first of two rows or more is only there because Markdown wants a header.
func startsWithEmptyHeader(rows []Row) bool {
	return rows[0].isEmpty() && rows[1].ruled && rows[1].barred
}

// withoutHeadings drops the rows that number the columns, and returns how many columns they number, or 0.
func withoutHeadings(rows []Row, width int) (body []Row, n int) {
	title, hasCells := "", false
	for i, r := range rows {
		columns := r.Heading()
		spansTable := columns > 0 && columns >= min(width-3, 9) // a sparse row of a sheet may count to 4
		isFirst := n == 0 && (!hasCells || i == len(rows)-1)    // above the grid, or only below it
		isRepeated := n > 0 && len(body) >= n
		if spansTable && (isFirst || isRepeated) {
			n, title = columns, r.Title
			continue
		}
		r.Title, title = cmp.Or(r.Title, title), ""
		body = append(body, r)
		hasCells = hasCells || !r.isEmpty()
	}
	return body, n
}

// dropFinalDelimiters ignores a delimiter that ends every row of a spreadsheet.
func dropFinalDelimiters(rows []Row) bool {
	n := CommonWidth(rows) - 1
	lacksOne := func(r Row) bool { return r.sheet && (len(r.Cells) != n+1 || r.Cells[n] != "") }
	if !draft.IsSize(n) || !rows[len(rows)-1].sheet || slices.ContainsFunc(rows, lacksOne) {
		return false
	}
	// Labels beside a grid whose last column is empty look the same.
	mayHaveLabels := rows[0].ruled || n == 9 && slices.Contains(rows[0].Cells[:min(n, len(rows[0].Cells))], "")
	if mayHaveLabels && withoutRowLabels(rows, n) != nil {
		return false
	}
	for i := range rows {
		if rows[i].sheet {
			rows[i].Cells = rows[i].Cells[:n]
		}
	}
	return true
}

// withoutRowLabels returns the rows that have a label, without it and what lies outside their n
// cells, or nil if they have none. An n of 0 is not known.
func withoutRowLabels(rows []Row, n int) []Row {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.delimited && r.isEmpty() })
	if len(rows) < 4 {
		return nil
	}
	width := CommonWidth(rows)
	left := slices.IndexFunc(rows[0].Cells, func(cell string) bool { return cell != "" })
	switch {
	case n == 0 && draft.IsSize(len(rows)):
		n = len(rows)
	case n == 0:
		n = min(width-left-1, 9)
	}
	if left < 0 || width <= n || !draft.IsSize(n) {
		return nil
	}
	onLeft := areBulleted(rows) || rises(rows, func(r Row) string { return r.cell(left) }, n)
	onRight := rises(rows, func(r Row) string { return r.lastCell() }, n)
	if !onLeft && !onRight {
		return nil
	}
	for i := range rows {
		r := &rows[i]
		if onRight && len(r.Cells) > n {
			r.Cells = r.Cells[:len(r.Cells)-1]
		}
		if onLeft && len(r.Cells) > left {
			r.dropLabel(left, n)
		}
		for len(r.Cells) > n && r.delimited && (r.lastCell() == "" || text.HasWord(r.lastCell())) { // a margin or a remark
			r.Cells = r.Cells[:len(r.Cells)-1]
		}
		r.marks = nil
	}
	return rows
}

// cell returns the cell in a column, or "" if the row has none there.
func (r *Row) cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

func (r *Row) lastCell() string { return r.cell(len(r.Cells) - 1) }

// dropLabel drops the cells up to the label in a column, from a row that should have n.
func (r *Row) dropLabel(column, n int) {
	skip, line := column+1, text.Trim(r.Text)
	hasStop := len(line) > 2 && strings.ContainsAny(line[1:2], ".:)") // as in "1. "
	if hasStop && !r.delimited && len(r.Cells) > n+1 {
		skip++
	}
	r.Cells, r.walls = r.Cells[skip:], r.walls>>skip
}

// areBulleted reports whether every row is an item of a list in YAML or Markdown.
func areBulleted(rows []Row) bool {
	return text.Every(rows, func(r Row) bool {
		line := text.Trim(r.Text)
		return strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ")
	})
}

// rises reports whether the rows' labels count up from the start, anew after each grid. A row may be lost.
func rises(rows []Row, label func(Row) string, n int) bool {
	previous := n + 1
	for _, r := range rows {
		place := ordinal(label(r))
		startsAnew := previous >= n-1 && place <= 2
		follows := place == previous+1 || place == previous+2
		if place < 0 || !startsAnew && !follows {
			return false
		}
		previous = place
	}
	return previous >= n-2
}

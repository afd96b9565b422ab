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
	if label = strings.ToUpper(strings.Trim(label, "*:.) ")); len(label) == 1 && label[0] >= 'A' && label[0] <= 'K' {
		return int(label[0]-'A') + 1
	}
	return -1
}

// countsUp reports whether labels name the columns of a grid, in order. Letters may skip I.
func countsUp(labels []string) bool {
	for i, label := range labels {
		if want := ordinal(labels[0]) + i; want > i+1 || ordinal(label) < 0 || ordinal(label) != want && !strings.EqualFold(label, "J") {
			return false
		}
	}
	return draft.IsSize(len(labels))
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
	var body []Row
	n, title := 0, ""
	for i, r := range rows {
		// A sparse row of a sheet may count to 4.
		if columns := r.Heading(); columns > 0 && columns >= min(width-3, 9) && (n == 0 || len(body) >= n) &&
			(i == len(rows)-1 || n > 0 || !slices.ContainsFunc(body, func(r Row) bool { return !r.isEmpty() })) {
			n, title = columns, r.Title
			continue
		}
		r.Title, title = cmp.Or(r.Title, title), ""
		body = append(body, r)
	}
	if n == 0 && len(rows) == width+1 && rows[0].isEmpty() && rows[1].ruled && rows[1].barred {
		return rows[1:] // Markdown wants a header, even an empty one
	}
	if n == 0 && dropFinalDelimiters(rows) {
		return rows
	}
	if labelled := withoutRowLabels(body, n); labelled != nil {
		return labelled
	}
	return body
}

// dropFinalDelimiters ignores a delimiter that ends every row of a spreadsheet.
func dropFinalDelimiters(rows []Row) bool {
	n := CommonWidth(rows) - 1
	if !draft.IsSize(n) || slices.ContainsFunc(rows, func(r Row) bool { return r.sheet && (len(r.Cells) != n+1 || r.Cells[n] != "") }) ||
		!rows[len(rows)-1].sheet {
		return false
	}
	// Labels beside a grid whose last column is empty look the same.
	if labelled := withoutRowLabels(rows, n); labelled != nil && (rows[0].ruled || n == 9 && slices.Contains(rows[0].Cells[:min(n, len(rows[0].Cells))], "")) {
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
	if n == 0 {
		if n = min(width-left-1, 9); draft.IsSize(len(rows)) {
			n = len(rows)
		}
	}
	if left < 0 || width <= n || !draft.IsSize(n) {
		return nil
	}
	first := func(r Row) string {
		return strings.Join(r.Cells[min(left, len(r.Cells)):min(left+1, len(r.Cells))], "")
	}
	last := func(r Row) string { return strings.Join(r.Cells[max(len(r.Cells)-1, 0):], "") }
	isBullet := !slices.ContainsFunc(rows, func(r Row) bool {
		return !strings.HasPrefix(text.Trim(r.Text), "- ") && !strings.HasPrefix(text.Trim(r.Text), "* ")
	})
	onLeft, onRight := isBullet || rises(rows, first, n), rises(rows, last, n)
	if !onLeft && !onRight {
		return nil
	}
	for i := range rows {
		r := &rows[i]
		if onRight && len(r.Cells) > n {
			r.Cells = r.Cells[:len(r.Cells)-1]
		}
		if onLeft && len(r.Cells) > left {
			skip := left + 1
			if label := text.Trim(r.Text); !r.delimited && len(r.Cells) > n+1 && len(label) > 2 && strings.ContainsAny(label[1:2], ".:)") {
				skip++ // as in "1. "
			}
			r.Cells, r.walls = r.Cells[skip:], r.walls>>skip
		}
		for len(r.Cells) > n && r.delimited && (last(*r) == "" || text.HasWord(last(*r))) {
			r.Cells = r.Cells[:len(r.Cells)-1]
		}
		r.marks = nil
	}
	return rows
}

// rises reports whether the rows' labels count up from the start, anew after each grid. A row may be lost.
func rises(rows []Row, label func(Row) string, n int) bool {
	previous := n + 1
	for _, r := range rows {
		place := ordinal(label(r))
		if startsAnew := previous >= n-1 && place <= 2; place < 0 || !startsAnew && (place <= previous || place > previous+2) {
			return false
		}
		previous = place
	}
	return previous >= n-2
}

package table

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
)

// RowWithin finds a row of about nine cells among other things on its line, as in
// `row[1] = 100430006;`, `"53..7....",` or `| . . 2 | . . 4 | . . . |  n - new`.
// A title can look the same, so only the lines around it can tell.
func RowWithin(l text.Line) (Row, bool) {
	const longest = 400
	if len(l.Text) < 9 || len(l.Text) > longest {
		return Row{}, false
	}
	if _, isBorder := BorderWithin(l); isBorder {
		return Row{}, false
	}
	line := fromLaTeX(l.Text)
	// In "DATA 5,3,0" the first field is more than a cell, and in a sheet's "Week 1,,," it is a title.
	if r := readCells(line); r.delimited && len(r.Cells) >= 9 && (len(r.Cells) > 9 || slices.Contains(r.Cells, "") || !strings.Contains(r.Cells[0], " ")) {
		r.Line = l
		return r, r.hasFewWords()
	}
	var best Row
	for stretch := range strings.FieldsFuncSeq(line, func(char rune) bool { return !isRowChar(char) }) {
		if at := strings.Index(line, stretch) + len(stretch); at < len(line) && text.IsLetter(rune(line[at])) && text.IsCell(rune(line[at-1])) {
			continue // the letter may be a mistyped cell
		}
		stretch = strings.TrimLeft(stretch, " \t")
		if last := strings.LastIndexFunc(stretch, text.IsBar); strings.IndexFunc(stretch, text.IsBar) == 0 && len(PlainCells(stretch[last:])) < 3 {
			stretch = stretch[:last] + "|"
		}
		r := readCells(stretch)
		if len(r.Cells) != 9 || !r.IsClean() {
			r = readCells(strings.Trim(stretch, " \t,;"))
		}
		// Dates and decimals mix what would be blank marks.
		isMixed := strings.Contains(stretch, "0") && strings.ContainsAny(strings.TrimPrefix(stretch, "- "), ".-") && !r.delimited
		if r.IsClean() && len(r.Cells) == 9 && len(best.Cells) == 9 { // grids side by side
			r = readPlainRow(line)
			r.Line = l
			return r, true
		}
		if r.IsClean() && !isMixed && len(r.Cells) > len(best.Cells) {
			best, best.Line = r, text.Line{Number: l.Number, Text: stretch}
		}
	}
	return best, len(best.Cells) >= 7 && len(best.Cells) <= 11
}

// hasFewWords tells a spreadsheet's row with a label, a remark or "#VALUE!" in it
// from a header, or from a title with empty cells after it.
func (r *Row) hasFewWords() bool {
	words, cells := 0, 0
	for _, cell := range r.Cells {
		switch {
		case !isStray(cell):
			cells += min(len(cell), 1)
		case cell[0] == '#' && cell == strings.ToUpper(cell) && text.HasWord(cell+"A"):
			cells++ // a formula's error
		default:
			words++
		}
	}
	// An empty row has only its label, which "Week 3" is not.
	label := strings.ToLower(strings.Join(r.Cells, ""))
	isLabel := ordinal(label) > 0 && (!text.HasWord(label) || strings.HasPrefix(label, "row"))
	return words <= 3 && (cells > 0 || len(r.Cells) > 9 && isLabel)
}

// BorderWithin finds a border that has a remark beside it.
func BorderWithin(l text.Line) (Row, bool) {
	l.Text, _, _ = strings.Cut(text.Trim(l.Text), " ")
	return Row{Line: l, kind: border}, len(l.Text) >= 9 && isBorder(l.Text) && !text.HasWord(l.Text) && !text.All(l.Text, text.IsCell)
}

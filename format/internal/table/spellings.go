package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// This file cuts a line into cells, in each of the ways that a row is spelt.

// readCells reads a line's cells by the first spelling that fits.
func readCells(line string) Row {
	for _, read := range [...]func(string) (Row, bool){readSheetRow, readRuledRow, readSpelledRow} {
		if r, ok := read(line); ok {
			return r
		}
	}
	return readPlainRow(line)
}

func delimitedRow(fields []string) Row {
	for i, field := range fields {
		fields[i], _ = text.Cell(field)
	}
	return Row{Cells: fields, delimited: true}
}

// readSheetRow reads cells between commas, semicolons or tabs. Tabs may also be
// mere spacing, so a row with only those must fit, or it is left to the others.
func readSheetRow(line string) (Row, bool) {
	if !strings.ContainsFunc(line, text.IsDelimiter) {
		return Row{}, false
	}
	tabbed := !strings.ContainsAny(line, ",;")
	if inner := strings.Trim(line, "\t"); tabbed && strings.Count(inner, "\t") == 8 && !strings.Contains(inner, "\t\t") && !text.HasWord(inner) {
		if r := delimitedRow(text.Fields(inner)); r.IsClean() && slices.ContainsFunc(r.Cells, isBlankMark) {
			line = inner // nine cells, and indented
		}
	}
	r := delimitedRow(text.Fields(line))
	r.sheet = true
	return r, !tabbed || r.IsClean() || len(r.Cells) >= 9 && !slices.ContainsFunc(r.Cells, isSpacing)
}

// isSpacing reports whether a field is several cells, so that what parts the fields only spaces out the row.
func isSpacing(field string) bool { return isStray(field) && text.All(field, isRowChar) }

func isBlankMark(cell string) bool { return cell != "" && text.All(cell, text.IsBlankMark) }

// readRuledRow reads a row whose blanks may be spaces, placed by the bars around them.
func readRuledRow(line string) (Row, bool) {
	if !strings.ContainsFunc(line, text.IsBar) {
		return Row{}, false
	}
	line = asciiBars(line)
	inner, opens := strings.CutPrefix(text.Trim(line), "|")
	inner, closes := strings.CutSuffix(inner, "|")
	switch label, rest, _ := strings.Cut(line, "|"); {
	case strings.Count(line, "|") == 8 && !strings.Contains(line, "||") && (label != "" || !closes): // Markdown may leave out the outer bars
		inner = line
	case !opens && closes && ordinal(label) >= 0 && len(text.Trim(label)) <= 2:
		r, ok := readRuledRow("|" + rest)
		r.Cells = append([]string{text.Trim(label)}, r.Cells...)
		r.walls <<= 1
		return r, ok && len(r.Cells) == 10
	case !opens || !closes:
		return Row{}, false
	}
	parts := strings.SplitN(inner, "|", draft.ClassicCells)
	if single := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }); !draft.IsSize(len(parts)) &&
		(len(single) <= 3 || draft.IsSize(len(single))) && len(parts) != 10 {
		parts = single // the rest were double bars
	}
	if len(parts) > 3 {
		r := delimitedRow(parts)
		r.barred = true
		return r, !slices.ContainsFunc(r.Cells, func(cell string) bool { return isSpacing(cell) && (len(parts) <= 9 || !draft.IsSymbol(cell)) })
	}
	r := Row{barred: true}
	unpadded := !hasDigitAtOdd(inner) && (len(parts) == 3 || strings.Trim(inner, " |") != "")
	for _, part := range parts {
		cells := boxCells(part, unpadded)
		if cells == nil {
			return Row{}, false
		}
		r.addWall()
		r.Cells = append(r.Cells, cells...)
	}
	return r, len(parts) > 0
}

func asciiBars(line string) string {
	return strings.Map(func(char rune) rune {
		if text.IsBar(char) {
			return '|'
		}
		return char
	}, line)
}

// hasDigitAtOdd reports whether the first digit has an odd number of spaces between itself and its bar.
func hasDigitAtOdd(inner string) bool {
	at := strings.IndexFunc(inner, text.IsDigit)
	return at > 0 && (at-strings.LastIndex(inner[:at], "|"))%2 == 0
}

// boxCells reads the k cells that lie between two bars in k, 2k+1 or 3k
// characters, or in 2k-1 if no space pads the bars. It returns nil if they do not fit.
func boxCells(part string, unpadded bool) (cells []string) {
	first, stride := 1, 2
	switch n := len(part); {
	case n == 2 || n == 3:
		first, stride = 0, 1
	case n == 5 && unpadded:
		first = 0
	case n == 6 || n == 9:
		stride = 3
	case n != 5 && n != 7:
		return nil
	}
	for i, char := range part {
		if isPlace := i >= first && (i-first)%stride == 0; char != ' ' && (!isPlace || !text.IsDigit(char)) {
			return nil
		} else if isPlace {
			cells = append(cells, text.Trim(part[i:i+1]))
		}
	}
	return cells
}

// readSpelledRow reads cells that spaces part, if some are spelled out, as -1, 5.0 and NA are.
func readSpelledRow(line string) (Row, bool) {
	if !text.HasAny(line, "-1 .0 N n") {
		return Row{}, false
	}
	r := delimitedRow(strings.Fields(line))
	return r, (len(r.Cells) == 9 || len(r.Cells) == 10) && r.IsClean()
}

// readPlainRow takes whatever is not a bar or a space for a cell.
func readPlainRow(line string) Row {
	// A spreadsheet puts quotes around a row that is kept in one cell.
	if inner := text.Trim(line); len(inner) > 2 && inner[0] == '"' && inner[len(inner)-1] == '"' {
		line = inner[1 : len(inner)-1]
	}
	r := Row{Cells: make([]string, 0, 9)}
	for i, char := range line {
		switch {
		case text.IsBar(char):
			r.barred = true
			r.addWall()
		case !text.IsSpace(char) && len(r.Cells) <= 9*draft.ClassicCells:
			r.Cells = append(r.Cells, line[i:min(i+utf8.RuneLen(char), len(line))])
		}
	}
	return r
}

func (r *Row) addWall() { r.walls |= 1 << len(r.Cells) }

// PlainCells returns the cells of a row that has one character for each.
func PlainCells(line string) []string { return readPlainRow(line).Cells }

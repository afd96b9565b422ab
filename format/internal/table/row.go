// Package table reads a grid from its rows, whatever they came from: lines of
// text, a spreadsheet, Markdown, LaTeX, HTML or lists in a program.
package table

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
)

// kind says whether a line is a row or a border, as far as it can tell alone.
type kind uint8

const (
	cellRow kind = iota
	border
	dashes // an empty row where that dash is the blank, and otherwise a border
	bars   // an empty row where spaces are the blanks, and otherwise a border
)

// Row is a line or a list that may be part of a grid.
type Row struct {
	text.Line
	// Cells are as [text.Cell] leaves them, so "" is a blank that has no mark.
	Cells  []string
	Listed bool // it was a list in brackets

	// What stands between this row and the one before it.
	Gap     int // empty lines
	Comment bool
	Title   string
	ruled   bool

	kind      kind
	marks     []draft.Mark // its reading as pencil marks, if it has one
	walls     uint16       // bit i is set if a bar stands after i cells
	delimited bool         // each cell has a field of its own, even an empty one
	sheet     bool         // and commas, semicolons or tabs part the fields
	barred    bool
	assumed   error // if it starts a grid whose place in a sheet is only likely, the reason
}

// Width counts the row's cells.
func (r *Row) Width() int {
	if r.marks != nil {
		return len(r.marks)
	}
	return len(r.Cells)
}

// IsBorder reports whether the line may be no more than a frame.
func (r *Row) IsBorder() bool { return r.kind != cellRow }

// MayBeEmptyRow reports whether a line that may be a frame may also be nine blanks.
func (r *Row) MayBeEmptyRow() bool {
	return r.kind != border && len(r.Cells) == 9 && (r.delimited || !r.barred)
}

// IsSheet reports whether commas, semicolons or tabs part the row's cells.
func (r *Row) IsSheet() bool { return r.sheet }

// IsClean reports whether the row has nothing but cells, or pencil marks.
func (r *Row) IsClean() bool { return r.marks != nil || !slices.ContainsFunc(r.Cells, isStray) }

// HasContent tells a row from the bare delimiters that spreadsheets leave around what they hold.
func (r *Row) HasContent() bool { return !r.sheet || !r.isEmpty() }

func (r *Row) isEmpty() bool { return cmp.Or(r.Cells...) == "" }

// IsTitle reports whether the row can be the title of a grid of width n.
func (r *Row) IsTitle(n int) bool {
	return r.Width() != n && !r.Listed && text.Length(text.Trim(r.Text)) < 16
}

func isStray(cell string) bool {
	if len(cell) == 1 {
		return !text.IsCell(rune(cell[0]))
	}
	return cell != "" && cell != "·"
}

// ReadRow reads a row or a border. Any other line is text.
func ReadRow(l text.Line) (Row, bool) {
	if text.IsNumber(strings.ReplaceAll(l.Text, ".", "0")) { // the commonest spelling, and the quickest
		r := readPlainRow(l.Text)
		r.Line = l
		return r, true
	}
	l.Text = fromLaTeX(text.WithoutComment(l.Text))
	r := readCells(l.Text)
	r.Line, r.marks = l, readMarks(l.Text)
	switch {
	case isHeading(l.Text):
		r.kind = border
	case (!r.delimited || len(r.Cells) < 4 || !r.IsClean()) && r.isText():
		return r, false
	case isBorder(l.Text):
		r.kind = border
		if marks := strings.Join(r.Cells, ""); marks != "" && r.Cells[0] != "" && r.IsClean() && strings.Trim(marks, r.Cells[0]) == "" {
			r.kind = dashes
		}
	case r.barred && text.All(l.Text, func(char rune) bool { return text.IsBar(char) || text.IsSpace(char) }):
		r.kind = bars
	}
	return r, true
}

func (r *Row) isText() bool {
	if len(r.Cells) >= draft.ClassicCells && r.sheet && oneline.CellColumns(r.Cells) != nil {
		return true // a header with a name for each cell
	}
	if text.HasWord(r.Text) {
		// The "OO" of a row typed with O for 0 is no word.
		return text.Length(r.Text) < 9 || !oneline.HasOneStray(r.Text)
	}
	cells, strays := 0, 0
	for i, char := range r.Text {
		switch {
		case text.StartsWithCellName(r.Text[i:]): // posts write steps without a word, as in "r1c3<>4"
			return true
		case text.IsCell(char):
			cells++
		case !isRowChar(char):
			strays++
		}
	}
	const fewestInARow = 7
	hasSigns := strings.ContainsAny(r.Text, `=()[]{}<>&%$\`) || text.HasAny(r.Text, "/* */")
	isCode := r.marks == nil && hasSigns && (cells < fewestInARow || strays > 3 && !oneline.HasOneStray(r.Text))
	// The quotes and semicolon that end a program's string are no empty row of a sheet.
	isEmptySheetRow := strings.ContainsFunc(r.Text, text.IsDelimiter) && (strays == 0 || len(r.Cells) >= 4)
	return !isBorder(r.Text) && !r.barred && (isCode || cells == 0 && !isEmptySheetRow)
}

func isRowChar(char rune) bool {
	return text.IsCell(char) || text.IsSpace(char) || text.IsBar(char) || text.IsDelimiter(char)
}

func isBorder(line string) bool {
	strokes := 0
	for _, char := range line {
		switch {
		case text.IsNumeral(char):
			return false
		case char == '-' || char == '=' || char == '_' || char == '–' || char == '—':
			strokes++
		case char >= '─' && strings.ContainsRune("─━═┄┅┈┉╌╍", char):
			strokes += 2
		}
	}
	const widerThanARow = 13
	return strokes >= 2 || len(line) >= widerThanARow && strings.Trim(text.Trim(line), "*") == ""
}

// IsEmptySheetRow tells a spreadsheet's row of tabs from an empty line.
func IsEmptySheetRow(line string) bool {
	tabs := strings.Count(line, "\t")
	return draft.IsSize(tabs+1) || draft.IsSize(tabs) || tabs > 9
}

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
		r.Cells, r.walls = append([]string{text.Trim(label)}, r.Cells...), r.walls<<1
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
	r, unpadded := Row{barred: true}, !hasDigitAtOdd(inner) && (len(parts) == 3 || strings.Trim(inner, " |") != "")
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

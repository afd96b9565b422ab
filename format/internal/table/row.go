// Package table reads a grid from its rows, whatever they came from: lines of
// text, a spreadsheet, Markdown, LaTeX, HTML or lists in a program.
//
// [ReadRow] cuts a line into cells, [Settle] drops the borders, labels and margins
// of some rows, and [Read] makes a draft of what is left. A large grid has
// [LargeRow], [SettleLarge] and [ReadLarge] in their places.
package table

import (
	"cmp"
	"slices"
	"strings"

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

// Package oneline reads a whole puzzle from one line or string: Ninefold's
// puzzle line, a row of a CSV list, a link, or 729 pencil marks. Start at [Read].
package oneline

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// IsSeparator reports whether char parts the fields of a line.
func IsSeparator(char rune) bool {
	switch char {
	case ' ', '\t', ',', ';', ':', '|', '#', '"', '\'', '`':
		return true
	}
	return false
}

// Read returns the line's puzzle, or why it is a damaged puzzle line, or neither
// if it is something else.
func Read(line string) (*draft.Draft, error) {
	if d, err := readForeign(line); d != nil || err != nil {
		return d, err
	}
	if len(line) < 16 && !strings.Contains(line, "E+") {
		return nil, nil
	}
	if d, err := readLinks(line); d != nil || err != nil {
		return d, err
	}
	line, err := withArraysAsFields(line)
	if err != nil {
		return nil, err
	}
	fields, stated := SplitRules(lineFields(line))
	d, err := readFields(fields, stated)
	// Among 81 digits and spaces, a first run of 16 is no 4x4.
	if err == nil && (d == nil || d.Size < 9 && len(line) == draft.ClassicCells) {
		if spread := readSpreadCells(line); spread != nil {
			d, spread.Rules = spread, stated
		} else if d == nil {
			d, err = readLarge(line, fields, stated)
		}
		if d == nil && err == nil {
			return nil, damage(line, fields)
		}
	}
	if d != nil {
		_, d.Title, _ = strings.Cut(line, "#")
		if err := checkStrays(line, fields, d); err != nil {
			return nil, err
		}
		readRemovals(line, d)
		noteForeignRules(line, d)
	}
	return d, err
}

// readFields finds the field that is the puzzle, and holds the others against it.
func readFields(fields []string, stated draft.Rules) (*draft.Draft, error) {
	at, d := findPuzzle(fields)
	if d == nil || d.IsFull() { // which may be the solution of pencil marks
		i := slices.IndexFunc(fields, func(field string) bool {
			return text.Length(field) == 9*draft.ClassicCells && text.All(field, text.IsCell) && !isRuling(field)
		})
		if i >= 0 {
			marks, err := ReadPlaces(fields[i])
			if marks != nil {
				marks.Rules = stated
			}
			return marks, err
		}
	}
	if d == nil {
		return nil, nil
	}
	d.Rules = stated
	for i, field := range fields {
		var err error
		switch {
		case i == at:
		case i > at && draft.IsRegions(field, d.Size):
			d.Rules.OfferRegions(field)
		case d.Size == 9 && d.IsFull():
			err = besideFullGrid(field)
		case i > at && isAnotherPuzzle(ReadCells(field), d):
			err = draft.ErrTwoPuzzles
		}
		if err != nil {
			return nil, err
		}
	}
	if d.NumGivens() == 0 && strings.ContainsAny(fields[at], "*xX") {
		if err := draft.PatternFault(fields[at]); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// isAnotherPuzzle reports whether other, which may be nil, is neither a solution nor a later state of d.
func isAnotherPuzzle(other, d *draft.Draft) bool {
	return other != nil && other.Size == d.Size && !other.IsFull() && !other.Keeps(d.Cells())
}

// findPuzzle prefers 81 cells with a blank, then a full grid, then a small one.
func findPuzzle(fields []string) (at int, found *draft.Draft) {
	for i, field := range fields {
		switch d := ReadCells(field); {
		case d == nil:
		case d.Size == 9 && !d.IsFull():
			// Regions labelled from 0 seem to have blanks.
			if found == nil || found.Size != 9 || !draft.IsRegions(field, 9) {
				return i, d
			}
		case i == 0 || d.Size == 9 && (found == nil || found.Size != 9):
			at, found = i, d
		}
	}
	return at, found
}

// ReadCells reads a field of 81, 36 or 16 cells, in which "+5" is an entry, or returns nil.
func ReadCells(field string) *draft.Draft {
	size := draft.SizeOf(text.Length(field) - strings.Count(field, "+"))
	if size == 0 || isRuling(field) || strings.HasSuffix(field, "+") {
		return nil
	}
	d := &draft.Draft{Size: size}
	c, isEntry := 0, false
	for _, char := range field {
		switch {
		case char == '+' && !isEntry:
			isEntry = true
			continue
		case isEntry && text.IsDigit(char):
			d.Progress().Entries[c] = text.DigitOf(char)
		case !isEntry && text.IsCell(char):
			d.Givens[c] = text.DigitOf(char)
		default:
			return nil
		}
		c, isEntry = c+1, false
	}
	return d
}

// isRuling reports whether blank marks are drawing a line, not an empty grid.
func isRuling(s string) bool {
	return !strings.ContainsFunc(s, text.IsNumeral) && (strings.Count(s, "-")+strings.Count(s, "_") >= 2 || strings.Trim(s, "*") == "")
}

// IsDigitOrSpace reports whether char can be a cell where spaces are the blanks.
func IsDigitOrSpace(char rune) bool { return text.IsDigit(char) || char == ' ' }

// partsCells reports whether char may stand between the cells or the rows of a line.
func partsCells(char rune) bool { return IsSeparator(char) || char == '/' }

// readSpreadCells reads 81 cells that are not one field: a field a cell, a field
// a row, or digits among spaces.
func readSpreadCells(line string) *draft.Draft {
	const longest = 4 << 10
	body, _, _ := strings.Cut(text.WithoutComment(line), " #")
	if len(body) < draft.ClassicCells || len(body) > longest {
		return nil
	}
	if len(body) == 2*draft.ClassicCells-1 && strings.Count(body, ",") == 8*9 && body[17] == '.' { // a full stop between rows
		body = strings.ReplaceAll(body, ".", ",")
	}
	fields, _ := SplitRules(strings.FieldsFunc(body, partsCells))
	even := len(fields) > 0 && text.Every(fields, func(field string) bool { return text.Length(field) == text.Length(fields[0]) })
	cells := strings.Join(fields, "")
	switch {
	case cells == strings.Repeat("123456789", 9) && len(fields) == 9: // an untouched row of pencil marks
		return nil
	case even && (len(fields) == 9 || len(fields) == draft.ClassicCells) && text.Length(cells) == draft.ClassicCells:
		return ReadCells(cells)
	case len(line) == draft.ClassicCells && text.All(line, IsDigitOrSpace) && len(fields) != 9 && len(fields) > 0:
		return draft.Of(line)
	}
	return readLongRow(text.Fields(body))
}

// readLongRow reads a spreadsheet's row with a column for each cell, and nothing in the blanks. An id
// or a level beside them must be no cell, and the cells of the solution may follow.
func readLongRow(row []string) *draft.Draft {
	var cells []byte
	ended := false
	for _, field := range row {
		switch cell, ok := text.Cell(field); {
		case !ok:
			ended = cells != nil
		case ended && cell != "":
			return nil
		case !ended:
			cells = append(cells, '0'+byte(text.DigitsIn(cell).Min()))
		}
	}
	puzzle := string(cells[:min(len(cells), draft.ClassicCells)])
	solution := string(cells[min(len(cells), draft.ClassicCells):])
	if len(puzzle) != draft.ClassicCells || !strings.ContainsFunc(puzzle, text.IsDigit) || len(row) > len(cells)+10 {
		return nil
	}
	d := draft.Of(puzzle)
	if solution != "" && (len(solution) != draft.ClassicCells || strings.Contains(solution, "0") || !draft.Of(solution).Keeps(d.Cells())) {
		return nil
	}
	return d
}

// readRemovals reads the lost candidates that HoDoKu lists between colons after
// the puzzle, each as digit, row and column: ":technique:digits:puzzle:214 315:".
func readRemovals(line string, d *draft.Draft) {
	parts := strings.SplitN(line, ":", 6)
	at := slices.IndexFunc(parts[:len(parts)-1], func(part string) bool { return ReadCells(part) != nil })
	if at < 0 || d.Size != 9 {
		return
	}
	removals := strings.Fields(parts[at+1])
	for _, removed := range removals {
		// One number after a puzzle, without the rest of HoDoKu's line, is more likely an id.
		if len(removed) == 3 && text.All(removed, text.IsDigit) && (at == 3 || at == 0 && len(removals) > 1) {
			d.Progress().Remove(sudoku.Cell(9*(removed[1]-'1')+removed[2]-'1'), text.DigitOf(rune(removed[0])))
		}
	}
}

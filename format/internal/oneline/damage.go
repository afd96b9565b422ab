package oneline

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/cause"
)

// This file tells a damaged puzzle line from text, and names the damage.

const (
	// longField is the length from which a field is taken for a puzzle, sound or not.
	longField = 20
	// WiderThanAnyRow is the number of cells from which a line is a whole puzzle, sound or not.
	WiderThanAnyRow = 60
)

var errScientific = errors.New("a spreadsheet turned the digits into a number, and they are lost: " +
	"format the column as text before the puzzles go in")

// besideFullGrid refuses a field that may be the damaged puzzle of which the
// full grid is only the solution.
func besideFullGrid(field string) error {
	switch {
	case exponentOf(field) >= longField:
		return errScientific
	case text.Length(field) < longField:
		return nil
	case text.Length(field) == draft.ClassicCells && text.All(field, text.IsDigit):
		return errors.New("the line has two full grids and no puzzle")
	}
	return FieldFault(field)
}

// damage says what is wrong with a line that was meant to be a puzzle, if it was.
func damage(line string, fields []string) error {
	loneCells, hasWord := 0, text.HasWord(line)
	for _, field := range fields {
		if _, ok := text.Cell(field); ok {
			loneCells++
		}
		// Prose may speak of 6.67E+21 grids, but hardly of a number with 60 digits.
		if exponent := exponentOf(field); exponent >= 60 && exponent < draft.ClassicCells || exponent >= 10 && !hasWord {
			return errScientific
		}
		if strings.HasPrefix(field, "//") { // the rest of a link
			for _, part := range linkFields(field) {
				if HasCellRun(part) {
					return FieldFault(part)
				}
			}
		}
		if HasCellRun(field) || isMisspelt(field) {
			return FieldFault(field)
		}
	}
	if loneCells >= WiderThanAnyRow && 4*loneCells >= 3*len(fields) && hasWord && strings.ContainsFunc(line, text.IsDigit) {
		return errors.New("the line has a cell in each field, and words too: leave only the 81 cells")
	}
	return nil
}

// exponentOf returns the 77 of "4.30021E+77", or 0 for any other kind of field.
func exponentOf(field string) int {
	i := strings.IndexAny(field, "Ee")
	if i < 1 || !strings.HasPrefix(field[i+1:], "+") || !text.IsNumber(strings.Replace(field[:i], ".", "", 1)) {
		return 0
	}
	exponent, _ := strconv.Atoi(field[i+2:]) // 0 if it is no number
	return exponent
}

// HasCellRun reports whether many cell characters stand in a row, a numeral among them.
func HasCellRun(s string) bool {
	run, hasNumeral := 0, false
	for _, char := range s {
		run++
		hasNumeral = hasNumeral || text.IsNumeral(char)
		if !text.IsCell(char) {
			run, hasNumeral = 0, false
		}
		if run >= longField && hasNumeral {
			return true
		}
	}
	return false
}

// IsSymbol reports whether a grid with letters may have char in a cell.
func IsSymbol(char rune) bool { return text.IsCell(char) || char < 0x80 && text.IsLetter(char) }

// isMisspelt catches the puzzles whose letters break every run: a large one, or a
// 9x9 with letters for its digits or its blanks. They would otherwise be skipped as text.
func isMisspelt(field string) bool {
	n := text.Length(field)
	if n < draft.ClassicCells-2 || isRuling(field) && !text.HasWord(field) {
		return false
	}
	blanks := max(strings.Count(field, "."), strings.Count(field, "0"), strings.Count(field, "-"), strings.Count(field, "_"))
	isCount := n <= draft.ClassicCells+2 || n >= 98 && n <= draft.MaxCells+25
	return isCount && (len(text.Only(field, IsSymbol)) >= n-n/100 && blanks >= n/4 && blanks < n-n/8 || n == draft.ClassicCells && HasOneStray(field))
}

// HasOneStray reports whether s has digits, and but for cell characters, bars
// and spaces only one character, such as the letter O typed for each zero.
func HasOneStray(s string) bool {
	var stray rune
	for _, char := range s {
		if !text.IsCell(char) && !text.IsSpace(char) && !text.IsBar(char) {
			if stray != 0 && char != stray {
				return false
			}
			stray = char
		}
	}
	return strings.ContainsFunc(s, text.IsDigit)
}

// FieldFault says why a field is not a puzzle.
func FieldFault(field string) error {
	chars := []rune(field)
	if err := draft.PatternFault(field); err != nil && isMisspelt(field) && len(chars) < 100 {
		return err
	}
	cells := 0
	for i, char := range chars {
		switch {
		case text.IsCell(char), len(chars) >= 100 && len(chars) <= draft.MaxCells && IsSymbol(char):
			cells++
		case char != '+' || i+1 == len(chars) || !text.IsDigit(chars[i+1]):
			fault := fmt.Sprintf("character %d of the puzzle, %q, is neither a digit nor a blank mark", i+1, char)
			if draft.SizeOf(len(chars)) == 0 {
				fault += fmt.Sprintf(", and the field has %d characters", len(chars))
			}
			return draft.Showing(field, cause.Mark(errors.New(fault), "cause.strayInLine", "place", i+1, "text", fmt.Sprintf("%q", char)))
		}
	}
	return draft.Showing(field, draft.CountFault(cells))
}

// Package validate checks the values that the page sends, and tidies the player's own words.
package validate

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/ninefold/ninefold/sudoku"
)

// Error says what is wrong with a request. The page gets it as "bad-request".
type Error string

func (e Error) Error() string { return string(e) }

// Errorf returns an [Error].
func Errorf(format string, args ...any) error { return Error(fmt.Sprintf(format, args...)) }

// Cells checks a command's cells, of which there must be some.
func Cells(l *sudoku.Layout, list []int) (cells sudoku.CellSet, err error) {
	if len(list) == 0 {
		return cells, Errorf("no cell is named")
	}
	for _, n := range list {
		if !l.Contains(sudoku.Cell(n)) {
			return cells, Errorf("there is no cell %d in a %v grid", n, l)
		}
		cells = cells.With(sudoku.Cell(n))
	}
	return cells, nil
}

// Digit checks a command's digit, which may be 0 only if blank is allowed.
func Digit(l *sudoku.Layout, n int, blankAllowed bool) (sudoku.Digit, error) {
	if n < 0 || n > l.Size() || n == 0 && !blankAllowed {
		return 0, Errorf("there is no digit %d in a %v grid", n, l)
	}
	return sudoku.Digit(n), nil
}

// Digits checks a command's list of a digit for each cell, with 0 for a blank. An error calls them by name.
func Digits(l *sudoku.Layout, name string, list []int) (digits []sudoku.Digit, err error) {
	if len(list) != l.NumCells() {
		return nil, Errorf("there are %d %s, not %d", len(list), name, l.NumCells())
	}
	digits = make([]sudoku.Digit, len(list))
	for c, n := range list {
		if digits[c], err = Digit(l, n, true); err != nil {
			return nil, err
		}
	}
	return digits, nil
}

// OneOf checks that the named value is allowed.
func OneOf[T ~string](name string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return Errorf("%s is %.40q, not one of %q", name, value, allowed)
}

// The most characters kept of the player's own words.
const (
	MaxName  = 40
	MaxTitle = 120
)

// OneLine makes text fit to show as a name: one line of at most limit characters.
func OneLine(text string, limit int) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	line := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(line[:min(len(line), limit)]))
}

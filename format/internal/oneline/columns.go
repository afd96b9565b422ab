package oneline

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// PuzzleNames are the names under which files keep a puzzle, the likeliest to hold only givens first.
const PuzzleNames = "givens puzzle quiz board grid"

// Columns is what a CSV list's header says. The puzzle itself is found by its look.
type Columns struct {
	names     []string // only of the columns that bear on the puzzle
	delimiter string
	firstCell int // in a list with a column for each cell, the first of those, counted from 1
	// Telling says that a column can change a puzzle that has a blank.
	Telling bool
}

// ReadHeader takes a line of text for a header if it names a column of puzzles.
func (c *Columns) ReadHeader(line string) {
	delimiter := ","
	if i := strings.IndexFunc(line, text.IsDelimiter); i >= 0 {
		delimiter = line[i : i+1]
	}
	names := text.Split(strings.ToLower(line), delimiter)
	if first := CellColumns(names); first >= 0 {
		*c = Columns{delimiter: delimiter, firstCell: first + 1}
		return
	}
	if !slices.ContainsFunc(names, func(name string) bool { return text.IsOneOf(text.Trim(name), PuzzleNames+" puzzles quizzes sudoku") }) {
		return
	}
	*c = Columns{delimiter: delimiter}
	for _, name := range names {
		name = text.Trim(name)
		telling := name == "title" || draft.IsRuleKey(name) && strings.Count(name, " ") <= 1
		if !telling && name != "solution" && name != "solutions" {
			name = ""
		}
		c.names, c.Telling = append(c.names, name), c.Telling || telling
	}
}

// CellColumns returns the first of 81 columns that are numbered, as "c0" to "c80" or "r1c1"
// to "r9c9" are, or -1 if a header has none such.
func CellColumns(names []string) int {
	isNumbered := func(name string) bool { return strings.ContainsFunc(name, text.IsNumeral) }
	first := slices.IndexFunc(names, func(name string) bool { return isNumbered(name) && !strings.Contains(name, ":") }) // not "Unnamed: 0"
	if first < 0 || len(names) < first+draft.ClassicCells {
		return -1
	}
	cells := slices.Sorted(slices.Values(names[first:][:draft.ClassicCells]))
	if len(slices.Compact(cells)) < draft.ClassicCells || slices.ContainsFunc(cells, func(name string) bool { return !isNumbered(name) }) {
		return -1
	}
	return first
}

// Cells returns the part of a row that the header says is its cells, or else all of it.
func (c *Columns) Cells(row string) string {
	if c.firstCell > 0 {
		if fields := text.Split(row, c.delimiter); len(fields) >= c.firstCell-1+draft.ClassicCells {
			return strings.Join(fields[c.firstCell-1:][:draft.ClassicCells], ",")
		}
	}
	return row
}

// Apply gives a row's draft what its other columns say.
func (c *Columns) Apply(row string, d *draft.Draft) error {
	if c.names == nil || !c.Telling && !d.IsFull() {
		return nil
	}
	for i, field := range text.Split(row, c.delimiter) {
		field = text.Trim(field)
		switch {
		case i >= len(c.names) || c.names[i] == "" || field == "":
		case c.names[i] == "title":
			if IsFormula(field) {
				field = strings.TrimPrefix(field, "'")
			}
			d.Title = cmp.Or(field, d.Title)
		case !strings.HasPrefix(c.names[i], "solution"):
			d.Rules.State(c.names[i], field)
		case d.Size == 9 && d.IsFull() && ReadCells(field) != nil:
			return errors.New("the row has a solution, but no puzzle")
		}
	}
	return nil
}

// IsFormula reports whether a spreadsheet would run a field, once the quotes
// that make it text were gone.
func IsFormula(field string) bool {
	field = strings.TrimLeft(field, "'")
	return field != "" && strings.ContainsAny(field[:1], "=+-@")
}

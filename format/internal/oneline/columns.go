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

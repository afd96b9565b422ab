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
	cells     []int // in a list with a column for each cell, those columns
	// AffectPuzzles says that a column can change a puzzle that has a blank.
	AffectPuzzles bool
}

// ReadHeader takes a line of text for a header if it names a column of puzzles.
func (c *Columns) ReadHeader(line string) {
	delimiter := ","
	if i := strings.IndexFunc(line, text.IsDelimiter); i >= 0 {
		delimiter = line[i : i+1]
	}
	names := text.Split(strings.ToLower(line), delimiter)
	for i, name := range names {
		names[i] = text.Trim(name)
	}
	if cells := CellColumns(names); cells != nil {
		*c = Columns{delimiter: delimiter, cells: cells}
		return
	}
	if !slices.ContainsFunc(names, func(name string) bool { return text.IsOneOf(name, PuzzleNames+" puzzles quizzes sudoku") }) {
		return
	}
	*c = Columns{delimiter: delimiter}
	for _, name := range names {
		affectsPuzzle := name == "title" || draft.IsRuleKey(name) && strings.Count(name, " ") <= 1
		if !affectsPuzzle && name != "solution" && name != "solutions" {
			name = ""
		}
		c.names = append(c.names, name)
		c.AffectPuzzles = c.AffectPuzzles || affectsPuzzle
	}
}

// AreNamed reports whether a header has said which columns hold what.
func (c *Columns) AreNamed() bool { return c.names != nil }

// CellColumns returns, in the order of their cells, the 81 columns that a header numbers
// as "c0" to "c80", "r1c1" to "r9c9" or "A1" to "I9", or else nil.
func CellColumns(names []string) (columns []int) {
	if len(names) < draft.ClassicCells {
		return nil
	}
	for i, name := range names {
		if strings.ContainsFunc(name, text.IsNumeral) && !strings.Contains(name, ":") { // not "Unnamed: 0"
			columns = append(columns, i)
		}
	}
	columns = columns[:min(len(columns), draft.ClassicCells)] // the solution's may follow
	slices.SortFunc(columns, func(a, b int) int { return text.CompareNames(names[a], names[b]) })
	columns = slices.CompactFunc(columns, func(a, b int) bool { return names[a] == names[b] })
	if len(columns) < draft.ClassicCells {
		return nil
	}
	return columns
}

// Cells returns the part of a row that the header says is its cells, or else all of it.
func (c *Columns) Cells(row string) string {
	if c.cells == nil {
		return row
	}
	fields, cells := text.Split(row, c.delimiter), ""
	if len(fields) <= slices.Max(c.cells) {
		return row
	}
	for _, column := range c.cells {
		cells += "," + fields[column]
	}
	return cells[1:]
}

// IsTotalRow reports whether a line is the totals below a list: it has such a label,
// and a field for each cell or a number that is no puzzle.
func IsTotalRow(line string) bool {
	const (
		totals   = "total totals sum sums count totalt summa summe gesamt suma razem spolu somme"
		averages = "average mean" // which are also levels of difficulty
	)
	if len(line) < draft.ClassicCells {
		return false
	}
	line = strings.TrimLeft(line, ",;\t\" ")
	end := strings.IndexAny(line, ",;\t\":")
	if end < 0 || end > len("grand total") {
		return false
	}
	label := strings.TrimPrefix(strings.ToLower(line[:end]), "grand ")
	isAverage := text.IsOneOf(label, averages)
	if !isAverage && !text.IsOneOf(label, totals) {
		return false
	}
	d, err := Read(line)
	hasFieldPerCell := len(text.Fields(line)) >= draft.ClassicCells
	if isAverage {
		return hasFieldPerCell && d == nil
	}
	return hasFieldPerCell || err != nil
}

// Apply gives a row's draft what its other columns say.
func (c *Columns) Apply(row string, d *draft.Draft) error {
	if c.names == nil || !c.AffectPuzzles && !d.IsFull() {
		return nil
	}
	for i, field := range text.Split(row, c.delimiter) {
		field = text.Trim(field)
		switch {
		case i >= len(c.names) || c.names[i] == "" || field == "":
		case strings.HasPrefix(c.names[i], "solution"):
			if d.Size == 9 && d.IsFull() && ReadCells(field) != nil {
				return errors.New("the row has a solution, but no puzzle")
			}
		case i == 0 && holdsCellsOf(field, d): // a bare puzzle line among the rows
		case c.names[i] == "title":
			if IsFormula(field) {
				field = strings.TrimPrefix(field, "'")
			}
			d.Title = cmp.Or(field, d.Title)
		default:
			d.Rules.State(c.names[i], field)
		}
	}
	return nil
}

func holdsCellsOf(field string, d *draft.Draft) bool {
	cells := ReadCells(strings.TrimRightFunc(field, IsSeparator))
	return cells != nil && cells.Givens == d.Givens
}

// IsFormula reports whether a spreadsheet would run a field, once the quotes
// that make it text were gone.
func IsFormula(field string) bool {
	field = strings.TrimLeft(field, "'")
	return field != "" && strings.ContainsAny(field[:1], "=+-@")
}

package draft

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/cause"
)

// This file words the refusals that several readers share.

// Fault is a cause of refusal that knows more than its words.
type Fault struct {
	Line  int    // where it is, or 0 for the record's first line
	Shown string // the damaged puzzle, by which its solution is known
	Cause error
	sure  bool // the file calls it a puzzle, or gives it rules
}

func (f *Fault) Error() string { return f.Cause.Error() }

// ErrTwoPuzzles refuses a line that holds two different puzzles.
var ErrTwoPuzzles = errors.New("two puzzles on one line: put each on a line of its own")

// FaultAt makes the error for a fault on another line than its record's first.
func FaultAt(line int, layout string, values ...any) error {
	return &Fault{Line: line, Cause: fmt.Errorf(layout, values...)}
}

// StrayFault refuses the quoted text of a cell, whose row and column count from 1.
func StrayFault(line int, quoted string, row, column int) error {
	err := fmt.Errorf("%s at r%dc%d is neither a digit nor a blank mark", quoted, row, column)
	return &Fault{Line: line, Cause: cause.Mark(err, "cause.strayInCell", "text", quoted, "cell", cause.Cell{Row: row, Column: column})}
}

// SizeFault refuses a grid of a size that no layout has.
func SizeFault(size int) error {
	return cause.Mark(fmt.Errorf("a grid of %dx%[1]d is not supported: the sizes are 4 to 16, and 25", size), "cause.size", "size", size)
}

// SyntaxFault refuses JSON, XML or source code that breaks off or is malformed.
func SyntaxFault(layout string, values ...any) error {
	return cause.Mark(fmt.Errorf(layout, values...), "cause.fileDamaged")
}

// Showing returns err with the text of the damaged puzzle.
func Showing(shown string, err error) error {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return &Fault{Line: fault.Line, Shown: shown, Cause: fault.Cause}
	}
	return &Fault{Shown: shown, Cause: err}
}

// CountFault says why so many cells are not a puzzle.
func CountFault(cells int) error {
	want := ClassicCells
	switch {
	case cells == 16 || cells == 36:
		return fmt.Errorf("the puzzle has %d cells, not 81: a smaller one must be its line's first field", cells)
	case cells == ClassicCells || cells == 9*ClassicCells:
		return fmt.Errorf("the %d cells are split in a way that cannot be read: write them as one field", cells)
	case cells >= 13 && cells <= 19:
		want = 16
	case cells >= 32 && cells <= 40:
		want = 36
	case cells >= 136 && cells <= 152 && cells != 12*12:
		want = 12 * 12
	case cells >= 236 && cells <= 276 && cells != 16*16:
		want = 16 * 16
	case cells >= 590 && cells <= 660 && cells != MaxCells:
		want = MaxCells
	case cells > 660 && cells <= 900:
		want = 9 * ClassicCells
	}
	return WrongCount(cells, want)
}

// WrongCount refuses a puzzle of a known size that has another number of cells.
func WrongCount(cells, want int) error {
	err := fmt.Errorf("the puzzle has %s, not %d", text.Counted(cells, "cell"), want)
	return cause.Mark(err, "cause.cellCount", "count", cells, "wanted", want)
}

// PatternFault refuses cells that have several marks and no digit, and returns nil for others.
func PatternFault(cells string) error {
	marks := strings.ReplaceAll(cells, " ", "")
	if marks == "" || strings.ContainsFunc(marks, text.IsDigit) || strings.Trim(marks, string([]rune(marks)[0])) == "" {
		return nil
	}
	if text.All(marks, func(char rune) bool { return !text.IsLetter(char) }) {
		return errors.New("the grid has different marks and no digit: it is a pattern of cells, not a puzzle")
	}
	if strings.Count(marks, ".")+strings.Count(marks, "-")+strings.Count(marks, "_")+strings.Count(marks, "0") >= len(marks)/4 {
		return errors.New("the puzzle has letters for digits, which cannot be read: write 1 to 9 in their place")
	}
	return errors.New("the letters are a map of cages or regions, which cannot be read: " +
		"a killer's cages and a jigsaw's regions go on its puzzle line, after cage= and regions=")
}

// ControlFault refuses a text that holds a control character, and returns nil for others.
func ControlFault(s string) error {
	if i := strings.IndexFunc(s, text.IsControl); i >= 0 {
		return cause.Mark(fmt.Errorf("not a text file: it holds the control character %U", s[i]), "cause.notText")
	}
	return nil
}

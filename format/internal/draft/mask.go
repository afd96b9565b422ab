package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// Programs save a board as it stands, or solved, and somewhere near it what was given.
// Parts of a name tell whether it marks the givens, the other cells, or something else.
const (
	GivenNames = "fix lock froz give clue init orig readonly read_only reveal visible shown pre static start const immutable disabled problem question puzzle"
	OpenNames  = "edit hid blank empty hole user player open mutable changeable modifiable writable input removed"
	OtherNames = "error invalid valid wrong select highlight conflict correct focus active hint"
)

// Mask is a flag for each cell of a board.
type Mask struct {
	Line  int
	Name  string // in lower case
	Flags []bool
}

// IsNamed reports whether the mask's name says what it marks.
func (m Mask) IsNamed() bool {
	return text.HasAny(m.Name, GivenNames) || text.HasAny(m.Name, OpenNames)
}

// Masked returns the puzzle whose givens a mask tells from the rest of a board, or nil if it
// marks something else. The other digits become entries, unless the board is solved.
func (d *Draft) Masked(m Mask) *Draft {
	if len(m.Flags) != len(d.Cells()) || !slices.Contains(m.Flags, true) || text.HasAny(m.Name, OtherNames) {
		return nil
	}
	// With no name to go by, the givens are marked unlike the blanks or, if none is blank, are the fewer.
	given := 2*text.Count(m.Flags, func(flag bool) bool { return flag }) < len(m.Flags)
	if m.IsNamed() {
		given = !text.HasAny(m.Name, OpenNames) || strings.Contains(m.Name, "immutable")
	} else if blank := slices.Index(d.Cells(), sudoku.Blank); blank >= 0 {
		given = !m.Flags[blank]
	}
	puzzle, isSolved := *d, d.IsFull()
	puzzle.symbols = slices.Clone(d.symbols)
	for c, flag := range m.Flags {
		switch {
		case flag == given && d.Givens[c] == sudoku.Blank && !m.IsNamed():
			return nil
		case flag == given:
			continue
		case !isSolved:
			puzzle.Progress().Entries[c] = d.Givens[c]
		}
		puzzle.Givens[c] = sudoku.Blank
		if d.symbols != nil {
			puzzle.symbols[c] = "."
		}
	}
	if !m.IsNamed() && puzzle.Givens != d.Givens {
		puzzle.Notices = append(puzzle.Notices, fmt.Sprintf("the mask %.30q on line %d was taken to mark the givens with %t", m.Name, m.Line, given))
	}
	return &puzzle
}

var errPattern = errors.New("the grid has only ones and zeros: it is a pattern of cells, not a puzzle")

// isPattern reports whether the draft has no digit but more ones than a puzzle can.
func (d *Draft) isPattern() bool { return slices.Max(d.Cells()) == 1 && d.NumGivens() > d.Size }

func (d *Draft) asMask(line int) Mask {
	m := Mask{Line: line, Name: strings.ToLower(d.Title)}
	for _, digit := range d.Cells() {
		m.Flags = append(m.Flags, digit == 1)
	}
	return m
}

// PutMask takes in a mask that stands apart from any board. It belongs to the solved board
// just before it, or else to the next board. If there is neither, it is told of.
func (c *Collector) PutMask(m Mask) {
	if last := len(c.queue) - 1; last >= 0 && c.queue[last].full != nil {
		if puzzle := c.queue[last].full.Masked(m); puzzle != nil {
			c.Put(c.queue[last].Line, puzzle, nil) // which drops the solution
			return
		}
	}
	c.dropMask()
	c.mask = &m
}

// HasMask reports whether a mask waits for its board.
func (c *Collector) HasMask() bool { return c.mask != nil }

// withMask returns the draft under the mask that came just before it. One that came after
// another record may be that record's, so it is used only on a solved board.
func (c *Collector) withMask(d *Draft) *Draft {
	if c.mask != nil && (d.IsFull() || c.Count == 0) {
		if puzzle := d.Masked(*c.mask); puzzle != nil {
			c.mask, d = nil, puzzle
		}
	}
	c.dropMask()
	return d
}

func (c *Collector) dropMask() {
	if c.mask != nil {
		c.Doubt(c.mask.Line, fmt.Errorf("%w, and if it marks the givens of a board, the two must be in one object", errPattern))
	}
	c.mask = nil
}

package sudoku

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ninefold/ninefold/internal/celltext"
	"github.com/ninefold/ninefold/internal/gridsize"
)

// Parse reads a puzzle line, as [Grid.String] writes it: the cells, as
// [ParseCells] reads them, and then any fields, as [ParseLayout] does.
func Parse(line string) (Grid, error) {
	cells, fields := strings.TrimSpace(line), ""
	if end := strings.IndexFunc(cells, unicode.IsSpace); end >= 0 {
		cells, fields = cells[:end], cells[end:]
	}
	n := utf8.RuneCountInString(cells)
	switch {
	case n == 0:
		return Grid{}, errors.New("the puzzle line is empty")
	case gridsize.OfCells(n) == 0:
		return Grid{}, fmt.Errorf("the puzzle has %d cells, %s", n, otherCounts)
	}
	layout, err := ParseLayout(gridsize.OfCells(n), fields)
	if err != nil {
		return Grid{}, err
	}
	return ParseCells(layout, []byte(cells))
}

// ParseCells reads exactly the cells of a layout: "1" to "9", then "A" to "P" in
// either case, and "." or "0" for a blank. A nil layout means [Classic]. It is the
// fast way to read a long list, and allocates nothing for a named variant.
func ParseCells(layout *Layout, text []byte) (g Grid, err error) {
	g = NewGrid(layout)
	if len(text) == classicCells && g.readQuickly((*celltext.Line)(text)) {
		return g, nil
	}
	return parseAnyCells(g.Layout(), text)
}

var classicRules = celltext.NewRules()

// readQuickly serves the sound text of a classic or jigsaw 9x9, and reports false for any other.
func (g *Grid) readQuickly(text *celltext.Line) bool {
	if g.layout == nil {
		return classicRules.Read(&g.cells, text)
	}
	l := g.layout
	return l.size == 9 && l.variant == VariantJigsaw && celltext.ReadJigsaw(&g.cells, text, (*celltext.Line)(l.region))
}

func parseAnyCells(l *Layout, text []byte) (Grid, error) {
	if n := utf8.RuneCount(text); n != l.NumCells() {
		return NewGrid(l), fmt.Errorf("the puzzle has %d cells, not %d", n, l.NumCells())
	}
	// Some write a large grid's digits from 0, and must not lose those as blanks.
	if zero := bytes.IndexByte(text, '0'); l.size > 9 && zero >= 0 && bytes.IndexByte(text, '.') >= 0 {
		return NewGrid(l), fmt.Errorf("'0' at %s is not a digit, and the blank is '.': write the digits from 1 to %c",
			l.CellName(Cell(utf8.RuneCount(text[:zero]))), symbols[l.size])
	}
	var digits [maxCells]Digit
	for c, char := range text {
		if char == '.' || char == '0' {
			continue
		}
		digits[c] = digitOf(char)
		if digits[c] == Blank || digits[c] > 9 && int(digits[c]) > l.size {
			stray, _ := utf8.DecodeRune(text[c:])
			return NewGrid(l), fmt.Errorf("%q at %s is not a digit or a blank", stray, l.CellName(Cell(c)))
		}
	}
	return FromDigits(l, digits[:len(text)])
}

// digitOf returns the digit that a character stands for, or Blank.
func digitOf(char byte) Digit {
	switch {
	case char >= '1' && char <= '9':
		return Digit(char - '0')
	case char >= 'A' && char <= 'P':
		return Digit(char-'A') + 10
	case char >= 'a' && char <= 'p':
		return Digit(char-'a') + 10
	}
	return Blank
}

// AppendCells appends the cells alone to dst, with "." for a blank.
func (g Grid) AppendCells(dst []byte) []byte {
	n := g.Layout().NumCells()
	if room := dst[len(dst):cap(dst)]; n == classicCells && len(room) >= n {
		celltext.Write((*celltext.Line)(room), &g.cells)
		return dst[:len(dst)+n]
	}
	if n <= classicCells {
		var text [classicCells]byte
		celltext.Write(&text, &g.cells)
		return append(dst, text[:n]...)
	}
	for c := range Cell(n) {
		dst = append(dst, symbols[g.get(c)])
	}
	return dst
}

// AppendText appends the puzzle line to dst. It never fails.
func (g Grid) AppendText(dst []byte) ([]byte, error) {
	dst = g.AppendCells(dst)
	if fields := g.Layout().fields; fields != "" {
		dst = append(append(dst, ' '), fields...)
	}
	return dst, nil
}

// MarshalText returns the puzzle line, so a Grid is a string in JSON.
func (g Grid) MarshalText() ([]byte, error) { return g.AppendText(nil) }

// UnmarshalText reads a puzzle line as [Parse] does. On an error the grid is unchanged.
func (g *Grid) UnmarshalText(line []byte) error {
	parsed, err := Parse(string(line))
	if err == nil {
		*g = parsed
	}
	return err
}

// String returns the puzzle line that [Parse] reads.
func (g Grid) String() string {
	line, _ := g.AppendText(make([]byte, 0, classicCells))
	return string(line)
}

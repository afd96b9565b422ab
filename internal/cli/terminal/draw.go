package terminal

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// DrawGrid draws g for a person, in whole lines. With color, the digits that are
// not among givens, which may be g itself, stand out from those that are.
func DrawGrid(g, givens sudoku.Grid, color bool) string {
	cells := g.AppendCells(nil)
	return newDrawing(g.Layout()).whole(func(c sudoku.Cell) string {
		return cellText(cells[c], givens.Get(c) != sudoku.Blank, color)
	})
}

// DrawCandidates draws a grid with some digits in each cell, in whole lines.
func DrawCandidates(layout *sudoku.Layout, candidates []sudoku.DigitSet) string {
	d := newDrawing(layout)
	for c, digits := range candidates {
		column := layout.Column(sudoku.Cell(c))
		d.widths[column] = max(d.widths[column], digits.Len())
	}
	return d.whole(func(c sudoku.Cell) string {
		var text []byte
		for digit := range candidates[c].All() {
			text = append(text, DigitChar(digit))
		}
		return string(text) + strings.Repeat(" ", d.widths[layout.Column(c)]-len(text))
	})
}

// DigitChar returns a digit as a puzzle line writes it.
func DigitChar(d sudoku.Digit) byte { return gridsize.Symbols[d] }

func (d drawing) whole(cellText func(sudoku.Cell) string) string {
	var lines []string
	for row := 0; row <= d.size; row++ {
		if rule := d.rule(row); strings.Contains(rule, "─") || d.jigsaw {
			lines = append(lines, rule)
		}
		if row < d.size {
			lines = append(lines, d.row(row, cellText))
		}
	}
	// The walls show all that there is to say of a plain jigsaw.
	if fields := d.layout.Fields(); fields != "" && d.layout.Variant() != sudoku.VariantJigsaw {
		lines = append(lines, fields)
	}
	return strings.Join(lines, "\n") + "\n"
}

func cellText(char byte, isGiven, color bool) string {
	const bold, cyan, reset = "\x1b[1m", "\x1b[36m", "\x1b[0m"
	text := string(char)
	switch {
	case char == '.':
		return "·"
	case !color:
		return text
	case isGiven:
		return bold + text + reset
	}
	return cyan + text + reset
}

// drawing puts a wall wherever two neighbouring cells lie in different regions.
// Boxes are drawn tight; a jigsaw leaves room for a wall between any two cells.
type drawing struct {
	layout *sudoku.Layout
	size   int
	jigsaw bool
	widths []int // of each column's text
}

func newDrawing(l *sudoku.Layout) drawing {
	return drawing{l, l.Size(), l.IsJigsaw(), slices.Repeat([]int{1}, l.Size())}
}

func (d drawing) region(row, column int) int { return d.layout.Region(d.layout.At(row, column)) }

func (d drawing) wallLeft(row, column int) bool {
	return d.region(row, column-1) != d.region(row, column)
}

func (d drawing) wallAbove(row, column int) bool {
	return d.region(row-1, column) != d.region(row, column)
}

func (d drawing) row(row int, cellText func(sudoku.Cell) string) string {
	var line strings.Builder
	for column := range d.size {
		if d.wallLeft(row, column) {
			line.WriteString("│ ")
		} else if d.jigsaw {
			line.WriteString("  ")
		}
		line.WriteString(cellText(d.layout.At(row, column)) + " ")
	}
	return line.String() + "│"
}

// rule returns the line above a row.
func (d drawing) rule(row int) string {
	var line strings.Builder
	for column := range d.size {
		stroke := " "
		if d.wallAbove(row, column) {
			stroke = "─"
		}
		if d.jigsaw || d.wallLeft(0, column) {
			line.WriteString(d.joint(row, column) + stroke)
		}
		line.WriteString(strings.Repeat(stroke, d.widths[column]+1))
	}
	return line.String() + d.joint(row, d.size)
}

// joint returns the piece at the top left corner of a cell. Its arms up, down, left
// and right count 1, 2, 4 and 8 towards its index: "┌" is down and right, so 10.
func (d drawing) joint(row, column int) string {
	arms := 0
	for bit, wall := range [...]bool{
		d.wallLeft(row-1, column), d.wallLeft(row, column), d.wallAbove(row, column-1), d.wallAbove(row, column),
	} {
		if wall {
			arms |= 1 << bit
		}
	}
	return string([]rune(" ╵╷│╴┘┐┤╶└┌├─┴┬┼")[arms])
}

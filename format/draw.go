package format

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// This file writes the forms that have one row a line.

func cellChar(d sudoku.Digit) byte { return gridsize.Symbols[d] }

func appendDigits(dst []byte, digits sudoku.DigitSet) []byte {
	for d := range digits.All() {
		dst = append(dst, cellChar(d))
	}
	return dst
}

func appendPuzzleLine(dst []byte, r Record) []byte {
	dst, _ = r.Givens.AppendText(dst) // it never fails
	return dst
}

// appendTitle writes the title as a comment, which cannot be taken for a puzzle.
func appendTitle(dst []byte, r Record) []byte {
	if r.title == "" {
		return dst
	}
	return append(append(append(dst, "# "...), text.InSubscripts(r.title)...), '\n')
}

func appendRows(dst []byte, size int, digit func(sudoku.Cell) sudoku.Digit) []byte {
	for c := range size * size {
		dst = append(dst, cellChar(digit(sudoku.Cell(c))))
		if c%size == size-1 {
			dst = append(dst, '\n')
		}
	}
	return dst
}

func appendGrid(dst []byte, r Record) []byte {
	return appendRows(appendTitle(dst, r), r.Givens.Layout().Size(), r.Givens.Get)
}

func appendDrawn(dst []byte, r Record) []byte {
	cells := strings.Split(string(r.Givens.AppendCells(nil)), "")
	return appendTable(appendTitle(dst, r), cells, r.Givens.Layout().Size())
}

// pencilCell returns what a pencil-mark grid shows in c.
func (r Record) pencilCell(c sudoku.Cell) draft.Mark {
	switch {
	case r.shown(c) != sudoku.Blank:
		return draft.Mark{Digits: sudoku.DigitsOf(r.shown(c)), IsEntry: r.Entry(c) != sudoku.Blank}
	case r.CandidatesComplete():
		return draft.Mark{Digits: r.Candidates(c)}
	}
	return draft.Mark{Digits: r.unseen(c)}
}

func appendPencilMarks(dst []byte, r Record) []byte {
	cells := make([]string, draft.ClassicCells)
	for c := range sudoku.Cell(draft.ClassicCells) {
		m := r.pencilCell(c)
		cells[c] = string(appendDigits(nil, m.Digits))
		if m.IsEntry {
			cells[c] = "u" + cells[c]
		}
	}
	return appendTable(appendTitle(dst, r), cells, 9)
}

// pencilMisfit names what would make the puzzle's pencil marks unreadable.
func pencilMisfit(r Record) error {
	for c := range sudoku.Cell(draft.ClassicCells) {
		if r.pencilCell(c).Digits == 0 {
			return fmt.Errorf("a cell with no candidate, as %s is", r.Givens.Layout().CellName(c))
		}
	}
	switch back := Parse(string(appendPencilMarks(nil, r)), Options{})[0]; {
	case back.Err != nil:
		return errors.New("two peers whose only candidate is the same, which would be read as clashing givens")
	case back.Givens.Layout() != sudoku.Classic():
		return errors.New("a puzzle with fewer than 17 givens, which would be read as a Sukaku")
	}
	return nil
}

// rowsMisfit refuses a large grid whose rows would not show what they are.
func rowsMisfit(write func([]byte, Record) []byte) func(Record) error {
	return func(r Record) error {
		if draft.IsLarge(r.Givens.Layout().Size()) && !readsBack(write(nil, r), r.Givens) {
			return errors.New("a large grid whose givens are too few to show its size and alphabet")
		}
		return nil
	}
}

// appendTable draws a frame around each box, with every column as wide as its widest cell.
func appendTable(dst []byte, cells []string, size int) []byte {
	boxHeight, boxWidth := gridsize.Box(size)
	widths := make([]int, size)
	for c, cell := range cells {
		widths[c%size] = max(widths[c%size], len(cell))
	}
	rule := ""
	for column, width := range widths {
		if column%boxWidth == 0 {
			rule += "+-"
		}
		rule += strings.Repeat("-", width+1)
	}
	rule += "+\n"
	for c, cell := range cells {
		if c%(size*boxHeight) == 0 {
			dst = append(dst, rule...)
		}
		if c%boxWidth == 0 {
			dst = append(dst, "| "...)
		}
		dst = append(append(dst, cell...), strings.Repeat(" ", widths[c%size]-len(cell)+1)...)
		if c%size == size-1 {
			dst = append(dst, "|\n"...)
		}
	}
	return append(dst, rule...)
}

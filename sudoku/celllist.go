package sudoku

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// offset is a move from one cell to another.
type offset struct{ rows, columns int }

// moved returns the cell at an offset from c, or -1 outside the grid.
func (l *Layout) moved(c Cell, by offset) Cell {
	return l.At(l.Row(c)+by.rows, l.Column(c)+by.columns)
}

func (l *Layout) offsetOf(from, to Cell) offset {
	return offset{l.Row(to) - l.Row(from), l.Column(to) - l.Column(from)}
}

func (o offset) reversed() offset { return offset{-o.rows, -o.columns} }

// direction returns the king's move that heads the same way.
func (o offset) direction() offset { return offset{cmp.Compare(o.rows, 0), cmp.Compare(o.columns, 0)} }

func (o offset) isStraight() bool { return (o.rows == 0) != (o.columns == 0) }

func (o offset) isDiagonal() bool { return o.rows != 0 && abs(o.rows) == abs(o.columns) }

func abs(n int) int { return max(n, -n) }

// stepOf returns the king's move from each cell to the next, if the cells are a
// straight or diagonal run of two or more.
func (l *Layout) stepOf(cells []Cell) (step offset, isRun bool) {
	if len(cells) < 2 || cells[0] == cells[1] {
		return offset{}, false
	}
	step = l.offsetOf(cells[0], cells[1]).direction()
	for i, c := range cells[1:] {
		if l.moved(cells[i], step) != c {
			return offset{}, false
		}
	}
	return step, true
}

// parseCellList reads cells such as "r1c1r2c2r3c1-r3c9", in lower case.
func (l *Layout) parseCellList(text string) ([]Cell, error) {
	cells := make([]Cell, 0, min(len(text)/len("r1c1"), maxConstraintCells))
	for text != "" {
		isRun := len(cells) > 0 && len(text) > 1 && text[0] == '-'
		if isRun {
			text = text[1:]
		}
		c, rest, err := l.cutCell(text)
		if err != nil {
			return nil, err
		}
		text = rest
		if !isRun {
			cells = append(cells, c)
		} else if cells, err = l.appendRun(cells, c); err != nil {
			return nil, err
		}
		if len(cells) > maxConstraintCells {
			return nil, errManyCells
		}
	}
	return cells, nil
}

// appendRun appends the cells that lead from the last of cells to end.
func (l *Layout) appendRun(cells []Cell, end Cell) ([]Cell, error) {
	c := cells[len(cells)-1]
	way := l.offsetOf(c, end)
	if c != end && !way.isStraight() && !way.isDiagonal() {
		return nil, fmt.Errorf("%s-%s is neither straight nor diagonal", l.CellName(c), l.CellName(end))
	}
	for c != end {
		c = l.moved(c, way.direction())
		cells = append(cells, c)
	}
	return cells, nil
}

// cutCell reads the name of a cell from the start of text.
func (l *Layout) cutCell(text string) (c Cell, rest string, err error) {
	row, rest, hasRow := cutNumber(text, "r")
	column, rest, hasColumn := cutNumber(rest, "c")
	if !hasRow || !hasColumn {
		return 0, "", fmt.Errorf("%.12q is not a cell such as r1c2", text)
	}
	if c = l.At(row-1, column-1); c < 0 {
		return 0, "", fmt.Errorf("r%dc%d is outside the %dx%[3]d grid", row, column, l.size)
	}
	return c, rest, nil
}

// cutNumber reads a letter and the number after it from the start of text.
func cutNumber(text, letter string) (n int, rest string, ok bool) {
	text, ok = strings.CutPrefix(text, letter)
	end := 0
	for end < len(text) && text[end] >= '0' && text[end] <= '9' {
		end++
	}
	n, err := strconv.Atoi(text[:end])
	return n, text[end:], ok && err == nil
}

func (l *Layout) appendCellList(dst []byte, cells []Cell) []byte {
	for _, c := range cells {
		dst = l.appendCellName(dst, c)
	}
	return dst
}

func (l *Layout) appendCellName(dst []byte, c Cell) []byte {
	dst = strconv.AppendInt(append(dst, 'r'), int64(l.Row(c)+1), 10)
	return strconv.AppendInt(append(dst, 'c'), int64(l.Column(c)+1), 10)
}

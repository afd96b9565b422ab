package puzzle

import (
	"slices"

	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// Shape is the geometry of a square grid. Rows and columns count from 0.
type Shape struct{ Size int }

// Pair is two cells, the lower first.
type Pair [2]sudoku.Cell

// PairOf returns the pair of two cells in any order.
func PairOf(a, b sudoku.Cell) Pair { return Pair{min(a, b), max(a, b)} }

// Inside reports whether a place is a cell of the grid.
func (s Shape) Inside(row, column int) bool {
	return row >= 0 && row < s.Size && column >= 0 && column < s.Size
}

// Cell returns the cell at a place inside the grid.
func (s Shape) Cell(row, column int) sudoku.Cell { return sudoku.Cell(row*s.Size + column) }

// Place returns the row and the column of a cell.
func (s Shape) Place(c sudoku.Cell) (row, column int) { return int(c) / s.Size, int(c) % s.Size }

// Step returns how many rows down and columns across it is from one cell to another.
func (s Shape) Step(from, to sudoku.Cell) (down, across int) {
	return int(to)/s.Size - int(from)/s.Size, int(to)%s.Size - int(from)%s.Size
}

// Ray returns the cells from a place on, a step at a time, up to the edge of the grid.
func (s Shape) Ray(row, column, down, across int) (cells []sudoku.Cell) {
	for ; s.Inside(row, column); row, column = row+down, column+across {
		cells = append(cells, s.Cell(row, column))
	}
	return cells
}

// Neighbours returns the cells that share an edge with c, in reading order.
func (s Shape) Neighbours(c sudoku.Cell) (cells []sudoku.Cell) {
	row, column := s.Place(c)
	for _, step := range [...][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		if s.Inside(row+step[0], column+step[1]) {
			cells = append(cells, s.Cell(row+step[0], column+step[1]))
		}
	}
	return cells
}

// Pairs returns every pair of neighbours.
func (s Shape) Pairs() (pairs []Pair) {
	for c := range sudoku.Cell(s.Size * s.Size) {
		for _, neighbour := range s.Neighbours(c) {
			if neighbour > c {
				pairs = append(pairs, Pair{c, neighbour})
			}
		}
	}
	return pairs
}

// Block returns the cells of a rectangle, in reading order.
func (s Shape) Block(top, left, height, width int) (cells []sudoku.Cell) {
	for i := range height * width {
		cells = append(cells, s.Cell(top+i/width, left+i%width))
	}
	return cells
}

// BoxShape returns the rows and columns of a box. Where the size has no boxes, that is one row.
func (s Shape) BoxShape() (height, width int) { return gridsize.Box(s.Size) }

// Tiles returns the rectangles of that shape which fill the grid, in reading order.
func (s Shape) Tiles(height, width int) (tiles [][]sudoku.Cell) {
	for top := 0; top < s.Size; top += height {
		for left := 0; left < s.Size; left += width {
			tiles = append(tiles, s.Block(top, left, height, width))
		}
	}
	return tiles
}

// Boxes returns the boxes, or the rows where the size has none.
func (s Shape) Boxes() [][]sudoku.Cell { return s.Tiles(s.BoxShape()) }

// Windows returns the boxes of windoku, each a cell away from the edge and from the next.
func (s Shape) Windows() (windows [][]sudoku.Cell) {
	height, width := s.BoxShape()
	for top := 1; top+height < s.Size; top += height + 1 {
		for left := 1; left+width < s.Size; left += width + 1 {
			windows = append(windows, s.Block(top, left, height, width))
		}
	}
	return windows
}

// HasWindoku reports whether windoku is a rule at this size.
func (s Shape) HasWindoku() bool { return s.Size == 9 || s.Size == 16 }

// AllDigits returns the digits from 1 to the size.
func (s Shape) AllDigits() sudoku.DigitSet { return 1<<s.Size - 1 }

// OddDigits returns the odd ones of them.
func (s Shape) OddDigits() sudoku.DigitSet {
	const everyOtherDigit = 0x55555555 // the lowest bit is the digit 1
	return s.AllDigits() & everyOtherDigit
}

// SameCells reports whether two lists have the same cells, in any order.
func SameCells(a, b []sudoku.Cell) bool {
	return len(a) == len(b) && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

package canon

import "github.com/ninefold/ninefold/internal/rawgrid"

// A shape says how a grid lies on the 9x9 board. A small one leaves the first stack empty,
// and a 4x4 the first column of each stack too. Empty columns go to the front in any
// form, so there they stay.
type shape struct {
	size, boxRows int
	// rows is those of the board that the search may use, and columns those that the grid has.
	rows    rawgrid.Mask
	columns []int
	// boardRows lists the board's row for each of the grid's.
	boardRows []int
	// spareStacks is the empty stacks, and spareColumns the empty columns of each other one.
	spareStacks, spareColumns uint8
}

// shapes goes by size. The boxes of a 6x6 are not square, so it has no transposed rows.
var shapes = [maxSize + 1]*shape{
	4: {
		size: 4, boxRows: 2, rows: 0b110_110_000_110_110_000,
		boardRows: []int{4, 5, 7, 8}, columns: []int{4, 5, 7, 8}, spareStacks: 1, spareColumns: 1,
	},
	6: {
		size: 6, boxRows: 2, rows: 0b110_110_110,
		boardRows: []int{1, 2, 4, 5, 7, 8}, columns: []int{3, 4, 5, 6, 7, 8}, spareStacks: 1,
	},
	9: {size: 9, boxRows: 3, rows: 1<<numRows - 1},
}

// spread moves a small grid's cells to their places on the board.
func (s *shape) spread(cells *rawgrid.Cells) {
	var spread rawgrid.Cells
	for i, row := range s.boardRows {
		for j, column := range s.columns {
			spread[row*maxSize+column] = cells[i*s.size+j]
		}
	}
	*cells = spread
}

// gather drops the spare columns from a small grid's form.
func (s *shape) gather(cells *rawgrid.Cells) {
	var gathered rawgrid.Cells
	for row := range s.size {
		for j, column := range s.columns {
			gathered[row*s.size+j] = cells[row*maxSize+column]
		}
	}
	*cells = gathered
}

// freeOrders counts the orders of an arrangement's empty columns and stacks, but for the spare ones.
func (s *shape) freeOrders(a *arrangement) int {
	factorial := [...]int{1, 1, 2, 6}
	orders := factorial[a.freeStacks-s.spareStacks]
	for _, stack := range a.stacks[s.spareStacks:] {
		orders *= factorial[stack.free()-s.spareColumns]
	}
	return orders
}

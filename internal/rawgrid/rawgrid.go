// Package rawgrid is the packed forms of a grid that the 9x9 engines work on: its
// [Cells] without a copy, and its layout as a [Geometry] of bit sets.
package rawgrid

import (
	"unsafe"

	"github.com/ninefold/ninefold/sudoku"
)

// Cells is a grid's digits in reading order, 0 for a blank. A small grid uses
// the front of it.
type Cells = [MaxCells]uint8

// Of returns the cells inside g, which are its first field. A caller that writes
// to them must leave no clash, since nothing checks again.
func Of(g *sudoku.Grid) *Cells { return (*Cells)(unsafe.Pointer(g)) }

// LayoutOf is [sudoku.Grid.Layout] without a copy of the grid.
func LayoutOf(g *sudoku.Grid) *sudoku.Layout {
	fields := (*struct {
		cells  Cells
		layout *sudoku.Layout // nil for classic
	})(unsafe.Pointer(g))
	if fields.layout == nil {
		return sudoku.Classic()
	}
	return fields.layout
}

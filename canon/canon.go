// Package canon tells when two classic puzzles are the same one in disguise.
//
// A disguise is any mixture of these: renaming the digits, reordering the bands, the
// stacks, the rows of a band or the columns of a stack, and, where the boxes are square,
// transposing. [Form] gives every disguise of a puzzle the same grid, and
// [Automorphisms] counts the disguises that change nothing.
package canon

import (
	"bytes"
	"sync"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/sudoku"
)

// Form returns the minimal lexicographic form of a classic 4x4, 6x6 or 9x9 puzzle or
// full grid: of all its disguises, the one whose line comes first, with "." before "1".
// Any other layout gets an error that matches [errors.ErrUnsupported].
func Form(puzzle sudoku.Grid) (sudoku.Grid, error) {
	if _, err := minimise(&puzzle); err != nil {
		return sudoku.Grid{}, err
	}
	return puzzle, nil
}

// Automorphisms counts the rearrangements of rows and columns that, with some renaming
// of the digits, turn a puzzle into itself. It is at least 1. The layouts are those of [Form].
func Automorphisms(puzzle sudoku.Grid) (int, error) { return minimise(&puzzle) }

// The tables take a fraction of a millisecond to fill, which other commands should not pay.
var fillTables = sync.OnceFunc(func() {
	fillSortings()
	fillArrangements()
	fillPatterns()
})

var searches = sync.Pool{New: func() any {
	fillTables()
	return new(search)
}}

// minimise turns a puzzle into its form, and returns the number of rearrangements that do so.
// A disguise has no clash, so the cells can be written unchecked.
func minimise(puzzle *sudoku.Grid) (ways int, err error) {
	layout := rawgrid.LayoutOf(puzzle)
	if layout.Variant() != sudoku.VariantClassic {
		return 0, refuse.Layout("a canonical form", layout)
	}
	cells, shape := rawgrid.Of(puzzle), shapes[layout.Size()]
	isSmall := shape.size < maxSize
	if isSmall {
		shape.spread(cells)
	} else if bytes.IndexByte(cells[:], 0) < 0 {
		return minimiseFullGrid(cells), nil
	}
	s, _ := searches.Get().(*search)
	s.run(cells, shape)
	*cells, ways = s.form, len(s.kept)*shape.freeOrders(&s.kept[0])
	searches.Put(s)
	if isSmall {
		shape.gather(cells)
	}
	return ways, nil
}

package rawgrid

import (
	"fmt"

	"github.com/ninefold/ninefold/internal/cellset"
	"github.com/ninefold/ninefold/sudoku"
)

// The room in the engines' tables. They mask indices with these, or store them
// in bytes, to spare bounds checks, so a larger layout would give wrong answers
// and no error. [Geometry.Load] keeps one out.
const (
	MaxSize         = 9
	MaxCells        = MaxSize * MaxSize
	MaxHouses       = 32 // the bits of a [Mask]
	MaxHousesOfCell = 5
)

// This compiles only while every cell fits a set, and so a byte.
const _ uint8 = cellset.Capacity - MaxCells

// CellSet is the engines' set of cells.
type CellSet = cellset.Set[sudoku.Cell]

// Pack returns the same cells as a [CellSet].
func Pack(cells sudoku.CellSet) (packed CellSet) {
	for c := range cells.All() {
		packed = packed.With(c)
	}
	return packed
}

// Geometry is a layout as tables of bit sets, all derived from its houses. A
// house goes by its index in [sudoku.Layout.Houses].
type Geometry struct {
	Layout     *sudoku.Layout
	Size       int
	AllCells   CellSet
	AllHouses  Mask
	HouseCells [MaxHouses]CellSet
	// Only, Peers and HouseMask hold, by cell, the cell alone, its peers and its houses.
	Only, Peers [MaxCells]CellSet
	HouseMask   [MaxCells]Mask
}

// Load sets the tables to those of a layout. It panics if the layout is
// custom, or does not fit them: the caller must route that to another engine.
func (g *Geometry) Load(layout *sudoku.Layout) {
	if layout.Variant() == sudoku.VariantCustom {
		panic(fmt.Sprintf("rawgrid: the 9x9 engines serve the named variants, not a %v", layout))
	}
	*g = Geometry{Layout: layout}
	g.fill(layout.Size(), layout.Houses())
}

func (g *Geometry) fill(size int, houses []sudoku.House) {
	mustFit("digits", size, MaxSize)
	mustFit("houses", len(houses), MaxHouses)
	g.Size = size
	for h, house := range houses {
		cells := Pack(house.Cells())
		g.HouseCells[h] = cells
		g.AllHouses |= 1 << h
		g.AllCells = g.AllCells.Union(cells)
		for c := range cells.All() {
			g.Peers[c] = g.Peers[c].Union(cells)
			g.HouseMask[c] |= 1 << h
		}
	}
	for c := range g.AllCells.All() {
		mustFit("houses on one cell", g.HouseMask[c].Len(), MaxHousesOfCell)
		g.Only[c] = CellSet{}.With(c)
		g.Peers[c] = g.Peers[c].Minus(g.Only[c])
	}
}

func mustFit(what string, n, room int) {
	if n > room {
		panic(fmt.Sprintf("rawgrid: the layout has %d %s, but the 9x9 engines have room for %d", n, what, room))
	}
}

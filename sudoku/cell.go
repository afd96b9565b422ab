package sudoku

import (
	"iter"

	"github.com/ninefold/ninefold/internal/cellset"
)

// Cell is a cell's index in reading order, from 0. Its row, column and name
// depend on the grid's size, so they are methods of [Layout].
type Cell int

// CellSet is a set of cells. The zero value is empty, and == compares.
type CellSet struct{ set cellset.Set[Cell] }

// CellsOf returns the set of the given cells.
func CellsOf(cells ...Cell) CellSet { return CellSet{cellset.Of(cells...)} }

// Has reports whether c is in the set.
func (s CellSet) Has(c Cell) bool { return s.set.Has(c) }

// With returns the set with c added.
func (s CellSet) With(c Cell) CellSet { return CellSet{s.set.With(c)} }

// Without returns the set with c removed.
func (s CellSet) Without(c Cell) CellSet { return CellSet{s.set.Without(c)} }

// Union returns the cells that are in either set.
func (s CellSet) Union(t CellSet) CellSet { return CellSet{s.set.Union(t.set)} }

// Intersect returns the cells that are in both sets.
func (s CellSet) Intersect(t CellSet) CellSet { return CellSet{s.set.Intersect(t.set)} }

// Minus returns the cells of s that are not in t.
func (s CellSet) Minus(t CellSet) CellSet { return CellSet{s.set.Minus(t.set)} }

// IsEmpty reports whether the set has no cell.
func (s CellSet) IsEmpty() bool { return s.set.IsEmpty() }

// Len returns the number of cells in the set.
func (s CellSet) Len() int { return s.set.Len() }

// Min returns the set's first cell in reading order, or -1 if it is empty.
func (s CellSet) Min() Cell {
	if s.IsEmpty() {
		return -1
	}
	return s.set.Min()
}

// All yields the cells in reading order.
func (s CellSet) All() iter.Seq[Cell] { return s.set.All() }

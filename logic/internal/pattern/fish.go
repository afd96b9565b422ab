package pattern

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// Fish is n parallel base lines whose places for a digit lie in n cover lines.
// The bases take the digit once from each cover, whose other cells lose it.
type Fish struct {
	Digit         sudoku.Digit
	InRows        bool // the bases are rows
	Bases, Covers rawgrid.Mask
}

// Lines returns the kinds of house that the bases and the covers are taken from.
func (f Fish) Lines(g *board.Geometry) (bases, covers []board.House) {
	if f.InRows {
		return g.Rows, g.Columns
	}
	return g.Columns, g.Rows
}

// Cells returns the cells of the bases and of the covers.
func (f Fish) Cells(g *board.Geometry) (inBases, inCovers rawgrid.CellSet) {
	bases, covers := f.Lines(g)
	for i := range f.Bases.All() {
		inBases = inBases.Union(bases[i].Cells)
	}
	for i := range f.Covers.All() {
		inCovers = inCovers.Union(covers[i].Cells)
	}
	return inBases, inCovers
}

// Prove fills in the proof of a plain fish.
func (f Fish) Prove(b *board.Board, step *proof.Step) {
	bases, covers := f.Lines(b.Geometry)
	for i := range f.Bases.All() {
		step.Base = append(step.Base, bases[i].House)
	}
	for i := range f.Covers.All() {
		step.Cover = append(step.Cover, covers[i].House)
	}
	inBases, _ := f.Cells(b.Geometry)
	step.Digits = board.Only(f.Digit)
	step.AddPart(proof.RoleCore, inBases.Intersect(b.Places[f.Digit]), step.Digits)
}

// PlacesByLine adds to each column the rows in which it has d as a candidate,
// and to each row the columns.
func PlacesByLine(b *board.Board, d sudoku.Digit, inColumn, inRow *[rawgrid.MaxSize]rawgrid.Mask) {
	for c := range b.Places[d].All() {
		of := b.HousesOf[c]
		row, column := int(of[1])-b.Size, int(of[2])-2*b.Size
		inColumn[column] |= 1 << row
		inRow[row] |= 1 << column
	}
}

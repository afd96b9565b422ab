package scale

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// fish is n parallel base lines whose places for a digit lie in n cover lines.
// The bases take the digit once from each cover, whose other cells lose it.
type fish struct {
	Digit         sudoku.Digit
	InRows        bool // the bases are rows
	Bases, Covers rawgrid.Mask
}

// lines returns the kinds of house that the bases and the covers are taken from.
func (f fish) lines(g *board.Geometry) (bases, covers []board.House) {
	if f.InRows {
		return g.Rows, g.Columns
	}
	return g.Columns, g.Rows
}

// Cells returns the cells of the bases and of the covers.
func (f fish) Cells(g *board.Geometry) (inBases, inCovers rawgrid.CellSet) {
	bases, covers := f.lines(g)
	for i := range f.Bases.All() {
		inBases = inBases.Union(bases[i].Cells)
	}
	for i := range f.Covers.All() {
		inCovers = inCovers.Union(covers[i].Cells)
	}
	return inBases, inCovers
}

// Prove fills in the proof of a plain fish.
func (f fish) Prove(b *board.Board, step *proof.Step) {
	bases, covers := f.lines(b.Geometry)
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

// placesByLine adds to each column the rows in which it has d as a candidate,
// and to each row the columns.
func placesByLine(b *board.Board, d sudoku.Digit, inColumn, inRow *[rawgrid.MaxSize]rawgrid.Mask) {
	for c := range b.Places[d].All() {
		of := b.HousesOf[c]
		row, column := int(of[1])-b.Size, int(of[2])-2*b.Size
		inColumn[column] |= 1 << row
		inRow[row] |= 1 << column
	}
}

// fishRank gives the scale's order: columns first, then by bases, then by digit.
func fishRank(f fish) int {
	const basesShift, inRowsShift = 4, 4 + rawgrid.MaxSize
	return board.OneIf(f.InRows)<<inRowsShift | int(f.Bases)<<basesShift | int(f.Digit)
}

// eachFish visits the fish of size n for some digits, digit by digit. A digit
// with fewer than 2n cells to fill is left out: a smaller fish says the same.
func eachFish(b *board.Board, n int, digits sudoku.DigitSet, visit func(fish)) {
	for d := range digits.All() {
		if int(b.TimesPlaced[d]) > b.Size-2*n {
			continue
		}
		var inColumn, inRow [rawgrid.MaxSize]rawgrid.Mask
		placesByLine(b, d, &inColumn, &inRow)
		for side, positions := range [...]*[rawgrid.MaxSize]rawgrid.Mask{&inColumn, &inRow} {
			pattern.EachTightChoice(positions[:], n, func(bases, covers rawgrid.Mask) bool {
				visit(fish{Digit: d, InRows: side == 1, Bases: bases, Covers: covers})
				return false
			})
		}
	}
}

func findFish(s *search.Search, n int) {
	eachFish(&s.Board, n, s.Changes().Digits, func(f fish) {
		inBases, inCovers := f.Cells(s.Geometry)
		s.Remove(inCovers.Minus(inBases), board.Only(f.Digit))
		s.Propose(s.Stage.Techniques[0], s.Stage.Floor, fishRank(f), func(step *proof.Step) { f.Prove(&s.Board, step) })
	})
}

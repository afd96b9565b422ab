package explain

import (
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// PlacesOf returns those of the cells that have d as a candidate.
func PlacesOf(position *logic.Position, d sudoku.Digit, among sudoku.CellSet) (places sudoku.CellSet) {
	for c := range among.All() {
		if position.Candidates(c).Has(d) {
			places = places.With(c)
		}
	}
	return places
}

// NotesOf returns the candidates of a position, by cell.
func NotesOf(position *logic.Position) []sudoku.DigitSet {
	notes := make([]sudoku.DigitSet, position.Layout().NumCells())
	for c := range notes {
		notes[c] = position.Candidates(sudoku.Cell(c))
	}
	return notes
}

// BoxOf returns the box, or jigsaw region, of a cell.
func BoxOf(layout *sudoku.Layout, c sudoku.Cell) sudoku.House { return layout.HousesOf(c)[0] }

func (w *Draft) isFilled(c sudoku.Cell) bool { return w.grid.Get(c) != sudoku.Blank }

// optionsOf returns a cell's candidates, or its digit.
func (w *Draft) optionsOf(c sudoku.Cell) sudoku.DigitSet {
	return w.position.Candidates(c).With(w.grid.Get(c))
}

// candidatesOf returns the candidates of each of the cells.
func (w *Draft) candidatesOf(cells []sudoku.Cell) (candidates []sudoku.DigitSet) {
	for _, c := range cells {
		candidates = append(candidates, w.position.Candidates(c))
	}
	return candidates
}

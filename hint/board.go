package hint

import (
	"fmt"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Board is a player's position. Its lists are by cell, in reading order, and may be
// short or nil. What they hold for a given is ignored.
type Board struct {
	Givens sudoku.Grid
	// Entries may be wrong, and may clash.
	Entries []sudoku.Digit
	// Notes count as candidates only where the player plainly keeps them in full.
	Notes []sudoku.DigitSet
	// Eliminated is what the hints applied so far have ruled out. [Board.Apply] keeps it,
	// so that the next hint goes on from there even for a player without notes.
	Eliminated []sudoku.DigitSet
}

// Effect is a change to a board, to be made in the order of its fields.
type Effect struct {
	// Erase is entries to take out.
	Erase []sudoku.Cell
	// Restore is notes to write.
	Restore []logic.Candidate
	// Remove is candidates to take from the notes, and to add to those eliminated.
	Remove []logic.Candidate
	// Place is digits to enter.
	Place []logic.Candidate
}

// Apply returns the board after an effect, and leaves b as it is. A digit that is placed
// leaves the notes of its houses. A change outside the layout is passed over.
func (b Board) Apply(effect Effect) Board {
	b = b.clone()
	layout := b.Givens.Layout()
	each := func(candidates []logic.Candidate, change func(sudoku.Cell, sudoku.Digit)) {
		for _, c := range candidates {
			if layout.Contains(c.Cell) && layout.Digits().Has(c.Digit) {
				change(c.Cell, c.Digit)
			}
		}
	}
	for _, c := range effect.Erase {
		if layout.Contains(c) {
			b.Entries[c] = sudoku.Blank
		}
	}
	each(effect.Restore, func(c sudoku.Cell, d sudoku.Digit) {
		b.Notes[c], b.Eliminated[c] = b.Notes[c].With(d), b.Eliminated[c].Without(d)
	})
	each(effect.Remove, func(c sudoku.Cell, d sudoku.Digit) {
		b.Notes[c], b.Eliminated[c] = b.Notes[c].Without(d), b.Eliminated[c].With(d)
	})
	each(effect.Place, func(c sudoku.Cell, d sudoku.Digit) {
		b.Entries[c], b.Notes[c] = d, 0
		for peer := range layout.Peers(c).All() {
			b.Notes[peer] = b.Notes[peer].Without(d)
		}
	})
	return b
}

// clone also gives each list its full length.
func (b Board) clone() Board {
	layout := b.Givens.Layout()
	return Board{b.Givens, resized(b.Entries, layout), resized(b.Notes, layout), resized(b.Eliminated, layout)}
}

// check finds lists that were made for a larger grid.
func (b Board) check() error {
	layout := b.Givens.Layout()
	if longest := max(len(b.Entries), len(b.Notes), len(b.Eliminated)); longest > layout.NumCells() {
		return fmt.Errorf("the board has a list of %d cells, and its puzzle has %d", longest, layout.NumCells())
	}
	for c, d := range b.Entries {
		if int(d) > layout.Size() {
			return fmt.Errorf("the entry %d in %s is not a digit of the %dx%[3]d grid", d, layout.CellName(sudoku.Cell(c)), layout.Size())
		}
	}
	return nil
}

// resized returns a copy of a list that has an item for each cell of a layout.
func resized[T any](list []T, layout *sudoku.Layout) []T {
	full := make([]T, layout.NumCells())
	copy(full, list)
	return full
}

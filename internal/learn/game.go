package learn

import (
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// BoardOf returns a game's board as the coach takes it. twoKinds says that the player has centre notes too.
func BoardOf(b game.Board, twoKinds bool) hint.Board {
	board, notes := hint.Board{Givens: b.Givens()}, candidateNotes(b, twoKinds)
	for cell := range sudoku.Cell(b.Layout().NumCells()) {
		square := b.Square(cell)
		board.Entries = append(board.Entries, square.Entry)
		board.Notes = append(board.Notes, notes(square))
		board.OtherNotes = append(board.OtherNotes, square.Notes()&^notes(square))
		board.Eliminated = append(board.Eliminated, square.Eliminated)
	}
	return board
}

// candidateNotes picks the notes that are meant as lists of candidates. Someone
// with two kinds of note keeps those in the centre, and uses the corners for a
// digit's few places in a box, unless every empty cell has corner notes.
func candidateNotes(b game.Board, twoKinds bool) func(game.Square) sudoku.DigitSet {
	anyCentre, allCorner := false, true
	for cell := range b.Empty().All() {
		square := b.Square(cell)
		anyCentre, allCorner = anyCentre || square.Centre != 0, allCorner && square.Corner != 0
	}
	if anyCentre || twoKinds && !allCorner {
		return func(s game.Square) sudoku.DigitSet { return s.Centre }
	}
	return func(s game.Square) sudoku.DigitSet { return s.Corner }
}

// LogHint notes what an effect leads to: an entry, or else its other changes.
func LogHint(effect explain.Effect) game.Hint {
	changes := effect.Place
	if len(changes) == 0 {
		changes = slices.Concat(effect.Remove, effect.Restore)
	}
	h := game.Hint{Cells: slices.Clone(effect.Erase)}
	for _, change := range changes {
		h.Cells = append(h.Cells, change.Cell)
		h.Digit = change.Digit
	}
	h.Cells = slices.Compact(h.Cells)
	return h
}

// EffectOn checks an effect that has been to the page and back.
func EffectOn(board game.Board, effect explain.Effect) (game.Effect, error) {
	changes := slices.Concat(effect.Restore, effect.Remove, effect.Place)
	for _, c := range effect.Erase {
		changes = append(changes, logic.Candidate{Cell: c, Digit: 1}) // any digit will do
	}
	for _, c := range changes {
		if l := board.Layout(); !l.Contains(c.Cell) || board.IsGiven(c.Cell) || !l.Digits().Has(c.Digit) {
			return game.Effect{}, validate.Errorf("a hint cannot change digit %d in cell %d", c.Digit, c.Cell)
		}
	}
	return game.Effect(effect), nil
}

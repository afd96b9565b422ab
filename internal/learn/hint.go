package learn

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Hint is the coach's answer, which has been charged for.
type Hint struct {
	hint.Hint
	// Key is the same whenever the same hint is given, which is then free.
	Key string `json:"key"`
	// Candidates has each cell's before the first step, if the steps speak of them.
	Candidates [][]int `json:"candidates,omitempty"`
}

// HintJob finds the hint for a board, or the reason against the entry in Why.
type HintJob struct {
	Board  hint.Board
	Why    *sudoku.Cell
	Recall bool
}

// Run does the job.
func (j HintJob) Run(ctx context.Context) (found Hint, err error) {
	if j.Why != nil {
		found.Hint, err = hint.WhyWrong(ctx, j.Board, *j.Why)
		return found, err
	}
	suggest := hint.Suggest
	if j.Recall {
		suggest = hint.Recall
	}
	found.Hint, err = suggest(ctx, j.Board)
	// A single needs no candidates, and nor does a hint that is no step.
	if err != nil || Rank(Hardest(found.Steps).Technique) <= Rank(logic.NakedSingle) {
		return found, err
	}
	for c := range sudoku.Cell(found.Position.Layout().NumCells()) {
		found.Candidates = append(found.Candidates, view.Numbers(found.Position.Candidates(c).All()))
	}
	return found, nil
}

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

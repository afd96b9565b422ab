package hint

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// checkNotes sets keepsNotes and Lost. Only full notes claim that a digit which
// they leave out cannot go in a cell. Players also note just the cells with few
// candidates, one part of the grid, one digit after another, only a digit's two or
// three places in a house, or their hunches; none of that is a fault.
func (a *Assessment) checkNotes(ctx context.Context) error {
	var empty, noted, lacking sudoku.CellSet
	for c := range a.cells() {
		if a.plain.Candidates(c) == 0 || a.board.entry(c) != sudoku.Blank {
			continue
		}
		empty = empty.With(c)
		if a.board.notes(c) != 0 {
			noted = noted.With(c)
		}
	}
	// Someone who keeps full notes still has a few cells without, after erasing an entry say.
	const percentNoted = 90
	if 100*noted.Len() < percentNoted*empty.Len() {
		return nil
	}
	for c := range noted.All() {
		if a.board.notes(c).Has(a.solution.Get(c)) {
			continue
		}
		possible, err := a.possible(ctx, c)
		if err != nil {
			return err
		}
		if a.board.notes(c)&possible == 0 {
			lacking = lacking.With(c)
		}
	}
	skipped := 0
	for c := range lacking.All() {
		if a.isSkipped(c, lacking.Len() == 1 && noted == empty) {
			skipped++
		}
	}
	tooManyForSlips := lacking.Len() > max(3, noted.Len()/4)
	mostlySkipped := 2*skipped > lacking.Len()
	arePartial := !lacking.IsEmpty() && (tooManyForSlips || mostlySkipped || a.notesOnlyPairs(noted))
	if !arePartial {
		a.keepsNotes, a.Lost = true, lacking
	}
	return nil
}

// isSkipped reports whether the player has yet to note the digit of c around it: it
// is noted nowhere on the board, or nowhere in a house of c. If no other cell lacks
// its digit or its notes, one slip can explain a house in which c is the only place.
func (a *Assessment) isSkipped(c sudoku.Cell, alone bool) bool {
	d := a.solution.Get(c)
	var noted sudoku.CellSet
	for other := range a.cells() {
		if (a.board.notes(other) & a.plain.Candidates(other)).Has(d) {
			noted = noted.With(other)
		}
	}
	return noted.IsEmpty() || slices.ContainsFunc(a.plain.Layout().HousesOf(c), func(h sudoku.House) bool {
		return noted.Intersect(h.Cells()).IsEmpty() && (!alone || explain.PlacesOf(a.plain, d, h.Cells()).Len() > 1)
	})
}

// notesOnlyPairs reports whether each note is one of its digit's last two places in some house.
func (a *Assessment) notesOnlyPairs(noted sudoku.CellSet) bool {
	for c := range noted.All() {
		for d := range (a.board.notes(c) & a.plain.Candidates(c)).All() {
			hasPair := func(h sudoku.House) bool { return explain.PlacesOf(a.plain, d, h.Cells()).Len() <= 2 }
			if !slices.ContainsFunc(a.plain.Layout().HousesOf(c), hasPair) {
				return false
			}
		}
	}
	return true
}

// maxNamedNotes is the most impossible notes that get a sentence each.
const maxNamedNotes = 3

// pointOutImpossibleNotes opens a step's reasoning with the notes that it passes over, and returns them.
func (a *Assessment) pointOutImpossibleNotes(first *explain.Draft) (impossible []logic.Candidate) {
	w, grid := explain.NewDraft(a.plain), a.plain.Grid()
	for c := range a.cells() {
		possible := a.plain.Candidates(c)
		if possible == 0 {
			continue
		}
		if a.Unique {
			possible &^= at(a.board.Eliminated, c).Without(a.solution.Get(c))
		}
		notes := a.board.notes(c) | at(a.board.OtherNotes, c)&grid.Layout().Digits()
		for d := range (notes &^ possible).All() {
			impossible = append(impossible, logic.Candidate{Cell: c, Digit: d})
			if clash, ok := errors.AsType[*sudoku.ClashError](grid.Check(c, d)); ok {
				w.Say("note.clashes", "digit", d, "cell", c, "house", clash.House, "peer", clash.Peer)
			} else {
				w.Say("note.ruledOut", "digit", d, "cell", c)
			}
		}
	}
	if len(impossible) > maxNamedNotes {
		w.Reasoning = nil
		w.Say("note.impossible", "count", words.Count(len(impossible)))
	}
	first.Reasoning = append(w.Reasoning, first.Reasoning...)
	return impossible
}

package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// onSources is the premises of a proof about lines, dots or chess moves. Such a proof reasons
// from its sources: filled cells, which are the pattern's pivots, and the candidates of its core cells.
func onSources(layout *sudoku.Layout, step logic.Step) (premises []Premise) {
	for _, part := range step.Pattern {
		switch {
		case part.Role == logic.RoleCore || part.Role == logic.RoleSet && len(step.Base) > 0:
			premises = append(premises, inCells(layout, part.Cells...))
		case part.Role == logic.RoleLocked && len(step.Base) > 0:
			premises = append(premises, inHouses(part.Digits, step.Base...))
		case part.Role == logic.RoleLocked:
			premises = append(premises, Premise{sudoku.CellsOf(step.Constraints[0].Cells...), part.Digits})
		case part.Role == logic.RoleAllowed && len(step.Placements) > 0:
			premises = append(premises, Premise{sudoku.CellsOf(step.Placements[0].Cell), part.Digits})
		}
	}
	return premises
}

func (w *Draft) drawSources() {
	w.draw(RoleCore, w.parts(logic.RoleCore)...)
	w.Marks.AddCell(RoleBlocker, w.part(logic.RolePivot).Cells...)
}

// source returns the first cell that the proof reasons from.
func (w *Draft) source() sudoku.Cell {
	i := slices.IndexFunc(w.step.Pattern, func(p logic.Part) bool { return p.Role == logic.RolePivot || p.Role == logic.RoleCore })
	return w.step.Pattern[i].Cells[0]
}

// anyOf words a choice of digits: "3 or 5", or "1 to 4" for a longer run.
func anyOf(digits sudoku.DigitSet) words.Message {
	const shortestRange = 4
	first, last := digits.Min(), digitsum.Max(digits)
	if n := digits.Len(); n >= shortestRange && int(last-first) == n-1 {
		return words.New("source.range", "first", first, "last", last)
	}
	return words.New("source.anyOf", "count", digits.Len(), "digits", digits)
}

// holding says what a cell has, or can have.
func (w *Draft) holding(c sudoku.Cell) words.Message {
	if w.isFilled(c) {
		return words.New("source.holds", "cell", c, "digit", w.grid.Get(c))
	}
	return canOnlyBe(w.position.Candidates(c), c)
}

func canOnlyBe(digits sudoku.DigitSet, cells ...sudoku.Cell) words.Message {
	if digits == 0 {
		return words.New("source.nothingFits", "cells", cells)
	}
	return words.New("source.canOnlyBe", "cells", cells, "digits", anyOf(digits))
}

// sayOtherIsGone ends a step that places one of the two digits that a rule allows.
func (w *Draft) sayOtherIsGone(allowed sudoku.DigitSet) {
	if len(w.step.Placements) == 0 || allowed.Len() < 2 {
		return
	}
	placed := w.step.Placements[0]
	other := allowed.Without(placed.Digit).Min()
	w.Marks.AddCandidate(RoleOff, other, placed.Cell)
	for peer := range w.layout.Peers(placed.Cell).All() {
		if w.grid.Get(peer) == other {
			w.Marks.AddCell(RoleBlocker, peer)
			w.Say("source.seesOther", "digit", other, "blocker", peer, "cell", placed.Cell)
			return
		}
	}
	w.Say("single.goneFromCells", "digits", other, "cells", placed.Cell)
}

// sayHeldAmong says that some cells must hold d, and what follows.
func (w *Draft) sayHeldAmong(cells sudoku.CellSet, d sudoku.Digit) {
	places := PlacesOf(w.position, d, cells)
	w.Marks.AddCandidate(RoleCore, d, listOf(places)...)
	w.Say("source.placesThere", "cells", places, "digit", d)
	if len(w.step.Placements) == 0 {
		w.saySeers(places, d)
	}
}

package explain

import (
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// deadlyPattern covers unique rectangles and loops of every type.
func (w *Draft) deadlyPattern() {
	core, extra := w.part(logic.RoleCore), w.part(logic.RoleExtra)
	corners, roof := sudoku.CellsOf(core.Cells...), sudoku.CellsOf(extra.Cells...)
	w.Look = words.New("look.place", "place", core.Cells)
	w.Focus.AddCell(RoleCore, core.Cells...)
	w.draw(RoleCore, core)
	w.DrawCandidates(RoleExtra, w.parts(logic.RoleExtra)...)
	w.Say("unique.deadlyPattern", "cells", core.Cells, "digits", core.Digits)
	w.Say("unique.deadlyForbidden")
	if filled := corners.Intersect(w.grid.Filled()); !filled.IsEmpty() {
		w.Say("unique.notGivens", "cells", filled)
	}

	x := w.part(logic.RoleLocked).Digits.Min()
	y := core.Digits.Without(x).Min()
	switch t := w.step.Technique; {
	case t == logic.HiddenRectangle:
		pivot, opposite := w.part(logic.RolePivot).Cells[0], w.step.Eliminations[0].Cell
		sides := corners.Without(pivot).Without(opposite)
		w.Marks.Cases = true
		w.Marks.AddCandidate(RoleFirst, x, listOf(sides)...)
		w.Marks.AddCandidate(RoleFirst, y, pivot)
		w.Say("unique.hiddenLinks", "houses", w.step.Base, "digit", x)
		w.Say("unique.hiddenForces", "cell", opposite, "other", y, "sides", sides, "digit", x, "pivot", w.withDigits(pivot))
	case t == logic.UniqueRectangle6:
		w.Marks.Cases = true
		w.Marks.AddCandidate(RoleFirst, y, listOf(corners.Minus(roof))...)
		w.Say("unique.rectangleWing", "houses", w.step.Base, "digit", x)
		w.Say("unique.wingCompletes", "roof", roof, "floor", corners.Minus(roof), "other", y)
	case x != sudoku.Blank:
		w.DrawCandidates(RoleFirst, w.part(logic.RoleLocked))
		w.Say("unique.roofLocked", "roof", roof, "digit", x, "house", w.step.Base[0])
		w.Say("unique.roofLoses", "digit", y)
	case w.step.Form == logic.FormHidden:
		subset := w.part(logic.RoleSubset)
		w.draw(RoleFirst, subset)
		w.Say("unique.roofTakesOne", "roof", roof, "digits", core.Digits)
		w.Say("unique.roofHidden", "house", w.step.Base[0], "digits", subset.Digits, "cells", subset.Cells)
	case w.step.Form == logic.FormNaked:
		w.Say("unique.extrasAre", "cells", roof, "digits", extra.Digits)
		w.sayExtrasSubset()
	case roof.Len() == 1 && t == logic.AvoidableRectangle:
		w.Say("unique.onlyOpen", "cell", roof, "digit", w.removedDigits())
	case roof.Len() == 1:
		w.Say("unique.onlyWayOut", "cell", roof, "digits", w.removedDigits())
	default:
		w.Say("unique.onlyExtra", "digit", extra.Digits, "cells", roof)
		w.saySeers(roof, extra.Digits.Min())
	}
}

// sayExtrasSubset ends a type 3, where the cells with extras count as one.
func (w *Draft) sayExtrasSubset() {
	subset := w.part(logic.RoleSubset)
	w.draw(RoleFirst, subset)
	var cells []words.Message
	for _, c := range subset.Cells {
		cells = append(cells, w.withDigits(c))
	}
	w.Say("unique.extrasSubset", "cells", cells, "count", words.Count(len(cells)+1), "digits", subset.Digits, "house", w.step.Base[0])
}

func (w *Draft) bug() {
	all := w.part(logic.RoleExtra)
	cells := sudoku.CellsOf(all.Cells...)
	w.Look = words.New("look.longNotes")
	w.Focus.AddCell(RoleCore, all.Cells...)
	var extras []logic.Candidate
	var choices []words.Message
	for _, part := range w.parts(logic.RoleExtra) {
		w.draw(RoleExtra, part)
		for d := range part.Digits.All() {
			extras = append(extras, logic.Candidate{Cell: part.Cells[0], Digit: d})
			choices = append(choices, Is(extras[len(extras)-1]))
		}
	}
	w.Say("bug.pattern", "extras", extras)
	w.Say("bug.deadly", "choices", choices)
	switch w.step.Technique {
	case logic.BUG2:
		w.saySeers(cells, all.Digits.Min())
	case logic.BUG3:
		w.sayExtrasSubset()
	case logic.BUG4:
		locked := w.part(logic.RoleLocked)
		w.DrawCandidates(RoleFirst, locked)
		w.Say("bug.locked", "cells", cells, "digit", locked.Digits, "house", w.step.Base[0])
	}
}

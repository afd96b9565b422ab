package coach

import (
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// deadlyPattern covers unique rectangles and loops of every type.
func (w *writer) deadlyPattern() {
	core, extra := w.part(logic.RoleCore), w.part(logic.RoleExtra)
	corners, roof := sudoku.CellsOf(core.Cells...), sudoku.CellsOf(extra.Cells...)
	w.look(lookAt, core.Cells)
	w.Focus.cell(RoleCore, core.Cells...)
	w.draw(RoleCore, core)
	w.drawCandidates(RoleExtra, w.parts(logic.RoleExtra)...)
	w.say(deadlyPattern, core.Cells, core.Digits)
	w.say(deadlyForbidden)
	if filled := corners.Intersect(w.grid.Filled()); !filled.IsEmpty() {
		w.say(notGivens, filled)
	}

	x := w.part(logic.RoleLocked).Digits.Min()
	y := core.Digits.Without(x).Min()
	switch t := w.step.Technique; {
	case t == logic.HiddenRectangle:
		pivot, opposite := w.part(logic.RolePivot).Cells[0], w.step.Eliminations[0].Cell
		sides := corners.Without(pivot).Without(opposite)
		w.Marks.Cases = true
		w.Marks.candidate(RoleFirst, x, listOf(sides)...)
		w.Marks.candidate(RoleFirst, y, pivot)
		w.say(hiddenLinks, w.step.Base, x)
		w.say(hiddenForces, opposite, y, sides, x, w.withDigits(pivot))
	case t == logic.UniqueRectangle6:
		w.Marks.Cases = true
		w.Marks.candidate(RoleFirst, y, listOf(corners.Minus(roof))...)
		w.say(rectangleWing, w.step.Base, x)
		w.say(wingCompletes, roof, corners.Minus(roof), y)
	case x != sudoku.Blank:
		w.drawCandidates(RoleFirst, w.part(logic.RoleLocked))
		w.say(roofLocked, roof, x, w.step.Base[0])
		w.say(roofLoses, y)
	case w.step.Form == logic.FormHidden:
		subset := w.part(logic.RoleSubset)
		w.draw(RoleFirst, subset)
		w.say(roofTakesOne, roof, core.Digits)
		w.say(roofHidden, w.step.Base[0], subset.Digits, subset.Cells)
	case w.step.Form == logic.FormNaked:
		w.say(extrasAre, roof, extra.Digits)
		w.sayExtrasSubset()
	case roof.Len() == 1 && t == logic.AvoidableRectangle:
		w.say(onlyOpen, roof, w.removedDigits())
	case roof.Len() == 1:
		w.say(onlyWayOut, roof, w.removedDigits())
	default:
		w.say(onlyExtra, extra.Digits, roof)
		w.saySeers(roof, extra.Digits.Min())
	}
}

// sayExtrasSubset ends a type 3, where the cells with extras count as one.
func (w *writer) sayExtrasSubset() {
	subset := w.part(logic.RoleSubset)
	w.draw(RoleFirst, subset)
	var cells []string
	for _, c := range subset.Cells {
		cells = append(cells, w.withDigits(c))
	}
	w.say(extrasSubset, cells, count(len(cells)+1), subset.Digits, w.step.Base[0])
}

func (w *writer) bug() {
	all := w.part(logic.RoleExtra)
	cells := sudoku.CellsOf(all.Cells...)
	w.look(lookAtLongNotes)
	w.Focus.cell(RoleCore, all.Cells...)
	var extras []logic.Candidate
	var choices []string
	for _, part := range w.parts(logic.RoleExtra) {
		w.draw(RoleExtra, part)
		for d := range part.Digits.All() {
			extras = append(extras, logic.Candidate{Cell: part.Cells[0], Digit: d})
			choices = append(choices, w.fill(factOn, part.Cells[0], d))
		}
	}
	w.say(bugPattern, extras)
	w.say(bugDeadly, choices)
	switch w.step.Technique {
	case logic.BUG2:
		w.saySeers(cells, all.Digits.Min())
	case logic.BUG3:
		w.sayExtrasSubset()
	case logic.BUG4:
		locked := w.part(logic.RoleLocked)
		w.drawCandidates(RoleFirst, locked)
		w.say(bugLocked, cells, locked.Digits, w.step.Base[0])
	}
}

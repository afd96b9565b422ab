package explain

import (
	"slices"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// sayOneOf says that one of the cells holds d, and what follows for their peers.
func (w *Draft) sayOneOf(cells sudoku.CellSet, d sudoku.Digit) {
	w.Say("wing.oneOfThem", "cells", cells, "digit", d)
	w.saySeers(cells, d)
}

// maxSights is the most lines of sight that help more than they clutter.
const maxSights = 8

// drawSights joins each cell that loses d to the cells of which one holds it.
func (w *Draft) drawSights(holders sudoku.CellSet, d sudoku.Digit) {
	victims := w.cellsLosing(d)
	if len(w.Marks.Sights)+holders.Len()*victims.Len() > maxSights {
		return
	}
	for victim := range victims.All() {
		for holder := range holders.Intersect(w.layout.Peers(victim)).All() {
			w.Marks.Sights = append(w.Marks.Sights, LinkMark{From: endAt(holder, d), To: endAt(victim, d)})
		}
	}
}

func (w *Draft) saySeers(cells sudoku.CellSet, d sudoku.Digit) {
	w.drawSights(cells, d)
	w.Say("wing.seesThem", "count", cells.Len(), "digit", d)
}

// draw marks a part's cells, and those of its digits that they have.
func (w *Draft) draw(role Role, parts ...logic.Part) {
	for _, part := range parts {
		w.Marks.AddCell(role, part.Cells...)
		w.DrawCandidates(role, part)
	}
}

// DrawCandidates marks those of a part's digits that its cells have.
func (w *Draft) DrawCandidates(role Role, parts ...logic.Part) {
	for _, part := range parts {
		for _, c := range part.Cells {
			for d := range (part.Digits & w.position.Candidates(c)).All() {
				w.Marks.AddCandidate(role, d, c)
			}
		}
	}
}

// PartsOf returns the parts of a step's pattern that have a role.
func PartsOf(step logic.Step, role logic.Role) []logic.Part {
	return slices.DeleteFunc(slices.Clone(step.Pattern), func(p logic.Part) bool { return p.Role != role })
}

// PartOf returns all the parts that have a role as one, which is empty if there is none.
func PartOf(step logic.Step, role logic.Role) (all logic.Part) {
	for _, p := range PartsOf(step, role) {
		all.Cells = append(all.Cells, p.Cells...)
		all.Digits |= p.Digits
	}
	return all
}

func (w *Draft) parts(role logic.Role) []logic.Part { return PartsOf(w.step, role) }
func (w *Draft) part(role logic.Role) logic.Part    { return PartOf(w.step, role) }

package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

func (w *Draft) alignedExclusion() {
	group, excluders := w.part(logic.RoleCore).Cells, w.part(logic.RoleExcluder).Cells
	w.LookAtCells(group...)
	w.draw(RoleCore, logic.Part{Cells: group, Digits: w.layout.Digits()})
	w.Say("aligned.group", "cells", group)
	w.eachFilling(group, nil, func(way []logic.Candidate) {
		var digits sudoku.DigitSet
		for _, choice := range way {
			digits = digits.With(choice.Digit)
		}
		matters := slices.ContainsFunc(way, func(c logic.Candidate) bool { return slices.Contains(w.step.Eliminations, c) })
		emptied := slices.IndexFunc(excluders, func(c sudoku.Cell) bool { return w.position.Candidates(c)&^digits == 0 })
		if matters && emptied >= 0 {
			w.draw(RoleFirst, logic.Part{Cells: excluders[emptied : emptied+1], Digits: digits})
			w.Say("aligned.empties", "choices", way, "excluder", w.withDigits(excluders[emptied]))
		}
	})
	w.Say("aligned.noWay", "candidates", w.step.Eliminations)
}

// eachFilling visits the ways to give the cells candidates that do not clash.
func (w *Draft) eachFilling(cells []sudoku.Cell, chosen []logic.Candidate, visit func([]logic.Candidate)) {
	if len(cells) == 0 {
		visit(chosen)
		return
	}
	for d := range w.position.Candidates(cells[0]).All() {
		clashes := func(c logic.Candidate) bool { return c.Digit == d && w.layout.Peers(c.Cell).Has(cells[0]) }
		if !slices.ContainsFunc(chosen, clashes) {
			w.eachFilling(cells[1:], append(slices.Clip(chosen), logic.Candidate{Cell: cells[0], Digit: d}), visit)
		}
	}
}

func (w *Draft) sueDeCoq() {
	core, helpers, houses := w.part(logic.RoleCore), w.parts(logic.RoleSet), w.step.Base
	w.Look = words.New("look.notes", "place", houses)
	w.Focus.AddHouse(RoleBase, houses...)
	w.draw(RoleCore, core)
	w.Say("sueDeCoq.core", "cells", core.Cells, "line", houses[0], "box", houses[1], "digits", core.Digits)
	for i, role := range [...]Role{RoleFirst, RoleSecond} {
		w.draw(role, helpers[i])
		w.DrawCandidates(role, logic.Part{Cells: core.Cells, Digits: helpers[i].Digits})
		w.Say("sueDeCoq.helpers", "house", houses[i], "cells", helpers[i].Cells, "digits", helpers[i].Digits)
	}
	w.Say("sueDeCoq.once")
	if twice := helpers[0].Digits & helpers[1].Digits; twice != 0 {
		w.Say("sueDeCoq.twice", "digits", twice)
	}
	w.Say("sueDeCoq.counts", "count", words.Count(len(core.Cells)+len(helpers[0].Cells)+len(helpers[1].Cells)))
	for i, house := range houses {
		w.Say("sueDeCoq.clears", "house", house, "digits", helpers[i].Digits|core.Digits&^helpers[1-i].Digits)
	}
}

func (w *Draft) almostLockedSets() {
	sets, restricted := w.parts(logic.RoleSet), w.parts(logic.RoleRestricted)
	name := func(i int) words.Message { return words.New("set.name", "count", i+1) }
	w.LookAtCells(listOf(sudoku.CellsOf(w.part(logic.RoleSet).Cells...))...)
	w.Marks.Houses = nil // the tints say more, and the houses would hide them
	for i, set := range sets {
		w.draw([...]Role{RoleFirst, RoleSecond, RoleCore}[i], set)
		w.Say("set.almostLocked", "name", name(i), "cells", set.Cells, "house", w.step.Base[i], "count", words.Count(len(set.Cells)), "digits", set.Digits)
	}
	w.Say("set.lackOne")
	for i, part := range restricted {
		rival, d := min(i+1, len(sets)-1), part.Digits.Min()
		w.DrawCandidates(RoleExtra, part)
		w.Marks.addLink(w.endIn(sets[0], d), w.endIn(sets[rival], d), false)
		w.Say("set.compete", "first", name(0), "second", name(rival), "digit", d)
	}

	contested := w.part(logic.RoleRestricted).Digits
	switch {
	case len(sets) == 3:
		w.Say("set.pivotHolds", "digits", contested)
		w.sayHeldBetween(w.removedDigits(), sets[1:]...)
	case len(restricted) == 1:
		w.Say("set.oneLacks", "digit", contested)
		w.sayHeldBetween(w.removedDigits(), sets...)
	default:
		w.Say("set.eachLacks", "first", restricted[0].Digits, "second", restricted[1].Digits)
		w.sayHeldBetween(contested, sets...)
		w.sayHeldBetween(sets[0].Digits&^contested, sets[0])
		w.sayHeldBetween(sets[1].Digits&^contested, sets[1])
	}
}

func (w *Draft) endIn(set logic.Part, d sudoku.Digit) LinkEnd {
	return LinkEnd{listOf(PlacesOf(w.position, d, sudoku.CellsOf(set.Cells...))), d}
}

// sayHeldBetween says, of digits that must be somewhere in the sets, which of the
// step's eliminations each one accounts for.
func (w *Draft) sayHeldBetween(digits sudoku.DigitSet, sets ...logic.Part) {
	var cells sudoku.CellSet
	for _, set := range sets {
		cells = cells.Union(sudoku.CellsOf(set.Cells...))
	}
	for d := range digits.All() {
		places, victims := PlacesOf(w.position, d, cells), w.cellsLosing(d)
		for c := range places.All() {
			victims = victims.Intersect(w.layout.Peers(c))
		}
		if !victims.IsEmpty() {
			w.Say("set.digitIsIn", "digit", d, "cells", places, "victims", victims)
		}
	}
}

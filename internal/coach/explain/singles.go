package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Singles is the techniques that place a digit for want of any other in its cell, or of
// any other cell in a house. The caller must not change it.
var Singles = []logic.Technique{logic.FullHouse, logic.HiddenSingle, logic.NakedSingle}

// IsSingle reports whether a technique is one of the [Singles].
func IsSingle(t logic.Technique) bool { return slices.Contains(Singles, t) }

// SingleFact says what a single places, and why, in one clause.
func SingleFact(single logic.Step) words.Message {
	if single.Technique == logic.NakedSingle {
		return forced(Is(single.Placements[0]), nil)
	}
	return forced(Is(single.Placements[0]), &single.Base[0])
}

func (w *Draft) fullHouse() {
	house, placed := w.step.Base[0], w.step.Placements[0]
	w.lookAtHouse(house)
	w.Say("single.fullHouse", "house", house, "cell", placed.Cell, "digit", placed.Digit)
}

func (w *Draft) hiddenSingle() {
	house, placed := w.step.Base[0], w.step.Placements[0]
	w.lookAtHouse(house)
	w.Say("single.houseNeeds", "house", house, "digit", placed.Digit)
	unexplained := w.drawBlockers(house, placed.Digit, func(blocker sudoku.Cell, blocked sudoku.CellSet) {
		w.Say("single.blockerRulesOut", "digit", placed.Digit, "blocker", blocker, "cells", blocked)
		w.Marks.AddCandidate(RoleOff, placed.Digit, listOf(blocked)...)
	})
	if !unexplained.IsEmpty() {
		w.Say("single.goneFromCells", "digits", placed.Digit, "cells", unexplained)
		w.Marks.AddCandidate(RoleOff, placed.Digit, listOf(unexplained)...)
	}
	w.Say("single.leavesCell", "cell", placed.Cell)
}

// drawBlockers marks a few placed d's that keep d out of a house's empty cells,
// the most telling first, and gives each to visit if that is not nil. It returns
// the cells that have lost d for another reason.
func (w *Draft) drawBlockers(house sudoku.House, d sudoku.Digit, visit func(blocker sudoku.Cell, blocked sudoku.CellSet)) sudoku.CellSet {
	filled := w.grid.Filled()
	closed := house.Cells().Minus(filled).Minus(PlacesOf(w.position, d, house.Cells()))
	for {
		var best sudoku.Cell
		var most sudoku.CellSet
		for c := range filled.All() {
			if w.grid.Get(c) != d {
				continue
			}
			if blocked := closed.Intersect(w.layout.Peers(c)); blocked.Len() > most.Len() {
				best, most = c, blocked
			}
		}
		if most.IsEmpty() {
			return closed
		}
		w.Marks.AddCell(RoleBlocker, best)
		closed = closed.Minus(most)
		if visit != nil {
			visit(best, most)
		}
	}
}

func (w *Draft) nakedSingle() {
	placed := w.step.Placements[0]
	box := BoxOf(w.layout, placed.Cell)
	w.Look = words.New("look.empty", "house", box)
	w.Focus.AddHouse(RoleBase, box)

	others := w.layout.Digits().Without(placed.Digit)
	var seen []words.Message
	for _, house := range w.layout.HousesOf(placed.Cell) {
		var digits sudoku.DigitSet
		for c := range house.Cells().All() {
			if d := w.grid.Get(c); others.Has(d) {
				digits, others = digits.With(d), others.Without(d)
				w.Marks.AddCell(RoleBlocker, c)
			}
		}
		if digits != 0 {
			seen = append(seen, words.New("digitsIn", "digits", digits, "place", house))
			w.Marks.AddHouse(RoleBase, house)
		}
	}
	if len(seen) > 0 {
		w.Say("single.cellSees", "cell", placed.Cell, "seen", seen)
	}
	if others != 0 {
		w.Say("single.goneFromCells", "digits", others, "cells", placed.Cell)
		for d := range others.All() {
			w.Marks.AddCandidate(RoleOff, d, placed.Cell)
		}
	}
	w.Say("single.leavesDigit", "digit", placed.Digit)
}

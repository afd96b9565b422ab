package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// crusts returns the two digits that enclose a sandwich's filling.
func (w *Draft) crusts() sudoku.DigitSet { return sudoku.DigitsOf(1, sudoku.Digit(w.layout.Size())) }

func (w *Draft) sandwichCrusts() {
	c := w.step.Constraints[0]
	w.lookAtClue(c)
	w.draw(RoleCore, logic.Part{Cells: c.Cells, Digits: w.crusts()})
	if !w.sayFillingLengths(c) {
		return
	}
	if len(w.step.Sums) > 0 {
		w.Say("sandwich.triesEach", "digits", w.removedDigits(), "cell", w.step.Eliminations[0].Cell)
		w.sayUnsuitedCases(w.outsideCases(logic.RoleExcluded))
		return
	}
	line, high := sudoku.CellsOf(c.Cells...), digitsum.Max(w.crusts())
	if PlacesOf(w.position, 1, line) == line && PlacesOf(w.position, high, line) == line {
		w.Say("sandwich.noRoom", "cells", w.cellsLosing(1))
		return
	}
	for d := range w.removedDigits().All() {
		other := w.crusts().Without(d).Min()
		if i := slices.IndexFunc(c.Cells, func(cell sudoku.Cell) bool { return w.grid.Get(cell) == other }); i >= 0 {
			w.Marks.AddCell(RoleBlocker, c.Cells[i])
			w.Say("sandwich.wrongDistance", "cells", w.cellsLosing(d), "other", other, "place", c.Cells[i], "digit", d)
		} else {
			w.Say("sandwich.noPartner", "places", PlacesOf(w.position, other, line), "cells", w.cellsLosing(d), "other", other, "digit", d)
		}
	}
}

// sayFillingLengths tells how many cells can lie between the crusts, and reports whether any number can.
func (w *Draft) sayFillingLengths(c sudoku.Constraint) bool {
	fillings := w.layout.Digits() &^ w.crusts()
	var lengths []any
	var limits []words.Message
	for n := range fillings.Len() + 1 {
		least, most := digitsum.Range(fillings, n)
		if least > c.Value {
			limits = append(limits, words.New("sandwich.tooLong", "count", words.Count(n), "total", least))
			break
		}
		if most >= c.Value {
			lengths = append(lengths, words.Count(n))
		} else if n > 0 {
			limits = []words.Message{words.New("sandwich.tooShort", "count", words.Count(n), "total", most)}
		}
	}
	high := digitsum.Max(w.crusts())
	switch {
	case c.Value == 0:
		w.Say("sandwich.empty", "constraint", c, "high", high)
	case len(lengths) == 0:
		w.Say("sandwich.impossible", "constraint", c, "high", high, "total", c.Value)
	default:
		w.saySandwichTotal(c)
		if len(limits) > 0 {
			w.Say("sandwich.limits", "limits", limits)
		}
		w.Say("sandwich.lengths", "count", lengths[len(lengths)-1], "lengths", lengths)
	}
	return len(lengths) > 0
}

func (w *Draft) saySandwichTotal(c sudoku.Constraint) {
	fillings := w.layout.Digits() &^ w.crusts()
	w.Say("sandwich.total", "constraint", c, "high", digitsum.Max(w.crusts()), "total", c.Value, "low", fillings.Min(), "top", digitsum.Max(fillings))
}

func (w *Draft) xSumLength() {
	c := w.step.Constraints[0]
	w.lookAtClue(c)
	w.Marks.AddCell(RoleSecond, c.Cells...)
	w.draw(RoleCore, logic.Part{Cells: c.Cells[:1], Digits: w.layout.Digits()})
	w.Say("xSum.rule", "constraint", c, "cell", c.Cells[0], "total", c.Value)
	w.sayWrongLengths(c, w.removedDigits())
	w.sayUnsuitedCases(w.outsideCases(logic.RoleExcluded))
}

// sayWrongLengths rules out those first digits of an X-sum for which the step has no case.
func (w *Draft) sayWrongLengths(c sudoku.Constraint, digits sudoku.DigitSet) {
	for _, pivot := range w.parts(logic.RolePivot) {
		digits &^= pivot.Digits
	}
	var tooFew, tooMany []words.Message
	for x := range digits.All() {
		least, most := digitsum.Range(w.layout.Digits().Without(x), int(x)-1)
		if int(x)+most < c.Value {
			tooFew = append(tooFew, words.New("xSum.reach", "total", int(x)+most, "digit", x))
		} else {
			tooMany = append(tooMany, words.New("xSum.reach", "total", int(x)+least, "digit", x))
		}
	}
	if len(tooFew) > 0 {
		w.Say("xSum.tooFew", "reaches", tooFew)
	}
	if len(tooMany) > 0 {
		w.Say("xSum.tooMany", "reaches", tooMany)
	}
}

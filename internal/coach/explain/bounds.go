package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// bound says that a cell is at least, or at most, a digit.
func bound(role logic.Role, c sudoku.Cell, d sudoku.Digit) words.Message {
	if role == logic.RoleAtLeast {
		return words.New("bound.atLeast", "cell", c, "digit", d)
	}
	return words.New("bound.atMost", "cell", c, "digit", d)
}

// boundsOf words a list of bounds, as far as they are digits of the grid.
func (w *Draft) boundsOf(parts []logic.Part) (phrases []words.Message) {
	for _, part := range parts {
		if part.Digits&w.layout.Digits() == 0 {
			return append(phrases, canOnlyBe(0, part.Cells[0]))
		}
		phrases = append(phrases, bound(part.Role, part.Cells[0], part.Digits.Min()))
	}
	return phrases
}

func (w *Draft) thermoBounds() {
	w.lookAtRules()
	w.Say("thermo.rises", "constraint", w.step.Constraints[0])
	for _, role := range []logic.Role{logic.RoleAtLeast, logic.RoleAtMost} {
		if chain := w.parts(role); len(chain) > 0 {
			w.sayThermoChain(chain)
		}
	}
	if len(w.parts(logic.RoleAtLeast)) > 0 && len(w.parts(logic.RoleAtMost)) > 0 && w.narrowedCells().Len() > 1 {
		var left []words.Message
		for _, c := range w.step.Constraints[0].Cells {
			if lost := w.lostBy(c); lost != 0 && lost != w.position.Candidates(c) {
				left = append(left, words.New("digitsIn", "digits", anyOf(w.position.Candidates(c)&^lost), "place", c))
			}
		}
		if len(left) > 0 {
			w.Say("thermo.left", "left", left)
		}
	}
}

// sayThermoChain follows a bound from cell to cell. It starts a new sentence wherever a
// cell's candidates push the bound on by more than one.
func (w *Draft) sayThermoChain(chain []logic.Part) {
	role, first := chain[0].Role, chain[0].Cells[0]
	var cause words.Message
	switch {
	case w.isFilled(first) || slices.Contains(w.part(logic.RoleCore).Cells, first):
		cause, chain = w.extremeOf(role, first, chain[0].Digits.Min()), chain[1:]
	case role == logic.RoleAtLeast:
		cause = words.New("thermo.fromBulb")
	default:
		cause = words.New("thermo.fromTip")
	}
	for start, end := 0, 1; end <= len(chain); end++ {
		if end < len(chain) && (chain[end].Digits == chain[end-1].Digits<<1 || chain[end].Digits == chain[end-1].Digits>>1) {
			continue
		}
		w.Say("source.so", "cause", cause, "effect", w.boundsOf(chain[start:end]))
		if end < len(chain) {
			reached := chain[end].Digits.Min() + 1
			if role == logic.RoleAtLeast {
				reached -= 2
			}
			cause = words.New("thermo.leaves", "bound", w.extremeOf(role, chain[end-1].Cells[0], reached))
		}
		start = end
	}
}

// extremeOf says that d is the lowest, or highest, that a cell can be.
func (w *Draft) extremeOf(role logic.Role, c sudoku.Cell, d sudoku.Digit) words.Message {
	switch {
	case w.isFilled(c):
		return w.holding(c)
	case role == logic.RoleAtLeast:
		return words.New("bound.lowest", "cell", c, "digit", d)
	}
	return words.New("bound.highest", "cell", c, "digit", d)
}

func (w *Draft) greaterCount() {
	others := sudoku.CellsOf(slices.Concat(w.part(logic.RoleCore).Cells, w.part(logic.RolePivot).Cells)...)
	limit := w.step.Pattern[len(w.step.Pattern)-1]
	cell, count := limit.Cells[0], words.Count(others.Len())
	w.Look = words.New("pair.lookAround", "cell", cell)
	w.Focus.AddCell(RoleCore, cell)
	w.drawSources()
	if limit.Role == logic.RoleAtLeast {
		w.Say("bound.above", "cell", cell, "others", others)
		w.Say("bound.lowestOf", "count", count, "house", w.step.Base[0], "digits", w.step.Digits)
	} else {
		w.Say("bound.below", "cell", cell, "others", others)
		w.Say("bound.highestOf", "count", count, "house", w.step.Base[0], "digits", w.step.Digits)
	}
	w.Say("inner.places", "fact", w.boundsOf([]logic.Part{limit}))
}

func (w *Draft) betweenBounds() {
	line, allowed := w.step.Constraints[0], w.part(logic.RoleAllowed)
	w.lookAtRules()
	w.Say("between.states", "constraint", line)
	var ends []words.Message
	for _, c := range slices.Concat(w.part(logic.RolePivot).Cells, w.part(logic.RoleCore).Cells) {
		ends = append(ends, w.holding(c))
	}
	if len(ends) == 0 {
		w.Say("between.noExtremes", "digits", w.layout.Digits()&^allowed.Digits)
		return
	}
	w.Say("source.so", "cause", ends, "effect", canOnlyBe(allowed.Digits, allowed.Cells...))
}

func (w *Draft) betweenEnds() {
	w.lookAtRules()
	w.Say("between.states", "constraint", w.step.Constraints[0])
	w.sayEndAs(words.New("between.low"), w.parts(logic.RoleAtMost)[0], digitsum.Max)
	w.sayEndAs(words.New("between.high"), w.parts(logic.RoleAtLeast)[0], sudoku.DigitSet.Min)
}

// sayEndAs says how far an end of a between line can go as its low end, or its high one.
func (w *Draft) sayEndAs(side words.Message, limit logic.Part, extreme func(sudoku.DigitSet) sudoku.Digit) {
	line, end, other := w.step.Constraints[0].Cells, limit.Cells[0], limit.Cells[1]
	cause := w.extremeOf(limit.Role, other, extreme(w.optionsOf(other)))
	if len(limit.Cells) > 2 {
		far := limit.Cells[2]
		order := words.New("between.innerAbove", "inner", other, "far", far)
		if limit.Role == logic.RoleAtMost {
			order = words.New("between.innerBelow", "inner", other, "far", far)
		}
		facts := []words.Message{w.extremeOf(limit.Role, far, extreme(w.optionsOf(far))), w.holding(other)}
		w.Say("between.blocked", "cell", end, "side", side, "order", order, "facts", facts)
		return
	}
	if isEnd := other == line[0] || other == line[len(line)-1]; isEnd {
		cause = words.New("between.room", "cause", cause, "cells", w.part(logic.RoleSet).Cells)
	}
	if limit.Digits == 0 {
		w.Say("between.cannotBe", "cause", cause, "cell", end, "side", side)
		return
	}
	w.Say("between.asEnd", "cause", cause, "side", side, "bound", w.boundsOf([]logic.Part{limit}))
}

func (w *Draft) skylineEdge() {
	clue := w.step.Constraints[0]
	w.lookAtRules()
	if len(w.step.Placements) > 0 {
		w.Say("skyline.one", "constraint", clue, "digit", w.step.Placements[0].Digit)
		return
	}
	w.Say("skyline.states", "constraint", clue, "count", words.Count(clue.Value))
	for _, limit := range w.parts(logic.RoleAtMost) {
		place := slices.Index(clue.Cells, limit.Cells[0]) + 1
		w.Say("skyline.behind", "cell", limit.Cells[0], "seen", words.Count(place), "count", words.Count(clue.Value-place),
			"bound", w.boundsOf([]logic.Part{limit}))
	}
}

func (w *Draft) skylineCount() {
	clue, cell := w.step.Constraints[0], w.step.Eliminations[0].Cell
	w.lookAtRules()
	w.Say("skyline.states", "constraint", clue, "count", words.Count(clue.Value))
	if digits := w.part(logic.RoleAtMost).Digits; digits != 0 {
		w.Say("skyline.tooFew", "digits", anyOf(digits), "cell", cell, "count", words.Count(clue.Value))
	}
	if digits := w.part(logic.RoleAtLeast).Digits; digits != 0 {
		w.Say("skyline.tooMany", "digits", anyOf(digits), "cell", cell, "count", words.Count(clue.Value))
	}
	if digits := w.part(logic.RoleExcluded).Digits; digits != 0 {
		w.Say("skyline.noWay", "digits", anyOf(digits), "cell", cell, "count", words.Count(clue.Value))
	}
}

package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// arrowBounds is fromEquation, or else the limit on a pill's digits.
func (w *Draft) arrowBounds() {
	if len(w.step.Sums) > 0 {
		w.fromEquation()
		return
	}
	w.lookAtClue(w.step.Constraints[0])
	w.drawSums()
	w.Say("bounds.pill", "constraint", w.step.Constraints[0], "cells", w.part(logic.RoleCore).Cells)
}

// boundOf says that something is at most some amount, or else at least.
func boundOf(isAtMost bool, cells []sudoku.Cell, amount any) words.Message {
	if isAtMost {
		return words.New("bounds.atMost", "cells", added(cells), "amount", amount)
	}
	return words.New("bounds.atLeast", "cells", added(cells), "amount", amount)
}

// sayBounds takes the other groups to their extremes, and then the core's other cells.
func (w *Draft) sayBounds(open equation, core logic.Sum) {
	isAtMost := w.step.Form == logic.FormAtMost
	w.sayExtremes(open, core, isAtMost, core.Totals[0])
	if len(core.Cells) > 1 {
		w.sayCellBounds(core, isAtMost)
	}
}

// sayExtremes shows that the core's total is at most a limit, or else at least.
func (w *Draft) sayExtremes(open equation, core logic.Sum, isAtMost bool, limit int) {
	others := sumsOf(w.step, logic.RoleSet)
	if len(others) == 0 {
		return
	}
	if w.step.Technique == logic.CombinedSums && slices.ContainsFunc(open.terms, func(t term) bool { return abs(t.weight) > 1 }) {
		w.Say("combined.layers")
	}
	var extremes []words.Message
	for _, other := range others {
		isOpposite := other.Weight*core.Weight < 0
		extremes = append(extremes, boundOf(isAtMost == isOpposite, other.Cells, totalOf(other.Combinations[0])))
	}
	for some := range slices.Chunk(extremes, maxExtremes) {
		w.Say("bounds.extremes", "extremes", some)
	}
	w.Say("bounds.so", "bound", boundOf(isAtMost, core.Cells, workedLimit(open, core, others, limit)))
}

// maxExtremes is the most groups that one sentence bounds.
const maxExtremes = 4

// workedLimit writes the core's limit, with the subtraction that gives it where that is a simple one.
func workedLimit(open equation, core logic.Sum, others []logic.Sum, limit int) any {
	var plus, minus []any
	add := func(n int) {
		if n > 0 {
			plus = append(plus, n)
		} else if n < 0 {
			minus = append(minus, -n)
		}
	}
	add(core.Weight * open.total)
	for _, other := range others {
		add(-core.Weight * other.Weight * other.Totals[0])
	}
	if abs(core.Weight) != 1 || len(plus) == 0 || len(plus)+len(minus) == 1 {
		return limit
	}
	return worked(plus, minus, limit)
}

// sayCellBounds bounds each cell that loses digits by the extreme of the group's other cells.
func (w *Draft) sayCellBounds(core logic.Sum, isAtMost bool) {
	extremeOf := digitsum.Highest
	if isAtMost {
		extremeOf = digitsum.Lowest
	}
	var extremes []sudoku.DigitSet
	victims := map[sudoku.DigitSet][]sudoku.Cell{}
	for _, c := range core.Cells {
		if w.lostBy(c) == 0 {
			continue
		}
		extreme, _ := extremeOf(w.candidatesOf(without(core.Cells, c)))
		if !slices.Contains(extremes, extreme) {
			extremes = append(extremes, extreme)
		}
		victims[extreme] = append(victims[extreme], c)
	}
	for _, extreme := range extremes {
		cells, left := victims[extreme], core.Totals[0]-digitsum.Of(extreme)
		others := words.Count(len(core.Cells) - 1)
		switch {
		case len(cells) == 1:
			w.Say("bounds.leaves", "others", boundOf(!isAtMost, without(core.Cells, cells[0]), totalOf(extreme)), "bound", boundOf(isAtMost, cells, left))
		case isAtMost:
			w.Say("bounds.eachAtMost", "count", others, "cells", cells, "others", totalOf(extreme), "left", left)
		default:
			w.Say("bounds.eachAtLeast", "count", others, "cells", cells, "others", totalOf(extreme), "left", left)
		}
	}
}

// maxWays is the most ways of meeting an equation that a sentence spells out.
const maxWays = 3

// sayRepeats shows that each way to meet the equation with a lost candidate repeats a digit.
func (w *Draft) sayRepeats(open equation) {
	for _, lost := range w.step.Eliminations {
		var ways, pairs []words.Message
		var blamed []logic.Part
		digits := map[sudoku.Cell]sudoku.Digit{lost.Cell: lost.Digit}
		repeats := func(pair logic.Part) bool { return digits[pair.Cells[0]] == digits[pair.Cells[1]] }
		w.eachWay(open.terms, open.total, digits, func() {
			if len(ways) <= maxWays {
				ways = append(ways, open.filledWith(func(c sudoku.Cell) sudoku.Digit { return digits[c] }))
			}
			if all := w.parts(logic.RoleRestricted); !slices.ContainsFunc(blamed, repeats) {
				pair := all[slices.IndexFunc(all, repeats)]
				blamed, pairs = append(blamed, pair), append(pairs, words.New("repeat.pair", "cells", pair.Cells))
			}
		})
		switch {
		case len(ways) == 0:
			w.Say("repeat.noWay", "candidate", lost)
		case len(ways) <= maxWays:
			w.Say("repeat.ways", "ways", ways, "candidate", lost, "pairs", pairs)
		default:
			w.Say("repeat.everyWay", "candidate", lost, "pairs", pairs)
		}
	}
}

// eachWay visits each way to give the terms candidates that make the total, whether or
// not they repeat. A cell that is in digits already keeps its digit.
func (w *Draft) eachWay(terms []term, total int, digits map[sudoku.Cell]sudoku.Digit, visit func()) {
	if len(terms) == 0 {
		if total == 0 {
			visit()
		}
		return
	}
	t := terms[0]
	if d, isSet := digits[t.cell]; isSet {
		w.eachWay(terms[1:], total-t.weight*int(d), digits, visit)
		return
	}
	for d := range w.position.Candidates(t.cell).All() {
		digits[t.cell] = d
		w.eachWay(terms[1:], total-t.weight*int(d), digits, visit)
	}
	delete(digits, t.cell)
}

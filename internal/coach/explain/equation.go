package explain

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// onSums is the premises of a proof about sums.
func onSums(layout *sudoku.Layout, step logic.Step) (premises []Premise) {
	// The last cell of a sum gets its digit by subtraction, whatever candidates it has.
	fillsLastCell := len(step.Sums) > 0 && step.Form == "" && len(step.Placements) > 0
	for _, part := range step.Pattern {
		switch {
		case part.Role == logic.RoleLocked:
			premises = append(premises, inHouses(part.Digits, step.Cover...))
		case part.Role == logic.RoleCore && fillsLastCell:
		default:
			premises = append(premises, inCells(layout, part.Cells...))
		}
	}
	for _, sum := range sumsOf(step, logic.RoleFilled) {
		premises = append(premises, inCells(layout, sum.Cells...))
	}
	// These have filled cells that matter, and are in no equation.
	own, others := splitConstraints(step)
	for _, c := range own {
		if c.Rule == sudoku.RuleSandwich || c.Rule == sudoku.RuleXSum {
			premises = append(premises, inCells(layout, c.Cells...))
		}
	}
	for _, c := range others {
		premises = append(premises, inCells(layout, c.Cells...))
	}
	return premises
}

func sumsOf(step logic.Step, role logic.Role) []logic.Sum {
	return slices.DeleteFunc(slices.Clone(step.Sums), func(sum logic.Sum) bool { return sum.Role != role })
}

// splitConstraints tells the constraints that a step's equation comes from, from the cages that it calls on.
func splitConstraints(step logic.Step) (own, others []sudoku.Constraint) {
	n := len(step.Constraints)
	for _, sum := range step.Sums {
		if isCalledCage := sum.Weight == 0 && len(sum.Totals) > 0 && n > 0 && step.Constraints[n-1].Rule == sudoku.RuleCage; isCalledCage {
			n--
		}
	}
	return step.Constraints[:n], step.Constraints[n:]
}

// fromEquation explains any step that reasons from an equation.
func (w *Draft) fromEquation() {
	w.drawSums()
	e := w.equation()
	switch {
	case w.step.Technique == logic.CombinedSums:
		w.sayCombined(e)
	case len(w.step.Base) > 0:
		e = w.sayRuleOf45(e)
	default:
		w.sayClue(e)
	}
	core := w.step.Sums[0]
	if w.step.Form == "" {
		w.sayLastCell(e, core)
		return
	}
	if open := e.withoutFilled(w.grid); !e.isPlain(w.grid) {
		w.Say("sum.so", "equation", open.message(w.grid))
	}
	switch w.step.Form {
	case logic.FormAtMost, logic.FormAtLeast:
		w.sayBounds(e.withoutFilled(w.grid), core)
	case logic.FormRepeat:
		w.sayRepeats(e.withoutFilled(w.grid))
	default:
		w.sayCombinations(e.withoutFilled(w.grid), core)
	}
}

func (w *Draft) drawSums() {
	for _, sum := range sumsOf(w.step, logic.RoleFilled) {
		w.Marks.AddCell(RoleCore, sum.Cells...)
	}
	w.draw(RoleExtra, w.parts(logic.RoleExcluder)...)
	w.draw(RoleSecond, w.parts(logic.RoleSet)...)
	w.draw(RoleCore, w.parts(logic.RoleCore)...)
}

// lookAtClue sends the player to a constraint.
func (w *Draft) lookAtClue(c sudoku.Constraint) {
	w.Look = words.New("look.place", "place", c)
	w.Focus.AddCell(RoleCore, slices.Concat(c.Circle, c.Cells)...)
}

// sayClue states the equation of one constraint.
func (w *Draft) sayClue(e equation) {
	c, stated := w.step.Constraints[0], e.message(w.grid)
	w.lookAtClue(c)
	switch {
	case c.Rule == sudoku.RuleCage && c.Value == 0:
		w.Say("sum.fullCage", "constraint", c, "equation", stated)
	case c.Rule == sudoku.RuleArrow && len(c.Circle) > 1:
		w.Say("sum.pill", "constraint", c, "equation", stated)
	case c.Rule == sudoku.RuleZipper && len(c.Cells)%2 == 1:
		w.Say("sum.zipperMiddle", "constraint", c, "equation", stated)
	case c.Rule == sudoku.RuleRegionSum:
		w.Say("sum.stretches", "constraint", c, "block", BoxOf(w.layout, 0).Kind(), "equation", stated)
	case c.Rule == sudoku.RuleSandwich:
		crusts := slices.DeleteFunc(slices.Clone(c.Cells), func(cell sudoku.Cell) bool { return !w.crusts().Has(w.grid.Get(cell)) })
		w.Marks.AddCell(RoleCore, crusts...)
		w.Say("sum.filling", "constraint", c, "crusts", crusts, "equation", stated)
	case c.Rule == sudoku.RuleXSum:
		x := w.grid.Get(c.Cells[0])
		w.Marks.AddCell(RoleCore, c.Cells[0])
		w.Say("sum.firstDigits", "constraint", c, "digit", x, "count", words.Count(x), "left", e.total, "equation", stated)
	default:
		w.Say("sum.clue", "constraint", c, "equation", stated)
	}
}

func (w *Draft) sayLastCell(e equation, core logic.Sum) {
	cell := core.Cells[0]
	if len(w.step.Placements) == 0 {
		w.Say("sum.lastImpossible", "cell", cell)
		return
	}
	if !e.isPlain(w.grid) || core.Weight*core.Weight != 1 {
		w.Say("sum.last", "cell", cell, "digit", w.step.Placements[0].Digit)
	}
}

// equation says that its terms add up to the total.
type equation struct {
	terms []term
	total int
}

type term struct {
	cell   sudoku.Cell
	weight int
}

// equation returns the step's, with the terms in reading order but for a pill's.
func (w *Draft) equation() equation {
	e := equation{total: w.step.Total}
	for _, sum := range w.step.Sums {
		for _, c := range sum.Cells {
			if i := slices.IndexFunc(e.terms, func(t term) bool { return t.cell == c }); i >= 0 {
				e.terms[i].weight += sum.Weight
			} else if sum.Weight != 0 {
				e.terms = append(e.terms, term{c, sum.Weight})
			}
		}
	}
	slices.SortFunc(e.terms, func(a, b term) int {
		return cmp.Or(cmp.Compare(b.weight*b.weight, a.weight*a.weight), cmp.Compare(a.cell, b.cell))
	})
	return e
}

// withoutFilled moves the digits placed into the total.
func (e equation) withoutFilled(grid sudoku.Grid) equation {
	open := equation{total: e.total}
	for _, t := range e.terms {
		if d := grid.Get(t.cell); d != sudoku.Blank {
			open.total -= t.weight * int(d)
		} else {
			open.terms = append(open.terms, t)
		}
	}
	return open
}

// isPlain reports whether the equation shows at most one number, so that it cannot be made simpler.
func (e equation) isPlain(grid sudoku.Grid) bool {
	numbers := 0
	for _, t := range e.terms {
		if grid.Get(t.cell) != sudoku.Blank {
			numbers += t.weight * t.weight // a multiple is worth working out
		}
	}
	return numbers == 0 || numbers == 1 && e.total == 0
}

// message writes the equation without a minus sign, and with its digit for each filled cell.
func (e equation) message(grid sudoku.Grid) words.Message {
	return e.filledWith(grid.Get)
}

func (e equation) filledWith(digitOf func(sudoku.Cell) sudoku.Digit) words.Message {
	sign := -1
	if slices.ContainsFunc(e.terms, func(t term) bool { return t.weight > 0 }) {
		sign = 1
	}
	var left, right []any
	for _, t := range e.terms {
		var item any = t.cell
		if d := digitOf(t.cell); d != sudoku.Blank {
			item = d
		}
		if times := max(t.weight, -t.weight); times > 1 {
			item = words.New("sum.times", "times", times, "item", item)
		}
		if sign*t.weight > 0 {
			left = append(left, item)
		} else {
			right = append(right, item)
		}
	}
	switch total := sign * e.total; {
	case total > 0 || len(right) == 0:
		right = append(right, total)
	case total < 0:
		left = append(left, -total)
	}
	return words.New("sum.equation", "left", left, "right", right)
}

// added writes cells as a sum: r1c1 + r1c2.
func added(cells []sudoku.Cell) words.Message { return words.New("sum.cells", "cells", cells) }

// worked writes an addition or subtraction and its result: 12 + 3 − 5 = 10.
func worked(plus, minus []any, result int) words.Message {
	if len(minus) == 0 {
		return words.New("sum.added", "plus", plus, "total", result)
	}
	return words.New("sum.subtracted", "plus", plus, "minus", minus, "total", result)
}

// spelt writes combinations as sums: 1+2+4.
func spelt(combinations ...sudoku.DigitSet) (list []words.Message) {
	for _, digits := range combinations {
		list = append(list, words.New("sum.combination", "digits", digits))
	}
	return list
}

// totalOf writes a combination's total, with its digits if it has several: 7 (1+2+4).
func totalOf(combination sudoku.DigitSet) words.Message {
	return words.New("sum.totalOf", "digits", combination, "total", digitsum.Of(combination))
}

// inRuns writes rising numbers, with each run of more than three as "5 to 9".
func inRuns(numbers []int) (list []any) {
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		if n > 3 {
			list = append(list, words.New("sum.run", "least", numbers[0], "most", numbers[n-1]))
		} else {
			list, n = append(list, numbers[0]), 1
		}
		numbers = numbers[n:]
	}
	return list
}

// candidatesOf returns the candidates of each of the cells.
func (w *Draft) candidatesOf(cells []sudoku.Cell) (candidates []sudoku.DigitSet) {
	for _, c := range cells {
		candidates = append(candidates, w.position.Candidates(c))
	}
	return candidates
}

func without(cells []sudoku.Cell, c sudoku.Cell) []sudoku.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(other sudoku.Cell) bool { return other == c })
}

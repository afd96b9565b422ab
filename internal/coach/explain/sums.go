package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// onSums is the premises of a proof about sums.
func onSums(layout *sudoku.Layout, step logic.Step) (premises []Premise) {
	for _, part := range step.Pattern {
		switch {
		case part.Role == logic.RoleLocked:
			premises = append(premises, inHouses(part.Digits, step.Cover...))
		case part.Role == logic.RoleCore && fillsLastCell(step):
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

// fillsLastCell reports whether a step gets a digit by subtraction, whatever candidates its cell has.
func fillsLastCell(step logic.Step) bool {
	return len(step.Sums) > 0 && step.Form == "" && len(step.Placements) > 0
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
	open := e.withoutFilled(w.grid)
	if !e.isPlain(w.grid) {
		w.Say("sum.so", "equation", open.message(w.grid))
	}
	switch w.step.Form {
	case logic.FormAtMost, logic.FormAtLeast:
		w.sayBounds(open, core)
	case logic.FormRepeat:
		w.sayRepeats(open)
	default:
		w.sayCombinations(open, core)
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
	if !e.isPlain(w.grid) || abs(core.Weight) != 1 {
		w.Say("sum.last", "cell", cell, "digit", w.step.Placements[0].Digit)
	}
}

package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// maxNamedCovers is the most cages that a sentence names one by one.
const maxNamedCovers = 4

// sayRuleOf45 derives an equation from the total of some houses, and returns it as it was last stated.
func (w *Draft) sayRuleOf45(e equation) equation {
	houses, houseTotal := w.step.Base, digitsum.Of(w.layout.Digits())
	w.Look = words.New("rule45.look", "houses", houses)
	w.Focus.AddHouse(RoleBase, houses...)
	whole := len(houses) * houseTotal
	w.Say("rule45.houses", "houses", houses, "count", len(houses), "highest", sudoku.Digit(w.layout.Size()), "each", houseTotal, "total", whole)

	covers, _ := splitConstraints(w.step)
	w.drawCovers(covers)
	covered := w.sayCovers(covers)
	area := inHouses(0, houses...).Cells
	if innies, outies := e.inniesAndOuties(area); len(innies)+len(outies) < len(e.terms) || slices.ContainsFunc(covers, isArrow) {
		w.Say("rule45.cancel", "equation", e.message(w.grid))
		return e
	}
	covered = w.sayFilled(e, covered)
	e = e.withoutFilled(w.grid)
	difference := words.New("rule45.difference", "more", max(whole, covered), "less", min(whole, covered), "difference", abs(e.total))
	switch innies, outies := e.inniesAndOuties(area); {
	case len(outies) == 0:
		w.Say("rule45.innies", "innies", innies, "difference", words.New("rule45.difference", "more", whole, "less", covered, "difference", e.total))
	case len(innies) == 0:
		w.Say("rule45.outies", "outies", outies, "difference", words.New("rule45.difference", "more", covered, "less", whole, "difference", -e.total))
	default:
		w.Say("rule45.both", "innies", innies, "outies", outies)
		w.Say("rule45.differ", "difference", difference, "equation", e.message(w.grid))
	}
	return e
}

// sayFilled corrects the total that is covered for the innies and outies that are filled, and returns it.
func (w *Draft) sayFilled(e equation, covered int) int {
	var inside, outside []sudoku.Cell
	plus, minus := []any{covered}, []any{}
	for _, t := range e.terms {
		d := w.grid.Get(t.cell)
		covered += t.weight * int(d)
		switch {
		case d == sudoku.Blank:
		case t.weight > 0:
			inside, plus = append(inside, t.cell), append(plus, d)
		default:
			outside, minus = append(outside, t.cell), append(minus, d)
		}
	}
	switch total := worked(plus, minus, covered); {
	case len(inside) > 0 && len(outside) > 0:
		w.Say("rule45.filledBoth", "inside", inside, "outside", outside, "total", total)
	case len(inside) > 0:
		w.Say("rule45.filledInside", "inside", inside, "total", total)
	case len(outside) > 0:
		w.Say("rule45.filledOutside", "outside", outside, "total", total)
	}
	return covered
}

func isArrow(c sudoku.Constraint) bool { return c.Rule == sudoku.RuleArrow }

// drawCovers tints the cells of the clues, other than those of the equation.
func (w *Draft) drawCovers(covers []sudoku.Constraint) {
	for _, cover := range covers {
		for _, c := range cover.Cells {
			if !slices.ContainsFunc(w.Marks.Cells, func(mark CellMark) bool { return mark.Cell == c }) {
				w.Marks.AddCell(RoleFirst, c)
			}
		}
	}
}

// sayCovers adds up the clues that cover the houses, and returns their total.
func (w *Draft) sayCovers(covers []sudoku.Constraint) (covered int) {
	covers = slices.SortedStableFunc(slices.Values(covers), func(a, b sudoku.Constraint) int {
		return int(slices.Min(a.Cells) - slices.Min(b.Cells))
	})
	var arrows, fixed []sudoku.Constraint
	var totals []any
	for _, c := range covers {
		if isArrow(c) {
			arrows = append(arrows, c)
			continue
		}
		fixed, totals = append(fixed, c), append(totals, w.totalOfClue(c))
		covered += w.totalOfClue(c)
	}
	allCages := !slices.ContainsFunc(fixed, func(c sudoku.Constraint) bool { return c.Rule != sudoku.RuleCage })
	switch {
	case len(fixed) > maxNamedCovers && allCages:
		w.Say("rule45.cages", "count", words.Count(len(fixed)), "totals", totals, "total", covered)
	case len(fixed) > 0:
		w.Say("rule45.covers", "covers", fixed, "totals", totals, "total", covered)
	}
	if len(arrows) > 0 {
		w.Say("rule45.arrows", "arrows", arrows)
	}
	return covered
}

func (w *Draft) totalOfClue(c sudoku.Constraint) int {
	switch {
	case c.Rule == sudoku.RuleX:
		return rule.XTotal
	case c.Rule == sudoku.RuleV:
		return rule.VTotal
	case c.Rule == sudoku.RuleCage && c.Value == 0:
		return digitsum.Of(w.layout.Digits())
	}
	return c.Value
}

// inniesAndOuties sorts the equation's cells by whether they lie in an area. It leaves out
// those that are covered twice, or that an arrow counts.
func (e equation) inniesAndOuties(area sudoku.CellSet) (innies, outies []sudoku.Cell) {
	for _, t := range e.terms {
		switch {
		case area.Has(t.cell) && t.weight == 1:
			innies = append(innies, t.cell)
		case !area.Has(t.cell) && t.weight == -1:
			outies = append(outies, t.cell)
		}
	}
	return innies, outies
}

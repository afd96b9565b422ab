package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// outsideCase is one choice of a sandwich's crusts, or of an X-sum's first digit.
type outsideCase struct {
	supposed words.Message
	pivot    logic.Part
	// run is the cells that are added up, and rest the line's others but for the pivot.
	run  logic.Sum
	rest []sudoku.Cell
	// runOptions and restOptions are what each of those may hold in this case, and digits what they share out.
	runOptions, restOptions []sudoku.DigitSet
	digits                  sudoku.DigitSet
}

// outsideCases returns the step's cases that have a role. Two that only swap the crusts count as one.
func (w *Draft) outsideCases(role logic.Role) (cases []outsideCase) {
	for i, pivot := range w.parts(logic.RolePivot) {
		run, marked := w.step.Sums[i], sudoku.CellsOf(pivot.Cells...)
		isSame := func(other outsideCase) bool {
			return other.pivot.Digits == pivot.Digits && sudoku.CellsOf(other.pivot.Cells...) == marked
		}
		if run.Role != role || slices.ContainsFunc(cases, isSame) {
			continue
		}
		supposed := words.New("sandwich.case", "cells", marked)
		if len(pivot.Cells) == 1 {
			supposed = words.New("xSum.case", "digit", pivot.Digits.Min(), "cell", pivot.Cells[0])
		}
		rest := slices.DeleteFunc(slices.Clone(w.step.Constraints[0].Cells), func(c sudoku.Cell) bool {
			return slices.Contains(run.Cells, c) || marked.Has(c)
		})
		digits := w.layout.Digits() &^ pivot.Digits
		cases = append(cases, outsideCase{supposed, pivot, run, rest, w.optionsIn(run.Cells, digits), w.optionsIn(rest, digits), digits})
	}
	return cases
}

// optionsIn returns which of some digits each of the cells may hold.
func (w *Draft) optionsIn(cells []sudoku.Cell, digits sudoku.DigitSet) (options []sudoku.DigitSet) {
	for _, c := range cells {
		options = append(options, w.optionsOf(c)&digits)
	}
	return options
}

// combinations returns those that the run's options, taken together, offer for its total.
func (c *outsideCase) combinations() []sudoku.DigitSet {
	return combinationsOf(digitsum.Union(c.runOptions), len(c.runOptions), c.run.Totals)
}

func (w *Draft) sayUnsuitedCases(cases []outsideCase) {
	for i := range cases {
		if i == maxListed-1 && len(cases) > maxListed {
			w.Say("outside.likewise", "count", words.Count(len(cases)-i))
			return
		}
		w.sayUnsuited(&cases[i])
	}
}

// sayUnsuited says why a case does not suit the candidates.
func (w *Draft) sayUnsuited(c *outsideCase) {
	total, all := c.run.Totals[0], c.combinations()
	lowest, canDiffer := digitsum.Lowest(c.runOptions)
	highest, _ := digitsum.Highest(c.runOptions)
	fitting := slices.DeleteFunc(slices.Clone(all), func(digits sudoku.DigitSet) bool { return !digitsum.Fits(c.runOptions, digits) })

	var reason words.Message
	switch {
	case !canDiffer:
		w.Say("outside.noDigits", "case", c.supposed, "cells", c.run.Cells)
		return
	case len(c.run.Cells) == 0:
		w.Say("outside.noDigits", "case", c.supposed, "cells", c.rest)
		return
	case digitsum.Of(lowest) > total:
		reason = words.New("outside.atLeast", "amount", totalOf(lowest))
	case digitsum.Of(highest) < total:
		reason = words.New("outside.atMost", "amount", totalOf(highest))
	case len(fitting) == 0 && len(all) == 1:
		misfit, _ := w.misfit(c.run.Cells, c.runOptions, all[0])
		reason = words.New("outside.misfit", "combinations", spelt(all...), "reason", misfit)
	case len(fitting) == 0:
		reason = words.New("outside.cannot", "count", len(c.run.Cells))
	case len(fitting) == 1:
		others := c.digits &^ fitting[0]
		misfit, _ := w.misfit(c.rest, c.restOptions, others)
		reason = words.New("outside.restMisfit", "combinations", spelt(fitting...), "digits", others, "reason", misfit)
	default:
		reason = words.New("outside.starvesRest", "combinations", shortList(fitting), "cells", c.rest)
	}
	w.Say("outside.unsuited", "case", c.supposed, "cells", added(c.run.Cells), "total", total, "reason", reason)
}

// outsideSum explains what a sandwich or an X-sum says of the cells that do not decide it.
func (w *Draft) outsideSum() {
	cases := w.outsideCases(logic.RoleSet)
	if len(cases) == 0 {
		w.fromEquation()
		return
	}
	clue := w.step.Constraints[0]
	w.lookAtClue(clue)
	w.sayCasesLeft(clue, cases)
	for i := range cases {
		w.Marks.AddCell(RoleSecond, cases[i].run.Cells...)
		w.sayCase(&cases[i])
	}
	for i, pivot := range w.parts(logic.RolePivot) {
		if w.step.Sums[i].Role == logic.RoleSet {
			w.draw(RoleCore, pivot)
		}
	}
	w.Say("outside.leaves", "count", len(cases), "left", w.digitsLeft(clue.Cells))
}

// sayCasesLeft goes from the clue, past the cases that fail, to the number of those that are left.
func (w *Draft) sayCasesLeft(clue sudoku.Constraint, cases []outsideCase) {
	isDecided := sudoku.CellsOf(cases[0].pivot.Cells...).Within(w.grid.Filled())
	switch {
	case clue.Rule == sudoku.RuleXSum:
		w.Say("xSum.rule", "constraint", clue, "cell", clue.Cells[0], "total", clue.Value)
	case isDecided && clue.Value > 0:
		w.saySandwichTotal(clue)
	default:
		w.sayFillingLengths(clue)
	}
	if isDecided {
		return
	}
	if clue.Rule == sudoku.RuleXSum {
		w.Say("xSum.choices", "digits", w.position.Candidates(clue.Cells[0]), "cell", clue.Cells[0])
		w.sayWrongLengths(clue, w.position.Candidates(clue.Cells[0]))
	} else {
		high := digitsum.Max(w.crusts())
		w.Say("sandwich.choices", "lows", w.cellsAllowing(1, clue.Cells), "high", high, "highs", w.cellsAllowing(high, clue.Cells))
	}
	w.sayUnsuitedCases(w.outsideCases(logic.RoleExcluded))
	w.Say("outside.cases", "count", words.Count(len(cases)))
}

// cellsAllowing returns those of the cells that hold a digit, or have it as a candidate.
func (w *Draft) cellsAllowing(d sudoku.Digit, cells []sudoku.Cell) (allowing sudoku.CellSet) {
	for _, c := range cells {
		if w.optionsOf(c).Has(d) {
			allowing = allowing.With(c)
		}
	}
	return allowing
}

// sayCase tells what a case leaves for its run.
func (w *Draft) sayCase(c *outsideCase) {
	switch run := c.run; {
	case len(run.Cells) == 0:
		w.Say("outside.caseEmpty", "case", c.supposed)
	case len(run.Combinations) == 0 || len(run.Cells) == 1:
		w.Say("outside.caseTotal", "case", c.supposed, "cells", run.Cells, "total", run.Totals[0])
	default:
		line := words.New("outside.case", "case", c.supposed, "total", run.Totals[0], "cells", run.Cells, "combinations", shortList(run.Combinations))
		switch reasons := w.reasonsAgainstOthers(c); {
		case len(reasons) > maxWays:
			line = words.New("outside.noOthers", "case", line)
		case len(reasons) > 0:
			line = words.New("outside.notOthers", "case", line, "reasons", reasons)
		}
		w.Reasoning = append(w.Reasoning, DraftLine{message: line})
	}
}

// reasonsAgainstOthers says why a case lacks each combination that might have spoilt the step.
func (w *Draft) reasonsAgainstOthers(c *outsideCase) (reasons []words.Message) {
	lostInRun, lostInRest := w.lostByAny(c.run.Cells), w.lostByAny(c.rest)
	struck := slices.DeleteFunc(c.combinations(), func(digits sudoku.DigitSet) bool {
		return slices.Contains(c.run.Combinations, digits) || lostInRun&digits == 0 && lostInRest&c.digits&^digits == 0
	})
	for len(struck) > 0 {
		if !digitsum.Fits(c.runOptions, struck[0]) {
			reason, rulesOut := w.misfit(c.run.Cells, c.runOptions, struck[0])
			reasons = append(reasons, words.New("outside.notThere", "combinations", shortList(takeOut(&struck, rulesOut)), "reason", reason))
			continue
		}
		reason, rulesOutRest := w.misfit(c.rest, c.restOptions, c.digits&^struck[0])
		out := takeOut(&struck, func(digits sudoku.DigitSet) bool { return rulesOutRest(c.digits &^ digits) })
		reasons = append(reasons, words.New("outside.notWithRest", "combinations", shortList(out), "reason", reason))
	}
	return reasons
}

// digitsLeft tells what the step leaves to the cells that it narrows, once for those that keep the same.
func (w *Draft) digitsLeft(cells []sudoku.Cell) (left []words.Message) {
	var kept []sudoku.DigitSet
	keeping := map[sudoku.DigitSet]sudoku.CellSet{}
	for _, c := range cells {
		if lost := w.lostBy(c); lost != 0 {
			digits := w.position.Candidates(c) &^ lost
			if keeping[digits].IsEmpty() {
				kept = append(kept, digits)
			}
			keeping[digits] = keeping[digits].With(c)
		}
	}
	for _, digits := range kept {
		left = append(left, words.New("outside.digitsFor", "digits", digits, "cells", keeping[digits]))
	}
	return left
}

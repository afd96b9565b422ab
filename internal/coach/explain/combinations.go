package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// maxListed is the most combinations in a sentence, and the most lines of like reasons.
const maxListed = 6

// sayCombinations goes from the totals that the core may have, through its combinations, to the step.
func (w *Draft) sayCombinations(open equation, core logic.Sum) {
	switch others := sumsOf(w.step, logic.RoleSet); {
	case w.step.Technique == logic.CombinedSums && core.Weight > 0:
		w.sayExtremes(open, core, true, slices.Max(core.Totals))
	case w.step.Technique == logic.CombinedSums:
		w.sayExtremes(open, core, false, core.Totals[0])
	case len(others) > 0:
		w.sayTotalsLeft(open, core, others)
	}
	isNarrowed := len(w.parts(logic.RoleLocked)) > 0 || len(w.parts(logic.RoleExcluder)) > 0
	switch {
	case len(core.Cells) == 1 && w.step.Form != logic.FormRequired:
	case len(core.Totals) == 0:
		w.Say("combination.noTotal")
	case w.step.Form == logic.FormArrangement && !isNarrowed:
		w.sayArrangements(core, w.combinationsFrom(core.Cells, core.Totals))
	case w.step.Form == logic.FormArrangement:
		w.sayCombinationsLeft(core)
		w.sayArrangements(core, core.Combinations)
	case w.step.Form == logic.FormRequired:
		w.sayCombinationsLeft(core)
		w.sayRequired(core)
	default:
		w.sayCombinationsLeft(core)
		w.sayUnused(core)
	}
}

// sayTotalsLeft tells what the other groups can make, and which totals of the core complete the equation.
func (w *Draft) sayTotalsLeft(open equation, core logic.Sum, others []logic.Sum) {
	var reaches []words.Message
	for _, other := range others {
		reaches = append(reaches, words.New("combination.reach", "cells", added(other.Cells), "totals", inRuns(other.Totals)))
	}
	w.Say("combination.reaches", "reaches", reaches)
	if len(core.Cells) == 1 && w.step.Form == logic.FormCombination && len(w.step.Eliminations) <= maxWays {
		for _, lost := range w.step.Eliminations {
			rest := equation{slices.DeleteFunc(slices.Clone(open.terms), func(t term) bool { return t.cell == lost.Cell }), open.total - core.Weight*int(lost.Digit)}
			w.Say("combination.wouldNeed", "candidate", lost, "equation", rest.message(w.grid))
		}
		return
	}
	if len(core.Cells) == 1 {
		w.Say("combination.digitsLeft", "digits", digitsum.Union(core.Combinations), "cell", core.Cells[0])
		return
	}
	lowest, _ := digitsum.Lowest(w.candidatesOf(core.Cells))
	highest, _ := digitsum.Highest(w.candidatesOf(core.Cells))
	w.Say("combination.totalsLeft", "totals", inRuns(core.Totals), "cells", added(core.Cells), "least", digitsum.Of(lowest), "most", digitsum.Of(highest))
}

// combinationsFrom returns those of the cells' candidates, taken together, that make one of the totals.
func (w *Draft) combinationsFrom(cells []sudoku.Cell, totals []int) []sudoku.DigitSet {
	return combinationsOf(digitsum.Union(w.candidatesOf(cells)), len(cells), totals)
}

func combinationsOf(digits sudoku.DigitSet, count int, totals []int) (list []sudoku.DigitSet) {
	for _, total := range totals {
		list, _ = digitsum.AppendCombinations(list, digits, count, digitsum.Total(total))
	}
	return list
}

// sayCombinationsLeft lists the core's combinations, and strikes out those that would spoil the step.
// Of a long list it gives only those.
func (w *Draft) sayCombinationsLeft(core logic.Sum) {
	if len(core.Cells) == 1 {
		return
	}
	all := w.combinationsFrom(core.Cells, core.Totals)
	struck := slices.DeleteFunc(slices.Clone(all), func(c sudoku.DigitSet) bool { return slices.Contains(core.Combinations, c) })
	count, totals := words.Count(len(core.Cells)), inRuns(core.Totals)
	digits := digitsum.Union(w.candidatesOf(core.Cells))
	switch {
	case len(all) == 0:
		w.Say("combination.none", "cells", core.Cells, "totals", totals)
	case len(all) > maxListed:
		struck = slices.DeleteFunc(struck, func(c sudoku.DigitSet) bool { return !w.spoilsStep(c) })
		w.saySpoilers(core, struck)
	case len(all) == len(combinationsOf(w.layout.Digits(), len(core.Cells), core.Totals)):
		w.Say("combination.ofAny", "count", count, "totals", totals, "combinations", spelt(all...))
	default:
		w.Say("combination.ofCandidates", "cells", core.Cells, "digits", digits, "totals", totals, "combinations", spelt(all...))
	}
	w.sayStruck(core, struck)
	if len(struck) > 0 && len(all) <= maxListed && len(core.Combinations) > 0 {
		w.Say("combination.left", "combinations", spelt(core.Combinations...))
	}
}

// spoilsStep reports whether the step would fail if the core could hold a combination.
func (w *Draft) spoilsStep(combination sudoku.DigitSet) bool {
	if w.step.Form == logic.FormRequired {
		return w.step.Digits&^combination != 0
	}
	return combination&w.removedDigits() != 0
}

func (w *Draft) saySpoilers(core logic.Sum, spoilers []sudoku.DigitSet) {
	which := words.New("combination.with", "digits", w.removedDigits())
	if w.step.Form == logic.FormRequired {
		which = words.New("combination.without", "digits", w.step.Digits)
	}
	if len(spoilers) == 0 {
		w.Say("combination.noSpoiler", "cells", core.Cells, "totals", inRuns(core.Totals), "which", which)
		return
	}
	w.Say("combination.spoilers", "cells", core.Cells, "totals", inRuns(core.Totals), "which", which, "combinations", shortList(spoilers))
}

// shortList spells combinations, and counts those past the first few.
func shortList(combinations []sudoku.DigitSet) []words.Message {
	if len(combinations) <= maxListed {
		return spelt(combinations...)
	}
	return append(spelt(combinations[:maxListed-2]...), words.New("combination.more", "count", words.Count(len(combinations)-maxListed+2)))
}

// sayStruck gives the reason against each combination, and one line to all that share a reason.
func (w *Draft) sayStruck(core logic.Sum, struck []sudoku.DigitSet) {
	for _, locked := range w.parts(logic.RoleLocked) {
		d := locked.Digits.Min()
		w.Marks.AddHouse(RoleBase, w.step.Cover...)
		w.DrawCandidates(RoleExtra, locked)
		w.sayPlaces(w.step.Cover[0], d)
		if out := takeOut(&struck, func(c sudoku.DigitSet) bool { return !c.Has(d) }); len(out) > 0 {
			w.Say("combination.lacksLocked", "digit", d, "combinations", shortList(out))
		}
	}
	for i, blocker := range sumsOf(w.step, logic.RoleExcluder) {
		denied := w.parts(logic.RoleExcluder)[i].Digits
		out := takeOut(&struck, func(c sudoku.DigitSet) bool {
			return !slices.ContainsFunc(blocker.Combinations, func(own sudoku.DigitSet) bool { return own&c&denied == 0 })
		})
		switch {
		case len(out) == 0:
		case len(blocker.Cells) == 1:
			w.Say("combination.emptiesCell", "combinations", shortList(out), "cell", blocker.Cells[0], "digits", denied)
		default:
			w.Say("combination.emptiesCage", "combinations", shortList(out), "cells", added(blocker.Cells), "total", blocker.Totals[0], "own", spelt(blocker.Combinations...))
		}
	}
	for lines := 0; len(struck) > 0; lines++ {
		if lines == maxListed-1 && len(struck) > 1 {
			w.Say("combination.likewise", "count", words.Count(len(struck)))
			return
		}
		reason, rulesOut := w.misfit(core.Cells, w.candidatesOf(core.Cells), struck[0])
		w.Say("combination.misfit", "combinations", shortList(takeOut(&struck, rulesOut)), "reason", reason)
	}
}

// misfit says why cells with these options cannot hold a combination, and returns a test of
// whether the same is true of another.
func (w *Draft) misfit(cells []sudoku.Cell, options []sudoku.DigitSet, combination sudoku.DigitSet) (words.Message, func(sudoku.DigitSet) bool) {
	for i, c := range cells {
		if options[i]&combination == 0 {
			return words.New("combination.cellNeeds", "digits", w.optionsOf(c), "cell", c),
				func(other sudoku.DigitSet) bool { return options[i]&other == 0 }
		}
	}
	short := digitsum.Shortage(options, combination)
	var places []sudoku.Cell
	for i, c := range cells {
		if options[i]&short != 0 {
			places = append(places, c)
		}
	}
	return words.New("combination.shortage", "cells", places, "digits", short), func(other sudoku.DigitSet) bool { return short&^other == 0 }
}

func (w *Draft) sayUnused(core logic.Sum) {
	if len(core.Combinations) == 0 {
		w.Say("combination.nothingFits", "cells", core.Cells)
		return
	}
	w.Say("combination.unused", "cells", core.Cells, "digits", w.removedDigits())
}

func (w *Draft) sayRequired(core logic.Sum) {
	cells := sudoku.CellsOf(core.Cells...)
	for rest := w.step.Digits; rest != 0; {
		places := PlacesOf(w.position, rest.Min(), cells)
		var digits sudoku.DigitSet
		for d := range rest.All() {
			if PlacesOf(w.position, d, cells) == places {
				digits = digits.With(d)
				w.drawSights(places, d)
			}
		}
		w.Say("combination.required", "digits", digits, "cells", places)
		w.Say("wing.seesThem", "count", places.Len(), "digit", digits)
		rest &^= digits
	}
}

// sayArrangements shows, for each lost candidate, that the core's other cells cannot hold
// the rest of any of the combinations.
func (w *Draft) sayArrangements(core logic.Sum, combinations []sudoku.DigitSet) {
	lines := 0
	for _, c := range core.Cells {
		others := without(core.Cells, c)
		if len(others) == 1 && w.lostBy(c) != 0 {
			w.sayPartners(c, others[0], combinations)
			continue
		}
		for d := range w.lostBy(c).All() {
			if lines++; lines == maxListed && len(w.step.Eliminations) > maxListed {
				w.Say("arrangement.likewise")
				return
			}
			w.sayRest(logic.Candidate{Cell: c, Digit: d}, others, combinations)
		}
	}
}

// sayPartners does so for a cell with one other in its group.
func (w *Draft) sayPartners(c, other sudoku.Cell, combinations []sudoku.DigitSet) {
	var partners sudoku.DigitSet
	for _, combination := range combinations {
		for d := range (combination & w.lostBy(c)).All() {
			partners |= combination.Without(d)
		}
	}
	w.Say("arrangement.partners", "partners", partners, "digits", w.lostBy(c), "cell", c, "other", other)
}

func (w *Draft) sayRest(lost logic.Candidate, others []sudoku.Cell, combinations []sudoku.DigitSet) {
	options := w.candidatesOf(others)
	var rests []sudoku.DigitSet
	for _, combination := range combinations {
		if combination.Has(lost.Digit) {
			rests = append(rests, combination.Without(lost.Digit))
		}
	}
	var reason words.Message
	var reasons []words.Message
	left := slices.Clone(rests)
	if absent := digitsum.Union(rests) &^ digitsum.Union(options); absent != 0 {
		reason = words.New("arrangement.absent", "digits", absent)
		out := takeOut(&left, func(rest sudoku.DigitSet) bool { return rest&absent != 0 })
		reasons = append(reasons, words.New("arrangement.fails", "reason", reason, "combinations", shortList(out)))
	}
	for len(left) > 0 {
		var rulesOut func(sudoku.DigitSet) bool
		reason, rulesOut = w.misfit(others, options, left[0])
		reasons = append(reasons, words.New("arrangement.fails", "reason", reason, "combinations", shortList(takeOut(&left, rulesOut))))
	}
	switch {
	case len(reasons) == 1:
		w.Say("arrangement.rest", "candidate", lost, "cells", others, "combinations", shortList(rests), "reason", reason)
	case len(reasons) <= maxWays:
		w.Say("arrangement.rests", "candidate", lost, "cells", others, "combinations", shortList(rests), "reasons", reasons)
	default:
		w.Say("arrangement.noneFits", "candidate", lost, "cells", others, "combinations", shortList(rests))
	}
}

// takeOut removes from a list the combinations that a reason rules out, and returns them.
func takeOut(list *[]sudoku.DigitSet, rulesOut func(sudoku.DigitSet) bool) []sudoku.DigitSet {
	out := slices.DeleteFunc(slices.Clone(*list), func(c sudoku.DigitSet) bool { return !rulesOut(c) })
	*list = slices.DeleteFunc(*list, rulesOut)
	return out
}

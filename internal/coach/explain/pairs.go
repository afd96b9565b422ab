package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// sayPairRule states a rule between two cells.
func (w *Draft) sayPairRule(c sudoku.Constraint) {
	switch c.Rule {
	case sudoku.RuleGreater:
		w.Say("pair.greater", "greater", c.Cells[0], "lesser", c.Cells[1])
	case sudoku.RuleWhisper:
		w.Say("pair.whisper", "constraint", c, "gap", c.Value)
	default:
		w.Say("pair.states", "constraint", c)
	}
}

// partners explains what one cell leaves to its neighbour across a mark or along a line.
func (w *Draft) partners() {
	constraint := w.step.Constraints[0]
	w.lookAtRules()
	if len(w.step.Pattern) == 0 {
		w.sayUnpaired(constraint)
		return
	}
	source, allowed := w.source(), w.part(logic.RoleAllowed)
	if constraint.Rule == sudoku.RulePalindrome {
		w.Say("sight.twins", "cells", append([]sudoku.Cell{source}, allowed.Cells...), "constraint", constraint)
	} else {
		w.sayPairRule(constraint)
	}
	w.Say("source.so", "cause", w.holding(source), "effect", canOnlyBe(allowed.Digits, allowed.Cells...))
	w.sayOtherIsGone(allowed.Digits)
}

func (w *Draft) sayUnpaired(c sudoku.Constraint) {
	switch {
	case len(w.step.Constraints) == 1:
		w.sayPairRule(c)
	case c.Rule == sudoku.RuleWhisper:
		w.Say("pair.everyWhisper", "gap", c.Value)
	default:
		w.Say("pair.every", "rule", c.Rule)
	}
	if len(w.step.Constraints) > 1 {
		w.Look = words.New("pair.lookAtAll", "rule", c.Rule)
		w.Focus.AddCell(RoleCore, listOf(w.narrowedCells())...)
	}
	if c.Rule == sudoku.RuleGreater {
		w.Say("pair.extremes", "greater", c.Cells[0], "lesser", c.Cells[1], "lowest", sudoku.Digit(1), "highest", digitsum.Max(w.layout.Digits()))
		return
	}
	w.Say("pair.noPartner", "rule", c.Rule, "digits", w.removedDigits())
}

// forbiddenNeighbours explains a rule that holds between all neighbours with no mark.
func (w *Draft) forbiddenNeighbours() {
	source := w.source()
	w.Look = words.New("pair.lookAround", "cell", source)
	w.Focus.AddCell(RoleCore, source)
	w.drawSources()
	w.sayPairRule(w.step.Constraints[0])
	if w.isFilled(source) {
		w.Say("pair.forbids", "cause", w.holding(source), "cells", w.narrowedCells(), "digits", w.removedDigits())
		return
	}
	w.Say("source.fact", "fact", w.holding(source))
	for d := range w.removedDigits().All() {
		if w.position.Candidates(source).Has(d) {
			w.Say("pair.emptiesWithRepeat", "digit", d, "cells", w.cellsLosing(d), "cell", source)
		} else {
			w.Say("pair.empties", "digit", d, "cells", w.cellsLosing(d), "cell", source)
		}
	}
}

// nounOfJoin returns what the step's constraint on two cells is called.
func (w *Draft) nounOfJoin(a, b sudoku.Cell) words.Message {
	hasBoth := func(c sudoku.Constraint) bool { return slices.Contains(c.Cells, a) && slices.Contains(c.Cells, b) }
	return words.Noun(w.step.Constraints[slices.IndexFunc(w.step.Constraints, hasBoth)])
}

func (w *Draft) sharedPartner() {
	middle, neighbours := w.step.Eliminations[0].Cell, w.part(logic.RoleCore).Cells
	w.Look = words.New("pair.lookAround", "cell", middle)
	w.Focus.AddCell(RoleCore, append([]sudoku.Cell{middle}, neighbours...)...)
	w.drawSources()
	needed := w.parts(logic.RoleAllowed)
	var joined []words.Message
	for _, c := range neighbours {
		joined = append(joined, words.New("pair.joinedBy", "cell", c, "noun", w.nounOfJoin(middle, c)))
	}
	if w.step.Technique == logic.WhisperNeighbours {
		w.Say("pair.forkOfWhisper", "cell", middle, "neighbours", neighbours)
	} else {
		w.Say("pair.fork", "cell", middle, "neighbours", joined)
	}
	if len(neighbours) == 2 {
		d := needed[0].Digits.Min()
		_, reason := w.clash(w.citedRules(), logic.Candidate{Cell: neighbours[0], Digit: d}, logic.Candidate{Cell: neighbours[1], Digit: d})
		w.Say("pair.forkDiffers", "neighbours", neighbours, "reason", reason)
	} else {
		w.Say("pair.forkAllDiffer", "count", words.Count(len(neighbours)))
	}
	for i, e := range w.step.Eliminations {
		w.Say("pair.forkForces", "digit", e.Digit, "cell", middle, "partners", needed[i].Digits)
	}
}

func (w *Draft) pairConflict() {
	sources := w.part(logic.RoleCore).Cells
	partner, watcher := sources[0], sources[1]
	w.lookAtRules()
	w.Marks.AddCell(RoleSecond, watcher)
	w.sayPairRule(w.step.Constraints[0])
	for _, e := range w.step.Eliminations {
		w.Say("pair.forces", "digit", e.Digit, "cell", e.Cell, "other", partner, "partner", w.step.Digits.Without(e.Digit).Min())
	}
	w.Say("pair.watcher", "cell", watcher, "digits", w.step.Digits)
}

package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

func (w *Draft) whisperHighLow() {
	whisper, sides := w.step.Constraints[0], w.parts(logic.RoleAllowed)
	w.lookAtRules()
	names := [2]words.Message{words.New("kinds.low"), words.New("kinds.high")}
	low, high := sides[0].Digits, sides[1].Digits
	if !low.Has(1) {
		names[0], names[1], low, high = names[1], names[0], high, low
	}
	for i, role := range []Role{RoleFirst, RoleSecond} {
		w.Marks.AddCell(role, sides[i].Cells...)
	}
	w.sayPairRule(whisper)
	w.Say("whisper.alternates", "low", anyOf(low), "high", anyOf(high))
	w.Say("whisper.anchor", "cause", w.holding(w.source()), "side", names[0])
	w.Say("whisper.sides", "first", sides[0].Cells, "firstSide", names[0], "second", sides[1].Cells, "secondSide", names[1])
}

func (w *Draft) sayRenban() (cells sudoku.CellSet) {
	line := w.step.Constraints[0]
	cells = sudoku.CellsOf(line.Cells...)
	w.lookAtRules()
	w.Say("renban.states", "constraint", line, "count", words.Count(cells.Len()))
	return cells
}

func (w *Draft) renbanRange() {
	cells := w.sayRenban()
	if len(w.parts(logic.RoleAllowed)) == 0 {
		w.sayRenbanRuns(cells)
		if len(w.parts(logic.RoleWay)) > 0 {
			w.Say("renban.outside", "count", len(w.parts(logic.RoleWay)), "digits", w.removedDigits())
		}
		return
	}
	allowed, placed := w.part(logic.RoleAllowed), w.part(logic.RolePivot).Digits
	w.Say("renban.reach", "digits", placed, "effect", canOnlyBe(allowed.Digits, allowed.Cells...))
	w.sayOtherIsGone(allowed.Digits)
}

// sayRenbanRuns says which runs of digits a renban line cannot hold, and lists the rest.
func (w *Draft) sayRenbanRuns(cells sudoku.CellSet) {
	var open, held sudoku.DigitSet
	var runs []sudoku.DigitSet
	for run := sudoku.DigitSet(1)<<cells.Len() - 1; run <= w.layout.Digits(); run <<= 1 {
		runs = append(runs, run)
	}
	for c := range cells.All() {
		held |= w.optionsOf(c)
	}
	// strike drops the runs that a fact rules out, and reports whether there were any.
	strike := func(isOut func(sudoku.DigitSet) bool) bool {
		before := len(runs)
		runs = slices.DeleteFunc(runs, isOut)
		return len(runs) < before
	}
	fewestFirst := slices.SortedStableFunc(cells.All(), func(a, b sudoku.Cell) int { return w.optionsOf(a).Len() - w.optionsOf(b).Len() })
	var facts []words.Message
	for _, c := range fewestFirst {
		if strike(func(run sudoku.DigitSet) bool { return run&w.optionsOf(c) == 0 }) {
			facts = append(facts, w.holding(c))
		}
	}
	for _, run := range runs {
		open |= run
	}
	if strike(func(run sudoku.DigitSet) bool { return run&^held != 0 }) {
		facts = append(facts, words.New("renban.noCell", "digits", open&^held))
	}
	if len(facts) > 0 {
		w.Say("source.fact", "fact", facts)
	}
	var names []words.Message
	for _, run := range runs {
		names = append(names, words.New("source.range", "first", run.Min(), "last", digitsum.Max(run)))
	}
	w.Say("renban.runs", "runs", names)
}

func (w *Draft) renbanDigit() {
	cells, d := w.sayRenban(), w.step.Digits.Min()
	w.sayRenbanRuns(cells)
	w.Say("renban.needs", "count", len(w.parts(logic.RoleWay)), "digit", d)
	w.sayHeldAmong(cells, d)
}

// thirds explains an entropic or a modular line.
func (w *Draft) thirds() {
	line, group := w.step.Constraints[0], anyOf(w.step.Digits)
	has, lacks := w.part(logic.RoleAllowed), w.part(logic.RoleExcluded)
	sources := slices.Concat(w.part(logic.RolePivot).Cells, w.part(logic.RoleCore).Cells)
	w.lookAtRules()
	w.Say("thirds.states", "constraint", line)
	if len(line.Cells) > 3 {
		w.Say("thirds.repeats")
	}
	switch {
	case len(lacks.Cells) == 0:
		w.Say("thirds.lastGroup", "sources", sources, "group", group, "cells", has.Cells)
	case len(has.Cells) == 0:
		w.Say("thirds.lacks", "source", sources[0], "group", group, "cells", sudoku.CellsOf(lacks.Cells...).Without(sources[0]))
	default:
		w.Say("thirds.ofGroup", "cause", w.holding(sources[0]), "digits", w.step.Digits)
		if same := sudoku.CellsOf(has.Cells...).Without(sources[0]); !same.IsEmpty() {
			w.Say("thirds.same", "cells", same)
		}
		w.Say("thirds.others", "cells", lacks.Cells)
	}
}

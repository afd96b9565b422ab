package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// DeadEnd is a cell without a candidate or, if House is set, a digit without a place there.
type DeadEnd struct {
	Cell  sudoku.Cell
	Digit sudoku.Digit
	House *sudoku.House
}

// Premise returns the candidates whose loss makes the dead end.
func (end DeadEnd) Premise(layout *sudoku.Layout) Premise {
	if end.House == nil {
		return inCells(layout, end.Cell)
	}
	return inHouses(sudoku.DigitsOf(end.Digit), *end.House)
}

// SayDeadEnd ends the refutation of a candidate, which was supposed in the draft's position.
func (w *Draft) SayDeadEnd(end DeadEnd, supposed logic.Candidate) {
	if end.House == nil {
		digits := w.position.Candidates(end.Cell)
		w.Marks.AddCell(RoleWrong, end.Cell)
		w.DrawCandidates(RoleOff, logic.Part{Cells: []sudoku.Cell{end.Cell}, Digits: digits})
		w.Say("why.noCandidate", "cell", end.Cell, "digits", digits, "fact", isNot(supposed))
		return
	}
	places := PlacesOf(w.position, end.Digit, end.House.Cells())
	w.Marks.AddHouse(RoleCover, *end.House)
	w.Marks.AddCandidate(RoleOff, end.Digit, listOf(places.Without(supposed.Cell))...)
	w.Say("why.noPlace", "house", *end.House, "digit", end.Digit, "cells", places, "fact", isNot(supposed))
}

func isRefutation(step logic.Step) bool {
	return step.Technique == logic.Contradiction || step.Technique == logic.CaseAnalysis
}

func (w *Draft) contradiction() {
	supposed := w.step.Eliminations[0]
	w.Look = words.New("look.chain", "digit", supposed.Digit, "cells", supposed.Cell)
	w.Focus.AddCell(RoleCore, supposed.Cell)
	w.Marks.AddCell(RoleCore, supposed.Cell)
	w.Say("chain.suppose", "fact", Is(supposed))

	// A digit that plainly breaks a rule cannot be placed, and is then the end of the proof.
	position, last := w.position.Clone(), supposed
	fits := position.Place(supposed.Cell, supposed.Digit) == nil
	needed := neededOf(w.layout, w.step)
	for i, step := range w.step.Consequences {
		if !fits {
			break
		}
		w.sayConsequence(supposed, position, needed[i])
		for _, last = range step.Placements {
			w.Marks.AddCandidate(RoleOn, last.Digit, last.Cell)
		}
		fits = position.Apply(step) == nil
	}
	if !fits {
		w.Marks.AddCell(RoleWrong, last.Cell)
		breach, _ := BreachBy(position.Grid(), last)
		w.Say("why.breaks", "constraint", breach.Constraint, "fact", isNot(supposed))
		return
	}
	end, _ := deadEndOf(w.step)
	w.SayDeadEnd(end, supposed)
}

// neededOf returns a refutation's consequences, with only the eliminations that the rest of it uses.
func neededOf(layout *sudoku.Layout, refutation logic.Step) []logic.Step {
	used := make([]sudoku.DigitSet, layout.NumCells())
	use := func(premises ...Premise) {
		for _, premise := range premises {
			for c := range premise.Cells.All() {
				used[c] |= premise.Digits
			}
		}
	}
	if end, found := deadEndOf(refutation); found {
		use(end.Premise(layout))
	}
	isUnused := func(c logic.Candidate) bool { return !used[c.Cell].Has(c.Digit) }
	steps := slices.Clone(refutation.Consequences)
	for i, step := range slices.Backward(steps) {
		if needed := slices.DeleteFunc(slices.Clone(step.Eliminations), isUnused); len(needed) > 0 {
			steps[i].Eliminations = needed
		}
		use(PremisesOf(layout, step)...)
		if fillsLastCell(step) { // what that cell has lost is told too, though the sum does not need it
			use(inCells(layout, step.Placements[0].Cell))
		}
	}
	return steps
}

func (w *Draft) sayConsequence(supposed logic.Candidate, position *logic.Position, step logic.Step) {
	if IsSingle(step.Technique) {
		w.Say("chain.then", "fact", SingleFact(step))
	} else {
		w.SayInner(new(Is(supposed)), position, step)
	}
}

// deadEndOf returns a refutation's dead end, unless it ends in a broken rule.
func deadEndOf(step logic.Step) (end DeadEnd, found bool) {
	if len(step.Base) > 0 {
		return DeadEnd{House: &step.Base[0], Digit: step.Digits.Min()}, true
	}
	last := step.Pattern[len(step.Pattern)-1]
	return DeadEnd{Cell: last.Cells[0]}, last.Role == logic.RoleEmptied
}

// Breach is a constraint that a digit plainly breaks, together with those in some other cells.
type Breach struct {
	Constraint sudoku.Constraint
	Others     sudoku.CellSet
}

// BreachBy returns the first constraint that a digit would break in a grid, if there is one.
func BreachBy(grid sudoku.Grid, c logic.Candidate) (Breach, bool) {
	digits := grid.Digits()
	digits[c.Cell] = c.Digit
	breaches := grid.Layout().Breaches(digits, c.Cell)
	if len(breaches) == 0 {
		return Breach{}, false
	}
	return Breach{grid.Layout().Constraints()[breaches[0].Constraint], breaches[0].Cells.Without(c.Cell)}, true
}

func onConsequences(layout *sudoku.Layout, step logic.Step) (premises []Premise) {
	if end, found := deadEndOf(step); found {
		premises = append(premises, end.Premise(layout))
	}
	for _, consequence := range step.Consequences {
		premises = append(premises, PremisesOf(layout, consequence)...)
	}
	return premises
}

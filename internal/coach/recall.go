package coach

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Recall returns the hint that [Suggest] does, with the same effect, but leads up
// to it with the reasons for all that its steps take as ruled out already. Those
// start from the candidates that the filled cells leave.
func Recall(ctx context.Context, board Board) (Hint, error) {
	hint, err := Suggest(ctx, board)
	var wanted []logic.Candidate
	for i := range hint.Steps {
		wanted = append(wanted, hint.Steps[i].RuledOut...)
		hint.Steps[i].RuledOut = nil
	}
	if err != nil || len(wanted) == 0 {
		return hint, err
	}
	a, err := Assess(ctx, board)
	if err != nil {
		return Hint{}, err
	}
	reasons, err := a.reasonsFor(ctx, wanted)
	hint.Steps = append(reasons, hint.Steps...)
	return hint, err
}

// reasonsFor derives some eliminations afresh, since a game keeps only their result.
func (a *Assessment) reasonsFor(ctx context.Context, wanted []logic.Candidate) ([]Explanation, error) {
	t := newTrail(a.plain)
	isLeft := func(c logic.Candidate) bool { return t.position.Candidates(c.Cell).Has(c.Digit) }
	for slices.ContainsFunc(wanted, isLeft) {
		step, err := a.stepTowards(ctx, t.position, wanted)
		if errors.Is(err, logic.ErrStuck) {
			break
		}
		if err == nil {
			err = t.take(step)
		}
		if err != nil {
			return nil, err
		}
	}

	var last []int
	var unexplained []logic.Candidate
	for _, c := range wanted {
		if i, removed := t.removedBy[c]; removed {
			last = append(last, i)
		} else if !slices.Contains(unexplained, c) {
			unexplained = append(unexplained, c)
		}
	}
	var reasons []Explanation
	position := a.plain.Clone()
	for _, i := range t.support(last...) {
		reasons = append(reasons, Describe(position, t.steps[i]))
		if err := position.Apply(t.steps[i]); err != nil {
			return nil, err
		}
	}
	if len(unexplained) > 0 {
		w := newWriter(position)
		w.Title, w.Reminder, w.step.Eliminations = string(unprovenTitle), string(unprovenReminder), unexplained
		w.lookAtCells(unexplained[0].Cell)
		w.say(unproven, unexplained)
		w.conclude()
		reasons = append(reasons, w.Explanation)
	}
	return reasons, nil
}

// stepTowards returns the simplest step that removes a wanted candidate, or another
// that the player has ruled out, cut down to such removals.
func (a *Assessment) stepTowards(ctx context.Context, position *logic.Position, wanted []logic.Candidate) (logic.Step, error) {
	isWanted := func(c logic.Candidate) bool { return slices.Contains(wanted, c) }
	isNew := func(c logic.Candidate) bool {
		notes := a.board.notes(c.Cell)
		return !isWanted(c) && a.Position.Candidates(c.Cell).Has(c.Digit) && (notes == 0 || notes.Has(c.Digit))
	}
	for _, technique := range techniquesThrough(logic.DynamicChain).Techniques {
		steps, err := position.Steps(ctx, logic.Options{Order: logic.PlayerOrder, Techniques: []logic.Technique{technique}})
		if err != nil {
			return logic.Step{}, err
		}
		for i := range steps {
			steps[i].Eliminations = slices.DeleteFunc(steps[i].Eliminations, isNew)
		}
		steps = slices.DeleteFunc(steps, func(s logic.Step) bool { return len(s.Eliminations) == 0 })
		if len(steps) > 0 {
			direct := slices.IndexFunc(steps, func(s logic.Step) bool { return slices.ContainsFunc(s.Eliminations, isWanted) })
			return steps[max(direct, 0)], nil
		}
	}
	return logic.Step{}, logic.ErrStuck
}

// lostWithin returns the candidates within the premises that one position has and a later one lacks.
func lostWithin(premises []premise, before, after *logic.Position) (lost []logic.Candidate) {
	for c := range sudoku.Cell(before.Layout().NumCells()) {
		for d := range (before.Candidates(c) &^ after.Candidates(c)).All() {
			if slices.ContainsFunc(premises, func(p premise) bool { return p.cells.Has(c) && p.digits.Has(d) }) {
				lost = append(lost, logic.Candidate{Cell: c, Digit: d})
			}
		}
	}
	return lost
}

package hint

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
)

// Recall returns the hint that [Suggest] does, with the same effect, but leads up
// to it with the reasons for all that its steps take as ruled out already. Those
// start from the candidates that the filled cells leave.
func Recall(ctx context.Context, board Board) (Hint, error) {
	return answer(ctx, board, func(a *Assessment) (draft, error) {
		hint, err := a.suggest(ctx)
		if err != nil {
			return draft{}, err
		}
		var wanted []logic.Candidate
		for _, step := range hint.steps {
			wanted = append(wanted, step.RuledOut...)
			step.RuledOut = nil
		}
		hint.position = a.plain
		hint.reasons, err = a.reasonsFor(ctx, wanted)
		return hint, err
	})
}

// reasonsFor derives some eliminations afresh, since a game keeps only their result.
func (a *Assessment) reasonsFor(ctx context.Context, wanted []logic.Candidate) ([]*explain.Draft, error) {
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
	var reasons []*explain.Draft
	position := a.plain.Clone()
	for _, i := range t.support(last...) {
		reasons = append(reasons, explain.DraftOf(position, t.steps[i]))
		if err := position.Apply(t.steps[i]); err != nil {
			return nil, err
		}
	}
	if len(unexplained) > 0 {
		w := explain.NewDraft(position)
		w.Title, w.Reminder = words.New("unproven.title"), words.New("unproven.reminder")
		w.LookAtCells(unexplained[0].Cell)
		w.Say("unproven.reason", "candidates", unexplained)
		w.Conclude(logic.Step{Eliminations: unexplained})
		reasons = append(reasons, w)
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
	for _, technique := range quickTechniques(position.Layout()) {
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

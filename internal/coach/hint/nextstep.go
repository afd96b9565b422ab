package hint

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func (a *Assessment) nextStep(ctx context.Context) (draft, error) {
	// A single that the filled cells alone show is the simplest step of all.
	if step, err := a.plain.Next(ctx, singles); err == nil {
		return draftOf(KindStep, explain.DraftOf(a.plain, step)), nil
	}
	options, err := a.worthTrying(ctx)
	if err != nil {
		return draft{}, err
	}
	t := newTrail(a.Position)
	for {
		step, err := t.position.Next(ctx, options)
		if IsStuck(err) {
			return a.withoutLogic(ctx)
		}
		if err == nil {
			err = t.take(step)
		}
		if err != nil {
			return draft{}, err
		}
		if len(step.Placements) > 0 || a.keepsNotes && slices.ContainsFunc(step.Eliminations, a.isNoted) {
			return a.retrace(t)
		}
		if a.mayStopShort() && step.Rating.Level() == logic.Master {
			if hint, err := a.retrace(t); err != nil || len(hint.steps) > 0 {
				return hint, err
			}
		}
	}
}

// maxSteps is the most steps of a hint that may stop short.
const maxSteps = 3

// mayStopShort reports whether a hint may end before it places a digit. Under cages
// and lines a digit can be dozens of steps away, and the next hint goes on from there.
func (a *Assessment) mayStopShort() bool {
	return a.Unique && a.plain.Layout().Variant() == sudoku.VariantCustom
}

// noteWhatIsLeft has a player who keeps no notes write down the result of a hint that
// places no digit, in the cells that it leaves with few candidates.
func (a *Assessment) noteWhatIsLeft(steps []*explain.Draft, after *logic.Position) {
	const few = 4
	last := steps[len(steps)-1]
	if a.keepsNotes || len(last.Effect.Place) > 0 {
		return
	}
	var narrowed sudoku.CellSet
	for _, step := range steps {
		for _, c := range step.Effect.Remove {
			narrowed = narrowed.With(c.Cell)
		}
	}
	var notes []words.Message
	for c := range narrowed.All() {
		if left := after.Candidates(c); left.Len() <= few && a.board.notes(c) == 0 {
			notes = append(notes, words.New("cellWithDigits", "cell", c, "digits", left))
			for d := range left.All() {
				last.Effect.Restore = append(last.Effect.Restore, logic.Candidate{Cell: c, Digit: d})
			}
		}
	}
	if len(notes) > 0 {
		last.Conclusion = words.New("do.thenNote", "action", last.Conclusion, "notes", notes)
	}
}

// worthTrying limits the search for a step. While several solutions remain, a
// free choice serves the player better than a long search that may find nothing.
func (a *Assessment) worthTrying(ctx context.Context) (logic.Options, error) {
	all := logic.Options{Order: logic.PlayerOrder}
	if a.Unique {
		return all, nil
	}
	if settled, err := solve.Unique(ctx, a.plain.Grid()); settled || err != nil {
		return all, err
	}
	if forced, err := a.hasForcedCell(ctx); !forced {
		return singles, err
	}
	return UpTo(a.plain.Layout(), logic.XYChain), nil
}

func (a *Assessment) isNoted(c logic.Candidate) bool { return a.board.notes(c.Cell).Has(c.Digit) }

// retrace explains the trail's last step, after those of the others that it
// needs and that the player has not made already.
func (a *Assessment) retrace(t *trail) (draft, error) {
	position := a.Position.Clone()
	// shown is the position as the filled cells and this hint's own steps leave it.
	shown := a.plain.Clone()
	// left is the position once all the trail's eliminations are made.
	left := withEliminations(a.Position, t.steps)
	// A cell's notes show an elimination as made only if they list all that is left.
	isStruckOut := func(c logic.Candidate) bool {
		return !a.isNoted(c) && left.Candidates(c.Cell)&^a.board.notes(c.Cell) == 0
	}
	hint := draft{kind: KindStep, position: a.Position.Clone()}
	for _, i := range t.support(len(t.steps) - 1) {
		unmade := t.steps[i]
		unmade.Eliminations = nil
		for _, c := range t.steps[i].Eliminations {
			if isStruckOut(c) {
				hint.position.Eliminate(c.Cell, sudoku.DigitsOf(c.Digit))
			} else {
				unmade.Eliminations = append(unmade.Eliminations, c)
			}
		}
		if len(unmade.Placements)+len(unmade.Eliminations) > 0 {
			e := explain.DraftOf(position, unmade)
			if !a.keepsNotes || len(unmade.Placements) > 0 {
				e.RuledOut = explain.Needs(unmade, shown, position)
			}
			hint.steps = append(hint.steps, e)
			if err := shown.Apply(unmade); err != nil {
				return draft{}, err
			}
		}
		if err := position.Apply(t.steps[i]); err != nil {
			return draft{}, err
		}
		if a.mayStopShort() && len(hint.steps) == maxSteps {
			break
		}
	}
	if a.mayStopShort() && len(hint.steps) > 0 {
		a.noteWhatIsLeft(hint.steps, position)
	}
	return hint, nil
}

// withEliminations returns a copy of a position in which the steps' eliminations are made, but not their placements.
func withEliminations(position *logic.Position, steps []logic.Step) *logic.Position {
	position = position.Clone()
	for _, step := range steps {
		for _, c := range step.Eliminations {
			position.Eliminate(c.Cell, sudoku.DigitsOf(c.Digit))
		}
	}
	return position
}

// Package hint chooses what to tell a player about their own board.
//
// [Suggest] gives the next hint for a [Board], [Recall] leads up to it with reasons
// that were given earlier, and [WhyWrong] gives the reason against an entry. Each
// starts from [Assess], which finds what on the board can be relied on, and answers
// in the words of its context; see [words.NewContext].
package hint

import (
	"context"
	"errors"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
)

// Hint is the coach's answer to a board.
type Hint struct {
	Kind Kind `json:"kind"`
	// Steps has one explanation, or for a player without notes the eliminations
	// that the next placement needs, and then that placement.
	Steps []explain.Explanation `json:"steps"`
	// Impossible is notes that the filled cells, or earlier hints, rule out.
	Impossible []logic.Candidate `json:"impossible,omitempty"`
	// Position has the candidates that the steps speak of. It is nil where the filled cells show them all.
	Position *logic.Position `json:"-"`
	// Effect is that of all the steps, and removes the impossible notes. Applying
	// hint after hint solves the puzzle.
	Effect explain.Effect `json:"effect"`
	// Warning is set if the puzzle has several solutions.
	Warning string `json:"warning,omitempty"`
}

// Kind says what a hint is about.
type Kind string

// The kinds of hint.
const (
	KindStep       Kind = "step"        // a deduction
	KindWrongEntry Kind = "wrong-entry" // an entry to erase
	KindLostNote   Kind = "lost-note"   // notes that leave out the true digit
	KindChoice     Kind = "choice"      // a cell in which solutions differ
	KindTrial      Kind = "trial"       // a digit that no technique reaches
	KindSolved     Kind = "solved"      // nothing is left to do
	KindNoSolution Kind = "no-solution" // the givens are at fault
	KindRightEntry Kind = "right-entry" // from WhyWrong: the entry is not wrong
)

// draft is a [Hint] before it is put into words.
type draft struct {
	kind Kind
	// reasons stand before the steps, and add nothing to the effect.
	reasons, steps []*explain.Draft
	impossible     []logic.Candidate
	position       *logic.Position
	warning        words.Message
}

func draftOf(kind Kind, steps ...*explain.Draft) draft { return draft{kind: kind, steps: steps} }

func (d draft) render(c *words.Catalogue) Hint {
	hint := Hint{Kind: d.kind, Impossible: d.impossible, Position: d.position, Warning: c.Text(d.warning)}
	for _, reason := range d.reasons {
		hint.Steps = append(hint.Steps, reason.Render(c))
	}
	for _, step := range d.steps {
		hint.Steps = append(hint.Steps, step.Render(c))
		hint.Effect.Erase = append(hint.Effect.Erase, step.Effect.Erase...)
		hint.Effect.Restore = append(hint.Effect.Restore, step.Effect.Restore...)
		hint.Effect.Remove = append(hint.Effect.Remove, step.Effect.Remove...)
		hint.Effect.Place = append(hint.Effect.Place, step.Effect.Place...)
	}
	hint.Effect.Remove = append(hint.Effect.Remove, d.impossible...)
	return hint
}

// Suggest returns the hint for a board: a wrong entry if there is one, or else
// notes that have lost their digit, or else the simplest step. It fails only when
// the context ends.
func Suggest(ctx context.Context, board Board) (Hint, error) {
	return answer(ctx, board, func(a *Assessment) (draft, error) { return a.suggest(ctx) })
}

func (a *Assessment) suggest(ctx context.Context) (draft, error) {
	switch {
	case !a.Wrong.IsEmpty():
		return a.wrongEntry(), nil
	case !a.conflicting.IsEmpty():
		return a.conflict(ctx, a.conflicting.Min())
	case a.Position.IsSolved():
		w := explain.NewDraft(a.Position)
		w.Title, w.Look = words.New("solved.title"), words.New("solved.look")
		return draftOf(KindSolved, w), nil
	case !a.Lost.IsEmpty():
		return a.lostNotes(), nil
	}
	hint, err := a.nextStep(ctx)
	if err == nil {
		hint.impossible = a.pointOutImpossibleNotes(hint.steps[0])
	}
	return hint, err
}

// answer assesses a board for write, deals with puzzles that are not proper, and
// puts the result into words.
func answer(ctx context.Context, board Board, write func(*Assessment) (draft, error)) (Hint, error) {
	if err := ctx.Err(); err != nil {
		return Hint{}, err
	}
	var hint draft
	a, err := Assess(ctx, board)
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		w := explain.NewDraft(logic.NewPosition(board.Givens))
		w.Title, w.Look, w.Reminder = words.New("unsolvable.title"), words.New("unsolvable.look"), words.New("unsolvable.reminder")
		hint = draftOf(KindNoSolution, w)
	case err != nil:
		return Hint{}, err
	default:
		if hint, err = write(a); err != nil {
			return Hint{}, err
		}
		if !a.Unique {
			hint.warning = words.New("severalSolutions")
		}
	}
	return hint.render(words.FromContext(ctx).WithSymbols(board.Symbols)), nil
}

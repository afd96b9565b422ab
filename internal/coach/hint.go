package coach

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Hint is the coach's answer to a board.
type Hint struct {
	Kind Kind `json:"kind"`
	// Steps has one explanation, or for a player without notes the eliminations
	// that the next placement needs, and then that placement.
	Steps []Explanation `json:"steps"`
	// Impossible is notes that the filled cells, or earlier hints, rule out.
	Impossible []logic.Candidate `json:"impossible,omitempty"`
	// Effect is that of all the steps, and removes the impossible notes. Applying
	// hint after hint solves the puzzle.
	Effect Effect `json:"effect"`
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

func hintOf(kind Kind, steps ...Explanation) Hint {
	hint := Hint{Kind: kind, Steps: steps}
	for _, step := range steps {
		hint.Effect.Erase = append(hint.Effect.Erase, step.Effect.Erase...)
		hint.Effect.Restore = append(hint.Effect.Restore, step.Effect.Restore...)
		hint.Effect.Remove = append(hint.Effect.Remove, step.Effect.Remove...)
		hint.Effect.Place = append(hint.Effect.Place, step.Effect.Place...)
	}
	return hint
}

// Suggest returns the hint for a board: a wrong entry if there is one, or else
// notes that have lost their digit, or else the simplest step. It fails only when
// the context ends.
func Suggest(ctx context.Context, board Board) (Hint, error) {
	return advise(ctx, board, func(a *Assessment) (Hint, error) {
		switch {
		case !a.Wrong.IsEmpty():
			return a.wrongEntry(), nil
		case !a.misfits.IsEmpty():
			return a.conflict(ctx, a.misfits.Min())
		case a.Position.IsSolved():
			return hintOf(KindSolved, remark(solvedTitle, solvedLook, "")), nil
		case !a.Lost.IsEmpty():
			return a.lostNotes(), nil
		}
		hint, err := a.nextStep(ctx)
		if err == nil {
			a.pointOutImpossibleNotes(&hint)
		}
		return hint, err
	})
}

// advise assesses a board for answer, and deals with puzzles that are not proper.
func advise(ctx context.Context, board Board, answer func(*Assessment) (Hint, error)) (Hint, error) {
	if err := ctx.Err(); err != nil {
		return Hint{}, err
	}
	a, err := Assess(ctx, board)
	if errors.Is(err, solve.ErrNoSolution) {
		return hintOf(KindNoSolution, remark(unsolvableTitle, unsolvableLook, unsolvableReminder)), nil
	}
	if err != nil {
		return Hint{}, err
	}
	hint, err := answer(a)
	if !a.Unique {
		hint.Warning = string(severalSolutions)
	}
	return hint, err
}

func remark(title, look, reminder phrase) Explanation {
	return Explanation{Title: string(title), Look: string(look), Reminder: string(reminder), Reasoning: []string{}}
}

// singles need no notes.
var singles = logic.Options{
	Order: logic.PlayerOrder, Techniques: []logic.Technique{logic.FullHouse, logic.HiddenSingle, logic.NakedSingle},
}

// techniquesThrough returns the players' order as far as one technique.
func techniquesThrough(last logic.Technique) logic.Options {
	all := logic.Techniques(logic.PlayerOrder)
	return logic.Options{Order: logic.PlayerOrder, Techniques: all[:slices.Index(all, last)+1]}
}

func (a *Assessment) nextStep(ctx context.Context) (Hint, error) {
	// A single that the filled cells alone show is the simplest step of all.
	if step, err := a.plain.Next(ctx, singles); err == nil {
		return hintOf(KindStep, Describe(a.plain, step)), nil
	}
	options, err := a.effort(ctx)
	if err != nil {
		return Hint{}, err
	}
	for t := newTrail(a.Position); ; {
		step, err := t.position.Next(ctx, options)
		if errors.Is(err, logic.ErrStuck) {
			return a.withoutLogic(ctx)
		}
		if err == nil {
			err = t.take(step)
		}
		if err != nil {
			return Hint{}, err
		}
		if len(step.Placements) > 0 || a.keepsNotes && slices.ContainsFunc(step.Eliminations, a.isNoted) {
			return a.retrace(t)
		}
	}
}

// effort returns the techniques worth trying. While several solutions remain, a
// free choice serves the player better than a long search that may find nothing.
func (a *Assessment) effort(ctx context.Context) (logic.Options, error) {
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
	return techniquesThrough(logic.XYChain), nil
}

func (a *Assessment) isNoted(c logic.Candidate) bool { return a.board.notes(c.Cell).Has(c.Digit) }

// retrace explains the trail's last step, after those of the others that it
// needs and that the player has not made already.
func (a *Assessment) retrace(t *trail) (Hint, error) {
	position := a.Position.Clone()
	// shown is the position as the filled cells and this hint's own steps leave it.
	shown := a.plain.Clone()
	left := a.Position.Clone()
	for _, step := range t.steps {
		for _, c := range step.Eliminations {
			left.Eliminate(c.Cell, sudoku.DigitsOf(c.Digit))
		}
	}
	// A cell's notes show an elimination as made only if they list all that is left.
	isStruckOut := func(c logic.Candidate) bool {
		return !a.isNoted(c) && left.Candidates(c.Cell)&^a.board.notes(c.Cell) == 0
	}
	var explanations []Explanation
	for _, i := range t.support(len(t.steps) - 1) {
		news := t.steps[i]
		news.Eliminations = slices.DeleteFunc(slices.Clone(news.Eliminations), isStruckOut)
		if len(news.Placements)+len(news.Eliminations) > 0 {
			e := Describe(position, news)
			if !a.keepsNotes || len(news.Placements) > 0 {
				e.RuledOut = lostWithin(premisesOf(position.Layout(), news), shown, position)
			}
			explanations = append(explanations, e)
			if err := shown.Apply(news); err != nil {
				return Hint{}, err
			}
		}
		if err := position.Apply(t.steps[i]); err != nil {
			return Hint{}, err
		}
	}
	return hintOf(KindStep, explanations...), nil
}

// withoutLogic offers a cell in which solutions differ, or failing that one that
// only search can fill. It takes a cell with as few candidates as it can.
func (a *Assessment) withoutLogic(ctx context.Context) (Hint, error) {
	var empty []sudoku.Cell
	for c := range a.cells() {
		if a.Position.Candidates(c) != 0 {
			empty = append(empty, c)
		}
	}
	slices.SortStableFunc(empty, func(c, d sudoku.Cell) int { return a.Position.Candidates(c).Len() - a.Position.Candidates(d).Len() })
	for _, c := range empty {
		possible, err := a.possible(ctx, c)
		if err != nil {
			return Hint{}, err
		}
		if possible.Len() > 1 {
			w := a.reveal(c, choiceTitle, choiceReminder)
			w.drawCandidates(RoleCore, logic.Part{Cells: []sudoku.Cell{c}, Digits: possible.Without(a.solution.Get(c))})
			w.say(choiceOpen, possible, c)
			w.Conclusion = w.sentence(doChoose, a.solution.Get(c), c)
			return hintOf(KindChoice, w.Explanation), nil
		}
	}
	w := a.reveal(empty[0], trialTitle, trialReminder)
	w.say(trialResult, empty[0], a.solution.Get(empty[0]))
	return hintOf(KindTrial, w.Explanation), nil
}

// reveal starts an explanation that places the solution's digit in c.
func (a *Assessment) reveal(c sudoku.Cell, title, reminder phrase) *writer {
	w := newWriter(a.Position)
	w.Title, w.Reminder = string(title), string(reminder)
	w.lookAtCells(c)
	w.step.Placements = []logic.Candidate{{Cell: c, Digit: a.solution.Get(c)}}
	w.conclude()
	return w
}

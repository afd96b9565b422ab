package hint

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// withoutLogic offers a cell in which solutions differ, or failing that one that
// only search can fill. It takes a cell with as few candidates as it can.
func (a *Assessment) withoutLogic(ctx context.Context) (draft, error) {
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
			return draft{}, err
		}
		if possible.Len() > 1 {
			w := a.reveal(c, words.New("choice.title"), words.New("choice.reminder"))
			w.DrawCandidates(explain.RoleCore, logic.Part{Cells: []sudoku.Cell{c}, Digits: possible.Without(a.solution.Get(c))})
			w.Say("choice.open", "digits", possible, "cell", c)
			w.Conclusion = words.New("do.choose", "digit", a.solution.Get(c), "cell", c)
			return draftOf(KindChoice, w), nil
		}
	}
	w := a.reveal(empty[0], words.New("trial.title"), words.New("trial.reminder"))
	w.Say("trial.result", "cell", empty[0], "digit", a.solution.Get(empty[0]))
	return draftOf(KindTrial, w), nil
}

// reveal starts an explanation that places the solution's digit in c.
func (a *Assessment) reveal(c sudoku.Cell, title, reminder words.Message) *explain.Draft {
	w := explain.NewDraft(a.Position)
	w.Title, w.Reminder = title, reminder
	w.LookAtCells(c)
	w.Conclude(logic.Step{Placements: []logic.Candidate{{Cell: c, Digit: a.solution.Get(c)}}})
	return w
}

package learn

import (
	"context"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Hint is the coach's answer, which has been charged for.
type Hint struct {
	hint.Hint
	// Key is the same whenever the same hint is given, which is then free.
	Key string `json:"key"`
	// Candidates has each cell's before the first step, if the steps speak of them.
	Candidates [][]int `json:"candidates,omitempty"`
}

// HintJob finds the hint for a board, or the reason against the entry in Why.
type HintJob struct {
	Board  hint.Board
	Why    *sudoku.Cell
	Recall bool
}

// Run does the job.
func (j HintJob) Run(ctx context.Context) (found Hint, err error) {
	if j.Why != nil {
		found.Hint, err = hint.WhyWrong(ctx, j.Board, *j.Why)
		return found, err
	}
	suggest := hint.Suggest
	if j.Recall {
		suggest = hint.Recall
	}
	found.Hint, err = suggest(ctx, j.Board)
	// A single needs no candidates, and nor does a hint that is no step.
	if err != nil || Rank(Hardest(found.Steps).Technique) <= Rank(logic.NakedSingle) {
		return found, err
	}
	for _, digits := range explain.NotesOf(found.Position) {
		found.Candidates = append(found.Candidates, view.Numbers(digits.All()))
	}
	return found, nil
}

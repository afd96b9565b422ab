package learn

import (
	"context"
	"time"

	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// PathLimit bounds the search for a puzzle's path, which then ends with the steps that it has.
const PathLimit = 20 * time.Second

// Walkthrough is a puzzle's path in the players' order.
type Walkthrough struct {
	Layout view.Layout `json:"layout"`
	Scenes []Scene     `json:"scenes"`
	// End is the board after the last step.
	End []view.Cell `json:"end"`
	// Unfinished says that the next step took too long to find, or that there is none.
	Unfinished bool `json:"unfinished,omitempty"`
	// Stuck says that there is none.
	Stuck bool `json:"stuck,omitempty"`
	// Withheld answers warn: there are no scenes, since they would cost a hint.
	Withheld bool `json:"withheld,omitempty"`
}

// WalkthroughJob follows a proper puzzle's path.
type WalkthroughJob struct{ Puzzle sudoku.Grid }

// Run does the job.
func (j WalkthroughJob) Run(ctx context.Context) (Walkthrough, error) {
	catalogue := words.FromContext(ctx)
	w := Walkthrough{Layout: view.LayoutOf(j.Puzzle.Layout(), catalogue), Scenes: []Scene{}}
	position := logic.NewPosition(j.Puzzle)
	if err := position.ProveUnique(ctx); err != nil {
		return w, err
	}
	limited, cancel := context.WithTimeout(ctx, PathLimit)
	defer cancel()
	path, err := position.Path(limited, logic.Options{Order: logic.PlayerOrder})
	w.Unfinished, w.Stuck = err != nil, hint.IsStuck(err)
	eliminated := false // from then on, singles too may rest on the notes
	for _, step := range path {
		w.Scenes = append(w.Scenes, SceneOf(position, step, eliminated, catalogue))
		eliminated = eliminated || len(step.Eliminations) > 0
		if err := position.Apply(step); err != nil {
			return w, err
		}
	}
	w.End = viewPosition(position, true)
	return w, ctx.Err()
}

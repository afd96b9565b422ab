package learn

import (
	"context"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
)

// StepList is the steps of one position, easiest first.
type StepList struct {
	Layout view.Layout `json:"layout"`
	// Cells leaves out wrong entries, and has the candidates that the steps rest on.
	Cells []view.Cell           `json:"cells"`
	Steps []explain.Explanation `json:"steps"`
	// Omitted counts the steps beyond the first few of each technique.
	Omitted int `json:"omitted"`
	// Wrong counts the entries that were left out.
	Wrong int `json:"wrong"`
	// Key is that of a hint, by which any of the steps can be applied.
	Key string `json:"key"`
}

const stepsPerTechnique = 20

// StepsJob lists the steps that a board has.
type StepsJob struct{ Board hint.Board }

// Run does the job.
func (j StepsJob) Run(ctx context.Context) (StepList, error) {
	catalogue := words.FromContext(ctx)
	list := StepList{Layout: view.LayoutOf(j.Board.Givens.Layout(), catalogue), Steps: []explain.Explanation{}}
	assessed, err := hint.Assess(ctx, j.Board)
	if err != nil {
		return list, err
	}
	options := logic.Options{Order: logic.PlayerOrder}
	if !assessed.Unique {
		// With several solutions there may be no step, which nested chains take minutes to find out.
		options = hint.UpTo(assessed.Position.Layout(), logic.XYChain)
	}
	steps, err := assessed.Position.Steps(ctx, options)
	list.Cells, list.Wrong = viewPosition(assessed.Position, true), assessed.Wrong.Len()
	listed := map[logic.Technique]int{}
	for _, step := range steps {
		listed[step.Technique]++
		if listed[step.Technique] > stepsPerTechnique {
			list.Omitted++
		} else {
			list.Steps = append(list.Steps, explain.Describe(assessed.Position, step, catalogue))
		}
	}
	return list, err
}

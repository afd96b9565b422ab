package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/generate/internal/clues"
	"github.com/ninefold/ninefold/generate/internal/fullgrid"
	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/generate/internal/setter"
)

// set makes one attempt at a puzzle of a custom layout.
func (w *worker) set(ctx context.Context, number uint64) ([]result, error) {
	var r random.Source
	r.Seed(w.stream, number)
	partition := random.Pick(&r, w.partitions)
	made, err := setter.Attempt(ctx, w.custom, partition.cells, &r)
	w.drafts.Add(1)
	switch {
	case errors.Is(err, setter.ErrMissed):
		return nil, nil
	case err != nil:
		return nil, err
	}
	res, err := w.resultOf(ctx, number, Puzzle{Grid: made.Grid, Solution: made.Solution, Symmetry: partition.symmetry})
	return []result{res}, err
}

// customPatience returns how many attempts may fail before an order is given up.
// One at a large grid takes far longer, and so does one that searches for a pattern's digits.
func (p *plan) customPatience() uint64 {
	const least = 60
	if p.hasPattern() && !slices.ContainsFunc(p.custom.Kinds, (*clues.Kind).IsDrawn) {
		return least
	}
	return uint64(max(least, 30_000/(p.Size*p.Size)))
}

// checkCustomLayout refuses the caller's own layout if no grid fits it.
func (p *plan) checkCustomLayout(ctx context.Context) error {
	if p.Layout != nil && fullgrid.IsImpossible(ctx, p.custom.Layout) {
		return impossible("no grid fits these rules")
	}
	return ctx.Err()
}

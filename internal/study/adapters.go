package study

import (
	"context"
	"errors"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// fast is the default solver, given one puzzle at a time like the others. Its
// kernel reports a solution only with the proof that it is unique, and keeps no
// count of its work.
type fast struct{}

func (fast) Search(ctx context.Context, g sudoku.Grid, limit int) (solve.Result, error) {
	solution, err := solve.Solve(ctx, g)
	switch {
	case err == nil:
		return solve.Result{Count: 1, Solution: solution}, nil
	case errors.Is(err, solve.ErrNoSolution):
		return solve.Result{}, nil
	case errors.Is(err, solve.ErrManySolutions):
		return solve.Portable().Search(ctx, g, limit)
	}
	return solve.Result{}, err
}

// deduction solves as a person does, one step at a time, with some techniques
// or, if none is named, with all of the scale's. The puzzle must have exactly
// one solution. Its work is steps.
type deduction struct{ techniques []logic.Technique }

func (d deduction) Search(ctx context.Context, g sudoku.Grid, _ int) (solve.Result, error) {
	position := logic.NewPosition(g)
	position.AssumeUnique()
	path, err := position.Solve(ctx, logic.Options{Techniques: d.techniques})
	if err != nil {
		return solve.Result{Work: int64(path.Steps)}, err
	}
	return solve.Result{Count: 1, Solution: position.Grid(), Work: int64(path.Steps)}, nil
}

// basicTechniques returns the strategies of Lindgren's thesis, which has no
// naked triple. A full house is the simplest hidden single.
//
// The share that they solve of the band 2.9-4.0 says how few of its puzzles need an
// X-wing, a swordfish or a naked triple. That depends on the generator: ordering a
// rating favours those three, so the share is lower than among unselected puzzles.
func basicTechniques() []logic.Technique {
	return []logic.Technique{
		logic.FullHouse, logic.HiddenSingle, logic.DirectPointing, logic.DirectClaiming,
		logic.DirectHiddenPair, logic.NakedSingle, logic.DirectHiddenTriple,
		logic.Pointing, logic.Claiming, logic.NakedPair, logic.HiddenPair,
		logic.HiddenTriple, logic.NakedQuad, logic.HiddenQuad,
	}
}

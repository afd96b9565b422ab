package fullgrid

import (
	"context"
	"errors"
	"math"

	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// A budget is a context that ends once it has been asked so many times. The solver
// asks after each fixed amount of work, so unlike a deadline this is the same everywhere.
type budget struct {
	context.Context
	polls int
}

func (b *budget) Err() error {
	b.polls--
	if b.polls < 0 {
		return ErrGaveUp
	}
	return b.Context.Err()
}

// solveWithin returns the solver's first solution, within a budget of polls.
func solveWithin(ctx context.Context, start sudoku.Grid, polls int) ([]sudoku.Digit, error) {
	for full, err := range solve.Solutions(&budget{ctx, polls}, start) {
		return full.Digits(), err
	}
	return nil, ErrNone
}

// IsImpossible reports whether a short search proves that no grid fits a layout.
func IsImpossible(ctx context.Context, layout *sudoku.Layout) bool {
	const polls = 500
	_, err := solveWithin(ctx, sudoku.NewGrid(layout), polls)
	return errors.Is(err, ErrNone)
}

// fillBySolver is for tight layouts, where the solver's learning from conflicts pays.
// It always takes the same way, so a few random digits send it down another.
func fillBySolver(ctx context.Context, r *random.Source, layout *sudoku.Layout) ([]sudoku.Digit, error) {
	const polls = 40
	start := sudoku.NewGrid(layout)
	for _, c := range random.Order[sudoku.Cell](r, layout.NumCells())[:layout.Size()/3] {
		_ = start.Set(c, sudoku.Digit(1+r.Below(layout.Size()))) // one that breaks a rule is left out
	}
	digits, err := solveWithin(ctx, start, polls)
	if errors.Is(err, ErrNone) {
		err = ErrGaveUp // other digits may have a grid
	}
	return digits, err
}

// fillAroundClues is for a layout with clues, which a filler does not read and
// random digits would seldom fit. It starts from any solution, and keeps each
// random digit that soon leads to another.
func fillAroundClues(ctx context.Context, r *random.Source, layout *sudoku.Layout) ([]sudoku.Digit, error) {
	const polls = 5
	start := sudoku.NewGrid(layout)
	digits, err := solveWithin(ctx, start, math.MaxInt)
	if err != nil {
		return nil, err
	}
	for _, c := range random.Order[sudoku.Cell](r, layout.NumCells())[:2*layout.Size()] {
		steered := start
		if steered.Set(c, sudoku.Digit(1+r.Below(layout.Size()))) != nil {
			continue
		}
		if other, err := solveWithin(ctx, steered, polls); err == nil {
			start, digits = steered, other
		}
	}
	return digits, ctx.Err()
}

package game

import (
	"context"
	"errors"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// answerKey says what the solutions of a puzzle allow. It solves when first
// asked. With one solution it then compares; with several it searches, so that
// it never faults an entry that one of them holds.
type answerKey struct {
	givens   sudoku.Grid
	solved   bool
	unique   bool
	solution sudoku.Grid
	searched map[logic.Candidate]bool
}

func (k *answerKey) solve(ctx context.Context) (err error) {
	if k.solved {
		return nil
	}
	k.solution, err = solve.Solve(ctx, k.givens)
	if err != nil && !errors.Is(err, solve.ErrManySolutions) {
		return err
	}
	k.solved, k.unique, k.searched = true, err == nil, map[logic.Candidate]bool{}
	return nil
}

// extends reports whether some solution holds d in c as well as grid, which
// must be solvable.
func (k *answerKey) extends(ctx context.Context, grid sudoku.Grid, c sudoku.Cell, d sudoku.Digit) (bool, error) {
	if err := k.solve(ctx); err != nil {
		return false, err
	}
	if k.unique {
		return k.solution.Get(c) == d, nil
	}
	if grid.Set(c, d) != nil {
		return false, nil
	}
	return solve.Solvable(ctx, grid)
}

// wrong returns those of cells whose entry no solution holds.
func (k *answerKey) wrong(ctx context.Context, b Board, cells sudoku.CellSet) (wrong sudoku.CellSet, err error) {
	for c := range cells.All() {
		entry := logic.Candidate{Cell: c, Digit: b.Digit(c)}
		holds, known := k.searched[entry]
		if !known {
			if holds, err = k.extends(ctx, k.givens, c, entry.Digit); err != nil {
				return wrong, err
			}
			k.searched[entry] = holds
		}
		if !holds {
			wrong = wrong.With(c)
		}
	}
	return wrong, nil
}

// sift parts the entries into a solvable grid and the cells that stand in its
// way. With several solutions, entries that are each possible may not be so
// together; it then keeps the earlier in reading order.
func (k *answerKey) sift(ctx context.Context, b Board) (kept sudoku.Grid, culprits sudoku.CellSet, err error) {
	kept = k.givens
	for c := range b.Entries().All() {
		holds, err := k.extends(ctx, kept, c, b.Digit(c))
		if err != nil {
			return kept, culprits, err
		}
		if !holds || kept.Set(c, b.Digit(c)) != nil {
			culprits = culprits.With(c)
		}
	}
	return kept, culprits, nil
}

// solvable reports whether some solution holds all the entries.
func (k *answerKey) solvable(ctx context.Context, b Board) (bool, error) {
	wrong, err := k.wrong(ctx, b, b.Entries())
	if err != nil || !wrong.IsEmpty() || k.unique {
		return wrong.IsEmpty(), err
	}
	grid, sound := b.Grid()
	if !sound {
		return false, nil
	}
	return solve.Solvable(ctx, grid)
}

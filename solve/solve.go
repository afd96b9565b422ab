// Package solve finds and counts the solutions of a [sudoku.Grid].
//
// For one puzzle call [Solve], [Unique], [Count] or [Candidates]. For a list use a [Batch],
// which is many times as fast: it solves classic puzzles side by side in the
// CPU's vector registers, on all cores. Every size and rule works with both.
//
// No result depends on the CPU, the kernel, the number of threads or the other
// puzzles in a batch. Grids are values, so no call changes its argument.
package solve

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"sync"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/solve/internal/cover"
	"github.com/ninefold/ninefold/solve/internal/general"
	"github.com/ninefold/ninefold/solve/internal/kernel"
	"github.com/ninefold/ninefold/sudoku"
)

// The reasons for a puzzle to have no answer.
var (
	ErrNoSolution    = errors.New("the puzzle has no solution")
	ErrManySolutions = errors.New("the puzzle has more than one solution")
	ErrTimeout       = errors.New("the puzzle ran out of time")
)

// Solve returns the puzzle's only solution. Otherwise it returns the puzzle
// unchanged, with [ErrNoSolution], [ErrManySolutions] or the context's error.
func Solve(ctx context.Context, puzzle sudoku.Grid) (sudoku.Grid, error) {
	return solveOne(ctx, puzzle, Options{})
}

// First is like [Solve], but accepts a puzzle with several solutions. It returns
// the one that comes first when they are sorted as text.
func First(ctx context.Context, puzzle sudoku.Grid) (sudoku.Grid, error) {
	return solveOne(ctx, puzzle, Options{First: true})
}

// Any returns some solution as quickly as it can, without proving that it is the
// only one or the first. It is the same one on every machine. The errors are those of [First].
func Any(ctx context.Context, puzzle sudoku.Grid) (sudoku.Grid, error) {
	return solveOne(ctx, puzzle, Options{Any: true})
}

func solveOne(ctx context.Context, puzzle sudoku.Grid, options Options) (sudoku.Grid, error) {
	b, err := runOne(ctx, puzzle, options)
	defer batchesOfOne.Put(b)
	if err != nil {
		return puzzle, err
	}
	return b.Solution(0)
}

// Kernel names the code that solves 9x9 puzzles side by side: "avx512", "avx2",
// "neon" or "go". It is the widest that the CPU has, unless the environment
// variable NINEFOLD_KERNEL names one. If that one is unknown or cannot run here,
// Kernel and every call that needs a kernel return the same error.
func Kernel() (string, error) {
	k, err := chosenKernel()
	if err != nil {
		return "", err
	}
	return k.Name, nil
}

var chosenKernel = sync.OnceValues(func() (*kernel.Kernel, error) {
	k, err := kernel.Choose(os.Getenv("NINEFOLD_KERNEL"))
	if err != nil {
		return nil, fmt.Errorf("NINEFOLD_KERNEL: %w", err)
	}
	return k, nil
})

// Solvable reports whether the puzzle has at least one solution.
func Solvable(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	n, err := Count(ctx, puzzle, 1)
	return n == 1, err
}

// Unique reports whether the puzzle has exactly one solution.
func Unique(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
	n, err := Count(ctx, puzzle, 2)
	return n == 1, err
}

// Count returns the number of solutions, or limit if there are at least so
// many. The limit must be positive. A long search uses all cores.
func Count(ctx context.Context, puzzle sudoku.Grid, limit int64) (int64, error) {
	if limit < 1 {
		return 0, errors.New("the limit of a count must be at least 1")
	}
	b, err := runOne(ctx, puzzle, Options{Limit: limit})
	defer batchesOfOne.Put(b)
	if err != nil {
		return 0, err
	}
	return b.Count(0), nil
}

// Solutions yields every solution once, in no particular order but the same on
// every machine. If the context ends first, the last pair holds the puzzle and
// its error.
func Solutions(ctx context.Context, puzzle sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		if _, err := eachSolution(ctx, puzzle, func(solution sudoku.Grid) bool { return yield(solution, nil) }); err != nil {
			yield(puzzle, err)
		}
	}
}

// eachSolution passes solutions to yield until that returns false. It returns the search's guesses.
func eachSolution(ctx context.Context, puzzle sudoku.Grid, yield func(sudoku.Grid) bool) (guesses int64, err error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	w := spareWorkers.Get().(*worker)
	defer spareWorkers.Put(w)
	if isCustom(puzzle.Layout()) {
		err = w.general.Each(ctx, general.Puzzle{Givens: puzzle}, yield)
		return w.general.Guesses(), err
	}
	before := w.portable.Guesses()
	err = w.portable.Search(ctx, cover.Puzzle{Layout: puzzle.Layout(), Givens: rawgrid.Of(&puzzle)}, func(cells *rawgrid.Cells) bool {
		solution := puzzle
		*rawgrid.Of(&solution) = *cells
		return yield(solution)
	})
	return int64(w.portable.Guesses() - before), err
}

var batchesOfOne = sync.Pool{New: func() any { return new(Batch) }}

// runOne solves a batch of one, which the caller returns to batchesOfOne.
func runOne(ctx context.Context, puzzle sudoku.Grid, options Options) (*Batch, error) {
	b := batchesOfOne.Get().(*Batch)
	b.options = options
	b.Reset()
	b.Add(puzzle)
	return b, b.Run(ctx)
}

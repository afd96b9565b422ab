package solve

import (
	"context"

	"github.com/ninefold/ninefold/sudoku"
)

// Algorithm is one way of searching for solutions. The packages backtrack, dlx
// and sat each provide one, for study and comparison; [Solve] and [Batch] are
// much faster than any of them. An Algorithm is safe to share between goroutines.
// It takes every named variant, and refuses a custom layout that it cannot serve
// with an error that matches [errors.ErrUnsupported].
type Algorithm interface {
	// Search looks for solutions of g until it has found limit of them or there
	// are no more: 1 finds a solution, and 2 also proves it unique. A limit below
	// 1 means 1. If ctx ends first, Search returns its error with the result so far.
	Search(ctx context.Context, g sudoku.Grid, limit int) (Result, error)
}

// Result is what an [Algorithm] found, and at what cost.
type Result struct {
	// Count is the number of solutions found, which is at most the limit.
	Count int
	// Solution is the first one found, if Count is not 0.
	Solution sudoku.Grid
	// Work is the effort in the algorithm's own unit, such as nodes or decisions.
	// It is the same on every machine.
	Work int64
}

// Portable returns the search behind [Solutions], which also serves wherever the
// vector kernel does not. Its work is guesses.
func Portable() Algorithm { return portable{} }

type portable struct{}

func (portable) Search(ctx context.Context, g sudoku.Grid, limit int) (result Result, err error) {
	result.Work, err = eachSolution(ctx, g, func(solution sudoku.Grid) bool {
		result.Count++
		if result.Count == 1 {
			result.Solution = solution
		}
		return result.Count < limit
	})
	return result, err
}

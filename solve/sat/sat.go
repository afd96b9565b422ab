// Package sat solves by stating a puzzle as a Boolean formula and giving that
// to gophersat, a clause-learning SAT solver.
//
// [New] returns the algorithm, and [WriteDIMACS] writes the same formula for
// any other solver. They are here to be studied; use package solve to get answers.
// Both serve every size and rule, in a formula of up to four million clauses.
package sat

import (
	"context"

	"github.com/crillab/gophersat/solver"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// New returns the SAT algorithm. It finds each further solution by adding a
// clause that blocks the last one. Its work is the solver's decisions, so it is
// 0 for a puzzle that singles solve. Searches on several goroutines take turns.
func New() solve.Algorithm { return algorithm{} }

type algorithm struct{}

func (algorithm) Search(ctx context.Context, g sudoku.Grid, limit int) (solve.Result, error) {
	var result solve.Result
	f, s, err := prepareUnlessCancelled(ctx, g)
	if err != nil {
		return result, err
	}
	for {
		satisfiable, err := run(ctx, s)
		result.Work = int64(s.Stats.NbDecisions)
		if !satisfiable {
			return result, err
		}
		solution, err := f.decode(s.Model())
		if err != nil {
			return result, err
		}
		result.Count++
		if result.Count == 1 {
			result.Solution = solution
		}
		if result.Count >= limit {
			return result, nil
		}
		s.AppendClause(blockingClause(f, solution))
	}
}

func prepare(g sudoku.Grid) (*formula, *solver.Solver, error) {
	f, err := encode(g)
	if err != nil {
		return nil, nil, err
	}
	return f, solver.New(solver.ParseSliceNb(f.clauses, f.variables())), nil
}

// prepareUnlessCancelled does not wait past the end of ctx for a large formula,
// which gophersat cannot be stopped from loading.
func prepareUnlessCancelled(ctx context.Context, g sudoku.Grid) (*formula, *solver.Solver, error) {
	if g.Layout().Variant() != sudoku.VariantCustom {
		return prepare(g)
	}
	var (
		f   *formula
		s   *solver.Solver
		err error
	)
	// Waiting for the turn keeps abandoned loads from piling up.
	if err := awaitTurn(ctx); err != nil {
		return nil, nil, err
	}
	prepared := make(chan struct{})
	go func() {
		f, s, err = prepare(g)
		<-turn
		close(prepared)
	}()
	select {
	case <-prepared:
		return f, s, err
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
}

// blockingClause says that some cell differs from the solution.
func blockingClause(f *formula, solution sudoku.Grid) *solver.Clause {
	literals := make([]solver.Lit, f.layout.NumCells())
	for c := range sudoku.Cell(len(literals)) {
		literals[c] = solver.IntToLit(-int32(f.variable(c, solution.Get(c))))
	}
	return solver.NewClause(literals)
}

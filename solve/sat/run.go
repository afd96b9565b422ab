package sat

import (
	"context"

	"github.com/crillab/gophersat/solver"
)

// turn is held while a solver runs, because gophersat learns clauses in a
// buffer that all its solvers share. A channel lets a waiter give up.
var turn = make(chan struct{}, 1)

// awaitTurn takes the turn, unless ctx ends first.
func awaitTurn(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// run reports whether the solver's formula is satisfiable, unless ctx ends first.
//
// Gophersat 1.4.0 has no supported way to stop a search: Solve takes no budget,
// and Enumerate and Optimal never read their stop channels. Yet a jigsaw without
// a solution can keep it busy for minutes, and a solver that is merely abandoned
// keeps its memory and the turn. Gini, the other established solver in pure Go,
// can be stopped, but it does not export its count of decisions, which is this
// algorithm's work, and it would find other first solutions.
//
// So the search is stopped by a deliberate data race and a panic. Asked for a
// proof, gophersat sends every clause that it learns down a channel. That channel
// is a closed one, and the end of ctx asks for a proof: at its next conflict the
// solver panics out of its search, and is not used again.
func run(ctx context.Context, s *solver.Solver) (satisfiable bool, err error) {
	if err := awaitTurn(ctx); err != nil {
		return false, err
	}
	defer func() { <-turn }()

	s.CertChan = make(chan string)
	close(s.CertChan)
	stopWatching := context.AfterFunc(ctx, func() { askForProof(s) })
	defer func() {
		if stopWatching() {
			return // ctx has not ended, so a panic is a real fault and must go on
		}
		_ = recover()
		satisfiable, err = false, ctx.Err()
	}()
	return s.Solve() == solver.Sat, nil
}

// askForProof sets a flag that the running solver reads without a lock. The Go
// memory model lets that read see only the old value or the new, and both are
// safe. The race detector is told to pass over this one write, and still checks
// all the rest.
//
//go:norace
//go:noinline
func askForProof(s *solver.Solver) { s.Certified = true }

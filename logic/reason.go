package logic

import (
	"context"
	"errors"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// The reasons, other than a context's, for which reasoning stops.
var (
	// ErrSolved says that there is no next step, since every cell is filled.
	ErrSolved = errors.New("the puzzle is already solved")
	// ErrStuck says that none of the techniques has a step.
	ErrStuck = errors.New("no technique makes progress")
	// ErrTooHard says that the next step, if there is one, is rated above [Options.Max].
	ErrTooHard = errors.New("the rating passes the bound")
)

// Options say how to reason. The zero value is the whole scale, in its order, or
// for a [sudoku.VariantCustom] puzzle all that [TechniquesFor] lists.
type Options struct {
	// Order chooses the techniques and their order, unless Techniques does. In
	// either case it says how widely they are read: [PlayerOrder] also finds the
	// subsets and rectangles that the scale passes over.
	Order Order
	// Techniques, if not empty, are the only ones tried, and in this order.
	// Neighbours that the scale searches together, such as [Pointing] and
	// [Claiming], are still searched together. A custom layout goes without the
	// scale's loops, BUGs of types 2 to 4, aligned exclusion, cycles and forcing chains.
	Techniques []Technique
	// Max, if not 0, is the highest rating allowed. No time is spent on looking
	// for harder steps.
	Max Rating
	// AssumeUnique spares [Rate] its proof that there is exactly one solution,
	// for a caller who has made it already.
	AssumeUnique bool
}

// Result sums up a path. A puzzle with no empty cell has the zero Result.
type Result struct {
	// ER is the highest rating of any step, EP the highest up to the first
	// placement, and ED that of the first step.
	ER, EP, ED Rating
	// Hardest is the technique of the first step rated ER. Under
	// [Options.Techniques], or [PlayerOrder] on a named layout, it is the technique,
	// of those used, that comes last there.
	Hardest Technique
	// Steps is the number of steps taken.
	Steps int
	// Unsolved is the number of cells left empty when reasoning stopped.
	Unsolved int
}

// Level returns the level of the rating ER.
func (r Result) Level() Level { return r.ER.Level() }

// Rate follows a puzzle's path without keeping it. On the scale it allocates nothing
// once warm. A puzzle without exactly one solution is not rated: the error is then
// [solve.ErrNoSolution] or [solve.ErrManySolutions]. The rating of a
// [sudoku.VariantCustom] puzzle is our estimate, by the players' techniques and
// the [RuleTechniques].
//
// With [ErrStuck], [ErrTooHard] or the context's error, the result covers the
// steps taken so far. After ErrTooHard its ER is the least that the true one can be.
func Rate(ctx context.Context, puzzle sudoku.Grid, opts Options) (Result, error) {
	if !opts.AssumeUnique {
		if _, err := solve.Solve(ctx, puzzle); err != nil {
			return Result{}, err
		}
	}
	r, err := newReasoner(ctx, puzzle.Layout(), &opts)
	if err != nil {
		return Result{}, err
	}
	defer r.release()
	r.setPuzzle(&puzzle)
	return r.follow()
}

// Solve takes step after step, as [Rate] does, and leaves the position where
// they end: solved, unless there is an error. If their digits break a rule, the
// position had no solution: it is left as it was, with [solve.ErrNoSolution].
func (p *Position) Solve(ctx context.Context, opts Options) (Result, error) {
	r, err := p.newReasoner(ctx, &opts)
	if err != nil {
		return Result{}, err
	}
	defer r.release()
	result, err := r.follow()
	if r.breaksRule() {
		return result, solve.ErrNoSolution
	}
	*p = r.position()
	return result, err
}

// Path returns the steps that solve the position, which it leaves unchanged.
// With an error it returns the steps found so far, but none with
// [solve.ErrNoSolution], which is as for [Position.Solve].
func (p *Position) Path(ctx context.Context, opts Options) ([]Step, error) {
	r, err := p.newReasoner(ctx, &opts)
	if err != nil {
		return nil, err
	}
	defer r.release()
	r.explain(false)
	_, err = r.follow()
	if r.breaksRule() {
		return nil, solve.ErrNoSolution
	}
	return r.path, err
}

// Next returns the first step of the path, without taking it.
func (p *Position) Next(ctx context.Context, opts Options) (Step, error) {
	if p.IsSolved() {
		return Step{}, ErrSolved
	}
	r, err := p.newReasoner(ctx, &opts)
	if err != nil {
		return Step{}, err
	}
	defer r.release()
	r.explain(false)
	if err := r.next(); err != nil {
		return Step{}, err
	}
	return r.published(), nil
}

// Steps returns all the steps available now, in the order of preference, one for
// each conclusion of each technique. Having none is no error.
//
// Forcing chains from [Nishio] up, [Contradiction] and [CaseAnalysis] are slow to list
// and prove almost anything. So each kind is searched only if nothing easier was found,
// or if [Options.Techniques] names it. Of the last two, not every step is listed.
func (p *Position) Steps(ctx context.Context, opts Options) ([]Step, error) {
	r, err := p.newReasoner(ctx, &opts)
	if err != nil {
		return nil, err
	}
	defer r.release()
	r.explain(true)
	return r.all(len(opts.Techniques) > 0)
}

// newReasoner returns a reasoner whose board is a copy of the position.
func (p *Position) newReasoner(ctx context.Context, opts *Options) (*reasoner, error) {
	r, err := newReasoner(ctx, p.Layout(), opts)
	if err == nil {
		r.setPosition(p)
	}
	return r, err
}

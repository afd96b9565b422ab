package game

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// answerKey says what the solutions of a puzzle allow. With one solution it compares.
// With several it searches, so that it never faults an entry that one of them holds.
//
// It solves a named variant itself, when first asked. A custom puzzle brings its
// solution, and leaves any further search to the caller; see [SearchError].
type answerKey struct {
	givens sudoku.Grid
	custom bool
	unique bool
	// solutions and deadEnds are what has been found so far: solutions of the
	// puzzle, and grids that lead to none.
	solutions, deadEnds []sudoku.Grid
	// offered has, for each cell, the entries that [Game.NextFlagSearch] has dealt with.
	offered map[sudoku.Cell]sudoku.DigitSet
}

// maxRemembered bounds the solutions and the dead ends of a key. It leaves room for
// all that one move can ask about.
const maxRemembered = 8 * MaxSize * MaxSize

func newAnswerKey(start *Start) (answerKey, error) {
	key := answerKey{givens: start.Givens, custom: start.IsCustom()}
	if !key.custom {
		return key, nil
	}
	solution, err := start.solution()
	key.solutions, key.unique = []sudoku.Grid{solution}, !start.ManySolutions
	key.offered = map[sudoku.Cell]sudoku.DigitSet{}
	return key, err
}

// StoredSolution returns the only solution of a custom puzzle. It returns nil for one with
// several, and for a named variant, which is quick to solve.
func (g *Game) StoredSolution() *sudoku.Grid {
	if !g.key.custom || !g.key.unique {
		return nil
	}
	return new(g.key.solutions[0])
}

// SearchError says that a move has to know whether a grid can be solved, which may
// take long. Nothing has changed: find out, tell [Game.Learn], and make the move again.
// Only a custom puzzle with several solutions gives this error.
type SearchError struct{ Grid sudoku.Grid }

func (*SearchError) Error() string { return "the move needs a search for a solution" }

// Learn tells the game a solution of the grid of a [SearchError], or nil if it has none.
func (g *Game) Learn(grid sudoku.Grid, solution *sudoku.Grid) { g.key.learn(grid, solution) }

// NextFlagSearch returns a grid that [Game.Flagged] is waiting to be told about by [Game.Learn].
// Each is offered once, so that a search which takes too long does not hold up every move.
func (g *Game) NextFlagSearch(ctx context.Context) (grid sudoku.Grid, found bool) {
	k := &g.key
	if !k.custom || k.unique {
		return grid, false
	}
	for c := range g.board.Entries().All() {
		d := g.board.Digit(c)
		if k.offered[c].Has(d) {
			continue
		}
		k.offered[c] = k.offered[c].With(d)
		_, err := k.extends(ctx, k.givens, c, d)
		if search, needed := errors.AsType[*SearchError](err); needed {
			return search.Grid, true
		}
	}
	return grid, false
}

func (k *answerKey) learn(grid sudoku.Grid, solution *sudoku.Grid) {
	if len(k.solutions)+len(k.deadEnds) >= maxRemembered {
		k.solutions, k.deadEnds = k.solutions[:1], nil
		clear(k.offered)
	}
	if solution == nil {
		k.deadEnds = append(k.deadEnds, grid)
	} else {
		k.solutions = append(k.solutions, *solution)
	}
}

func (k *answerKey) solve(ctx context.Context) error {
	if len(k.solutions) > 0 {
		return nil
	}
	solution, err := solve.Solve(ctx, k.givens)
	k.unique = err == nil
	if errors.Is(err, solve.ErrManySolutions) {
		solution, err = solve.First(ctx, k.givens)
	}
	if err == nil {
		k.solutions = []sudoku.Grid{solution}
	}
	return err
}

// complete returns a solution that holds the digits of grid, if there is one.
func (k *answerKey) complete(ctx context.Context, grid sudoku.Grid) (solution sudoku.Grid, found bool, err error) {
	if err := k.solve(ctx); err != nil {
		return solution, false, err
	}
	if i := slices.IndexFunc(k.solutions, func(s sudoku.Grid) bool { return holdsAll(s, grid) }); i >= 0 {
		return k.solutions[i], true, nil
	}
	if k.unique || slices.ContainsFunc(k.deadEnds, func(deadEnd sudoku.Grid) bool { return holdsAll(grid, deadEnd) }) {
		return solution, false, nil
	}
	if k.custom {
		return solution, false, &SearchError{grid}
	}
	solution, err = solve.First(ctx, grid)
	if errors.Is(err, solve.ErrNoSolution) {
		k.learn(grid, nil)
		return solution, false, nil
	}
	if err == nil {
		k.learn(grid, &solution)
	}
	return solution, err == nil, err
}

// extends reports whether some solution holds d in c as well as grid, which
// must be solvable.
func (k *answerKey) extends(ctx context.Context, grid sudoku.Grid, c sudoku.Cell, d sudoku.Digit) (bool, error) {
	if err := k.solve(ctx); err != nil {
		return false, err
	}
	if k.unique {
		return k.solutions[0].Get(c) == d, nil
	}
	if grid.Set(c, d) != nil {
		return false, nil
	}
	_, found, err := k.complete(ctx, grid)
	return found, err
}

// wrong returns those of cells whose entry no solution holds. With an error, it
// returns those that are known to be so.
func (k *answerKey) wrong(ctx context.Context, b Board, cells sudoku.CellSet) (wrong sudoku.CellSet, failure error) {
	for c := range cells.All() {
		holds, err := k.extends(ctx, k.givens, c, b.Digit(c))
		switch {
		case err != nil:
			failure = err
		case !holds:
			wrong = wrong.With(c)
		}
	}
	return wrong, failure
}

// separate divides the entries into a solvable grid and the cells that stand in its
// way. With several solutions, entries that are each possible may not be so
// together; it then keeps the earlier in reading order.
func (k *answerKey) separate(ctx context.Context, b Board) (kept sudoku.Grid, toErase sudoku.CellSet, err error) {
	if all, sound := b.Grid(); sound {
		if _, found, err := k.complete(ctx, all); found || err != nil {
			return all, toErase, err
		}
	}
	kept = k.givens
	for c := range b.Entries().All() {
		holds, err := k.extends(ctx, kept, c, b.Digit(c))
		if err != nil {
			return kept, toErase, err
		}
		if !holds || kept.Set(c, b.Digit(c)) != nil {
			toErase = toErase.With(c)
		}
	}
	return kept, toErase, nil
}

// solvable reports whether some solution holds all the entries.
func (k *answerKey) solvable(ctx context.Context, b Board) (bool, error) {
	grid, sound := b.Grid()
	if !sound {
		return false, nil
	}
	_, found, err := k.complete(ctx, grid)
	return found, err
}

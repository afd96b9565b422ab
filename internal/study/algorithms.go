// Package study names the solving algorithms and compares them.
//
// [ByName] gives one [Algorithm]. For a comparison, fill a [Sample] with puzzles
// in rating bands, give it to [Run], and write out the [Report].
package study

import (
	"context"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/solve/backtrack"
	"github.com/ninefold/ninefold/solve/dlx"
	"github.com/ninefold/ninefold/solve/sat"
	"github.com/ninefold/ninefold/sudoku"
)

// Algorithm is a way of solving, with its name. It is safe to share between goroutines.
type Algorithm struct {
	Name    string
	Summary string
	Unit    string // what it counts as work

	search solve.Algorithm
	// counter, if set, counts the work for a search that cannot, in a run of its own.
	counter solve.Algorithm
	// deduces marks an algorithm that cannot tell how many solutions there are,
	// and may rely on there being exactly one.
	deduces bool
}

// Algorithms returns every algorithm, in the order of the reports. A search's time
// includes what it builds for the puzzle, such as dlx's matrix and sat's formula.
func Algorithms() []Algorithm {
	return []Algorithm{
		{
			Name: "backtrack", Summary: "Cells in reading order, lowest legal digit first",
			Unit: "nodes", search: backtrack.ReadingOrder(),
		},
		{
			Name: "mrv", Summary: "Backtracking on the cell with fewest legal digits",
			Unit: "nodes", search: backtrack.MRV(),
		},
		{
			Name: "dlx", Summary: "Algorithm X on Dancing Links, smallest column first",
			Unit: "updates", search: dlx.New(),
		},
		{
			Name: "sat", Summary: "A CNF formula given to a clause-learning SAT solver",
			Unit: "decisions", search: sat.New(),
		},
		{
			Name: "basic", Summary: "Singles, locked candidates and subsets, easiest first",
			Unit: "steps", search: deduction{basicTechniques()}, deduces: true,
		},
		{
			Name: "logic", Summary: "Every technique of the rating scale, easiest first",
			Unit: "steps", search: deduction{}, deduces: true,
		},
		{
			Name: "fast", Summary: "The default solver, on one puzzle at a time (lists go much faster)",
			Unit: "guesses", search: fast{}, counter: solve.Portable(),
		},
	}
}

// Names returns the name of every algorithm.
func Names() []string {
	var names []string
	for _, a := range Algorithms() {
		names = append(names, a.Name)
	}
	return names
}

// ByName returns the algorithm of a name, in any letter case.
func ByName(name string) (Algorithm, error) {
	for _, a := range Algorithms() {
		if strings.EqualFold(a.Name, name) {
			return a, nil
		}
	}
	return Algorithm{}, fmt.Errorf("unknown algorithm %.40q: use one of %s", name, strings.Join(Names(), ", "))
}

// Refuses says why the algorithm cannot serve a layout, or returns nil.
func (a Algorithm) Refuses(layout *sudoku.Layout) error {
	if search, ok := a.search.(interface{ Refuses(*sudoku.Layout) error }); ok {
		return search.Refuses(layout)
	}
	return nil
}

// Solve returns the puzzle's only solution or, with first, the first one found.
// Otherwise it returns the puzzle, with [solve.ErrNoSolution],
// [solve.ErrManySolutions], [logic.ErrStuck], its refusal or the context's error. For
// basic and logic the default solver checks uniqueness beforehand, even with first.
func (a Algorithm) Solve(ctx context.Context, puzzle sudoku.Grid, first bool) (sudoku.Grid, error) {
	if err := a.Refuses(puzzle.Layout()); err != nil {
		return puzzle, err
	}
	if a.deduces {
		if _, err := solve.Solve(ctx, puzzle); err != nil {
			return puzzle, err
		}
	}
	limit := 2
	if first {
		limit = 1
	}
	result, err := a.search.Search(ctx, puzzle, limit)
	switch {
	case err != nil:
		return puzzle, err
	case result.Count == 0:
		return puzzle, solve.ErrNoSolution
	case result.Count > 1:
		return puzzle, solve.ErrManySolutions
	}
	return result.Solution, nil
}

package generate

import (
	"context"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// A dig takes orbits of givens out of a draft, in a set order, and puts back
// those without which it has a second solution. An orbit that is needed stays
// needed as others go, so one pass leaves none that could go.
//
// It erases one cell at a time. The puzzle had one solution before, so any other
// must differ in that cell, and the only question for the solver is whether the
// cell can hold another digit.
type dig struct {
	draft
	*geometry
	partition *partition
	queue     []uint8 // the partition's orbits to try, from the last to the first
	floor     int     // the fewest givens to leave
	target    int     // a count of givens to keep within reach, or 0

	puzzle  sudoku.Grid     // the solution's digits in the cells of trial
	trial   rawgrid.CellSet // the givens less the cells erased from this orbit
	pending rawgrid.CellSet // the cells of this orbit that are still to erase
}

// nextQuestion erases cells until it meets one that the solver must judge, which it adds
// to the batch. It returns false when the dig is over.
func (d *dig) nextQuestion(batch *solve.Batch) bool {
	digits := rawgrid.Of(&d.puzzle)
	for !d.pending.IsEmpty() || d.nextOrbit() {
		c := d.pending.Min()
		digit := sudoku.Digit(digits[c])
		d.pending, d.trial = d.pending.Without(c), d.trial.Without(c)
		digits[c] = 0
		if !d.isSingle(&d.solution, d.trial, c, digit) {
			batch.AddWithout(d.puzzle, c, digit)
			return true
		}
	}
	return false
}

// putBack restores the orbit that the last question showed to be needed.
func (d *dig) putBack() {
	d.solution.write(&d.puzzle, d.givens.Minus(d.trial))
	d.trial, d.pending = d.givens, rawgrid.CellSet{}
}

// nextOrbit accepts what was erased, and moves to the next orbit that may go.
func (d *dig) nextOrbit() bool {
	d.givens = d.trial
	for len(d.queue) > 0 {
		last := len(d.queue) - 1
		orbit := d.partition.orbits[d.queue[last]]
		d.queue = d.queue[:last]
		if rest := d.givens.Minus(orbit); rest.Len() >= d.floor && d.withinReach(rest) {
			d.pending = orbit
			return true
		}
	}
	return false
}

// withinReach reports whether whole orbits, all taken out or all put in, can
// turn the givens into the target count.
func (d *dig) withinReach(givens rawgrid.CellSet) bool {
	if d.target == 0 || d.partition.symmetry == NoSymmetry {
		return true
	}
	surplus := givens.Len() - d.target
	return d.partition.canSum(givens, surplus) || d.partition.canSum(d.AllCells.Minus(givens), -surplus)
}

// isSingle reports whether the givens force the digit into the empty cell c as
// a naked or hidden single. That answers half of all questions without a solver.
func (r *geometry) isSingle(s *solution, givens rawgrid.CellSet, c sudoku.Cell, digit sudoku.Digit) bool {
	peers, unseen := r.Peers[c].Intersect(givens), 0
	for _, places := range s[:r.Size] {
		if places.Intersect(peers).IsEmpty() {
			unseen++
		}
	}
	if unseen == 1 {
		return true
	}
	barred := givens.With(c)
	for same := range s[digit-1].Intersect(givens).All() {
		barred = barred.Union(r.Peers[same])
	}
	for h := range r.HouseMask[c].All() {
		if r.HouseCells[h].Within(barred) {
			return true
		}
	}
	return false
}

// digAll runs digs side by side, so that their questions fill the solver's
// lanes. It overwrites the slice.
func digAll(ctx context.Context, batch *solve.Batch, digs []*dig) error {
	for _, d := range digs {
		d.puzzle, d.trial, d.pending = d.grid(&d.solution, d.givens), d.givens, rawgrid.CellSet{}
	}
	for len(digs) > 0 {
		batch.Reset()
		asking := digs[:0]
		for _, d := range digs {
			if d.nextQuestion(batch) {
				asking = append(asking, d)
			}
		}
		if err := batch.Run(ctx); err != nil {
			return err
		}
		for i, d := range asking {
			if batch.Count(i) > 0 {
				d.putBack()
			}
		}
		digs = asking
	}
	return nil
}

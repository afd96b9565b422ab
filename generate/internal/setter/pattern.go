package setter

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// On a pattern no given can be added or erased. Where an order has clues to draw, they
// make up for that. Otherwise only the digits are left to choose, and fitPattern changes
// the full grid under the pattern, a few givens at a time.

const (
	// mostFreed is how many givens one change may touch.
	mostFreed = 4
	// changesPerGiven is how many changes may fail to get closer, for each cell of the pattern.
	changesPerGiven = 12
)

func (a *attempt) hasPattern() bool { return !a.Pattern.IsEmpty() }

// A distance says how far a draft is from the order, in measures that count in this order.
type distance struct {
	// open counts the candidates where logic stuck, and spare the givens that a minimal puzzle can do without.
	open, spare int
	// tooEasy is how far the rating is below the order's.
	tooEasy int
}

func (d distance) compare(other distance) int {
	return cmp.Or(cmp.Compare(d.open, other.open), cmp.Compare(d.spare, other.spare), cmp.Compare(d.tooEasy, other.tooEasy))
}

func (a *attempt) distanceOf(t trial) (d distance) {
	for c := range sudoku.Cell(a.numCells()) {
		d.open += t.position.Candidates(c).Len()
	}
	if !t.isSolved() {
		return d
	}
	if a.Minimal {
		for c := range t.givens.All() {
			if a.isSpare(t.draft, c) {
				d.spare++
			}
		}
	}
	d.tooEasy = int(max(0, a.Low-t.result.ER))
	return d
}

// fitPattern reports whether it found a full grid whose digits on the pattern meet the order.
func (a *attempt) fitPattern() (trial, bool) {
	d := a.withClues(draft{givens: a.Pattern}, nil)
	cells := slices.Collect(a.Pattern.All())
	solver := solve.NewBatch(solve.Options{Any: true, Threads: 1})
	var best []sudoku.Digit
	var nearest distance
	for left := 1; left > 0; left-- {
		t := a.try(d, a.High)
		if t.position == nil {
			break
		}
		far := a.distanceOf(t)
		if far == (distance{}) && a.meets(t) && a.needsEveryKind(d) {
			return t, true
		}
		if best == nil || far.compare(nearest) < 0 {
			left = changesPerGiven * len(cells)
		}
		// Going on from a grid that is only as good leads out of most dead ends.
		if best == nil || far.compare(nearest) <= 0 {
			best, nearest = a.board.Digits, far
		}
		for changed := false; !changed && left > 0; left-- {
			a.board.Digits = best
			changed = a.changeGivens(d, cells, solver)
		}
	}
	return trial{}, false
}

// changeGivens frees a few random givens, and takes a full grid in which the first of them differs, if there is one.
func (a *attempt) changeGivens(d draft, cells []sudoku.Cell, solver *solve.Batch) bool {
	changed := random.Pick(a.random, cells)
	d.givens = d.givens.Without(changed)
	for range a.random.Below(mostFreed) {
		d.givens = d.givens.Without(random.Pick(a.random, cells))
	}
	solver.Reset()
	solver.AddWithout(a.puzzleOf(d), changed, a.board.Digits[changed])
	if solver.Run(a.ctx) != nil {
		return false
	}
	solution, err := solver.Solution(0)
	if err == nil {
		a.board.Digits = solution.Digits()
	}
	return err == nil
}

package chains

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// refutation is the outline of a proof that a supposition fails. If its consequences
// reach no dead end by themselves, they do once the inner suppositions are refuted in turn.
type refutation struct {
	supposed proof.Candidate
	inner    []*refutation
}

// scout finds refutations, on a board of its own. It takes whole sweeps of steps and keeps none.
type scout struct {
	wide.Search
	stages []wide.Stage
	// failures counts, by cell, the constraints on it and the suppositions that failed there.
	// Cells with many are the first to be tried for cases.
	failures []int
	// budget is the number of dead ends that the refutation in hand may still have.
	budget int
}

// begin readies the scout for suppositions on a board.
func (s *scout) begin(ctx context.Context, base *wide.Board) {
	s.Start(ctx)
	s.Set(base)
	for i := range s.stages {
		s.Sweep(&s.stages[i]) // from now on each looks only at what changes
	}
	s.failures = slices.Repeat([]int{1}, len(s.Digit))
	for _, constraint := range s.Constraints {
		for _, c := range constraint.Cells {
			s.failures[c]++
		}
	}
}

// survives supposes a candidate, and reports whether its consequences avoid a dead end.
func (s *scout) survives(base *wide.Board, c proof.Candidate) bool {
	s.ReturnTo(base)
	s.Place(c.Cell, c.Digit)
	if s.settle() {
		return true
	}
	s.failures[c.Cell]++
	return false
}

// settle takes every step that follows from the board's changes. It returns false at a dead end.
func (s *scout) settle() bool {
	for mark := 0; s.PlaceSingles(mark); {
		mark = s.Mark()
		if !s.sweepFirstStage() {
			return !s.BreaksRule()
		}
	}
	return false
}

// sweepFirstStage sweeps the easiest stage that has steps, if there is one.
func (s *scout) sweepFirstStage() bool {
	for i := range s.stages {
		if s.Sweep(&s.stages[i]) {
			return true
		}
	}
	return false
}

// refute returns a refutation within the budget, or nil.
func (s *scout) refute(base *wide.Board, supposed proof.Candidate) *refutation {
	r := &refutation{supposed: supposed}
	var cases []proof.Candidate
	for isAlive := s.survives(base, supposed); isAlive; {
		// One dead end is owed to an inner supposition, and one to what is left after it.
		if s.budget < 2 || s.Empty.IsEmpty() || s.Cancelled() {
			return nil
		}
		here := s.Clone()
		cases = slices.DeleteFunc(cases, func(c proof.Candidate) bool { return !here.Candidates[c.Cell].Has(c.Digit) })
		if len(cases) == 0 {
			cases = s.rankCells(here, cellsForCases)[0].cases
		}
		s.budget--
		inner := s.refute(here, cases[0])
		if inner == nil {
			return nil
		}
		s.budget++
		r.inner = append(r.inner, inner)
		s.ReturnTo(here)
		s.Eliminate(inner.supposed.Cell, sudoku.DigitsOf(inner.supposed.Digit))
		isAlive = s.settle()
	}
	s.budget--
	return r
}

// cellsForCases is the number of cells that are tried before one is split into cases.
const cellsForCases = 6

// split is a cell's candidates, the most telling first.
type split struct {
	cases []proof.Candidate
	// work estimates what it takes to refute them all.
	work float64
}

// rankCells tries each candidate of the n most promising cells, and returns the easiest
// split first. A case that removes many candidates is taken to be near its dead end.
func (s *scout) rankCells(base *wide.Board, n int) (splits []split) {
	cells := slices.Collect(base.Empty.All())
	slices.SortStableFunc(cells, func(a, b sudoku.Cell) int {
		return cmp.Compare(base.Candidates[a].Len()*s.failures[b], base.Candidates[b].Len()*s.failures[a])
	})
	before := base.NumCandidates()
	for _, c := range cells[:min(n, len(cells))] {
		var this split
		var work [wide.MaxSize + 1]float64
		for d := range base.Candidates[c].All() {
			supposed := proof.Candidate{Cell: c, Digit: d}
			if s.survives(base, supposed) {
				work[d] = 1 / math.Pow(float64(before-s.NumCandidates()), 2)
			}
			this.cases, this.work = append(this.cases, supposed), this.work+work[d]
		}
		slices.SortStableFunc(this.cases, func(a, b proof.Candidate) int { return cmp.Compare(work[a.Digit], work[b.Digit]) })
		splits = append(splits, this)
		if this.work == 0 || s.Cancelled() {
			break
		}
	}
	slices.SortStableFunc(splits, func(a, b split) int { return cmp.Compare(a.work, b.work) })
	return splits
}

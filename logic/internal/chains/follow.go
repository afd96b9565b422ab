package chains

import (
	"math"
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// taken is a step under a supposition, without its proof.
type taken struct {
	stage *wide.Stage
	move  wide.Move
	// inner is set if the step refutes a supposition of its own, which is the one
	// candidate that it removes. It holds the steps of that.
	inner   []taken
	refutes bool
}

func (step *taken) supposed() proof.Candidate {
	loss := step.move.Losses[0]
	return proof.Candidate{Cell: loss.Cell, Digit: loss.Digits.Min()}
}

// withSupposed returns a copy of a board with a candidate placed, and whether that is a dead end already.
func withSupposed(base *wide.Board, c proof.Candidate) (b *wide.Board, fails bool) {
	b = base.Clone()
	b.Unique = false // under a false supposition there is no solution at all
	return b, b.ApplyFails(&wide.Move{Placement: c})
}

// followPlainly returns the steps that follow from a supposition, and whether they reach a dead end.
func (t *trial) followPlainly(base *wide.Board, c proof.Candidate) (steps []taken, fails bool) {
	b, fails := withSupposed(base, c)
	if fails {
		return nil, true
	}
	return t.followOn(b)
}

// followOn takes the simplest step on a board, again and again, until there is none or a dead end.
func (t *trial) followOn(b *wide.Board) (steps []taken, fails bool) {
	s := &t.follower
	s.Start(t.scout.Ctx)
	s.Set(b)
	for !fails && (scanFirst(s, t.Singles) || scanFirst(s, t.Others)) {
		step := taken{stage: s.Stage}
		step.move.Set(&s.Best)
		steps = append(steps, step)
		fails = s.ApplyFails(&step.move)
	}
	b.Set(&s.Board)
	return steps, fails
}

// scanFirst scans stages until one has a step, and reports whether any does.
func scanFirst(s *wide.Search, stages []wide.Stage) bool {
	for i := range stages {
		s.Scan(&stages[i])
		if s.HasBest {
			return true
		}
	}
	return false
}

// follow returns the few steps by which a refutation reaches its dead end.
func (t *trial) follow(base *wide.Board, r *refutation) []taken {
	start, fails := withSupposed(base, r.supposed)
	b, outline := start.Clone(), r.inner
	var steps, more []taken
	for !fails && !t.scout.Cancelled() {
		more, fails = t.followOn(b)
		steps = append(steps, more...)
		if fails {
			break
		}
		outline = slices.DeleteFunc(slices.Clone(outline), func(inner *refutation) bool {
			return !b.Candidates[inner.supposed.Cell].Has(inner.supposed.Digit)
		})
		if len(outline) == 0 {
			outline = t.outlineAfresh(b)
			continue
		}
		step := taken{inner: t.follow(b, outline[0]), refutes: true}
		step.move.Losses = []wide.Loss{{Cell: outline[0].supposed.Cell, Digits: sudoku.DigitsOf(outline[0].supposed.Digit)}}
		steps = append(steps, step)
		fails = b.ApplyFails(&step.move)
	}
	return t.shorten(start, steps)
}

// outlineAfresh refutes one candidate of a board that has no solution. Steps taken one
// by one can fill the cells that a sweep's pattern needed, and so stop short of its dead end.
func (t *trial) outlineAfresh(b *wide.Board) []*refutation {
	t.scout.budget = math.MaxInt
	if r := t.scout.refute(b, t.scout.rankCells(b, cellsForCases)[0].cases[0]); r != nil {
		return []*refutation{r}
	}
	return nil // the search was cancelled
}

package chains

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/wide"
)

// shorten returns as few of some steps as still lead from a board to a dead end.
//
// It knows nothing of what a step rests on. It leaves one out, the last first, and
// sees whether the finders can still take the later ones that far.
func (t *trial) shorten(start *wide.Board, steps []taken) (kept []taken) {
	before := []*wide.Board{start}
	for i := range steps {
		before = append(before, before[i].Clone())
		before[i+1].Apply(&steps[i].move)
	}
	for i, step := range slices.Backward(steps) {
		if shorter, suffices := t.replay(before[i], kept); suffices {
			kept = shorter
		} else {
			kept = slices.Insert(kept, 0, step)
		}
	}
	return kept
}

// replay takes what it can of each step, on a board that may lack some of their
// causes. It returns the steps as they were taken now, and whether they reach a dead end.
func (t *trial) replay(start *wide.Board, steps []taken) (done []taken, fails bool) {
	s := &t.follower
	s.Set(start)
	for i := 0; i < len(steps) && !fails; i++ {
		if step, holds := t.retake(&steps[i]); holds {
			done = append(done, step)
			fails = s.ApplyFails(&step.move)
		}
	}
	return done, fails
}

// retake returns a step as the follower's board now allows it, and leaves that board as it is.
func (t *trial) retake(known *taken) (step taken, holds bool) {
	s := &t.follower
	if !known.refutes {
		s.ScanFor(known.stage, &known.move)
		step.stage = known.stage
		step.move.Set(&s.Best)
		return step, s.HasBest
	}
	supposed := known.supposed()
	if !s.Candidates[supposed.Cell].Has(supposed.Digit) {
		return step, false
	}
	outer := s.Clone()
	step = taken{move: known.move, refutes: true}
	b, holds := withSupposed(outer, supposed)
	if !holds {
		step.inner, holds = t.replay(b, known.inner)
	}
	s.Set(outer)
	return step, holds
}

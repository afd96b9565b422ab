package wide

import (
	"context"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// Finder reports the patterns of one technique to the search. It reads the board
// and never changes it.
type Finder func(*Search)

// Stage is one form of a technique, in a plan that tries one after another.
type Stage struct {
	Technique proof.Technique
	Rating    proof.Rating
	Find      Finder
	// Index is the stage's place in its plan.
	Index int
}

// Search is a board and the working memory for finding its steps. The function
// that writes a proof is called only if somebody will read the step.
type Search struct {
	Board
	Ctx context.Context
	// Explains asks for steps with their proofs, and WantsAll for every step, not just the best.
	Explains, WantsAll bool

	// Stage is the scan in hand.
	Stage *Stage
	// Pending collects the conclusions of the pattern in hand.
	Pending Move
	// Best is the move of the stage's best step so far, if HasBest.
	Best    Move
	HasBest bool
	// Found is the stage's steps if Explains: all of them, or else the best.
	Found []proof.RankedStep

	bestRank int
	// sought is the move of [Search.ScanFor].
	sought      *Move
	laterProofs []laterProof
	// swept collects the eliminations of [Search.Sweep].
	isSweeping bool
	swept      []Loss
	// listed holds the best rank of each conclusion so far, when all steps are
	// wanted: thousands of chains or sets can share one conclusion.
	listed map[string]int
	// watches holds, by stage, what [Search.Unsettled] knows of each of its lists.
	watches [][]watch
	// watchesUsed counts the lists of the scan in hand.
	watchesUsed int
	// hasEmptyList says that one of its lists had no items. idle holds, by index, the
	// stages that had only such lists, as those of arrows have in a killer.
	hasEmptyList bool
	idle         []scanned
}

// scanned is a stage on one layout.
type scanned struct {
	stage    *Stage
	geometry *Geometry
}

// Start readies the search for a new board or a new plan. The caller sets the board.
func (s *Search) Start(ctx context.Context) {
	s.Ctx, s.Explains, s.WantsAll, s.listed = ctx, false, false, nil
	for stage := range s.watches {
		s.forgetSettled(stage)
	}
}

// Scan runs the finder of one stage.
func (s *Search) Scan(stage *Stage) {
	s.HasBest = false
	if len(s.Found) > 0 {
		s.Found, s.listed = s.Found[:0], nil
	}
	if stage.Index < len(s.idle) && s.idle[stage.Index] == (scanned{stage, s.Geometry}) {
		return
	}
	s.Stage, s.watchesUsed, s.hasEmptyList = stage, 0, false
	s.Pending.Clear()
	stage.Find(s)
	if s.hasEmptyList && s.watchesUsed == 0 {
		s.idle = append(s.idle, make([]scanned, max(0, stage.Index+1-len(s.idle)))...)
		s.idle[stage.Index] = scanned{stage, s.Geometry}
	}
}

// ScanFor is Scan for the step that comes closest to a known move, if any has a part of it.
func (s *Search) ScanFor(stage *Stage, move *Move) {
	s.forgetSettled(stage.Index)
	s.sought = move
	s.Scan(stage)
	s.sought = nil
	s.forgetSettled(stage.Index)
}

// Sweep makes all the steps of a stage at once, with no proofs, and reports whether there
// were any. It is the quick way to learn where a stage leads. A placement only takes
// its cell's other candidates, since two of them might clash on a board with no solution.
func (s *Search) Sweep(stage *Stage) bool {
	s.isSweeping, s.swept = true, s.swept[:0]
	s.Scan(stage)
	s.isSweeping = false
	for _, loss := range s.swept {
		s.Eliminate(loss.Cell, loss.Digits)
	}
	return len(s.swept) > 0
}

// ProveLater puts off the proof in hand until the finder calls [Search.ProveNow], and
// drops it if a better step is found by then. It is for a proof that is slow to write.
func (s *Search) ProveLater(prove func(*proof.Step)) {
	s.laterProofs = append(s.laterProofs, laterProof{len(s.Found) - 1, prove})
}

// ProveNow writes the proofs that were put off.
func (s *Search) ProveNow() {
	for _, later := range s.laterProofs {
		later.prove(&s.Found[later.index].Step)
	}
	s.laterProofs = nil
}

// laterProof is the proof of the step at an index of Found.
type laterProof struct {
	index int
	prove func(*proof.Step)
}

// Cancelled reports whether the caller has given up. A slow finder asks often,
// and just returns.
func (s *Search) Cancelled() bool { return s.Ctx.Err() != nil }

// Swappable returns the cells whose digits a proof may swap, to argue that the
// puzzle would have a second solution. It is empty unless there is known to be one.
// A cell that a cage, a line or a rule of the whole grid touches is left out, since
// the swap could break that. Every uniqueness technique asks here, and nowhere else.
func (s *Search) Swappable() sudoku.CellSet {
	if !s.Unique {
		return sudoku.CellSet{}
	}
	return s.Unruled.Minus(s.Givens)
}

// Put says that the pattern in hand places d in c. Unless d is a candidate there, it says nothing.
func (s *Search) Put(c sudoku.Cell, d sudoku.Digit) {
	if s.Candidates[c].Has(d) {
		s.Pending.Placement = proof.Candidate{Cell: c, Digit: d}
	}
}

// Remove says that the pattern in hand takes digits from a cell. Candidates that
// are not there are ignored.
func (s *Search) Remove(c sudoku.Cell, digits sudoku.DigitSet) {
	if digits &= s.Candidates[c]; digits != 0 {
		s.Pending.add(c, digits)
	}
}

// RemoveFrom is Remove for several cells.
func (s *Search) RemoveFrom(cells sudoku.CellSet, digits sudoku.DigitSet) {
	for c := range cells.All() {
		s.Remove(c, digits)
	}
}

// Conclude makes a step of the pattern in hand, unless it changes nothing. It is
// for a finder whose first step is as good as any, and returns true if that is to stop.
func (s *Search) Conclude(prove func(*proof.Step)) (stop bool) {
	if !s.Pending.IsEmpty() {
		s.propose(0, prove)
	}
	return s.HasBest && !s.WantsAll && (s.sought == nil || s.bestRank == 0)
}

// Offer is Conclude for a finder that goes on to the end. The search prefers the
// pattern of the least size, in cells or nodes, then the one that eliminates most,
// and then the first.
func (s *Search) Offer(size int, prove func(*proof.Step)) {
	if !s.Pending.IsEmpty() {
		s.propose(rankOf(size, s.Pending.numEliminations()), prove)
	}
}

// MayPrefer reports whether Offer could still choose a pattern of this size.
func (s *Search) MayPrefer(size int) bool {
	return s.sought != nil || s.admits(rankOf(size, maxEliminations))
}

const maxEliminations = MaxSize * MaxSize * MaxSize

func rankOf(size, eliminations int) int { return size*(maxEliminations+1) - eliminations }

func (s *Search) admits(rank int) bool { return s.WantsAll || !s.HasBest || rank < s.bestRank }

func (s *Search) propose(rank int, prove func(*proof.Step)) {
	if s.isSweeping {
		s.sweepPending()
		return
	}
	isWanted := true
	if s.sought != nil {
		rank, isWanted = s.Pending.distanceTo(s.sought)
	}
	if isWanted && s.admits(rank) && !s.repeatsListed(rank) {
		s.HasBest, s.bestRank = true, rank
		s.Best.Set(&s.Pending)
		if s.Explains {
			s.explain(prove)
		}
	}
	s.Pending.Clear()
}

func (s *Search) sweepPending() {
	s.swept = append(s.swept, s.Pending.Losses...)
	if p := s.Pending.Placement; p.Digit != sudoku.Blank && s.Candidates[p.Cell] != sudoku.DigitsOf(p.Digit) {
		s.swept = append(s.swept, Loss{p.Cell, ^sudoku.DigitsOf(p.Digit)})
	}
	s.Pending.Clear()
}

// repeatsListed reports whether a list of all steps has the pending conclusion at a rank as good.
func (s *Search) repeatsListed(rank int) bool {
	if !s.WantsAll {
		return false
	}
	key := s.Pending.key()
	if known, ok := s.listed[key]; ok && known <= rank {
		return true
	}
	if s.listed == nil {
		s.listed = map[string]int{}
	}
	s.listed[key] = rank
	return false
}

// explain makes a step of Best.
func (s *Search) explain(prove func(*proof.Step)) {
	if !s.WantsAll {
		s.Found, s.laterProofs = s.Found[:0], nil
	}
	step := proof.Step{Technique: s.Stage.Technique, Rating: s.Stage.Rating, Eliminations: s.Best.Eliminations()}
	if s.Best.Placement.Digit != sudoku.Blank {
		step.Placements = []proof.Candidate{s.Best.Placement}
	}
	s.Found = append(s.Found, proof.RankedStep{Step: step, Rank: s.bestRank})
	prove(&s.Found[len(s.Found)-1].Step)
}

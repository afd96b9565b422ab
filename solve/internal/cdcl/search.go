package cdcl

import "slices"

// Status is why [Search.Run] returned.
type Status int

// The statuses.
const (
	Solved    Status = iota // the domains are a solution, and the next run goes on to another
	Exhausted               // there is no further solution
	Paused                  // the work reached its limit
)

// Search finds each solution of a problem once. The zero value is ready for
// [Search.Start], and may be started again to reuse its memory.
type Search struct {
	problem *Problem
	// state is the domains, and then the memos.
	state, memos []Set
	domains      *Domains
	trail        []event
	// followed and followedLater count the events that followEvents and followLater have seen.
	followed, followedLater int

	levels []level
	// saved holds, for each level, the state before its decision.
	saved []Set
	// floor is the last closed level. Backjumps stop there, since the levels up to
	// it are the only record of the branches that are done with.
	floor      int
	assumption *literal // or nil

	// waiting and asleep are bit sets of tasks, and running is the task at work.
	waiting  [tiers][]uint64
	asleep   []uint64
	accounts []account
	running  reason
	scratch  []Set
	holders  []Var

	learnt
	analysis
	heuristics
	usefulness  usefulness
	nextRestart int64

	work, conflicts, guesses int64
	solved, exhausted        bool
	// impossible says that there is no solution under any assumption.
	impossible bool
}

// Start begins a search of a problem.
func (s *Search) Start(p *Problem) {
	n := len(p.vars)
	words := func(tier int) int { return (len(p.tasks[tier]) + 63) / 64 }
	*s = Search{
		problem: p,
		state:   s.state,
		// The loop below makes an event for each variable, and every other event removes a value.
		trail:  slices.Grow(s.trail[:0], p.values+n),
		levels: s.levels[:0],
		saved:  s.saved[:0],

		waiting:  [tiers][]uint64{zeroed(s.waiting[required], words(required)), zeroed(s.waiting[optional], words(optional))},
		asleep:   zeroed(s.asleep, words(optional)),
		accounts: zeroed(s.accounts, len(p.tasks[optional])),
		scratch:  s.scratch,
		holders:  zeroed(s.holders, n),

		learnt:      s.learnt.reset(p),
		analysis:    s.analysis.reset(p),
		heuristics:  s.heuristics.reset(p),
		nextRestart: firstRestart,
	}
	s.setState(zeroed(slices.Grow(s.state[:0], len(Domains{})), n+p.memos))
	for v := range p.vars {
		s.domains[v] = p.vars[v].domain
		// An event that removes nothing has every constraint look at the variable.
		if !s.narrow(Var(v), Any, byDecision, 0) {
			s.impossible = true
		}
	}
}

// setState takes a slice with the capacity of [Domains].
func (s *Search) setState(state []Set) {
	s.state, s.memos, s.domains = state, state[len(s.problem.vars):], (*Domains)(state[:len(Domains{})])
}

// zeroed returns n zeros, in the old memory if that has room.
func zeroed[E any](old []E, n int) []E {
	fresh := slices.Grow(old[:0], n)[:n]
	clear(fresh)
	return fresh
}

// Work returns the effort so far, in units of a few nanoseconds. It is the same on every machine.
func (s *Search) Work() int64 { return s.work }

// Spend is how a propagator reports work beyond its usual cost.
func (s *Search) Spend(cost int) { s.work += int64(cost) }

// Guesses returns the number of decisions so far.
func (s *Search) Guesses() int64 { return s.guesses }

// Run searches until it has a solution, or there are no more, or [Search.Work] reaches the limit.
func (s *Search) Run(workLimit int64) Status {
	if s.solved {
		s.solved = false
		s.takeNextBranch()
	}
	for !s.exhausted && !s.impossible {
		if !s.propagate() {
			s.leaveConflict()
			continue
		}
		if s.assumption != nil && len(s.levels) == 0 {
			s.makeAssumption()
			continue
		}
		if s.restartIsDue() {
			s.restart()
			continue
		}
		if s.hasTooManyClauses() {
			s.forgetClauses()
		}
		decision, found := s.choose()
		if !found {
			s.solved = true
			return Solved
		}
		s.guesses++
		s.decide(decision, false)
		if s.work >= workLimit {
			return Paused
		}
	}
	return Exhausted
}

// takeNextBranch leaves a branch that has nothing more, for the opposite of the last open decision.
func (s *Search) takeNextBranch() {
	for i, l := range slices.Backward(s.levels) {
		if !l.closed {
			s.backtrack(i)
			s.commit(l.decision.opposite())
			return
		}
	}
	s.exhausted = true
}

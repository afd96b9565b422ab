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
	domains []Set
	trail   []event
	// followed counts the events whose consequences have been drawn.
	followed, clausesFollowed int
	equalWatched              []Set
	waiting                   []uint64 // the tasks to run
	running                   reason
	scratch                   []Set

	levels []level
	// saved holds, for each level, all the domains before its decision.
	saved []Set
	// floor is the last closed level. Restarts and backjumps stop there, since the
	// levels up to it record which solutions have been found or given away.
	floor     int
	solved    bool
	exhausted bool
	// impossible says that there is no solution under any assumption.
	impossible bool

	clauses  []clause
	literals []literal
	watches  [][]watch // by value

	work, conflicts, guesses int64
	analysis
	heuristics
}

// level is a decision and what follows from it. Levels are numbered from 1.
type level struct {
	trail    int // the index of the decision
	decision literal
	// closed says that the opposite decision is not to be searched.
	closed bool
}

// Start begins a search of a problem.
func (s *Search) Start(p *Problem) {
	n := len(p.domains)
	for i := range s.watches {
		s.watches[i] = s.watches[i][:0]
	}
	*s = Search{
		problem: p,
		domains: append(s.domains[:0], p.domains...),
		// Each event removes a value, but for one for each variable below and one to spare.
		trail:   slices.Grow(s.trail[:0], p.values+n+1),
		waiting: zeroed(s.waiting, (p.tasks()+63)/64),
		scratch: s.scratch, levels: s.levels[:0], saved: s.saved[:0],
		clauses: s.clauses[:0], literals: s.literals[:0],
		watches: slices.Grow(s.watches[:0], 2*p.values+n)[:2*p.values+n], equalWatched: zeroed(s.equalWatched, n),
		analysis: s.analysis.reset(n),
		heuristics: heuristics{
			activity: zeroed(s.activity, n), valueActivity: zeroed(s.valueActivity, p.values),
			lastValue: zeroed(s.lastValue, n), increment: 1,
		},
	}
	for v, domain := range s.domains {
		s.impossible = s.impossible || domain == 0
		s.activity[v] = float32(T[10]) * (1 + p.weights[v])
		// An event that removes nothing has every constraint look at the variable.
		s.narrow(Var(v), Any, byDecision, 0)
	}
}

func zeroed[E any](old []E, n int) []E {
	fresh := slices.Grow(old[:0], n)[:n]
	clear(fresh)
	return fresh
}

// Work returns the effort so far, in units of some tens of nanoseconds. It is the same on every machine.
func (s *Search) Work() int64 { return s.work }

// Conflicts returns the number of dead ends so far.
func (s *Search) Conflicts() int64 { return s.conflicts }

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
			s.conflicts++
			s.impossible = len(s.levels) == 0
			if T[24] == 2 {
				if len(s.levels) > 0 {
					s.activity[s.levels[len(s.levels)-1].decision.v] += s.increment
					s.activity[s.trail[len(s.trail)-1].v] += s.increment * float32(T[25])
					s.decay()
				}
				s.takeNextBranch()
			} else if !s.learnFromConflict() {
				s.takeNextBranch()
			}
			continue
		}
		if T[24] == 0 && s.restartIsDue() {
			s.backtrack(s.floor)
		}
		if len(s.clauses) > int(T[2]+T[3]*float64(s.conflicts)) {
			s.forgetClauses()
		}
		v, keep, found := s.choose()
		if !found {
			s.solved = true
			return Solved
		}
		s.work++
		s.guesses++
		s.decide(literal{v, keep}, false)
		if s.work >= workLimit {
			return Paused
		}
	}
	return Exhausted
}

// decide opens a level. All consequences of the earlier ones must have been drawn.
func (s *Search) decide(decision literal, closed bool) {
	s.levels = append(s.levels, level{len(s.trail), decision, closed})
	s.saved = append(s.saved, s.domains...)
	if closed {
		s.floor = len(s.levels)
	}
	s.narrow(decision.v, decision.values, byDecision, 0)
}

// commit makes a decision whose opposite is not to be searched. With no level before
// it, it needs none of its own, since it is then never taken back.
func (s *Search) commit(decision literal) {
	if len(s.levels) > 0 {
		s.decide(decision, true)
		return
	}
	s.floor = 0
	s.narrow(decision.v, decision.values, byDecision, 0)
}

func (s *Search) domainsBefore(level int) []Set {
	n := len(s.domains)
	return s.saved[(level-1)*n : level*n]
}

// backtrack undoes all levels after the given one.
func (s *Search) backtrack(level int) {
	if level == len(s.levels) {
		return
	}
	copy(s.domains, s.domainsBefore(level+1))
	s.followed = s.levels[level].trail
	s.trail, s.clausesFollowed = s.trail[:s.followed], s.followed
	s.levels, s.saved = s.levels[:level], s.saved[:level*len(s.domains)]
	clear(s.waiting)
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

package cdcl

import "slices"

// Split gives part of what a paused search has left to a new one, which starts with all
// that the first has learnt. Between them they find each remaining solution once.
func (s *Search) Split() *Search {
	other := s.clone()
	first := slices.IndexFunc(s.levels, func(l level) bool { return !l.closed })
	decision := s.levels[first].decision
	other.backtrack(first)
	other.commit(decision.opposite())
	if s.floor > first {
		s.levels[first].closed = true
	} else {
		s.backtrack(first)
		s.commit(decision)
	}
	return other
}

func (s *Search) clone() *Search {
	c := *s
	c.setState(append(make([]Set, 0, len(Domains{})), s.state...))
	c.trail = append(make([]event, 0, cap(s.trail)), s.trail...)
	c.levels, c.saved = slices.Clone(s.levels), slices.Clone(s.saved)
	c.waiting = [tiers][]uint64{slices.Clone(s.waiting[required]), slices.Clone(s.waiting[optional])}
	c.asleep, c.accounts = slices.Clone(s.asleep), slices.Clone(s.accounts)
	c.scratch, c.holders = nil, slices.Clone(s.holders)
	c.learnt, c.analysis, c.heuristics = s.learnt.clone(), analysis{}.reset(s.problem), s.heuristics.clone()
	return &c
}

// Require drops any assumption, and narrows a domain for good. The search starts
// afresh, with what it has learnt, so it must not have gone on from a solution.
func (s *Search) Require(v Var, keep Set) {
	s.startAfresh(nil)
	s.narrowForGood(literal{v, keep})
}

// Assume is like [Search.Require], but lasts only until the next call of either.
func (s *Search) Assume(v Var, keep Set) { s.startAfresh(&literal{v, keep}) }

func (s *Search) startAfresh(assumption *literal) {
	s.backtrack(0)
	s.assumption, s.solved, s.exhausted = assumption, false, false
}

// makeAssumption makes the assumption the first level, if the root leaves that open.
func (s *Search) makeAssumption() {
	switch domain := s.domains[s.assumption.v]; {
	case domain&s.assumption.values == 0:
		s.exhausted = true
	case domain&^s.assumption.values == 0:
		s.assumption = nil
	default:
		s.decide(*s.assumption, true)
	}
}

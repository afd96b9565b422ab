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

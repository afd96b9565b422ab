package cdcl

// analysis is the state of tracing a conflict back. It holds a set of removals that
// cannot all stand, and replaces the latest by its reason until only one variable's
// are from the last level: the first unique implication point.
type analysis struct {
	// needed holds the removals, by variable, and involved lists the variables that
	// have had any.
	needed     []Set
	involved   []Var
	isInvolved []bool
	// atRoot and atLevel are the domains before the first and the last decision.
	atRoot, atLevel []Set
	// unresolved counts the variables with a needed removal from the last level.
	unresolved int
	// known and levelOf serve minimise.
	known   []Set
	levelOf []int32
}

// reset returns an empty analysis for n variables, in the same memory.
func (a analysis) reset(n int) analysis {
	return analysis{
		needed: zeroed(a.needed, n), involved: a.involved[:0], isInvolved: zeroed(a.isInvolved, n),
		known: zeroed(a.known, n), levelOf: zeroed(a.levelOf, n),
	}
}

// RootDomains returns the domains as they are with no decision made. What they lack needs no reason.
func (s *Search) RootDomains() []Set { return s.atRoot }

// Because is how a propagator's explanation says that it relied on v having none of the values.
func (s *Search) Because(v Var, values Set) {
	values &= s.atRoot[v]
	if values == 0 {
		return
	}
	if !s.isInvolved[v] {
		s.isInvolved[v] = true
		s.involved = append(s.involved, v)
	}
	if recent := s.atLevel[v]; values&recent != 0 && s.needed[v]&recent == 0 {
		s.unresolved++
	}
	s.needed[v] |= values
}

// Needed returns the removals from v that the explanations so far rely on.
func (s *Search) Needed(v Var) Set { return s.needed[v] }

// CostOf estimates how much weaker the clause would get by [Search.Because].
func (s *Search) CostOf(v Var, values Set) int {
	values &= s.atRoot[v] &^ s.needed[v]
	switch {
	case values == 0:
		return 0
	case s.needed[v] == 0:
		return 4 + values.Len() + int(T[23])*min(1, int(values&s.atLevel[v]))
	default:
		return values.Len() + int(T[23])*min(1, int(values&s.atLevel[v]))
	}
}

// learnFromConflict adds a clause that rules out the conflict's cause, goes back to
// where it has one literal left, and makes that true. It returns false, and
// learns nothing, if the cause lies in the levels that it may not leave.
func (s *Search) learnFromConflict() bool {
	if len(s.levels) <= s.floor {
		return false
	}
	defer s.endAnalysis()
	s.atRoot, s.atLevel = s.domainsBefore(1), s.domainsBefore(len(s.levels))
	s.Because(s.trail[len(s.trail)-1].v, Any)
	s.resolveLastEvent()
	for {
		if s.unresolved == 0 {
			// A propagator noticed late what followed from the earlier levels.
			s.backtrack(len(s.levels) - 1)
			if len(s.levels) <= s.floor {
				return false
			}
			s.countUnresolved()
			continue
		}
		e := &s.trail[len(s.trail)-1]
		switch {
		case s.needed[e.v]&e.removed() == 0:
			s.domains[e.v] = e.before
			s.trail = s.trail[:len(s.trail)-1]
		case s.unresolved > 1:
			s.resolveLastEvent()
		default:
			s.learn(e.v)
			return true
		}
	}
}

func (s *Search) countUnresolved() {
	s.atLevel = s.domainsBefore(len(s.levels))
	for _, v := range s.involved {
		if s.needed[v]&s.atLevel[v] != 0 {
			s.unresolved++
		}
	}
}

// resolveLastEvent undoes the last event, and needs its reason in its place.
func (s *Search) resolveLastEvent() {
	e := s.trail[len(s.trail)-1]
	s.trail = s.trail[:len(s.trail)-1]
	s.domains[e.v] = e.before
	values, ruledOut := s.needed[e.v]&e.removed(), ^e.keep
	s.bumpValues(e.v, values)

	switch e.reason {
	case byDecision:
		// It is the first of its level, so it is left only as the implication point.
	case byDifference:
		s.Because(Var(e.note), e.keep)
	case byPermutation:
		for _, other := range s.problem.permutations[e.note] {
			if other != e.v {
				s.Because(other, e.keep)
			}
		}
	case byRelation:
		ruledOut = s.explainRelation(s.problem.arcs[e.v][e.note], values, s.needed[e.v])
	case byClause:
		s.clauses[e.note].lastUsed = uint32(s.conflicts)
		for _, l := range s.literalsOf(e.note) {
			if l.v != e.v {
				s.Because(l.v, l.values)
			}
		}
	default:
		ruledOut = values | s.problem.propagators[e.reason-byPropagator].Explain(s, e.v, values, e.note)
	}

	s.needed[e.v] &^= ruledOut
	if s.needed[e.v]&s.atLevel[e.v] == 0 {
		s.unresolved--
	}
}

// explainRelation needs the partners of the values gone. It returns those of the wanted values which that rules out.
func (s *Search) explainRelation(a arc, values, wanted Set) (ruledOut Set) {
	partners := a.forward.PartnersOf(values)
	s.Because(a.to, partners)
	possible := s.atRoot[a.to] &^ s.needed[a.to]
	for ; wanted != 0; wanted = wanted.Rest() {
		if a.forward[wanted.Min()]&possible == 0 {
			ruledOut |= wanted.Lowest()
		}
	}
	return ruledOut
}

// PartnersOf returns the values of the second variable that go with any of some values of the first.
func (r *Relation) PartnersOf(values Set) (partners Set) {
	for ; values != 0; values = values.Rest() {
		partners |= r[values.Min()]
	}
	return partners
}

// learn stores the needed removals as a clause, whose literal of the last level is on v.
func (s *Search) learn(v Var) {
	for _, u := range s.involved {
		s.bumpValues(u, s.needed[u])
	}
	s.minimise()

	start := len(s.literals)
	s.literals = append(s.literals, literal{v, s.needed[v]})
	var levels uint64 // a bit for each, which may be shared past 64 levels
	backTo := 0
	for _, u := range s.involved {
		if u == v || s.needed[u] == 0 {
			continue
		}
		s.literals = append(s.literals, literal{u, s.needed[u]})
		level := int(s.levelOf[u])
		levels |= 1 << (level % 64)
		if level > backTo {
			backTo = level
			last := len(s.literals) - 1
			s.literals[start+1], s.literals[last] = s.literals[last], s.literals[start+1]
		}
	}
	number := uint32(len(s.clauses))
	glue := Set(levels).Len() + Set(levels>>32).Len()
	s.clauses = append(s.clauses, clause{uint32(start), uint32(len(s.literals)), uint32(glue), uint32(s.conflicts)})
	s.noteGlue(glue)

	first := s.literals[start]
	if backTo > 0 {
		second := s.literals[start+1]
		s.addWatch(v, watch{number, first.values, second})
		s.addWatch(second.v, watch{number, second.values, first})
	}
	s.backtrack(max(backTo, s.floor))
	s.narrow(v, first.values, byClause, number)
}

// minimise drops the needed removals of earlier levels that follow from the other
// needed ones, and notes the level of each variable's last one that stays.
func (s *Search) minimise() {
	known := s.known
	for v, domain := range s.atRoot {
		known[v] = ^domain
	}
	for level := 1; level < len(s.levels); level++ {
		touched := false // until a needed removal of the level is met, none of it can follow
		for i := s.levels[level-1].trail; i < s.levels[level].trail; i++ {
			e := &s.trail[i]
			needed := s.needed[e.v] & e.removed()
			if touched && s.follows(e) {
				known[e.v] |= e.removed()
				s.needed[e.v] &^= needed
			} else if needed != 0 {
				known[e.v] |= needed
				s.levelOf[e.v] = int32(level)
				touched = true
			}
		}
	}
}

// follows reports whether an event's reason holds by the known removals alone.
func (s *Search) follows(e *event) bool {
	known := s.known
	switch e.reason {
	case byDifference:
		return e.keep&^known[e.note] == 0
	case byPermutation:
		for _, other := range s.problem.permutations[e.note] {
			if other != e.v && e.keep&^known[other] != 0 {
				return false
			}
		}
		return true
	case byRelation:
		a := s.problem.arcs[e.v][e.note]
		return a.forward.PartnersOf(e.removed())&^known[a.to] == 0
	case byClause:
		for _, l := range s.literalsOf(e.note) {
			if l.v != e.v && l.values&^known[l.v] != 0 {
				return false
			}
		}
		return true
	default:
		return false
	}
}

func (s *Search) endAnalysis() {
	for _, v := range s.involved {
		s.bump(v)
		s.needed[v], s.isInvolved[v] = 0, false
	}
	s.involved, s.unresolved = s.involved[:0], 0
	s.decay()
}

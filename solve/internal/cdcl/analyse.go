package cdcl

// analysis is the state of tracing a conflict back. It holds a set of removals that
// cannot all stand, and replaces the latest by its reason until only one variable's
// are from the last level: the first unique implication point.
type analysis struct {
	// needed holds the removals, by variable, and everNeeded also those that have been
	// replaced. involved lists the variables that have any of those.
	needed, everNeeded []Set
	involved           []Var
	// atRoot and atLevel are the domains before the first and the last decision.
	atRoot, atLevel []Set
	// unresolved counts the variables with a needed removal from the last level.
	unresolved int
	// known and levelOf serve minimise.
	known   []Set
	levelOf []int32
	// newClause is room for learn.
	newClause []literal
}

func (a analysis) reset(p *Problem) analysis {
	n := len(p.vars)
	return analysis{
		needed: zeroed(a.needed, n), involved: a.involved[:0], everNeeded: zeroed(a.everNeeded, n),
		known: zeroed(a.known, n), levelOf: zeroed(a.levelOf, n),
	}
}

// Because is how a propagator's explanation says that it relied on v having none of the values.
func (s *Search) Because(v Var, values Set) {
	values &= s.atRoot[v]
	if values == 0 {
		return
	}
	if s.everNeeded[v] == 0 {
		s.involved = append(s.involved, v)
	}
	if recent := s.atLevel[v]; values&recent != 0 && s.needed[v]&recent == 0 {
		s.unresolved++
	}
	s.needed[v] |= values
	s.everNeeded[v] |= values
}

// Needed returns the removals from v that the explanations so far rely on.
func (s *Search) Needed(v Var) Set { return s.needed[v] }

// CostOf estimates how much weaker [Search.Because] would make the clause. A new variable
// counts most, and then a removal of the last level, which needs explaining in turn.
func (s *Search) CostOf(v Var, values Set) (cost int) {
	values &= s.atRoot[v] &^ s.needed[v]
	if values != 0 && s.needed[v] == 0 {
		cost += 4
	}
	if values&s.atLevel[v] != 0 {
		cost += 2
	}
	return cost + values.Len()
}

// findImplicationPoint returns the one variable whose needed removals are of the last level.
// It returns false if the conflict depends on no decision.
func (s *Search) findImplicationPoint() (v Var, found bool) {
	s.atRoot, s.atLevel = s.stateBefore(1), s.stateBefore(len(s.levels))
	s.Because(s.trail[len(s.trail)-1].v, Any)
	s.resolveLastEvent()
	for {
		if s.unresolved == 0 {
			// A propagator noticed late what followed from the earlier levels.
			s.backtrack(len(s.levels) - 1)
			if len(s.levels) == 0 {
				return 0, false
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
			return e.v, true
		}
	}
}

func (s *Search) countUnresolved() {
	s.atLevel = s.stateBefore(len(s.levels))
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
		ruledOut = s.explainRelation(s.problem.vars[e.v].arcs[e.note], values, s.needed[e.v])
	case byClause:
		s.clauses[e.note].lastUsed = uint32(s.conflicts)
		for _, l := range s.literalsOf(e.note) {
			if l.v != e.v {
				s.Because(l.v, l.values)
			}
		}
	default:
		tier, index := e.reason.task()
		if tier == optional {
			s.accounts[index].uses++
		}
		ruledOut = values | s.problem.tasks[tier][index].propagator.Explain(s, e.v, values, e.note)
	}

	s.needed[e.v] &^= ruledOut
	if s.needed[e.v]&s.atLevel[e.v] == 0 {
		s.unresolved--
	}
}

// explainRelation needs the partners of the values gone. It returns those of the wanted values which that rules out.
func (s *Search) explainRelation(a arc, values, wanted Set) (ruledOut Set) {
	partners := a.relation.PartnersOf(values)
	s.Because(a.to, partners)
	possible := s.atRoot[a.to] &^ s.needed[a.to]
	for ; wanted != 0; wanted = wanted.Rest() {
		if a.relation[wanted.Min()]&possible == 0 {
			ruledOut |= wanted.Lowest()
		}
	}
	return ruledOut
}

func (s *Search) endAnalysis() {
	for _, v := range s.involved {
		s.needed[v], s.everNeeded[v] = 0, 0
	}
	s.involved, s.unresolved = s.involved[:0], 0
}

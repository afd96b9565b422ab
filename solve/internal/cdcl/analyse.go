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
	known     []Set
	levelOf   []int32
	newClause []literal
}

func (a analysis) reset(p *Problem) analysis {
	n := len(p.vars)
	return analysis{
		needed: zeroed(a.needed, n), involved: a.involved[:0], isInvolved: zeroed(a.isInvolved, n),
		known: zeroed(a.known, n), levelOf: zeroed(a.levelOf, n),
	}
}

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

// Most conflicts of a 9x9 grid depend on nearly all the decisions before them. A clause then
// saves less than it costs, and what helps is knowing which variables took part, for which a
// sample of conflicts is enough. Those of a large grid leave out most decisions. So clauses are
// kept, and all conflicts analysed, only while they leave out several.

func (s *Search) clausesPay() bool {
	return s.leftOut >= int(T[29]*leftOutScale) || s.conflicts < int64(T[24])
}

const leftOutScale = 256

func (s *Search) wantsAnalysis() bool {
	return s.clausesPay() || s.conflicts < int64(T[28]) || s.conflicts%int64(T[25]) == 0
}

// learnFromConflict rewards the variables that caused a conflict. If it is worth it, it also adds a clause
// that rules out the cause, goes back to where that has one literal left, makes it true, and returns true.
// Otherwise it leaves the levels that the conflict depends on, and the last of them has nothing more.
func (s *Search) learnFromConflict() bool {
	defer s.endAnalysis()
	v, found := s.findImplicationPoint()
	s.rewardInvolved()
	if !found {
		return false
	}
	glue, leftOut := s.minimise()
	s.work += int64(6*len(s.trail) + 40*len(s.involved))
	s.leftOut += (min(leftOut, 10)*leftOutScale - s.leftOut) / 32
	if len(s.levels) <= s.floor || !s.clausesPay() && leftOut < int(T[26]) {
		return false
	}
	s.learn(v, glue)
	return true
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
			if s.backtrack(len(s.levels) - 1); len(s.levels) == 0 {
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

// learn stores the needed removals as a clause, whose literal of the last level is on v.
func (s *Search) learn(v Var, glue int) {
	literals := append(s.newClause[:0], literal{v, s.needed[v]})
	backTo := 0
	for _, u := range s.involved {
		if u == v || s.needed[u] == 0 {
			continue
		}
		literals = append(literals, literal{u, s.needed[u]})
		// The second literal is the one that became false last.
		if level := int(s.levelOf[u]); level > backTo {
			backTo = level
			literals[1], literals[len(literals)-1] = literals[len(literals)-1], literals[1]
		}
	}
	s.newClause = literals
	number := s.addClause(literals, glue)
	s.backtrack(max(backTo, s.floor))
	s.narrow(v, literals[0].values, byClause, number)
}

// minimise drops the needed removals of earlier levels that follow from the other
// needed ones, and notes the level of each variable's last one that stays.
func (s *Search) minimise() (glue, leftOut int) {
	glue = 1
	known := s.known
	for v := range known {
		known[v] = ^s.atRoot[v]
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
		if touched {
			glue++
		} else if !s.levels[level-1].closed {
			leftOut++
		}
	}
	return glue, leftOut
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
		a := s.problem.vars[e.v].arcs[e.note]
		return a.relation.PartnersOf(e.removed())&^known[a.to] == 0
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
		s.needed[v], s.isInvolved[v] = 0, false
	}
	s.involved, s.unresolved = s.involved[:0], 0
}

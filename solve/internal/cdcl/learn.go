package cdcl

// Most conflicts of a 9x9 grid depend on nearly all the decisions before them. A clause then
// saves less than it costs, and what helps is knowing which variables took part, for which a
// sample of conflicts is enough. Those of a large grid leave out most decisions, and a clause
// spares the search from meeting the same conflict under each way of making them.
const (
	// For its first conflicts a search knows too little to pass any by.
	warmUp = 40
	// Where clauses do not pay, one conflict in so many is analysed.
	sampleRate = 4
	// A clause that leaves out so many decisions is kept in any case.
	worthKeeping = 2
	// All clauses are kept while they leave out so many on average.
	worthKeepingAll = 3
)

// usefulness is a moving mean of how many open decisions the clauses leave out, in 256ths.
type usefulness int

func (u *usefulness) add(leftOut int) {
	const most, memory = 10, 32
	*u += (usefulness(min(leftOut, most)*256) - *u) / memory
}

func (s *Search) clausesPay() bool {
	return s.usefulness >= worthKeepingAll*256 || s.conflicts < warmUp
}

// leaveConflict goes on from a dead end, by a learnt clause or else to the next branch.
func (s *Search) leaveConflict() {
	s.conflicts++
	if s.conflicts%conflictsPerJudgement == 0 {
		s.judgeOptionalTasks()
	}
	wantsAnalysis := s.clausesPay() || s.conflicts%sampleRate == 0
	if len(s.levels) > 0 && wantsAnalysis && s.learnFromConflict() {
		return
	}
	s.impossible = len(s.levels) == 0
	s.takeNextBranch()
}

// learnFromConflict rewards the variables that caused a conflict. If that is worth it, it also adds a clause
// that rules out the cause, goes back to where that has one literal left, makes it true, and returns true.
// Otherwise the last level that it leaves has no solution.
func (s *Search) learnFromConflict() bool {
	defer s.endAnalysis()
	v, found := s.findImplicationPoint()
	if !found {
		return false
	}
	s.rewardInvolved()
	glue, leftOut := s.minimise()
	s.work += int64(6*len(s.trail) + 40*len(s.involved))
	s.usefulness.add(leftOut)
	if len(s.levels) <= s.floor || leftOut < worthKeeping && !s.clausesPay() {
		return false
	}
	s.learn(v, glue)
	return true
}

// learn stores the needed removals as a clause, whose literal of the last level is on v.
func (s *Search) learn(v Var, glue int) {
	literals := s.newClause[:0]
	literals = append(literals, literal{v, s.needed[v]})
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

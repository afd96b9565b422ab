package cdcl

import "slices"

// firstRestart is the number of conflicts in the first run.
const firstRestart = 15

// restartIsDue says when to take back the decisions, and make them anew by the present activities.
func (s *Search) restartIsDue() bool {
	if s.conflicts < s.nextRestart {
		return false
	}
	// Without clauses a restart loses what is only partly searched, so the runs grow faster.
	if s.clausesPay() {
		s.nextRestart = s.conflicts*13/10 + firstRestart
	} else {
		s.nextRestart = s.conflicts*2 + firstRestart
	}
	return true
}

// restart takes back all decisions. Each closed level becomes a clause that is never forgotten, which says
// that its decision holds under the open ones before it. So no solution is met twice, and little work is lost.
func (s *Search) restart() {
	var unless []literal
	var records [][]literal
	for i, l := range s.levels {
		if l.closed && (i > 0 || s.assumption == nil) {
			records = append(records, withLiteral(slices.Clone(unless), l.decision))
		} else {
			unless = withLiteral(unless, l.decision.opposite())
		}
	}
	s.backtrack(0)
	for _, literals := range records {
		if len(literals) == 1 {
			s.narrowForGood(literals[0])
			continue
		}
		// The last decisions are the least likely to be made again, so they are the ones to watch.
		slices.Reverse(literals)
		s.addClause(literals, permanent)
	}
}

// withLiteral adds a literal to a clause, which has at most one for each variable.
func withLiteral(literals []literal, l literal) []literal {
	for i := range literals {
		if literals[i].v == l.v {
			literals[i].values |= l.values
			return literals
		}
	}
	return append(literals, l)
}

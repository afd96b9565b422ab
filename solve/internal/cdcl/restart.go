package cdcl

// restart takes back all decisions. Each closed level becomes a clause that is never forgotten: under
// the open decisions before it, its own holds. So no solution is met twice, and no work is lost.
func (s *Search) restart() {
	var open []literal
	var records [][]literal
	for _, l := range s.levels {
		if l.closed {
			records = append(records, addLiteral(append([]literal(nil), open...), l.decision))
		} else {
			open = addLiteral(open, l.decision.opposite())
		}
	}
	s.backtrack(0)
	s.floor = 0
	for _, literals := range records {
		s.addRecord(literals)
	}
}

func addLiteral(literals []literal, l literal) []literal {
	for i := range literals {
		if literals[i].v == l.v {
			literals[i].values |= l.values
			return literals
		}
	}
	return append(literals, l)
}

func (s *Search) addRecord(literals []literal) {
	if len(literals) == 1 {
		if l := literals[0]; s.domains[l.v]&^l.values != 0 && !s.narrow(l.v, l.values, byDecision, 0) {
			s.impossible = true
		}
		return
	}
	number, start := uint32(len(s.clauses)), len(s.literals)
	for i := range literals {
		s.literals = append(s.literals, literals[len(literals)-1-i])
	}
	s.clauses = append(s.clauses, clause{uint32(start), uint32(len(s.literals)), 0, ^uint32(0)})
	first, second := s.literals[start], s.literals[start+1]
	s.addWatch(first.v, watch{number, first.values, second})
	s.addWatch(second.v, watch{number, second.values, first})
}

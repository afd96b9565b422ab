package cdcl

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

package cdcl

import "slices"

// literal says that a variable takes one of some values. It is false once the
// domain has none of them, and true once it has no other.
type literal struct {
	v      Var
	values Set
}

func (l literal) opposite() literal { return literal{l.v, ^l.values} }

// clause says that at least one of its literals holds. They lie in [Search.literals].
// The first two are watched, and when the clause forces one, that is the first.
type clause struct {
	start, end uint32
	// glue is the number of decision levels among the literals when it was learnt.
	// Clauses of low glue tend to be the useful ones.
	glue uint32
	// lastUsed is the number of the last conflict in which it took part.
	lastUsed uint32
}

// watch is a note to look at a clause when one of its two watched literals becomes false.
type watch struct {
	clause  uint32
	values  Set     // of the watched literal
	blocker literal // another of the clause: while it is true, so is the clause
}

// learnt is the clauses that a search has learnt and not yet forgotten.
type learnt struct {
	clauses  []clause
	literals []literal
	// watches has several lists for each variable, so that an event seldom meets a literal that it does not make
	// false: one for each literal "v is this value", one for each "v is not this value", and one for all others.
	watches [][]watch
	// watchedValues holds, by variable, the values that may have a list of the first kind.
	watchedValues    []Set
	permanentClauses int
}

func (l learnt) reset(p *Problem) learnt {
	lists := 2*p.values + len(p.vars)
	for i := range l.watches {
		l.watches[i] = l.watches[i][:0]
	}
	return learnt{l.clauses[:0], l.literals[:0], slices.Grow(l.watches[:0], lists)[:lists], zeroed(l.watchedValues, len(p.vars)), 0}
}

func (l learnt) clone() learnt {
	c := learnt{slices.Clone(l.clauses), slices.Clone(l.literals), slices.Clone(l.watches), slices.Clone(l.watchedValues), l.permanentClauses}
	for i, list := range c.watches {
		c.watches[i] = slices.Clone(list)
	}
	return c
}

func (l *learnt) literalsOf(c uint32) []literal {
	return l.literals[l.clauses[c].start:l.clauses[c].end]
}

// permanent is the glue of a clause that is never forgotten.
const permanent = 0

// addClause stores a copy of the literals, and returns the clause's number.
func (s *Search) addClause(literals []literal, glue int) uint32 {
	number, start := uint32(len(s.clauses)), len(s.literals)
	s.literals = append(s.literals, literals...)
	s.clauses = append(s.clauses, clause{uint32(start), uint32(len(s.literals)), uint32(glue), uint32(s.conflicts)})
	if glue == permanent {
		s.permanentClauses++
	}
	if len(literals) > 1 {
		first, second := literals[0], literals[1]
		s.addWatch(first.v, watch{number, first.values, second})
		s.addWatch(second.v, watch{number, second.values, first})
	}
	return number
}

func (p *Problem) listOfOthers(v Var) int { return 2*int(p.vars[v].firstValue) + int(v) }

func (p *Problem) listOfIs(v Var, value int) int { return p.listOfOthers(v) + 1 + 2*value }

func (p *Problem) listOfIsNot(v Var, value int) int { return p.listOfIs(v, value) + 1 }

func (s *Search) addWatch(v Var, w watch) {
	root := s.RootDomains()[v]
	list := s.problem.listOfOthers(v)
	if is := root & w.values; is != 0 && is.Rest() == 0 {
		list = s.problem.listOfIs(v, is.Min())
		s.watchedValues[v] |= is
	} else if isNot := root &^ w.values; isNot != 0 && isNot.Rest() == 0 {
		list = s.problem.listOfIsNot(v, isNot.Min())
	}
	s.watches[list] = append(s.watches[list], w)
}

// visitRemoved looks at the clauses that watch v for being one of the values.
func (s *Search) visitRemoved(v Var, values Set) bool {
	for ; values != 0; values = values.Rest() {
		if !s.visitWatches(v, s.problem.listOfIs(v, values.Min())) {
			return false
		}
	}
	return true
}

// visitNarrowed looks at the other clauses that may have a false watched literal on v.
func (s *Search) visitNarrowed(v Var) bool {
	if domain := s.domains[v]; domain.Rest() == 0 && !s.visitWatches(v, s.problem.listOfIsNot(v, domain.Min())) {
		return false
	}
	return s.visitWatches(v, s.problem.listOfOthers(v))
}

// visitWatches moves each watch of a false literal to another literal of its clause.
// If only the other watched one is left, it makes that true.
func (s *Search) visitWatches(v Var, index int) bool {
	domains, list := s.domains, s.watches[index]
	domain := domains[v]
	s.work += int64(len(list))
watches:
	for i := len(list) - 1; i >= 0; i-- {
		w := &list[i]
		if domain&w.values != 0 || domains[w.blocker.v]&^w.blocker.values == 0 {
			continue
		}
		literals := s.literalsOf(w.clause)
		if literals[0].v == v {
			literals[0], literals[1] = literals[1], literals[0]
		}
		first := literals[0]
		w.blocker = first
		if domains[first.v]&^first.values == 0 {
			continue
		}
		for k := 2; k < len(literals); k++ {
			if other := literals[k]; domains[other.v]&other.values != 0 {
				literals[1], literals[k] = other, literals[1]
				s.addWatch(other.v, watch{w.clause, other.values, first})
				*w = list[len(list)-1]
				list = list[:len(list)-1]
				s.watches[index] = list
				continue watches
			}
		}
		if !s.narrow(first.v, first.values, byClause, w.clause) {
			return false
		}
	}
	return true
}

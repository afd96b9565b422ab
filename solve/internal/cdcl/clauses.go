package cdcl

import (
	"cmp"
	"slices"
)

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

func (s *Search) literalsOf(c uint32) []literal {
	return s.literals[s.clauses[c].start:s.clauses[c].end]
}

// Each variable has several lists of watches, so that an event seldom meets a literal that it does not make false.
func (p *Problem) otherWatches(v Var) int { return 2*int(p.firstValue[v]) + int(v) }

// equalWatches is for the literal "v is this value", and unequalWatches for "v is not".
func (p *Problem) equalWatches(v Var, value int) int { return p.otherWatches(v) + 1 + 2*value }

func (p *Problem) unequalWatches(v Var, value int) int { return p.equalWatches(v, value) + 1 }

func (s *Search) addWatch(v Var, w watch) {
	index := s.problem.otherWatches(v)
	if root := s.rootOf(v); (root & w.values).Len() == 1 {
		index = s.problem.equalWatches(v, (root & w.values).Min())
		s.equalWatched[v] |= root & w.values
	} else if (root &^ w.values).Len() == 1 {
		index = s.problem.unequalWatches(v, (root &^ w.values).Min())
	}
	s.watches[index] = append(s.watches[index], w)
}

func (s *Search) rootOf(v Var) Set {
	if len(s.levels) == 0 {
		return s.domains[v]
	}
	return s.saved[v]
}

// followClauses looks at the clauses that the next event may have left with one literal.
func (s *Search) followClauses() bool {
	e := s.trail[s.clausesFollowed]
	s.clausesFollowed++
	p := s.problem
	for removed := e.removed() & s.equalWatched[e.v]; removed != 0; removed = removed.Rest() {
		if !s.visitWatches(e.v, p.equalWatches(e.v, removed.Min())) {
			return false
		}
	}
	after := e.before & e.keep
	if after != s.domains[e.v] {
		return true // a later event does the rest
	}
	if after.Rest() == 0 && !s.visitWatches(e.v, p.unequalWatches(e.v, after.Min())) {
		return false
	}
	return s.visitWatches(e.v, p.otherWatches(e.v))
}

// visitWatches moves each watch of a false literal to another literal of its clause.
// If only the other watched one is left, it makes that true.
func (s *Search) visitWatches(v Var, index int) bool {
	domains, list := s.domains, s.watches[index]
	domain := domains[v]
	s.work += int64(len(list)) / 8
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
				if T[26] > 0 && domains[other.v]&^other.values == 0 {
					w.blocker = other
					continue watches
				}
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

var Stat [8]int

// forgetClauses drops the less promising half of the clauses, which bounds the
// memory and keeps propagation quick. A clause that is a reason on the trail stays.
func (s *Search) forgetClauses() {
	order := make([]uint32, len(s.clauses))
	for i := range order {
		order[i] = uint32(i)
	}
	now := uint32(s.conflicts)
	cost := func(c uint32) float64 {
		cl := s.clauses[c]
		return float64(cl.glue) + T[5]*float64(now-cl.lastUsed)/float64(len(s.clauses)) + T[6]*float64(cl.end-cl.start)
	}
	slices.SortFunc(order, func(a, b uint32) int { return cmp.Or(cmp.Compare(cost(a), cost(b)), cmp.Compare(b, a)) })

	const dropped = ^uint32(0)
	newNumber := make([]uint32, len(s.clauses))
	for _, c := range order[len(order)/2:] {
		newNumber[c] = dropped
	}
	for _, e := range s.trail {
		if e.reason == byClause {
			newNumber[e.note] = 0
		}
	}

	clauses, literals := s.clauses[:0], s.literals[:0]
	for number, c := range s.clauses {
		if newNumber[number] == dropped {
			continue
		}
		newNumber[number] = uint32(len(clauses))
		start := uint32(len(literals))
		literals = append(literals, s.literals[c.start:c.end]...)
		c.start, c.end = start, uint32(len(literals))
		clauses = append(clauses, c)
	}
	s.clauses, s.literals = clauses, literals

	for i := range s.trail {
		if e := &s.trail[i]; e.reason == byClause {
			e.note = newNumber[e.note]
		}
	}
	for value, list := range s.watches {
		kept := list[:0]
		for _, w := range list {
			if w.clause = newNumber[w.clause]; w.clause != dropped {
				kept = append(kept, w)
			}
		}
		s.watches[value] = kept
	}
}

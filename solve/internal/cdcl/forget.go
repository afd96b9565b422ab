package cdcl

import (
	"cmp"
	"slices"
)

// hasTooManyClauses bounds the memory, and keeps propagation quick.
func (s *Search) hasTooManyClauses() bool {
	room := 600
	if s.clausesPay() {
		room = int(min(2_000+s.conflicts/20, 20_000))
	}
	return len(s.clauses) > room+s.permanentClauses
}

const dropped = ^uint32(0)

// chooseClausesToDrop returns a number for each clause, which is dropped for the half with most
// glue and the longest disuse. A permanent clause stays, and so does a reason on the trail.
func (s *Search) chooseClausesToDrop() []uint32 {
	// Disuse for as many conflicts as there are clauses counts as so much glue.
	const disuse = 8
	var order []uint32
	cost := make([]int64, len(s.clauses))
	for number, c := range s.clauses {
		if c.glue != permanent {
			order = append(order, uint32(number))
			cost[number] = int64(c.glue)*int64(len(s.clauses)) + disuse*int64(uint32(s.conflicts)-c.lastUsed)
		}
	}
	slices.SortFunc(order, func(a, b uint32) int { return cmp.Or(cmp.Compare(cost[a], cost[b]), cmp.Compare(b, a)) })
	fates := make([]uint32, len(s.clauses))
	for _, number := range order[len(order)/2:] {
		fates[number] = dropped
	}
	for _, e := range s.trail {
		if e.reason == byClause {
			fates[e.note] = 0
		}
	}
	return fates
}

// forgetClauses drops the less promising clauses, and numbers the others anew.
func (s *Search) forgetClauses() {
	newNumber := s.chooseClausesToDrop()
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
	for i, list := range s.watches {
		kept := list[:0]
		for _, w := range list {
			w.clause = newNumber[w.clause]
			if w.clause != dropped {
				kept = append(kept, w)
			}
		}
		s.watches[i] = kept
	}
}

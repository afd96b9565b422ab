package general

import (
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// quota has some cells hold each of some digits at least so many times.
type quota struct {
	cells   []variable
	digits  set
	times   [cdcl.MaxValues]int
	outside []commonPeers
}

func (b *builder) addQuota(from rule.Quota) {
	q := &quota{cells: variablesOf(from.Cells), digits: set(sudoku.DigitsOf(from.Digits...))}
	for _, d := range from.Digits {
		q.times[d-1]++
	}
	q.outside = b.commonPeersOf(q.cells)
	b.AddPropagator(q, 8*len(q.cells), q.cells)
	b.AddInterest(ruleInterest, q.cells...)
}

func (q *quota) Propagate(s *cdcl.Search) bool {
	domains := s.Domains()
	var lacking set
	spare := 0 // the open cells, less the digits still to place
	for rest := q.digits; rest != 0; rest = rest.Rest() {
		digit, wanted := rest.Lowest(), q.times[rest.Min()]
		placed, possible := 0, 0
		for _, cell := range q.cells {
			possible += (domains[cell] & digit).Len()
			if domains[cell] == digit {
				placed++
			}
		}
		switch {
		case possible < wanted:
			return s.Restrict(q.cells[0], 0, onlyPlace)
		case placed >= wanted:
		case possible == wanted:
			for _, cell := range q.cells {
				if domains[cell]&digit != 0 {
					s.Restrict(cell, digit, onlyPlace)
				}
			}
			return true // that wakes this again
		default:
			lacking |= digit
			spare -= wanted - placed
		}
	}
	for _, cell := range q.cells {
		spare += min(domains[cell].Rest().Len(), 1)
	}
	if spare < 0 {
		return s.Restrict(q.cells[0], 0, onlyPlace)
	}
	for _, cell := range q.cells {
		if spare == 0 && domains[cell].Rest() != 0 && !s.Restrict(cell, lacking, onlyPlace) {
			return false
		}
	}
	return removeFromCommonPeers(s, q.outside, lacking)
}

func (q *quota) Explain(s *cdcl.Search, v variable, values set, why uint32) set {
	if kind, index := splitNote(why); kind == seenByCommonPeers {
		q.outside[index].explain(s, values)
	} else {
		explainByAll(s, q.cells, v)
	}
	return 0
}

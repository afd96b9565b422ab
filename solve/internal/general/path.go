package general

import (
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/solve/internal/cdcl"
)

// path keeps the digits that lie on some way through an automaton.
type path struct {
	rule.Path
	cells []variable
}

func (b *builder) addPath(from rule.Path) {
	p := &path{from, variablesOf(from.Cells)}
	edges := 0
	for _, step := range p.Steps {
		edges += len(step)
	}
	b.AddPropagator(p, edges, p.cells)
	b.AddInterest(ruleInterest, p.cells...)
}

// The marks on a state: 1 if the start leads to it, and 2 as well if it leads on to the end.
const (
	reached set = 1 << iota
	useful
)

func (p *path) Propagate(s *cdcl.Search) bool {
	domains := s.Domains()
	marks := s.Scratch((len(p.cells) + 1) * p.States)
	clear(marks)
	marksBefore := func(step int) []set { return marks[step*p.States:][:p.States] }

	marks[0] = reached
	for i, edges := range p.Steps {
		from, to, domain := marksBefore(i), marksBefore(i+1), domains[p.cells[i]]
		for _, e := range edges {
			if set(e.Digits)&domain != 0 {
				to[e.To] |= from[e.From]
			}
		}
	}
	for i := len(p.cells) - 1; i >= 0; i-- {
		from, to, domain := marksBefore(i), marksBefore(i+1), domains[p.cells[i]]
		var keep set
		for _, e := range p.Steps[i] {
			leadsOn := to[e.To]&useful != 0 || i == len(p.cells)-1
			if leadsOn && from[e.From] != 0 && set(e.Digits)&domain != 0 {
				from[e.From] |= useful
				keep |= set(e.Digits)
			}
		}
		if !s.Restrict(p.cells[i], keep, 0) {
			return false
		}
	}
	return true
}

func (p *path) Explain(s *cdcl.Search, v variable, _ set, _ uint32) set {
	explainByAll(s, p.cells, v)
	return 0
}

package scale

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// chainTree is the ordered, breadth-first search of a simple chain or cycle.
type chainTree struct {
	// queue is the facts in the order derived, and facts what is known of each.
	queue  [maxFacts]fact
	length int
	facts  [maxFacts]treeFact
	path   []fact
}

// treeFact holds the fact's parent, and above it the number of facts from the
// assumption to here. It is 0 if the fact is not derived.
type treeFact uint32

func (t treeFact) parent() fact { return fact(t) }
func (t treeFact) size() int    { return int(t >> 16) }

func (t treeFact) child(parent fact) treeFact { return treeFact(t.size()+1)<<16 | treeFact(parent) }

// start starts a new search.
func (t *chainTree) start(g *graph, l *links, assumed fact) {
	clear(t.facts[:2*g.count])
	t.queue[0], t.length = assumed, 1
	t.facts[assumed] = treeFact(0).child(assumed)
	if v := assumed.vertex(); assumed.isOn() && !l.isLinked(v) {
		for _, u := range g.conflictsOf(v, l.weakInCell) {
			t.queue[t.length], t.facts[off(u)] = off(u), t.facts[assumed].child(assumed)
			t.length += board.OneIf(l.isLinked(u))
		}
	}
}

// expand derives the facts that f links to, unless they are known.
func (t *chainTree) expand(l *links, f fact) {
	child, n := t.facts[f%maxFacts].child(f), uint(t.length)
	for _, next := range l.from(f) {
		known := &t.facts[next.to%maxFacts]
		isNew := board.OneIf(*known == 0)
		*known |= onlyIf(isNew, child)
		t.queue[n%maxFacts] = next.to
		n += uint(isNew)
	}
	t.length = int(n)
}

// pathTo returns the facts from the assumption to last, and then final.
func (t *chainTree) pathTo(last, final fact) []fact {
	n := t.facts[last].size()
	t.path = slices.Grow(t.path[:0], n+1)[:n+1]
	t.path[n] = final
	for i := n - 1; i >= 0; i-- {
		t.path[i], last = last, t.facts[last].parent()
	}
	return t.path
}

// findCycles ranks the cycles of a pass. Each lies within one component, and most
// components have no victim at all.
func (c *chainSearch) findCycles(l *links) {
	var victims [rawgrid.MaxSize + 1]rawgrid.CellSet
	c.simple.components.each(l, c.count, func(component []fact) {
		if len(component) < 4 || c.victimsOf(component, false, &victims).IsEmpty() {
			return
		}
		for _, f := range component {
			if f.isOn() && c.cellSize(f.vertex()) >= 2 {
				c.findCyclesFrom(l, f)
			}
		}
	})
}

// findCyclesFrom ranks the cycles that the search from one assumption closes.
func (c *chainSearch) findCyclesFrom(l *links, assumed fact) {
	t, componentOf := &c.simple.tree, &c.simple.components.number
	t.start(&c.graph, l, assumed)
	t.expand(l, assumed)
	closers, found := l.from(assumed.opposite()), uint64(0)
	for i := 1; i < t.length; i++ {
		f := t.queue[i]
		if componentOf[f%maxFacts] != componentOf[assumed%maxFacts] {
			continue
		}
		if f.isOn() {
			rank := l.rank(t.facts[f].size()+1, assumed.vertex(), cyclePhase)
			if rank >= c.toBeat {
				return
			}
			for _, weak := range l.from(f) {
				if slices.Contains(closers, link{assumed.opposite(), weak.to.opposite()}) {
					found++
					c.tryCycle(l, t.pathTo(f, weak.to), rank+found)
				}
			}
		}
		t.expand(l, f)
	}
}

// victimsOf sets, by digit, the candidates that see their digit both on and off
// among facts that are all true or all false, and returns their cells.
func (g *graph) victimsOf(facts []fact, spareOwnCells bool, victims *[rawgrid.MaxSize + 1]rawgrid.CellSet) (cells rawgrid.CellSet) {
	b := &g.source
	var spared rawgrid.CellSet
	var digits sudoku.DigitSet
	var sees [2][rawgrid.MaxSize + 1]rawgrid.CellSet
	for _, f := range facts {
		at := g.candidate(f.vertex())
		side := board.OneIf(f.isOn())
		sees[side][at.Digit] = sees[side][at.Digit].Union(b.Peers[at.Cell])
		digits |= board.Only(at.Digit)
		if spareOwnCells {
			spared = spared.Union(b.Only[at.Cell])
		}
	}
	for d := range digits.All() {
		victims[d] = sees[0][d].Intersect(sees[1][d]).Intersect(b.Places[d]).Minus(spared)
		cells = cells.Union(victims[d])
	}
	return cells
}

// tryCycle keeps a cycle if it eliminates something.
func (c *chainSearch) tryCycle(l *links, cycle []fact, rank uint64) {
	length := len(cycle)
	// The closer conflicts with the start, so it can be an ancestor only here.
	if cycle[1] == cycle[length-1] {
		return
	}
	var victims [rawgrid.MaxSize + 1]rawgrid.CellSet
	hit := c.victimsOf(cycle, true, &victims)
	if hit.IsEmpty() {
		return
	}
	first := len(c.victims)
	for cell := range hit.All() {
		for d := range c.source.Candidates[cell].All() {
			if victims[d].Has(cell) {
				c.victims = append(c.victims, c.vertexOf(cell, d))
			}
		}
	}
	if !c.keepCycle(&chainProof{
		rank: rank, technique: l.cycle, rating: l.cycleBase + lengthPenalty(length), length: length,
		form: proof.FormCycle, assumed: cycle[0], pass: l.pass,
		last: cycle[length-2].vertex(), closer: cycle[length-1].vertex(), victims: c.victims[first:],
	}) {
		c.victims = c.victims[:first]
	}
}

// simplePath returns the facts of a simple chain or cycle, the assumption first.
func (c *chainSearch) simplePath(p *chainProof) []fact {
	t, l := &c.simple.tree, &c.simple.links[p.pass.order]
	t.start(&c.graph, l, p.assumed)
	for i := 0; ; i++ {
		f := t.queue[i]
		switch {
		case p.form == proof.FormCycle:
			if f == on(p.last) {
				return t.pathTo(f, off(p.closer))
			}
		case t.facts[f].size() == p.length-1 && c.leadsTo(l, f, p.conclusion):
			return t.pathTo(f, p.conclusion)
		}
		t.expand(l, f)
	}
}

// leadsTo reports whether one link joins a fact to another of the opposite kind.
func (c *chainSearch) leadsTo(l *links, from, to fact) bool {
	if from.isOn() {
		return slices.Contains(c.conflictsOf(from.vertex(), l.weakInCell), to.vertex())
	}
	return slices.Contains(l.from(from), link{from, to})
}

// linkReason returns the group through which one fact of a simple chain gives the next.
func (g *graph) linkReason(from, to fact) group {
	if to.isOn() {
		return g.sharedGroup(from.vertex(), to.vertex(), 2)
	}
	return g.sharedGroup(from.vertex(), to.vertex(), rawgrid.MaxSize)
}

func (c *chainSearch) simpleChain(p *chainProof) proof.Chain {
	path := c.simplePath(p)
	nodes := make([]proof.Node, len(path))
	nodes[0] = c.chainNode(path[0], noGroup)
	if p.form == proof.FormCycle {
		nodes[0] = c.chainNode(path[0], c.linkReason(path[len(path)-1], path[0]))
	}
	for i := 1; i < len(path); i++ {
		nodes[i] = c.chainNode(path[i], c.linkReason(path[i-1], path[i]), i-1)
	}
	return proof.Chain{Nodes: nodes}
}

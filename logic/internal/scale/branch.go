package scale

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
)

// branchEnd is the last fact of a branch, which is that fact with all its ancestors.
type branchEnd struct {
	run    *run
	vertex vertex
	origin origin
}

func (e branchEnd) fact() fact { return off(e.vertex) + fact(board.OneIf(e.origin.isOn())) }

// clashingEnds returns the two ends of a contradiction, the one that is on first.
func (r *run) clashingEnds() [2]branchEnd {
	known, arisen := branchEnd{r, r.clash, r.origins[r.clash]}, branchEnd{r, r.clash, r.clashOrigin}
	if known.origin.isOn() {
		return [...]branchEnd{known, arisen}
	}
	return [...]branchEnd{arisen, known}
}

// endsOf appends the ends of a forcing chain's branches.
func (c *chainSearch) endsOf(ends []branchEnd, p *chainProof) []branchEnd {
	if p.form == proof.FormContradiction {
		both := c.runFrom(p.assumed).clashingEnds()
		return append(ends, both[:]...)
	}
	v := p.conclusion.vertex()
	for _, r := range c.caseRuns(p.assumed, p.cases) {
		ends = append(ends, branchEnd{r, v, r.origins[v]})
	}
	return ends
}

// lemma returns the inner step that gave a fact, if one did.
func (e branchEnd) lemma() *lemma {
	if e.origin.isOn() || e.origin.detail() == 0 {
		return nil
	}
	return &e.run.lemmas[e.origin.detail()-1]
}

// branchWalker is the working memory for walking branches.
type branchWalker struct {
	// listed holds the number of the last listing that met each vertex.
	listed     [maxVertices]uint64
	listings   uint64
	ancestors  [maxVertices]vertex
	common     [maxVertices]vertex
	signatures []uint64
}

// parentsOf returns the vertices of the facts that a fact follows from: the one
// that was being expanded, if any, and a list that may repeat it or the fact's own.
func (c *chainSearch) parentsOf(e branchEnd) (expanded vertex, others []vertex) {
	if l := e.lemma(); l != nil {
		return e.vertex, c.forcing.premises[l.start:l.end]
	}
	if e.origin.isOn() {
		// The fact was the last of its group, so all the others were off.
		others = c.membersOf(group(e.origin.detail()))
	}
	return e.origin.parent(), others
}

// ancestors lists the facts of a branch but the last, breadth first from the
// last. They are all known to the run, so a vertex names each. The list is
// good until the next call.
func (c *chainSearch) ancestors(last branchEnd) []vertex {
	l := &c.forcing.branchWalker
	l.listings++
	n, listing := uint(0), l.listings
	for e, next := last, uint(0); ; next++ {
		expanded, others := c.parentsOf(e)
		if expanded != e.vertex && l.listed[expanded%maxVertices] != listing {
			l.listed[expanded%maxVertices], l.ancestors[n%maxVertices] = listing, expanded
			n++
		}
		for _, v := range others {
			if v != e.vertex {
				l.ancestors[n%maxVertices] = v
				n += uint(board.OneIf(l.listed[v%maxVertices] != listing))
				l.listed[v%maxVertices] = listing
			}
		}
		if next == n {
			return l.ancestors[:n]
		}
		e.vertex = l.ancestors[next%maxVertices]
		e.origin = e.run.origins[e.vertex]
	}
}

// branchSize returns the number of facts in a branch. Many share an ancestor
// that is on, so its size is kept.
func (c *chainSearch) branchSize(e branchEnd) int {
	parent := e.origin.parent()
	switch {
	case !c.forcing.rules.dynamic || e.origin&flagBits == isMeasured:
		return e.origin.size()
	case e.origin.isOff() && e.lemma() == nil && parent != e.vertex:
		return 1 + c.branchSize(branchEnd{e.run, parent, e.run.origins[parent]})
	}
	size := 1 + len(c.ancestors(e))
	if known := &e.run.origins[e.vertex]; e.origin.isOn() && known.isOn() {
		*known = known.measured(size)
	}
	return size
}

// eachFact visits the facts of a branch in the order of the scale's listing.
func (c *chainSearch) eachFact(last branchEnd, visit func(branchEnd)) {
	visit(last)
	for _, v := range c.ancestors(last) {
		visit(branchEnd{last.run, v, last.run.origins[v]})
	}
}

// nestedLength adds up the different chains that gave facts to the branches.
func (c *chainSearch) nestedLength(ends []branchEnd) (length int) {
	counted := c.forcing.signatures[:0]
	for _, last := range ends {
		c.eachFact(last, func(e branchEnd) {
			if l := e.lemma(); l != nil && l.length > 0 && !slices.Contains(counted, l.signature) {
				counted = append(counted, l.signature)
				length += l.length
			}
		})
	}
	c.forcing.signatures = counted
	return length
}

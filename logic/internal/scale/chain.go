package scale

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// chainSearch is the working memory for finding the chains of one graph. A nested
// chain searches for further chains part way through, in inner.
type chainSearch struct {
	graph
	ctx context.Context
	ranking
	simple  simpleSearch
	forcing forcingSearch
	inner   *chainSearch
}

// chainProof is a chain step, with just enough to find its branches again.
type chainProof struct {
	// rank orders the steps of a family, the lowest first. No two are equal.
	rank      uint64
	technique proof.Technique
	rating    proof.Rating
	length    int
	form      proof.Form
	// assumed starts the first branch. In a cell or house step the other members
	// of cases start the others.
	assumed    fact
	cases      group
	conclusion fact // of all but a cycle
	// pass found a simple chain or cycle, and is nil for a forcing chain.
	pass *pass
	// A cycle is the path to last, and then closer, which links back.
	last, closer vertex
	victims      []vertex
}

// lengthPenalty is what the number of facts in a proof adds to its rating:
// nothing up to 6, a tenth up to 8, two up to 10, and so on at 14, 18, 26, 34...
func lengthPenalty(length int) proof.Rating {
	n := length - 3
	if n < 4 {
		return 0
	}
	// Each doubling of n adds two tenths, the second half way, as from 8 to 12.
	doublings := bits.Len(uint(n)) - 3
	pastHalfWay := (n >> (doublings + 1)) & 1
	return proof.Rating(1 + 2*doublings + pastHalfWay)
}

// ranking keeps the best proof, or the best for each set of eliminations.
type ranking struct {
	keepsAll bool
	proofs   []chainProof
	// toBeat is the rank of the best proof, unless keepsAll.
	toBeat uint64
	// slots holds one more than the index in proofs, by effect, if keepsAll.
	slots   [maxFacts]uint16
	victims []vertex // backs those of the cycles
}

// start readies c for a search of b.
func (c *chainSearch) start(ctx context.Context, b *board.Board, keepsAll bool) {
	c.build(b)
	c.ctx, c.keepsAll, c.toBeat = ctx, keepsAll, math.MaxUint64
	c.proofs, c.victims = c.proofs[:0], c.victims[:0]
	if keepsAll {
		clear(c.slots[:2*c.count])
	}
}

// effect names what a conclusion eliminates. "On" eliminates the rest of the
// cell, so in a bivalue cell it is the same as the other candidate's "off".
func (g *graph) effect(conclusion fact) fact {
	if v := conclusion.vertex(); conclusion.isOn() && g.cellSize(v) == 2 {
		return off(g.remainders[g.cellGroup(v)].without(v).last())
	}
	return conclusion
}

// ceiling returns the rank that a proof of the conclusion must get below.
func (c *chainSearch) ceiling(conclusion fact) uint64 {
	if conclusion.isOn() && c.cellSize(conclusion.vertex()) == 1 {
		return 0
	}
	if c.keepsAll {
		if slot := c.slots[c.effect(conclusion)]; slot != 0 {
			return c.proofs[slot-1].rank
		}
	}
	return c.toBeat
}

// keep takes a proof that is below the ceiling of its conclusion.
func (c *chainSearch) keep(p *chainProof) {
	if !c.keepsAll {
		c.proofs = append(c.proofs[:0], *p)
		c.toBeat = p.rank
		return
	}
	if slot := &c.slots[c.effect(p.conclusion)]; *slot != 0 {
		c.proofs[*slot-1] = *p
	} else {
		c.proofs = append(c.proofs, *p)
		*slot = uint16(len(c.proofs))
	}
}

// keepCycle takes a cycle, unless a better step has the same victims.
func (c *chainSearch) keepCycle(p *chainProof) (kept bool) {
	if conclusion, ok := c.asConclusion(p.victims); ok || !c.keepsAll {
		p.conclusion = conclusion
		if p.rank >= c.ceiling(conclusion) {
			return false
		}
		c.keep(p)
		return true
	}
	for i := range c.proofs {
		if other := &c.proofs[i]; slices.Equal(other.victims, p.victims) {
			kept = p.rank < other.rank
			if kept {
				*other = *p
			}
			return kept
		}
	}
	c.proofs = append(c.proofs, *p)
	return true
}

// asConclusion returns the fact that eliminates just these vertices, if there is one.
func (g *graph) asConclusion(victims []vertex) (fact, bool) {
	first, cell := victims[0], g.cellGroup(victims[0])
	if len(victims) == 1 {
		return off(first), true
	}
	if len(victims) != g.size(cell)-1 || g.cellGroup(victims[len(victims)-1]) != cell {
		return off(first), false
	}
	left := g.remainders[cell]
	for _, v := range victims {
		left = left.without(v)
	}
	return on(left.last()), true
}

// ranked returns the proofs kept, the best first. It ends the search.
func (c *chainSearch) ranked() []chainProof {
	slices.SortFunc(c.proofs, func(a, b chainProof) int { return cmp.Compare(a.rank, b.rank) })
	return c.proofs
}

// record adds what a proof concludes to a move.
func (g *graph) record(p *chainProof, m *board.Move) {
	switch concluded := g.candidate(p.conclusion.vertex()); {
	case p.form == proof.FormCycle:
		for _, v := range p.victims {
			victim := g.candidate(v)
			m.Add(g.source.Only[victim.Cell], victim.Digit)
		}
	case p.conclusion.isOn():
		m.Placement = concluded
	default:
		m.Add(g.source.Only[concluded.Cell], concluded.Digit)
	}
}

// prove fills in the chains of a step.
func (c *chainSearch) prove(p *chainProof, step *proof.Step) {
	step.Form, step.Length = p.form, p.length
	if p.pass != nil {
		step.Chains = []proof.Chain{c.simpleChain(p)}
	} else {
		step.Chains = c.forcingBranches(p)
	}
	if p.form == proof.FormHouse {
		step.Base = []sudoku.House{*c.houseOf(p.cases)}
	}
	for _, chain := range step.Chains {
		for _, node := range chain.Nodes {
			step.Digits |= board.Only(node.Digit)
		}
	}
}

// chainNode returns a fact as a Node that follows through a group.
func (g *graph) chainNode(f fact, reason group, from ...int) proof.Node {
	c := g.candidate(f.vertex())
	node := proof.Node{Cells: []sudoku.Cell{c.Cell}, Digit: c.Digit, On: f.isOn(), From: from, House: g.houseOf(reason)}
	switch {
	case reason == noGroup:
	case f.isOn():
		node.Link = proof.LinkStrong
	default:
		node.Link = proof.LinkWeak
	}
	return node
}

// chainSearchOf returns the chain search that s keeps, ready for its board.
func chainSearchOf(s *search.Search) *chainSearch {
	c, ok := s.Scratch.(*chainSearch)
	if !ok {
		c = new(chainSearch)
		s.Scratch = c
	}
	c.start(s.Ctx, &s.Board, s.WantsAll)
	return c
}

// Release lets go of the context, at every depth of nesting.
func (c *chainSearch) Release() {
	for ; c != nil; c = c.inner {
		c.ctx = nil
	}
}

// proposeProofs makes steps of what c has found.
func proposeProofs(s *search.Search, c *chainSearch) {
	proofs := c.ranked()
	for i := 0; i < len(proofs) && !s.Cancelled(); i++ {
		p := &proofs[i]
		c.record(p, &s.Pending)
		s.Propose(p.technique, p.rating, i, func(step *proof.Step) { c.prove(p, step) })
	}
}

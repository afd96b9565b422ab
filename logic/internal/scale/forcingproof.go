package scale

import (
	"slices"

	"github.com/ninefold/ninefold/internal/cellset"
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// This file turns a forcing chain that has won into the Chains of a Step.

// forcingBranches spells out the branches of a forcing chain.
func (c *chainSearch) forcingBranches(p *chainProof) []proof.Chain {
	var chains []proof.Chain
	steps := map[*lemma]*proof.Step{}
	for _, last := range c.endsOf(nil, p) {
		w := branchWriter{chainSearch: c, index: map[fact]int{}, steps: steps}
		w.write(last)
		chains = append(chains, proof.Chain{Nodes: w.nodes})
	}
	return chains
}

// branchWriter lists a branch with each fact after its parents.
type branchWriter struct {
	*chainSearch
	nodes []proof.Node
	index map[fact]int
	steps map[*lemma]*proof.Step
}

// write returns the index of a fact's node, adding it the first time.
func (w *branchWriter) write(e branchEnd) int {
	if i, ok := w.index[e.fact()]; ok {
		return i
	}
	var from []int
	expanded, others := w.parentsOf(e)
	parents := append([]vertex{expanded}, others...)
	l := e.lemma()
	if l != nil {
		if w.steps[l] == nil {
			w.steps[l] = w.explainLemma(e.run, l)
		}
		parents = append(parents, w.uncountedPremises(e.run, l, w.steps[l])...)
	}
	for _, v := range parents {
		if v == e.vertex {
			continue
		}
		if i := w.write(branchEnd{e.run, v, e.run.origins[v]}); !slices.Contains(from, i) {
			from = append(from, i)
		}
	}
	reason := noGroup
	if e.origin.isOn() {
		reason = group(e.origin.detail())
	} else if expanded != e.vertex {
		reason = w.sharedGroup(expanded, e.vertex, rawgrid.MaxSize)
	}
	node := w.chainNode(e.fact(), reason, from...)
	if l != nil {
		node.Link, node.Step = proof.LinkStep, w.steps[l]
	}
	w.index[e.fact()] = len(w.nodes)
	w.nodes = append(w.nodes, node)
	return len(w.nodes) - 1
}

// explainLemma finds an inner step again, this time with its proof.
func (c *chainSearch) explainLemma(r *run, l *lemma) *proof.Step {
	f := &c.forcing
	b := &f.copied
	*b = c.source
	c.deleteFromCopy(r.offs[:l.deleted])
	if !l.technique.isChain() {
		return f.patterns[l.index].step(b)
	}
	proofs := c.findInnerChains(l.technique)
	if c.ctx.Err() != nil {
		return nil
	}
	p := &proofs[l.index]
	found := search.Finding{Technique: p.technique, Rating: p.rating}
	c.inner.record(p, &found.Move)
	step := found.Step()
	c.inner.prove(p, &step)
	return &step
}

// uncountedPremises returns the run's eliminations that the steps inside a nested
// lemma rest on. The scale leaves them out of the length, but a proof needs them.
func (c *chainSearch) uncountedPremises(r *run, l *lemma, step *proof.Step) (premises []vertex) {
	if step == nil || l.technique.rules == nil || len(l.technique.rules.inner) == 0 {
		return nil
	}
	var read dependencies
	read.add(step)
	for _, v := range r.offs[:l.deleted] {
		if at := c.candidate(v); read[at.Digit].Has(at.Cell) {
			premises = append(premises, v)
		}
	}
	return premises
}

// dependencies holds, by digit, the cells in which a proof counts on having seen
// every candidate.
type dependencies [rawgrid.MaxSize + 1]rawgrid.CellSet

// add takes in a step that can be inside a nested chain.
func (g *dependencies) add(step *proof.Step) {
	switch {
	case step.Technique == NakedPair:
		g.addCells(step.Pattern[0].Cells)
	case step.Form == proof.FormCell:
		g.addCells(step.Chains[0].Nodes[0].Cells)
	case step.Form == proof.FormHouse:
		g.addHouses(board.Only(step.Chains[0].Nodes[0].Digit), step.Base...)
	default:
		g.addHouses(step.Digits, step.Base...)
	}
	for _, chain := range step.Chains {
		for _, node := range chain.Nodes {
			switch {
			case node.Step != nil:
				g.add(node.Step)
			case node.Link == proof.LinkStrong && node.House != nil:
				g.addHouses(board.Only(node.Digit), *node.House)
			case node.Link == proof.LinkStrong:
				g.addCells(node.Cells)
			}
		}
	}
}

func (g *dependencies) addCells(cells []sudoku.Cell) {
	for d := range g {
		g[d] = g[d].Union(cellset.Of(cells...))
	}
}

func (g *dependencies) addHouses(digits sudoku.DigitSet, houses ...sudoku.House) {
	for _, h := range houses {
		for d := range digits.All() {
			g[d] = g[d].Union(rawgrid.Pack(h.Cells()))
		}
	}
}

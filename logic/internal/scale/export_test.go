package scale

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/literal"
	"github.com/ninefold/ninefold/logic/internal/proof"
)

// ChainSearch lets the tests of package scale_test look at single runs.
type ChainSearch = chainSearch

// Consequences is [literal.Board.Follow] by this package's means, for the
// assumption that choice picks: 1 is the board's first candidate, on.
func (c *chainSearch) Consequences(ctx context.Context, b *board.Board, t proof.Technique, choice int) (assumed literal.Consequence, all []literal.Consequence) {
	c.start(ctx, b, false)
	for _, rules := range []*forcingRules{&plusRules, &nested1Rules, &nested2Rules, &nested3Rules, &nested4Rules} {
		if rules.technique == t {
			c.startForcing(rules)
		}
	}
	spell := func(f fact, length int) literal.Consequence {
		at := c.candidate(f.vertex())
		return literal.Consequence{Cell: int(at.Cell), Digit: int(at.Digit), On: f.isOn(), Length: length}
	}
	first := fact(choice % (2 * c.count))
	r := c.runFrom(first)
	var ends []branchEnd
	for _, v := range slices.Concat(r.ons, r.offs) {
		ends = append(ends, branchEnd{r, v, r.origins[v]})
	}
	if r.clashOrigin != 0 {
		clash := r.clashingEnds()
		ends = append(ends, clash[:]...)
	}
	for _, e := range ends {
		all = append(all, spell(e.fact(), c.branchSize(e)+c.nestedLength([]branchEnd{e})))
	}
	return spell(first, 0), all
}

// DeepestBranches spells out, for two runs of level 4, some of the facts that a
// nested chain gives inside them.
func DeepestBranches(ctx context.Context, b *board.Board) (chains []proof.Chain) {
	c := new(chainSearch)
	c.start(ctx, b, false)
	c.startForcing(&nested4Rules)
	for _, assumed := range []fact{on(0), on(1)} {
		r := c.runFrom(assumed)
		w := branchWriter{chainSearch: c, index: map[fact]int{}, steps: map[*lemma]*proof.Step{}}
		for _, v := range r.offs {
			e := branchEnd{r, v, r.origins[v]}
			if l := e.lemma(); l != nil && l.technique.rules == &nested1Rules && len(w.steps) < 10 {
				w.write(e)
			}
		}
		if len(w.nodes) > 0 {
			chains = append(chains, proof.Chain{Nodes: w.nodes})
		}
	}
	return chains
}

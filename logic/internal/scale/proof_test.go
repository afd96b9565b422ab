package scale_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/scale"
	"github.com/ninefold/ninefold/sudoku"
)

// checkStep fails the test unless a step of the scale changes the position,
// agrees with the solution, and carries a proof that holds there.
func checkStep(t *testing.T, p *logic.Position, step logic.Step, solution sudoku.Grid) {
	t.Helper()
	fail := func(fault any) { t.Helper(); t.Fatalf("%v: %s at %v: %+v", fault, step.Technique, p.Grid(), step) }
	if len(step.Placements)+len(step.Eliminations) == 0 || step.Rating < step.Technique.Floor() {
		fail("no effect, or a rating below the floor")
	}
	for _, c := range step.Placements {
		if solution.Get(c.Cell) != c.Digit || !p.Candidates(c.Cell).Has(c.Digit) {
			fail("a wrong placement")
		}
	}
	for _, c := range step.Eliminations {
		if solution.Get(c.Cell) == c.Digit || !p.Candidates(c.Cell).Has(c.Digit) {
			fail("a wrong elimination")
		}
	}
	if err := proofError(p, &step); err != nil {
		fail(err)
	}
}

func proofError(p *logic.Position, step *logic.Step) error {
	if len(step.Pattern)+len(step.Chains) == 0 || step.Digits == 0 {
		return fmt.Errorf("%s has no proof", step.Technique)
	}
	for _, part := range step.Pattern {
		for _, c := range part.Cells {
			if p.Candidates(c)&part.Digits == 0 {
				return fmt.Errorf("%s cell %d has none of %v", part.Role, c, part.Digits)
			}
		}
	}
	facts, nested := 0, false
	for _, chain := range step.Chains {
		facts += len(chain.Nodes)
		for i, node := range chain.Nodes {
			nested = nested || node.Step != nil && node.Step.Length > 0
			if err := linkError(p, chain, i); err != nil {
				return fmt.Errorf("node %d: %w", i, err)
			}
		}
	}
	if facts > step.Length || (facts < step.Length) != nested {
		return fmt.Errorf("%d facts for a length of %d", facts, step.Length)
	}
	return conclusionError(step)
}

func candidateOf(n logic.Node) logic.Candidate {
	return logic.Candidate{Cell: n.Cells[0], Digit: n.Digit}
}

// linkError says why a node does not follow from those before it.
func linkError(p *logic.Position, chain logic.Chain, i int) error {
	node := chain.Nodes[i]
	if (i == 0) != (len(node.From) == 0) || i > 0 && slices.Max(node.From) >= i {
		return fmt.Errorf("it follows from %v", node.From)
	}
	if i == 0 {
		return nil
	}
	self, rivals := candidateOf(node), rivalsOf(p, node)
	switch first := chain.Nodes[node.From[0]]; node.Link {
	case logic.LinkWeak:
		if node.On || !first.On || !slices.Contains(rivals, candidateOf(first)) {
			return fmt.Errorf("no weak link from %+v", first)
		}
	case logic.LinkStrong:
		for _, rival := range rivals {
			if !node.On || !slices.ContainsFunc(node.From, func(j int) bool { return !chain.Nodes[j].On && candidateOf(chain.Nodes[j]) == rival }) {
				return fmt.Errorf("%v is not off", rival)
			}
		}
	default:
		inner := node.Step
		displaced := len(inner.Placements) == 1 && inner.Placements[0].Cell == self.Cell && inner.Placements[0] != self
		if node.On || !displaced && !slices.Contains(inner.Eliminations, self) {
			return fmt.Errorf("the inner %s does not eliminate it", inner.Technique)
		}
		after := p.Clone()
		for _, j := range node.From {
			after.Eliminate(chain.Nodes[j].Cells[0], sudoku.DigitsOf(chain.Nodes[j].Digit))
		}
		return innerError(after, inner)
	}
	return nil
}

// innerError says why an inner step does not hold once its premises do.
func innerError(p *logic.Position, inner *logic.Step) error {
	if len(inner.Chains) > 0 {
		return proofError(p, inner)
	}
	core := inner.Pattern[0]
	cells := sudoku.CellsOf(core.Cells...)
	if inner.Technique == logic.NakedPair {
		if boardOf(p).CandidatesIn(rawgrid.Pack(cells)) != core.Digits {
			return fmt.Errorf("the inner pair in %v has other candidates", core.Cells)
		}
		return nil
	}
	// Places in a cover do no harm, so their going is no premise.
	for _, cover := range inner.Cover {
		cells = cells.Union(cover.Cells())
	}
	for _, base := range inner.Base {
		if boardOf(p).CandidatesIn(rawgrid.Pack(base.Cells().Minus(cells)))&core.Digits != 0 {
			return fmt.Errorf("the digits of the inner %s have other places in %v", inner.Technique, base)
		}
	}
	return nil
}

// rivalsOf returns the other candidates in the cell or house of a node's link.
func rivalsOf(p *logic.Position, node logic.Node) (rivals []logic.Candidate) {
	self := candidateOf(node)
	if node.House == nil {
		for d := range p.Candidates(self.Cell).Without(self.Digit).All() {
			rivals = append(rivals, logic.Candidate{Cell: self.Cell, Digit: d})
		}
		return rivals
	}
	for c := range node.House.Cells().Without(self.Cell).All() {
		if p.Candidates(c).Has(self.Digit) {
			rivals = append(rivals, logic.Candidate{Cell: c, Digit: self.Digit})
		}
	}
	return rivals
}

// conclusionError says why a step's chains do not end in its effect.
func conclusionError(step *logic.Step) error {
	if len(step.Chains) == 0 || step.Form == logic.FormCycle {
		return nil
	}
	concluded, places := slices.Concat(step.Placements, step.Eliminations)[0], len(step.Placements) > 0
	last := func(i int) logic.Node { return step.Chains[i].Nodes[len(step.Chains[i].Nodes)-1] }
	for i, chain := range step.Chains {
		first := chain.Nodes[0]
		refutes := candidateOf(first) == concluded && first.On != places
		reaches := candidateOf(last(i)) == concluded && last(i).On == places
		clashes := candidateOf(last(i)) == candidateOf(last(0)) && last(i).On == (i == 0)
		if step.Form == logic.FormContradiction && refutes && clashes || step.Form == logic.FormChain && refutes && reaches {
			continue
		}
		if step.Form == logic.FormContradiction || step.Form == logic.FormChain || !reaches {
			return fmt.Errorf("branch %d of the %s does not prove %v", i, step.Form, concluded)
		}
	}
	return nil
}

// loki is the puzzle of that name, by mith, where the chains of level 1 run out. Some
// of its runs need a nested chain inside them.
func loki(t *testing.T) *logic.Position {
	t.Helper()
	p := logic.NewPosition(testkit.Grid(t, "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."))
	p.AssumeUnique()
	order := logic.Techniques(logic.ScaleOrder)
	if _, err := p.Solve(t.Context(), logic.Options{Techniques: order[:slices.Index(order, logic.NestedChain2)]}); !errors.Is(err, logic.ErrStuck) {
		t.Fatal(err)
	}
	return p
}

// The whole search takes too long, so the facts of two runs are spelt out.
func TestStepsInsideInnerStepsHaveTheirPremises(t *testing.T) {
	testkit.SkipIfShort(t)
	p := loki(t)
	// JSON carries the chains into the public types, but for ratings, whose units differ.
	text, err := json.Marshal(scale.DeepestBranches(t.Context(), boardOf(p)))
	if err != nil {
		t.Fatal(err)
	}
	var chains []logic.Chain
	if err := json.Unmarshal(regexp.MustCompile(`"Rating":\d+,`).ReplaceAll(text, nil), &chains); err != nil {
		t.Fatal(err)
	}
	if len(chains) == 0 {
		t.Error("no run has a nested chain inside it")
	}
	for _, chain := range chains {
		for i := range chain.Nodes {
			if err := linkError(p, chain, i); err != nil {
				t.Errorf("node %d: %v", i, err)
			}
		}
	}
}

package chains

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// fact is a candidate that is taken as true or as false, and how that follows.
type fact struct {
	proof.Candidate
	on bool
	// cause is the index of the fact that it follows from, and length counts the facts up to here.
	cause, length int
	// house or constraint gives the link, unless that is within a cell.
	house      *wide.House
	constraint *sudoku.Constraint
}

// chainSearch goes breadth first from a supposed candidate. A true candidate turns off
// those that it excludes, and a false one turns on the other of a strong link.
type chainSearch struct {
	*wide.Search
	links *ruleLinks
	facts []fact
	// on and off hold, by cell, the digits that are among the facts.
	on, off []sudoku.DigitSet
}

// FindRuleChains finds a candidate that, if true, leads link by link to its being
// false, where at least one link is a constraint's.
func FindRuleChains(s *wide.Search) {
	if len(s.Constraints) == 0 {
		return
	}
	p := chainSearch{
		Search: s, links: linksOf(s.Geometry).onBoard(&s.Board),
		on: make([]sudoku.DigitSet, len(s.Digit)), off: make([]sudoku.DigitSet, len(s.Digit)),
	}
	for c := range s.Empty.All() {
		if s.Cancelled() {
			return
		}
		for d := range s.Candidates[c].All() {
			p.suppose(proof.Candidate{Cell: c, Digit: d})
		}
	}
}

func (p *chainSearch) suppose(start proof.Candidate) {
	clear(p.on)
	clear(p.off)
	p.facts = append(p.facts[:0], fact{Candidate: start, on: true, length: 1})
	p.on[start.Cell] = sudoku.DigitsOf(start.Digit)
	for i := 0; i < len(p.facts) && p.MayPrefer(p.facts[i].length); i++ {
		switch f := p.facts[i]; {
		case f.on:
			p.followWeakLinks(i)
		case f.Candidate == start:
			p.offer(i)
			return
		default:
			p.followStrongLinks(i)
		}
	}
}

func (p *chainSearch) followWeakLinks(i int) {
	from := p.facts[i]
	p.turnOff(from.Cell, ^sudoku.DigitsOf(from.Digit), fact{cause: i})
	for _, seat := range p.HousesOf[from.Cell] {
		h := &p.Houses[seat.House]
		for position := range (p.Positions(h, from.Digit) &^ (1 << seat.Position)).All() {
			p.turnOff(h.At[position], sudoku.DigitsOf(from.Digit), fact{cause: i, house: h})
		}
	}
	for _, link := range p.links.from[from.Cell] {
		p.turnOff(link.to, ^link.allowed[from.Digit-1], fact{cause: i, constraint: link.constraint})
	}
}

func (p *chainSearch) followStrongLinks(i int) {
	from := p.facts[i]
	if others := p.Candidates[from.Cell].Without(from.Digit); others.Len() == 1 {
		p.turnOn(from.Cell, others, fact{cause: i})
	}
	for _, seat := range p.HousesOf[from.Cell] {
		h := &p.Houses[seat.House]
		if others := p.Positions(h, from.Digit) &^ (1 << seat.Position); others.Len() == 1 {
			p.turnOn(h.At[others.Min()], sudoku.DigitsOf(from.Digit), fact{cause: i, house: h})
		}
	}
}

func (p *chainSearch) turnOff(c sudoku.Cell, digits sudoku.DigitSet, reason fact) {
	p.add(c, digits&^p.off[c], reason)
	p.off[c] |= digits
}

func (p *chainSearch) turnOn(c sudoku.Cell, digits sudoku.DigitSet, reason fact) {
	reason.on = true
	p.add(c, digits&^p.on[c], reason)
	p.on[c] |= digits
}

func (p *chainSearch) add(c sudoku.Cell, digits sudoku.DigitSet, reason fact) {
	reason.length = p.facts[reason.cause].length + 1
	for d := range (digits & p.Candidates[c]).All() {
		reason.Candidate = proof.Candidate{Cell: c, Digit: d}
		p.facts = append(p.facts, reason)
	}
}

// offer offers the chain that ends in the fact at last.
func (p *chainSearch) offer(last int) {
	chain := make([]fact, p.facts[last].length)
	for i, at := len(chain)-1, last; i >= 0; i, at = i-1, p.facts[at].cause {
		chain[i] = p.facts[at]
	}
	usesRule := slices.ContainsFunc(chain, func(f fact) bool { return f.constraint != nil })
	if !usesRule || repeatsCandidate(chain[1:]) {
		return
	}
	p.Remove(chain[0].Cell, sudoku.DigitsOf(chain[0].Digit))
	p.Offer(len(chain), func(step *proof.Step) { prove(chain, step) })
}

// repeatsCandidate reports whether the chain takes a candidate as both true and
// false. It is then sound, but a part of it says more, and clearer.
func repeatsCandidate(chain []fact) bool {
	for i, f := range chain {
		if slices.ContainsFunc(chain[:i], func(earlier fact) bool { return earlier.Candidate == f.Candidate }) {
			return true
		}
	}
	return false
}

func prove(chain []fact, step *proof.Step) {
	nodes := make([]proof.Node, len(chain))
	for i, f := range chain {
		nodes[i] = proof.Node{Cells: []sudoku.Cell{f.Cell}, Digit: f.Digit, On: f.on}
		if i == 0 {
			continue
		}
		nodes[i].From, nodes[i].Link = []int{i - 1}, proof.LinkWeak
		if f.on {
			nodes[i].Link = proof.LinkStrong
		}
		if f.house != nil {
			nodes[i].House = new(f.house.House)
		}
		if f.constraint != nil {
			nodes[i].Constraint = f.constraint
			if !slices.ContainsFunc(chain[:i], func(earlier fact) bool { return earlier.constraint == f.constraint }) {
				step.Constraints = append(step.Constraints, *f.constraint)
			}
		}
	}
	step.Form, step.Digits = proof.FormChain, sudoku.DigitsOf(chain[0].Digit)
	step.Chains, step.Length = []proof.Chain{{Nodes: nodes}}, len(nodes)
}

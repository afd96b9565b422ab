package literal

import (
	"fmt"
	"slices"
)

// claim says that a candidate is on or off.
type claim struct {
	candidate
	on bool
}

func (c claim) opposite() claim { return claim{c.candidate, !c.on} }

// fact is a claim with its first derivation.
type fact struct {
	claim
	parents []*fact
	// reason is the house of the link, or just the fact's cell.
	reason []int
	// inner is the inner step that gave the fact.
	inner *Step
}

// reasonCandidates returns those of the fact's cell, or of its digit in its house.
func (f *fact) reasonCandidates() []candidate {
	if len(f.reason) == 1 {
		return each(f.reason, digitsOf(allDigits...))
	}
	return each(f.reason, digitsOf(f.digit))
}

// listing is the fact and its ancestors, breadth first, each claim once.
func (f *fact) listing() []*fact {
	var listed [claims]bool
	list := []*fact{f}
	listed[f.index()] = true
	for i := 0; i < len(list); i++ {
		for _, parent := range list[i].parents {
			if !listed[parent.index()] {
				list, listed[parent.index()] = append(list, parent), true
			}
		}
	}
	return list
}

// links returns what follows from a fact within its cell and within its houses.
// One claim may come twice, and then the first counts.
func (b *Board) links(from *fact, inCell, inHouses bool) (facts []*fact) {
	link := func(rivals []candidate, reason []int) {
		for _, rival := range rivals {
			if rival != from.candidate && (from.on || len(rivals) == 2) {
				facts = append(facts, &fact{claim: claim{rival, !from.on}, parents: []*fact{from}, reason: reason})
			}
		}
	}
	if cell := []int{from.cell}; inCell {
		link(each(cell, b.Candidates[from.cell]), cell)
	}
	for _, house := range housesOf(from.cell) {
		if inHouses {
			rivals := make([]candidate, 0, len(house))
			for _, c := range house {
				if b.Candidates[c].has(from.digit) {
					rivals = append(rivals, candidate{c, from.digit})
				}
			}
			link(rivals, house)
		}
	}
	return facts
}

// surcharge is a tenth for each of 4, 6, 8, 12, 16, 24... that length-2 exceeds.
func surcharge(length int) (tenths int) {
	for bound, next := 4, 6; length-2 > bound; bound, next = next, 2*bound {
		tenths++
	}
	return tenths
}

// concluding makes the step of a chain that proves a claim.
func concluding(c claim, name string, base, length, kind int, branches ...*fact) *Step {
	step := &Step{Rating: base + surcharge(length), name: fmt.Sprintf("%s/%d", name, length), length: length, kind: kind, branches: branches}
	if c.on {
		step.cell, step.digit = c.cell, c.digit
	} else {
		step.removes[c.cell] = digitsOf(c.digit)
	}
	return step
}

// The passes of the simple chains.
const (
	xPass = iota
	yPass
	xyPass
)

// pass is the links of one pass, which never change, by the claim that they start from.
type pass struct {
	*Board
	kind  int
	links [claims][]*fact
}

// claims is the size of a table by [claim.index].
const claims = 81 * 10 * 2

func (c claim) index() int {
	if c.on {
		return claims/2 + 10*c.cell + c.digit
	}
	return 10*c.cell + c.digit
}

func (b *Board) pass(kind int) *pass {
	p := &pass{Board: b, kind: kind}
	for _, c := range allCells {
		for _, from := range each([]int{c}, b.Candidates[c]) {
			on, off := claim{from, true}, claim{from, false}
			p.links[on.index()] = b.links(&fact{claim: on}, kind != xPass, true)
			p.links[off.index()] = b.links(&fact{claim: off}, kind != xPass, kind != yPass)
		}
	}
	return p
}

// after returns the link as a fact that follows from parent.
func (f *fact) after(parent *fact) *fact {
	return &fact{claim: f.claim, parents: []*fact{parent}, reason: f.reason}
}

// derive searches breadth first, and ignores contradictions.
func (p *pass) derive(assumed claim) []*fact {
	var known [claims]bool
	facts := []*fact{{claim: assumed}}
	known[assumed.index()] = true
	for i := 0; i < len(facts); i++ {
		for _, f := range p.links[facts[i].index()] {
			if !known[f.index()] {
				facts, known[f.index()] = append(facts, f.after(facts[i])), true
			}
		}
	}
	return facts
}

func (b *Board) simpleChains() (steps []*Step) {
	for kind, name := range [...]string{"x", "y", "xy"} {
		p := b.pass(kind)
		for _, c := range b.withSize(allCells, 2, [...]int{xPass: 9, yPass: 2, xyPass: 9}[kind]) {
			for _, start := range each([]int{c}, b.Candidates[c]) {
				fromOn := p.derive(claim{start, true})
				steps = append(steps, p.cycles(name+"-cycle", fromOn)...)
				if kind != yPass {
					steps = append(steps, p.chain(name+"-chain", fromOn)...)
					steps = append(steps, p.chain(name+"-chain", p.derive(claim{start, false}))...)
				}
			}
		}
	}
	return ranked(steps)
}

// chain returns the step from an assumption to its opposite, if that follows.
func (p *pass) chain(name string, facts []*fact) []*Step {
	i := slices.IndexFunc(facts, func(f *fact) bool { return f.claim == facts[0].opposite() })
	if i < 0 {
		return nil
	}
	step := concluding(facts[i].claim, name, [...]int{xPass: 66, xyPass: 70}[p.kind], len(facts[i].listing()), p.kind, facts[i])
	step.early = p.kind == xPass && slices.Contains([]int{72, 74, 77, 79}, step.Rating)
	return []*Step{step}
}

func (p *pass) cycles(name string, facts []*fact) (steps []*Step) {
	for _, last := range where(facts[1:], func(f *fact) bool { return f.on }) {
		for _, link := range p.links[last.index()] {
			back := where(p.links[link.index()], func(f *fact) bool { return f.claim == facts[0].claim })
			if len(back) == 0 || slices.ContainsFunc(last.listing(), func(f *fact) bool { return f.claim == link.claim }) {
				continue
			}
			closed := back[0].after(link.after(last))
			cycle := closed.listing()
			step := concluding(link.claim, name, [...]int{xPass: 65, yPass: 65, xyPass: 70}[p.kind], len(cycle), p.kind, closed)
			step.isCycle, step.removes = true, p.victims(cycle)
			if !step.isIdle() {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// victims are the candidates outside a cycle's cells that see their digit both on and off in it.
func (b *Board) victims(cycle []*fact) (removes [81]Digits) {
	var seeOn, seeOff [81]Digits
	for _, f := range cycle {
		for _, peer := range peers[f.cell] {
			if f.on {
				seeOn[peer] |= digitsOf(f.digit)
			} else {
				seeOff[peer] |= digitsOf(f.digit)
			}
		}
	}
	for c := range removes {
		removes[c] = b.Candidates[c] & seeOn[c] & seeOff[c]
	}
	for _, f := range cycle {
		removes[f.cell] = 0
	}
	return removes
}

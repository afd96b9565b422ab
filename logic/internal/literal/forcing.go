package literal

import (
	"fmt"
	"slices"
	"strings"
)

// forcingFamilies has the name and base rating of each family of forcing chains, and
// the families that it tries inside a run.
var forcingFamilies = [...]struct {
	name  string
	base  int
	inner []int
}{
	Nishio:   {"nishio", 75, nil},
	Multiple: {"multiple", 80, nil},
	Dynamic:  {"dynamic", 85, nil},
	Plus:     {"plus", 90, []int{Locked, HiddenPairs, NakedPairs, XWings}},
	Nested1:  {"nested1", 95, []int{Locked, HiddenPairs, NakedPairs, XWings, SimpleChains}},
	Nested2:  {"nested2", 100, []int{Locked, HiddenPairs, NakedPairs, XWings, SimpleChains, Multiple}},
	Nested3:  {"nested3", 105, []int{Locked, HiddenPairs, NakedPairs, XWings, Dynamic}},
	Nested4:  {"nested4", 110, []int{Locked, HiddenPairs, NakedPairs, XWings, Dynamic, Nested1}},
}

// run is what follows from one assumption.
type run struct {
	family int
	board  Board // its own copy
	known  map[claim]*fact
	// ons and offs are in the order in which they became known.
	ons, offs []*fact
	deleted   map[candidate]*fact
	// clash is the two ends of a contradiction, the one that is on first.
	clash []*fact
}

// Consequence is a fact of a run, and the length of its proof.
type Consequence struct {
	Cell, Digit int
	On          bool
	Length      int
}

// Follow returns what a family of forcing chains derives from one assumption:
// the facts that are on, then those that are off, then the ends of any contradiction.
func (b *Board) Follow(family, cell, digit int, on bool) (all []Consequence) {
	r := b.run(family, claim{candidate{cell, digit}, on})
	for _, f := range slices.Concat(r.ons, r.offs, r.clash) {
		all = append(all, Consequence{f.cell, f.digit, f.on, lengthOf(f)})
	}
	return all
}

func (b *Board) run(family int, assumed claim) *run {
	r := &run{family: family, board: *b, known: map[claim]*fact{}, deleted: map[candidate]*fact{}}
	r.learn(&fact{claim: assumed})
	for ons, offs := 0, 0; r.clash == nil; {
		switch {
		case ons < len(r.ons):
			r.expand(r.ons[ons])
			ons++
		case offs < len(r.offs):
			r.expand(r.offs[offs])
			offs++
		case !r.tryInner():
			return r
		}
	}
	return r
}

func (r *run) learn(f *fact) {
	switch opposite := r.known[f.opposite()]; {
	case r.clash != nil || r.known[f.claim] != nil:
	case opposite != nil && f.on:
		r.clash = []*fact{f, opposite}
	case opposite != nil:
		r.clash = []*fact{opposite, f}
	case f.on:
		r.known[f.claim], r.ons = f, append(r.ons, f)
	default:
		r.known[f.claim], r.offs = f, append(r.offs, f)
	}
}

func (r *run) expand(from *fact) {
	for _, f := range r.board.links(from, r.family != Nishio, true) {
		if f.on {
			f.parents = append(f.parents, r.deletedOf(f.reasonCandidates())...)
		}
		r.learn(f)
	}
	if !from.on && r.family != Multiple {
		r.board.Candidates[from.cell] &^= digitsOf(from.digit)
		r.deleted[from.candidate] = from
	}
}

func (r *run) deletedOf(candidates []candidate) (facts []*fact) {
	for _, c := range candidates {
		if f := r.deleted[c]; f != nil {
			facts = append(facts, f)
		}
	}
	return facts
}

// tryInner uses every step of the first inner technique that has one with premises.
func (r *run) tryInner() (used bool) {
	for _, family := range forcingFamilies[r.family].inner {
		for _, step := range r.board.Steps(family) {
			removes, premises := r.board.effect(step), r.deletedOf(step.allNeeds())
			for c := 0; c < len(removes) && len(premises) > 0; c++ {
				for _, victim := range each([]int{c}, removes[c]) {
					r.learn(&fact{claim: claim{victim, false}, parents: premises, inner: step})
					used = true
				}
			}
		}
		if used {
			break
		}
	}
	return used
}

// allNeeds returns the candidates whose absence the step rests on. For a chain
// those are in the reasons of the facts that are on; a cycle is read both ways.
func (s *Step) allNeeds() []candidate {
	needs := slices.Clone(s.needs)
	for _, last := range s.branches {
		listing := last.listing()
		for _, f := range listing {
			switch {
			case !f.on:
			case f.parents == nil:
				needs = append(needs, (&fact{claim: f.claim, reason: s.cases}).reasonCandidates()...)
			default:
				needs = append(needs, f.reasonCandidates()...)
			}
		}
		for _, f := range slices.Backward(listing) {
			if s.isCycle && !f.on {
				needs = append(needs, f.reasonCandidates()...)
			}
		}
	}
	return needs
}

// The kinds of forcing chain, in the order of preference.
var kinds = [...]string{"double", "cell", "house", "contradiction"}

type forcingSearch struct {
	*Board
	family int
	runs   map[claim]*run
	steps  []*Step
}

func (b *Board) forcingChains(family int) []*Step {
	s := forcingSearch{Board: b, family: family, runs: map[claim]*run{}}
	for _, c := range b.withSize(allCells, 2, 9) {
		if family == Multiple && b.size(c) < 3 {
			continue
		}
		candidates := each([]int{c}, b.Candidates[c])
		for _, start := range candidates {
			s.startAt(start)
		}
		if family != Nishio {
			s.split("cell", []int{c}, allOn(candidates)...)
		}
	}
	return ranked(s.steps)
}

func (s *forcingSearch) startAt(start candidate) {
	both := []claim{{start, true}, {start, false}}
	for _, assumed := range both {
		if s.family != Multiple && s.runFrom(assumed).clash != nil {
			s.add("contradiction", nil, assumed.opposite(), s.runFrom(assumed).clash)
		}
	}
	if s.family >= Dynamic && s.size(start.cell) >= 3 {
		s.split("double", nil, both...)
	}
	for _, house := range housesOf(start.cell) {
		if places := s.places(house, start.digit); s.family != Nishio && len(places) >= 2 && places[0] == start.cell {
			s.split("house", house, allOn(each(places, digitsOf(start.digit)))...)
		}
	}
}

func allOn(candidates []candidate) (claims []claim) {
	for _, c := range candidates {
		claims = append(claims, claim{c, true})
	}
	return claims
}

func (s *forcingSearch) runFrom(assumed claim) *run {
	if s.runs[assumed] == nil {
		s.runs[assumed] = s.run(s.family, assumed)
	}
	return s.runs[assumed]
}

// split concludes each fact that is known in every case.
func (s *forcingSearch) split(kind string, cells []int, cases ...claim) {
	first := s.runFrom(cases[0])
	for _, f := range slices.Concat(first.ons, first.offs) {
		var branches []*fact
		for _, assumed := range cases {
			branches = append(branches, s.runFrom(assumed).known[f.claim])
		}
		if !slices.Contains(branches, nil) {
			s.add(kind, cells, f.claim, branches)
		}
	}
}

// lengthOf counts every fact of each branch, and each different inner chain once.
func lengthOf(branches ...*fact) (length int) {
	counted := map[string]bool{}
	for _, last := range branches {
		for _, f := range last.listing() {
			length++
			if f.inner != nil && !counted[f.inner.identity()] {
				length += f.inner.length
				counted[f.inner.identity()] = true
			}
		}
	}
	return length
}

func (s *forcingSearch) add(kind string, cases []int, conclusion claim, branches []*fact) {
	name := forcingFamilies[s.family].name
	if s.family != Nishio {
		name += "-" + kind
	}
	step := concluding(conclusion, name, forcingFamilies[s.family].base, lengthOf(branches...), slices.Index(kinds[:], kind), branches...)
	step.cases = cases
	s.steps = append(s.steps, step)
}

// identity is the listings of a step's branches, by which two steps are the same.
func (s *Step) identity() string {
	if s.listings == "" {
		var text strings.Builder
		for _, last := range s.branches {
			for _, f := range last.listing() {
				fmt.Fprint(&text, f.claim)
			}
			text.WriteString(";")
		}
		s.listings = text.String()
	}
	return s.listings
}

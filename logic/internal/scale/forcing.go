package scale

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// A forcing chain assumes a fact and follows it in a [run]. If that ends in a
// contradiction the opposite holds. And if the runs from some assumptions, of
// which one must be true, all come to know a fact, that fact holds.

// forcingRules is one family of forcing chains.
type forcingRules struct {
	technique proof.Technique
	base      proof.Rating
	// cellLinks allows links between the candidates of a cell, and with them
	// the steps that join the runs from several assumptions.
	cellLinks bool
	// dynamic lets a run use its own eliminations to find new strong links.
	dynamic bool
	// inner is what a run tries when its links give no more.
	inner []innerTechnique
}

var (
	nishioRules   = forcingRules{technique: Nishio, base: 75, dynamic: true}
	multipleRules = forcingRules{technique: MultipleChain, base: 80, cellLinks: true}
	dynamicRules  = dynamicWith(DynamicChain, 85, nil)
	plusRules     = dynamicWith(DynamicChainPlus, 90, patternsThen())
	nested1Rules  = dynamicWith(NestedChain1, 95, patternsThen(innerSimple))
	nested2Rules  = dynamicWith(NestedChain2, 100, patternsThen(innerSimple, innerForcing(&multipleRules)))
	nested3Rules  = dynamicWith(NestedChain3, 105, patternsThen(innerForcing(&dynamicRules)))
	nested4Rules  = dynamicWith(NestedChain4, 110, patternsThen(innerForcing(&dynamicRules), innerForcing(&nested1Rules)))
)

func dynamicWith(t proof.Technique, base proof.Rating, inner []innerTechnique) forcingRules {
	return forcingRules{technique: t, base: base, cellLinks: true, dynamic: true, inner: inner}
}

// forcingForms is in the order of preference among steps of one length.
var forcingForms = [...]proof.Form{proof.FormDouble, proof.FormCell, proof.FormHouse, proof.FormContradiction}

const (
	doubleForm = iota
	cellForm
	houseForm
	contradictionForm
)

// forcingSearch is the working memory of the search.
type forcingSearch struct {
	rules  *forcingRules
	runs   []run // by assumption
	runner runner
	cases  [rawgrid.MaxSize]*run
	ends   [rawgrid.MaxSize]branchEnd
	// usefulGroups is not 0 for the groups worth splitting into cases, unless rules.dynamic.
	usefulGroups [maxGroups]uint64
	// offered counts the proofs considered, which breaks ties between them.
	offered uint64
	branchWalker
	nesting
}

func forcingChains(rules *forcingRules) search.Family {
	find := func(s *search.Search) { findForcingChains(s, rules) }
	return search.Family{Techniques: []proof.Technique{rules.technique}, Floor: rules.base, Find: find, LastResort: true}
}

func findForcingChains(s *search.Search, rules *forcingRules) {
	digits := s.Digits
	if !rules.cellLinks {
		digits = s.Changes().Digits // no link then leaves its digit, so an unchanged one has no new step
	}
	c := chainSearchOf(s)
	c.findForcing(rules, digits)
	proposeProofs(s, c)
}

// startForcing forgets every run.
func (c *chainSearch) startForcing(rules *forcingRules) {
	f := &c.forcing
	f.rules, f.offered, f.premises, f.patterns = rules, 0, f.premises[:0], f.patterns[:0]
	if extra := 2*c.count - len(f.runs); extra > 0 {
		f.runs = append(f.runs, make([]run, extra)...)
	}
	for i := range f.runs[:2*c.count] {
		f.runs[i].done = false
	}
}

// findForcing ranks the steps of a family that start from some digits.
func (c *chainSearch) findForcing(rules *forcingRules, digits sudoku.DigitSet) {
	c.startForcing(rules)
	// Contradictions rank last among equals, but going first they give the
	// others a length to beat.
	for v := vertex(0); rules.dynamic && int(v) < c.count; v++ {
		if c.cellSize(v) >= 2 && digits.Has(c.info[v].digit) {
			c.tryContradiction(on(v))
			if c.offLeadsOn(v) {
				c.tryContradiction(off(v))
			}
		}
		if len(rules.inner) > 0 && c.ctx.Err() != nil {
			return
		}
	}
	if !rules.dynamic {
		c.markUsefulGroups(&c.forcing.usefulGroups)
	}
	for v := vertex(0); rules.cellLinks && int(v) < c.count; v++ {
		c.tryCasesFrom(v)
	}
}

// offLeadsOn reports whether anything can follow from v being off.
func (c *chainSearch) offLeadsOn(v vertex) bool {
	rules, strong := c.forcing.rules, 0
	for _, in := range c.groupsOf(v, rules.cellLinks) {
		strong += board.OneIf(c.size(in) == 2)
	}
	return strong > 0 || len(rules.inner) > 0
}

func (c *chainSearch) tryContradiction(assumed fact) {
	if r := c.runFrom(assumed); r.clashOrigin != 0 {
		ends := r.clashingEnds()
		c.consider(contradictionForm, assumed, noGroup, assumed.opposite(), ends[:])
	}
}

// tryCasesFrom tries the ways to split into cases that the scale's scan meets at v.
func (c *chainSearch) tryCasesFrom(v vertex) {
	size, dynamic := c.cellSize(v), c.forcing.rules.dynamic
	if size < 2 || size == 2 && !dynamic {
		return
	}
	if dynamic && size >= 3 && c.offLeadsOn(v) {
		c.tryCases(doubleForm, on(v), noGroup)
	}
	for _, in := range c.groupsOf(v, false) {
		if members := c.membersOf(in); len(members) >= 2 && members[0] == v {
			c.tryCases(houseForm, on(v), in)
		}
	}
	if cell := c.cellGroup(v); c.membersOf(cell)[0] == v {
		c.tryCases(cellForm, on(v), cell)
	}
}

// caseRuns returns, until the next call, the runs from assumptions of which one
// must hold: the members of a group, or without one a fact and its opposite.
func (c *chainSearch) caseRuns(first fact, cases group) []*run {
	runs := c.forcing.cases[:0]
	if cases == noGroup {
		return append(runs, c.runFrom(first), c.runFrom(first.opposite()))
	}
	for _, v := range c.membersOf(cases) {
		runs = append(runs, c.runFrom(on(v)))
	}
	return runs
}

// tryCases considers each fact that is known in every case.
func (c *chainSearch) tryCases(form int, first fact, cases group) {
	if !c.forcing.rules.dynamic && c.forcing.usefulGroups[cases%maxGroups] == 0 {
		return
	}
	runs := c.caseRuns(first, cases)
	ends := &c.forcing.ends
	for i, known := range [...][]vertex{runs[0].ons, runs[0].offs} {
		for _, v := range commonTo(runs[1:], known, i == 0, &c.forcing.common) {
			for j, r := range runs {
				ends[j] = branchEnd{r, v, r.origins[v]}
			}
			conclusion := off(v) + fact(1-i) // on(v) for the first list, and off(v) for the second
			c.consider(form, first, cases, conclusion, ends[:len(runs)])
		}
	}
}

// commonTo returns those of the vertices that all the runs have on, or all off.
func commonTo(runs []*run, vertices []vertex, areOn bool, room *[maxVertices]vertex) []vertex {
	flags, want := flagBits, isOff
	if areOn {
		flags, want = isOn, isOn
	}
	for _, r := range runs {
		origins, n := r.origins, uint(0)
		for _, v := range vertices {
			room[n%maxVertices] = v
			n += uint(board.OneIf(origins[v]&flags == want))
		}
		vertices = room[:n]
	}
	return vertices
}

// consider keeps a proof if it is the shortest so far. Most are beaten on
// a lower bound of their length, long before it is exact.
func (c *chainSearch) consider(form int, assumed fact, cases group, conclusion fact, ends []branchEnd) {
	f := &c.forcing
	f.offered++
	// A rank orders by length, then form, and then by which was offered first.
	const lengthShift, formShift = 32, 30
	tieBreak := uint64(form)<<formShift | f.offered
	ceiling := c.ceiling(conclusion)
	beaten := func(length int) bool { return uint64(length)<<lengthShift|tieBreak >= ceiling }

	length := 0
	for _, e := range ends {
		length += e.origin.size()
	}
	for _, e := range ends {
		if beaten(length) {
			return
		}
		length += c.branchSize(e) - e.origin.size()
	}
	if !beaten(length) && slices.ContainsFunc(f.rules.inner, innerTechnique.isChain) {
		length += c.nestedLength(ends)
	}
	if !beaten(length) {
		c.keep(&chainProof{
			rank: uint64(length)<<lengthShift | tieBreak, technique: f.rules.technique,
			rating: f.rules.base + lengthPenalty(length), length: length, form: forcingForms[form],
			assumed: assumed, cases: cases, conclusion: conclusion,
		})
	}
}

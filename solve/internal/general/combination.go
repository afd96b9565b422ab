package general

import (
	"slices"

	"github.com/ninefold/ninefold/solve/internal/cdcl"
)

// combination has distinct cells hold one of a few sets of digits: those with a cage's
// sum, or the runs of a renban. Which one is a variable of its own, so the search can
// branch on it and learn such clauses as "this cage holds a 9, or that one no 2".
type combination struct {
	cells  []variable
	choice variable
	*options
	outside []commonPeers // they lose a digit that every option has
}

// options is the sets of digits that a combination chooses from.
type options struct {
	// digits gives the set for each value of the choice, and holding the values that have each digit.
	digits, holding cdcl.Relation
	// holdingAnyOf is holding.PartnersOf as tables, for digits 1 to 5 and for 6 to 10.
	holdingAnyOf [2][1 << 5]set
}

func newOptions(sets []set) *options {
	o := new(options)
	copy(o.digits[:], sets)
	o.holding = *o.digits.Inverse()
	for half := range o.holdingAnyOf {
		table := &o.holdingAnyOf[half]
		for digits := set(1); int(digits) < len(table); digits++ {
			table[digits] = table[digits.Rest()] | o.holding[5*half+digits.Min()]
		}
	}
	return o
}

// holdingAny returns the options that have at least one of the digits.
func (o *options) holdingAny(digits set) set {
	some := o.holdingAnyOf[0][digits&31] | o.holdingAnyOf[1][(digits>>5)&31]
	for digits &^= 1<<10 - 1; digits != 0; digits = digits.Rest() {
		some |= o.holding[digits.Min()]
	}
	return some
}

// The deductions of a combination.
const (
	optionDoesNotFit = iota
	digitInNoOption
	onlyPlace
	seenByCommonPeers
)

// note packs which deduction a propagator made, and where.
func note(kind, index int) uint32 { return uint32(kind | index<<8) }

func splitNote(note uint32) (kind, index int) { return int(note & 0xFF), int(note >> 8) }

func (b *builder) addRun(cells []variable) {
	if len(cells) == 2 {
		b.addPair(cells[0], cells[1], func(value int) set { return (shifted(1<<value, 1) | shifted(1<<value, -1)) & b.digits })
		return
	}
	var runs []set
	for run := cdcl.Below(len(cells)); run&^b.digits == 0; run <<= 1 {
		runs = append(runs, run)
	}
	b.addCombination(cells, runs, b.isCompact(cells))
	b.AddInterest(2*ruleInterest, cells...)
}

// isCompact reports whether knowing the digits of some cells tells much about their houses.
func (b *builder) isCompact(cells []variable) bool {
	pairsInAHouse := 0
	for i, u := range cells {
		for _, v := range cells[:i] {
			if slices.ContainsFunc(b.housesOf[u], func(h int) bool { return slices.Contains(b.housesOf[v], h) }) {
				pairsInAHouse++
			}
		}
	}
	return pairsInAHouse >= 5
}

// addCombination has distinct cells hold one of the sets. branchFirst says that the choice
// among those is far better to branch on than a cell.
func (b *builder) addCombination(cells []variable, sets []set, branchFirst bool) {
	var reach float32 = 1
	if branchFirst {
		reach = 6
	}
	c := &combination{cells: cells, choice: b.NewVar(cdcl.Below(len(sets)), reach), options: newOptions(sets), outside: b.commonPeersOf(cells)}
	b.combinations = append(b.combinations, c)
	b.AddPropagator(c, 4*len(cells), c.vars())
}

func (c *combination) vars() []variable { return append(slices.Clip(c.cells), c.choice) }

func (c *combination) Propagate(s *cdcl.Search) bool {
	domains := s.Domains()
	// An option fits if each cell can take one of its digits, and each of its digits has a cell.
	fitting := domains[c.choice]
	var once, twice, open set
	for _, cell := range c.cells {
		domain := domains[cell]
		twice |= once & domain
		once |= domain
		open |= domain.Open()
		fitting &= c.holdingAny(domain)
	}
	possible, required := set(0), cdcl.Any
	for left := fitting; left != 0; left = left.Rest() {
		if digits := c.digits[left.Min()]; digits&^once == 0 {
			possible |= digits
			required &= digits
		} else {
			fitting ^= left.Lowest()
		}
	}
	if !s.Restrict(c.choice, fitting, optionDoesNotFit) {
		return false
	}
	if once&^possible != 0 {
		for _, cell := range c.cells {
			s.Restrict(cell, possible, digitInNoOption)
		}
	}
	required &= open
	if required == 0 {
		return true
	}
	if hidden := required &^ twice; hidden != 0 {
		for _, cell := range c.cells {
			if here := domains[cell] & hidden; here != 0 {
				s.Restrict(cell, here.Lowest(), note(onlyPlace, here.Min()))
			}
		}
	}
	return removeFromCommonPeers(s, c.outside, required&twice)
}

func (c *combination) Explain(s *cdcl.Search, v variable, values set, why uint32) set {
	kind, index := splitNote(why)
	switch kind {
	case optionDoesNotFit:
		for values != 0 {
			values &^= c.explainMisfit(s, c.digits[values.Min()])
		}
		return 0
	case digitInNoOption:
		s.Because(c.choice, c.holdingAny(values))
		return ^c.digits.PartnersOf(s.RootDomains()[c.choice] &^ s.Needed(c.choice))
	case onlyPlace:
		digit := set(1) << index
		s.Because(c.choice, ^c.holding[index])
		for _, cell := range c.cells {
			if cell != v {
				s.Because(cell, digit)
			}
		}
		return ^digit
	default:
		for rest := values; rest != 0; rest = rest.Rest() {
			s.Because(c.choice, ^c.holding[rest.Min()])
		}
		c.outside[index].explain(s, values)
		return 0
	}
}

// explainMisfit says why the cells cannot hold the digits of an option, and returns all the
// options that the reason rules out. Of several reasons it takes the one that adds least to the clause.
func (c *combination) explainMisfit(s *cdcl.Search, digits set) set {
	const none = -1
	domains := s.Domains()
	missing := digits
	leastCost, strandedCell, missingDigit := 1<<30, none, none
	for _, cell := range c.cells {
		missing &^= domains[cell]
		if domains[cell]&digits != 0 {
			continue
		}
		if cost := s.CostOf(cell, digits); cost < leastCost {
			leastCost, strandedCell = cost, int(cell)
		}
	}
	for ; missing != 0; missing = missing.Rest() {
		cost := 0
		for _, cell := range c.cells {
			cost += s.CostOf(cell, missing.Lowest())
		}
		if cost < leastCost {
			leastCost, missingDigit = cost, missing.Min()
		}
	}
	if missingDigit == none {
		cell := variable(strandedCell)
		s.Because(cell, digits)
		return ^c.holdingAny(s.RootDomains()[cell] &^ s.Needed(cell))
	}
	for _, cell := range c.cells {
		s.Because(cell, 1<<missingDigit)
	}
	return c.holding[missingDigit]
}

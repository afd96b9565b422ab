package general

import (
	"github.com/ninefold/ninefold/solve/internal/cdcl"
)

// combination has distinct cells hold one of a few sets of digits: those with a cage's
// sum, or the runs of a renban. Which one is a variable of its own, so the search can
// branch on it and learn such clauses as "this cage holds a 9, or that one no 2".
type combination struct {
	cells  []variable
	choice variable
	// options is the digits for each value of choice, and holding the values that have each digit.
	options   []set
	holding   cdcl.Relation
	witnesses []witness
}

// The low byte of a note says which deduction was made, and the rest where.
const (
	optionDoesNotFit = iota
	digitInNoOption
	onlyPlace
	seenByWitness
)

func note(kind, index int) uint32 { return uint32(kind | index<<8) }

func splitNote(note uint32) (kind, index int) { return int(note & 0xFF), int(note >> 8) }

func (b *builder) addRun(cells []variable) {
	var runs []set
	for run := cdcl.Below(len(cells)); run&^b.digits == 0; run <<= 1 {
		runs = append(runs, run)
	}
	b.addCombination(cells, runs)
}

func (b *builder) addCombination(cells []variable, options []set) {
	c := &combination{cells: cells, choice: b.NewVar(cdcl.Below(len(options))), options: options, witnesses: b.witnessesOf(cells)}
	for value, digits := range options {
		for ; digits != 0; digits = digits.Rest() {
			c.holding[digits.Min()] |= 1 << value
		}
	}
	b.combinations = append(b.combinations, c)
	b.prefer(cells, T[12]/float64(len(cells)))
	b.Prefer(c.choice, float32(T[13]))
}

// setsWithSum returns the sets of n of the digits that have a sum, or false if there are more than a variable has values.
func setsWithSum(digits set, n, sum int) (sets []set, ok bool) {
	var extend func(chosen, left set, n, sum int)
	extend = func(chosen, left set, n, sum int) {
		least, most := extremeSums(left, n)
		if left.Len() < n || sum < least || sum > most || len(sets) > cdcl.MaxValues {
			return
		}
		if n == 0 {
			sets = append(sets, chosen)
			return
		}
		extend(chosen|left.Lowest(), left.Rest(), n-1, sum-left.Min()-1)
		extend(chosen, left.Rest(), n, sum)
	}
	extend(0, digits, n, sum)
	return sets, len(sets) <= cdcl.MaxValues
}

// extremeSums returns the sums of the n lowest and the n highest of the digits.
func extremeSums(digits set, n int) (least, most int) {
	low, high := digits, digits
	for ; n > 0 && low != 0; n-- {
		least, low = least+low.Min()+1, low.Rest()
		most, high = most+high.Max()+1, high&^(1<<high.Max())
	}
	return least, most
}

// fits reports whether the cells might hold exactly the digits. It can miss that they cannot.
func (c *combination) fits(domains []set, digits set) bool {
	var covered, forced set
	for _, cell := range c.cells {
		here := domains[cell] & digits
		covered |= here
		if here.Rest() == 0 {
			if here&^forced == 0 {
				return false
			}
			forced |= here
		}
	}
	return covered == digits
}

func (c *combination) Propagate(s *cdcl.Search) bool {
	domains := s.Domains()
	var once, twice, open set
	for _, cell := range c.cells {
		domain := domains[cell]
		twice |= once & domain
		once |= domain
		if domain.Rest() == 0 {
			domain = 0
		}
		open |= domain
	}
	placed := once &^ open

	var fitting, possible set
	required := cdcl.Any
	for left := domains[c.choice]; left != 0; left = left.Rest() {
		digits := c.options[left.Min()]
		if digits&^once|placed&^digits == 0 && c.fits(domains, digits) {
			fitting |= left.Lowest()
			possible |= digits
			required &= digits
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
	if required &= open; required == 0 {
		return true
	}
	if hidden := required &^ twice; hidden != 0 {
		for _, cell := range c.cells {
			if here := domains[cell] & hidden; here != 0 {
				s.Restrict(cell, here.Lowest(), note(onlyPlace, here.Min()))
			}
		}
	}
	return removeFromWitnesses(s, c.witnesses, required&twice)
}

func removeFromWitnesses(s *cdcl.Search, witnesses []witness, required set) bool {
	domains := s.Domains()
	for i := range witnesses {
		seen := required
		for _, cell := range witnesses[i].unseen {
			seen &^= domains[cell]
		}
		if seen == 0 {
			continue
		}
		for _, cell := range witnesses[i].cells {
			if !s.Restrict(cell, ^seen, note(seenByWitness, i)) {
				return false
			}
		}
	}
	return true
}

func (c *combination) Explain(s *cdcl.Search, v variable, values set, why uint32) set {
	kind, index := splitNote(why)
	switch kind {
	case optionDoesNotFit:
		for ; values != 0; values = values.Rest() {
			c.explainMisfit(s, c.options[values.Min()])
		}
		return 0
	case digitInNoOption:
		options := c.holding.PartnersOf(values)
		s.Because(c.choice, options)
		return ^c.digitsOf(s.RootDomains()[c.choice] &^ s.Needed(c.choice))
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
		for _, cell := range c.witnesses[index].unseen {
			s.Because(cell, values)
		}
		return 0
	}
}

func (c *combination) digitsOf(options set) (digits set) {
	for ; options != 0; options = options.Rest() {
		digits |= c.options[options.Min()]
	}
	return digits
}

// explainMisfit finds why the cells cannot hold the digits. Of the simple reasons it
// takes the one that adds least to the clause.
func (c *combination) explainMisfit(s *cdcl.Search, digits set) {
	domains, root := s.Domains(), s.RootDomains()
	var covered set
	bestCost, bestCell, bestDigit := 1<<30, -1, set(0)
	for i, cell := range c.cells {
		covered |= domains[cell]
		if domains[cell]&digits == 0 {
			if cost := s.CostOf(cell, digits); cost < bestCost {
				bestCost, bestCell = cost, i
			}
		}
	}
	for missing := digits &^ covered; missing != 0; missing = missing.Rest() {
		cost := 0
		for _, cell := range c.cells {
			cost += s.CostOf(cell, missing.Lowest())
		}
		if cost < bestCost {
			bestCost, bestDigit = cost, missing.Lowest()
		}
	}
	_ = root
	switch {
	case bestDigit != 0:
		for _, cell := range c.cells {
			s.Because(cell, bestDigit)
		}
	case bestCell >= 0:
		s.Because(c.cells[bestCell], digits)
	default: // two cells can hold only one of the digits, the same
		for i, cell := range c.cells {
			here := domains[cell] & digits
			for _, other := range c.cells[:i] {
				if here.Rest() == 0 && domains[other]&digits == here {
					s.Because(cell, digits&^here)
					s.Because(other, digits&^here)
					return
				}
			}
		}
	}
}

package general

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// choice keeps the digits of a row or column that some case of a sandwich or X-sum allows.
type choice struct {
	line   []variable
	digits set
	cases  []lineCase
}

// lineCase has the places of the line in three sets: pinned, inside the sum, and outside.
type lineCase struct {
	pinned, inside, outside set
	pinnedDigits            set
	sum                     int
	// options is the sets of digits for the inside, unless those are too many to be listed.
	options []set
	listed  bool
}

func (b *builder) addChoice(from rule.Choice) {
	c := &choice{line: variablesOf(from.Line), digits: b.digits}
	for _, given := range from.Cases {
		lc := lineCase{inside: cdcl.Below(given.To) &^ cdcl.Below(given.From), pinnedDigits: set(given.Digits), sum: given.Sum}
		for _, place := range given.Pinned {
			lc.pinned |= 1 << place
		}
		lc.outside = b.digits &^ lc.pinned &^ lc.inside
		lc.options, lc.listed = b.setsWithSum(b.digits&^lc.pinnedDigits, lc.inside.Len(), lc.sum)
		if len(lc.options) > 0 {
			c.cases = append(c.cases, lc)
		}
	}
	b.AddPropagator(c, len(c.cases)*b.size, c.line)
	b.AddInterest(ruleInterest, c.line...)
}

func (c *choice) Propagate(s *cdcl.Search) bool {
	var domains, keep [cdcl.MaxValues]set
	for place, cell := range c.line {
		domains[place] = s.Domains()[cell]
	}
	for i := range c.cases {
		lc := &c.cases[i]
		if !canHold(&domains, lc.pinned, lc.pinnedDigits) {
			continue
		}
		inside, outside, ok := lc.share(&domains, c.digits&^lc.pinnedDigits)
		if !ok {
			continue
		}
		for place := range c.line {
			switch at := set(1) << place; {
			case lc.inside&at != 0:
				keep[place] |= inside
			case lc.outside&at != 0:
				keep[place] |= outside
			default:
				keep[place] |= lc.pinnedDigits
			}
		}
	}
	for place, cell := range c.line {
		if !s.Restrict(cell, keep[place], 0) {
			return false
		}
	}
	return true
}

// canHold reports whether each of the places has one of the digits, and each digit one of the places.
func canHold(domains *[cdcl.MaxValues]set, places, digits set) bool {
	missing := digits
	for ; places != 0; places = places.Rest() {
		domain := domains[places.Min()]
		if domain&digits == 0 {
			return false
		}
		missing &^= domain
	}
	return missing == 0
}

// share returns which of the digits can lie inside the sum and which outside, or false if the sum cannot be made.
func (lc *lineCase) share(domains *[cdcl.MaxValues]set, digits set) (inside, outside set, ok bool) {
	if !lc.listed {
		return lc.shareByBounds(domains, digits)
	}
	for _, option := range lc.options {
		if canHold(domains, lc.inside, option) && canHold(domains, lc.outside, digits&^option) {
			inside, outside, ok = inside|option, outside|digits&^option, true
		}
	}
	return inside, outside, ok
}

// shareByBounds is share for a large grid, where a digit that no cell outside can take must lie inside.
func (lc *lineCase) shareByBounds(domains *[cdcl.MaxValues]set, digits set) (inside, outside set, ok bool) {
	for places := lc.inside | lc.outside; places != 0; places = places.Rest() {
		if lc.inside&places.Lowest() != 0 {
			inside |= domains[places.Min()] & digits
		} else {
			outside |= domains[places.Min()] & digits
		}
	}
	sure := digits &^ outside
	// What is left to choose is n of the free digits, with a sum.
	free := inside & outside
	n, sum := lc.inside.Len()-sure.Len(), lc.sum-digitsum.Of(sudoku.DigitSet(sure))
	if n < 0 || n > free.Len() || inside|outside != digits {
		return 0, 0, false
	}
	if n == 0 {
		return sure, outside, sum == 0
	}
	// One more digit inside leaves a sum that the others must be able to make.
	least, most := digitsum.Range(sudoku.DigitSet(free), n-1)
	free &= cdcl.Below(sum-least) &^ cdcl.Below(sum-most-1)
	least, most = digitsum.Range(sudoku.DigitSet(free), n)
	return sure | free, outside, free.Len() >= n && least <= sum && sum <= most
}

func (c *choice) Explain(s *cdcl.Search, v variable, _ set, _ uint32) set {
	explainByAll(s, c.line, v)
	return 0
}

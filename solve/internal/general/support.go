package general

import "github.com/ninefold/ninefold/solve/internal/cdcl"

// supports looks at a combination more closely: it finds the naked and hidden singles
// that each option would bring, and keeps a candidate only if some option leaves it.
type supports struct{ *combination }

func (c supports) Propagate(s *cdcl.Search) bool {
	domains := s.Domains()
	options := domains[c.choice]
	if options.Rest() == 0 {
		return true
	}
	room := s.Scratch(2 * len(c.cells))
	here, kept := room[:len(c.cells)], room[len(c.cells):]
	for i, cell := range c.cells {
		here[i], kept[i] = domains[cell], 0
	}
	for left := options; left != 0; left = left.Rest() {
		digits := c.digits[left.Min()]
		var once, twice, naked, clash set
		for _, domain := range here {
			domain &= digits
			twice |= once & domain
			once |= domain
			domain ^= domain.Open()
			clash |= naked & domain
			naked |= domain
		}
		if clash != 0 {
			options ^= left.Lowest()
			continue
		}
		hidden := once &^ twice
		for i, domain := range here {
			domain &= digits
			if domain&hidden != 0 {
				domain &= hidden
			}
			kept[i] |= domain &^ (naked & domain.Open())
		}
	}
	if !s.Restrict(c.choice, options, 0) {
		return false
	}
	for i, cell := range c.cells {
		if !s.Restrict(cell, kept[i], 0) {
			return false
		}
	}
	return true
}

func (c supports) Explain(s *cdcl.Search, v variable, values set, _ uint32) set {
	options := values
	if v != c.choice {
		options = c.holdingAny(values)
		s.Because(c.choice, options&^s.Domains()[c.choice])
		options &= s.Domains()[c.choice]
	}
	digits := c.digits.PartnersOf(options)
	for _, cell := range c.cells {
		if cell != v {
			s.Because(cell, digits&^s.Domains()[cell])
		}
	}
	return 0
}

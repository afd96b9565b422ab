package general

import "github.com/ninefold/ninefold/solve/internal/cdcl"

// overshoot is a reason why a sum is too high: domains whose least sum is past the total.
// They start as the present ones, and are widened while that holds, since the fewer
// removals a reason names, the more the clause is worth. For a sum that is too low, and
// for a negative coefficient, a domain is reversed, so that only low ends ever matter.
type overshoot struct {
	*linear
	direction int // 1 for too high, -1 for too low
	// domains and roots go by term, and least by group.
	domains, roots, least []set
	// spare is how far the least sum may drop, and still be too high.
	spare int64
}

func (l *linear) Explain(s *cdcl.Search, v variable, values set, why uint32) set {
	o := overshoot{linear: l}
	if why != sumTooLow && o.measure(s, v, values, 1) || why != sumTooHigh && o.measure(s, v, values, -1) {
		return o.explain(s, v)
	}
	explainByAll(s, l.vars, v)
	return 0
}

// measure reports whether the sum is past the total in a direction, when v has one of the values.
func (o *overshoot) measure(s *cdcl.Search, v variable, values set, direction int) bool {
	n := len(o.terms)
	room := s.Scratch(2*n + len(o.groups))
	o.direction, o.domains, o.roots, o.least = direction, room[:n], room[n:2*n], room[2*n:]
	o.spare = int64(-direction*o.total - 1)
	domains, roots := s.Domains(), s.RootDomains()
	for i, t := range o.terms {
		domain, root := domains[t.v], roots[t.v]
		if t.v == v {
			domain = values
		}
		if o.isReversed(t) {
			domain, root = domain.Reversed(), root.Reversed()
			o.spare -= int64(abs(int(t.coefficient))) * (cdcl.MaxValues - 1)
		}
		o.domains[i], o.roots[i] = domain, root
	}
	for k, g := range o.groups {
		o.least[k] = leastSum(o.domains[g.from:g.to])
		o.spare += int64(abs(g.coefficient)) * int64(o.least[k])
	}
	return o.spare >= 0
}

func (o *overshoot) isReversed(t linearTerm) bool { return int(t.coefficient)*o.direction < 0 }

// leastSum is the least of extremesOf, for the domains of an explanation. That one finds both
// ends in one loop, as propagation needs. Domains with too few values have a sum beyond any total.
func leastSum(domains []set) (least set) {
	var free set
	for _, d := range domains {
		free |= d
	}
	for _, d := range domains {
		up := free & fromLowest(d)
		if up == 0 {
			return 1 << 24
		}
		free ^= up.Lowest()
		least += set(up.Min())
	}
	return least
}

// widen gives a term a wider domain, unless the sum would then no longer be too high.
func (o *overshoot) widen(i int, domain set) bool {
	old := o.domains[i]
	if domain == old {
		return true
	}
	o.domains[i] = domain
	k := o.terms[i].group
	g := &o.groups[k]
	least := leastSum(o.domains[g.from:g.to])
	drop := int64(o.least[k]-least) * int64(abs(g.coefficient))
	if drop > o.spare {
		o.domains[i] = old
		return false
	}
	o.spare -= drop
	o.least[k] = least
	return true
}

func (o *overshoot) explain(s *cdcl.Search, v variable) (ruledOut set) {
	// Best is to leave a variable out, above all one that the clause does not have yet.
	for i, t := range o.terms {
		if t.v != v && s.Needed(t.v) == 0 {
			o.widen(i, o.roots[i])
		}
	}
	for i, t := range o.terms {
		if t.v != v && s.Needed(t.v) != 0 && o.widen(i, o.roots[i]) {
			continue
		}
		// Next best is to name only its low end, or that and the values that its whole group lacks.
		if above := o.roots[i] & fromLowest(o.domains[i]); !o.widen(i, above) {
			g := o.groups[t.group]
			var union set
			for _, domain := range o.domains[g.from:g.to] {
				union |= domain
			}
			o.widen(i, above&(union|^toHighest(union)))
		}
	}
	ruledOut = cdcl.Any
	for i, t := range o.terms {
		// What is still to spare lowers the ends.
		for o.spare > 0 {
			below := o.roots[i] &^ fromLowest(o.domains[i])
			if below == 0 || !o.widen(i, o.domains[i]|1<<below.Max()) {
				break
			}
		}
		domain := o.domains[i]
		if domain == o.roots[i] {
			continue
		}
		if o.isReversed(t) {
			domain = domain.Reversed()
		}
		if t.v == v {
			ruledOut &= domain
		} else {
			s.Because(t.v, ^domain)
		}
	}
	return ruledOut
}

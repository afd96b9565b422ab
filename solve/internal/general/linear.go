package general

import (
	"github.com/ninefold/ninefold/solve/internal/cdcl"
)

// linear says that a weighted sum of values is the total. Its variables are in groups
// whose values differ, which makes for closer bounds: three cells of a box sum to at least 6.
type linear struct {
	vars   []variable
	groups []sumGroup
	total  int
	// unit says that every coefficient is 1 or -1.
	unit bool
}

// sumGroup is vars[from:to], which have the same coefficient.
type sumGroup struct {
	from, to, coefficient int
}

// The kinds of note.
const (
	sumTooHigh = iota
	sumTooLow
	sumMissed
)

// extremes is the lowest and the highest values that a group's variables can take together.
type extremes struct {
	union, lowest, highest set
}

// extremesOf gives each variable the first value of the union that is free from its lowest
// upwards, and likewise from its highest downwards. If one finds none, that side is 0.
func extremesOf(domains []set, vars []variable) (union, lowest, highest set, least, most int) {
	if len(vars) == 1 {
		d := domains[vars[0]]
		return d, d.Lowest(), 1 << (d.Max() & 31), d.Min(), d.Max()
	}
	for _, v := range vars {
		union |= domains[v]
	}
	freeLow, freeHigh := union, union
	for _, v := range vars {
		d := domains[v]
		up, down := freeLow&-d.Lowest(), freeHigh&(2<<(d.Max()&31)-1)
		if up == 0 || down == 0 {
			return union, 0, 0, 1 << 16, -1 << 16
		}
		freeLow ^= up.Lowest()
		least += up.Min()
		freeHigh ^= 1 << (down.Max() & 31)
		most += down.Max()
	}
	return union, union ^ freeLow, union ^ freeHigh, least, most
}

func (l *linear) Propagate(s *cdcl.Search) bool {
	domains := s.Domains()
	seen := s.Scratch(3 * len(l.groups))
	// rise is how far the total is above the least sum, and fall how far it is below the greatest.
	rise, fall := l.total, -l.total
	widest := 0
	for i, g := range l.groups {
		union, lowest, highest, least, most := extremesOf(domains, l.vars[g.from:g.to])
		seen[3*i], seen[3*i+1], seen[3*i+2] = union, lowest, highest
		least, most = least*g.coefficient, most*g.coefficient
		if g.coefficient < 0 {
			least, most = most, least
		}
		rise -= least
		fall += most
		widest = max(widest, (union.Max()-union.Min())*max(g.coefficient, -g.coefficient))
	}
	switch {
	case rise < 0:
		return s.Restrict(l.vars[0], 0, sumTooHigh)
	case fall < 0:
		return s.Restrict(l.vars[0], 0, sumTooLow)
	case rise+fall == 0 && false:
		return true
	}
	if min(rise, fall) < widest {
		before := s.Events()
		for i, g := range l.groups {
			up, down, upNote, downNote := rise, fall, uint32(sumTooHigh), uint32(sumTooLow)
			if g.coefficient < 0 {
				up, down, upNote, downNote = down, up, downNote, upNote
			}
			if weight := max(g.coefficient, -g.coefficient); weight > 1 {
				up, down = up/weight, down/weight
			}
			union, lowest, highest := seen[3*i], seen[3*i+1], seen[3*i+2]
			for _, v := range l.vars[g.from:g.to] {
				d := domains[v]
				if d.Max()-d.Min() <= min(up, down) {
					continue
				}
				// Without v, the group gives up at most the end of the unbroken run of its lowest values that v starts in.
				gapAbove := (union &^ lowest & -d.Lowest()).Lowest()
				top := (lowest & (gapAbove - 1)).Max()
				gapBelow := (union &^ highest & cdcl.Below(d.Max()+1)).Max()
				bottom := (highest &^ cdcl.Below(gapBelow+1)).Min()
				if !s.Restrict(v, cdcl.Below(top+up+1), upNote) || !s.Restrict(v, ^cdcl.Below(bottom-down), downNote) {
					return false
				}
			}
		}
		if s.Events() > before {
			return true
		}
	}
	if l.unit && T[16] > 0 {
		return l.finish(s)
	}
	return true
}

// finish removes every value that is in no solution of the equation, once few variables are open.
func (l *linear) finish(s *cdcl.Search) bool {
	const most = 3
	domains := s.Domains()
	var open [most]variable
	var values [most]uint64
	var sign, group [most]int
	n, total := 0, l.total
	for i, g := range l.groups {
		for _, v := range l.vars[g.from:g.to] {
			d := domains[v]
			if d.Rest() == 0 {
				total -= g.coefficient * d.Min()
				continue
			}
			if n == int(T[16]) {
				return true
			}
			open[n], sign[n], group[n] = v, g.coefficient, i
			n++
		}
	}
	if n < 2 {
		return true
	}
	_ = values
	var keep [most]set
	if n == 2 {
		for as := domains[open[0]]; as != 0; as = as.Rest() {
			a := as.Min()
			b := (total - sign[0]*a) * sign[1]
			if uint(b) < 32 && domains[open[1]]>>b&1 != 0 && (a != b || group[0] != group[1]) {
				keep[0] |= 1 << a
				keep[1] |= 1 << b
			}
		}
	} else {
		for as := domains[open[0]]; as != 0; as = as.Rest() {
			a := as.Min()
			bs, cs := domains[open[1]], domains[open[2]]
			if group[0] == group[1] {
				bs &^= 1 << a
			}
			if group[0] == group[2] {
				cs &^= 1 << a
			}
			for ; bs != 0; bs = bs.Rest() {
				b := bs.Min()
				c := (total - sign[0]*a - sign[1]*b) * sign[2]
				if uint(c) < 32 && cs>>c&1 != 0 && (c != b || group[2] != group[1]) {
					keep[0] |= 1 << a
					keep[1] |= 1 << b
					keep[2] |= 1 << c
				}
			}
		}
	}
	for i := range n {
		if !s.Restrict(open[i], keep[i], sumMissed) {
			return false
		}
	}
	return true
}

func (l *linear) Explain(s *cdcl.Search, v variable, values set, why uint32) set {
	if why == sumMissed {
		explainByAll(s, l.vars, v)
		return 0
	}
	domains, root := s.Domains(), s.RootDomains()
	// The domains are turned over where needed, so that it is always their low ends that make the sum too high.
	wide := s.Scratch(2*len(l.vars) + len(l.groups))
	wide, first, costs := wide[:len(l.vars)], wide[len(l.vars):2*len(l.vars)], wide[2*len(l.vars):]
	direction := 1
	if why == sumTooLow {
		direction = -1
	}
	excess := -direction*l.total - 1
	for k, g := range l.groups {
		turned := g.coefficient*direction < 0
		weight := max(g.coefficient, -g.coefficient)
		for i := g.from; i < g.to; i++ {
			wide[i], first[i] = domains[l.vars[i]], root[l.vars[i]]
			if l.vars[i] == v {
				wide[i] = values
			}
			if turned {
				wide[i], first[i] = wide[i].Reversed(), first[i].Reversed()
				excess -= weight * (cdcl.MaxValues - 1)
			}
		}
		least := leastSum(wide[g.from:g.to])
		costs[k] = set(least)
		excess += weight * least
	}
	if excess < 0 {
		panic("bad explanation")
	}
	// Give back as much of each domain as leaves the sum too high.
	for pass := range 3 {
		for k, g := range l.groups {
			weight := max(g.coefficient, -g.coefficient)
			group := wide[g.from:g.to]
			for i := g.from; i < g.to; i++ {
				if wide[i] == first[i] {
					continue
				}
				try := func(domain set) bool {
					old := wide[i]
					if domain == old {
						return true
					}
					wide[i] = domain
					least := leastSum(group)
					if loss := (int(costs[k]) - least) * weight; loss <= excess {
						excess -= loss
						costs[k] = set(least)
						return true
					}
					wide[i] = old
					return false
				}
				switch pass {
				case 0:
					if l.vars[i] != v && s.Needed(l.vars[i]) == 0 {
						try(first[i])
					}
				case 1:
					if l.vars[i] == v || !try(first[i]) {
						if !try(first[i] & -wide[i].Lowest()) {
							var union set
							for _, d := range group {
								union |= d
							}
							try(first[i] & -wide[i].Lowest() & (union | ^cdcl.Below(union.Max())))
						}
					}
				case 2:
					for excess >= weight {
						below := first[i] & (wide[i].Lowest() - 1)
						if below == 0 || !try(wide[i]|1<<below.Max()) {
							break
						}
					}
				}
			}
		}
	}
	var ruledOut set
	for _, g := range l.groups {
		for i := g.from; i < g.to; i++ {
			if g.coefficient*direction < 0 {
				wide[i] = wide[i].Reversed()
			}
			if l.vars[i] == v {
				ruledOut = wide[i]
			} else {
				s.Because(l.vars[i], ^wide[i])
			}
		}
	}
	return ruledOut
}

// leastSum returns a lower bound on the sum of different values from the domains.
func leastSum(domains []set) (least int) {
	var free set
	for _, d := range domains {
		free |= d
	}
	for _, d := range domains {
		up := free & -d.Lowest()
		if up == 0 {
			return 1 << 16
		}
		free ^= up.Lowest()
		least += up.Min()
	}
	return least
}

package general

import "github.com/ninefold/ninefold/solve/internal/cdcl"

// linear says that a weighted sum of values is the total. Its variables are in groups
// whose values differ, which makes for closer bounds: three cells of a box sum to at least 6.
type linear struct {
	// terms and vars are in the order of the groups. A variable may be in several.
	terms  []linearTerm
	vars   []variable
	groups []sumGroup
	total  int
	// crowding is how much closer the bounds get by the groups, when all their cells have the same candidates.
	crowding int
	// added and subtracted are the variables whose coefficient is 1 and -1.
	added, subtracted []variable
}

type linearTerm struct {
	v           variable
	group       uint16
	coefficient int32
}

// sumGroup is vars[from:to], which have the same coefficient.
type sumGroup struct {
	from, to, coefficient int
}

// The deductions of a linear sum.
const (
	sumTooHigh = iota
	sumTooLow
	sumMissed
)

func (l *linear) addGroup(vars []variable, coefficient int) {
	for _, v := range vars {
		l.terms = append(l.terms, linearTerm{v, uint16(len(l.groups)), int32(coefficient)})
	}
	l.groups = append(l.groups, sumGroup{len(l.vars), len(l.vars) + len(vars), coefficient})
	l.vars = append(l.vars, vars...)
	l.crowding += abs(coefficient) * len(vars) * (len(vars) - 1) / 2
	switch coefficient {
	case 1:
		l.added = append(l.added, vars...)
	case -1:
		l.subtracted = append(l.subtracted, vars...)
	}
}

func abs(n int) int { return max(n, -n) }

func (l *linear) Propagate(s *cdcl.Search) bool {
	if len(l.added)+len(l.subtracted) < len(l.vars) || len(l.vars) > mostSpans {
		return l.bound(s)
	}
	// Most runs have nothing to remove, so a first look takes each variable alone.
	added, addedUnion := addSpans(s.Domains(), l.added)
	subtracted, subtractedUnion := addSpans(s.Domains(), l.subtracted)
	rise, fall := l.total-added.low()+subtracted.high(), added.high()-subtracted.low()-l.total
	switch open, slack := added.open()+subtracted.open(), min(rise, fall); {
	case open == 0 && slack == 0:
		return true
	case open >= 2 && open <= mostOpen && slack >= 0:
		return l.solve(s)
	case slack-l.crowding >= (addedUnion | subtractedUnion).widest():
		return true
	default:
		return l.bound(s)
	}
}

// extremes is the lowest and the highest values that a group's variables can take together.
type extremes struct {
	union, lowest, highest set
}

// extremesOf gives each variable the first value of the union that is free from its lowest
// upwards, and likewise from its highest downwards. If one finds none, that side is empty.
func extremesOf(domains *cdcl.Domains, vars []variable) (x extremes, least, most int) {
	if domain := domains[vars[0]]; len(vars) == 1 {
		return extremes{domain, domain.Lowest(), 1 << (domain.Max() & 31)}, domain.Min(), domain.Max()
	}
	union := unionOf(domains, vars)
	freeLow, freeHigh := union, union
	for _, v := range vars {
		up, down := freeLow&fromLowest(domains[v]), freeHigh&toHighest(domains[v])
		if up == 0 {
			return extremes{highest: union}, 0, 0
		}
		if down == 0 {
			return extremes{lowest: union}, 0, 0
		}
		freeLow ^= up.Lowest()
		least += up.Min()
		top := down.Max()
		freeHigh ^= 1 << (top & 31)
		most += top
	}
	return extremes{union, union ^ freeLow, union ^ freeHigh}, least, most
}

// fromLowest returns every value from the lowest of a set upwards, and toHighest every one up to its highest.
func fromLowest(s set) set { return s | -s }

func toHighest(s set) set { return 2<<(s.Max()&31) - 1 }

// bound removes the values that would take the sum past the total, with all else at its extreme.
func (l *linear) bound(s *cdcl.Search) bool {
	domains := s.Domains()
	s.Spend(5 * len(l.vars))
	kept := s.Scratch(3 * len(l.groups))
	// rise is how far the total is above the least sum, and fall how far it is below the greatest.
	rise, fall, widest := l.total, -l.total, 0
	for i, g := range l.groups {
		x, least, most := extremesOf(domains, l.vars[g.from:g.to])
		if x.union == 0 { // the group has too few values, at the low end or the high
			if (x.lowest == 0) == (g.coefficient > 0) {
				return s.Restrict(l.vars[0], 0, sumTooHigh)
			}
			return s.Restrict(l.vars[0], 0, sumTooLow)
		}
		kept[3*i], kept[3*i+1], kept[3*i+2] = x.union, x.lowest, x.highest
		widest = max(widest, (x.highest.Max()-x.lowest.Min())*abs(g.coefficient))
		if g.coefficient < 0 {
			least, most = most, least
		}
		rise -= least * g.coefficient
		fall += most * g.coefficient
	}
	switch {
	case rise < 0:
		return s.Restrict(l.vars[0], 0, sumTooHigh)
	case fall < 0:
		return s.Restrict(l.vars[0], 0, sumTooLow)
	case min(rise, fall) >= widest:
		return true
	}
	for i, g := range l.groups {
		up, down, upNote, downNote := rise, fall, uint32(sumTooHigh), uint32(sumTooLow)
		if g.coefficient < 0 {
			up, down, upNote, downNote = down, up, downNote, upNote
		}
		if weight := abs(g.coefficient); weight > 1 {
			up, down = up/weight, down/weight
		}
		x := extremes{kept[3*i], kept[3*i+1], kept[3*i+2]}
		if x.highest.Max()-x.lowest.Min() <= min(up, down) {
			continue
		}
		for _, v := range l.vars[g.from:g.to] {
			domain := domains[v]
			width := domain.Max() - domain.Min()
			if width > up && !s.Restrict(v, cdcl.Below(x.lowEnd(domain)+up+1), upNote) {
				return false
			}
			if width > down && !s.Restrict(v, ^cdcl.Below(x.highEnd(domain)-down), downNote) {
				return false
			}
		}
	}
	return true
}

// lowEnd returns the highest value that a variable can take at no cost to the group's least sum: the
// end of the unbroken run of lowest values that it starts in. Three cells of 1 to 9 can each be the 3.
func (x extremes) lowEnd(domain set) int {
	gap := (x.union &^ x.lowest & fromLowest(domain)).Lowest()
	return (x.lowest & (gap - 1)).Max()
}

// highEnd is the mirror image of lowEnd.
func (x extremes) highEnd(domain set) int {
	gap := (x.union &^ x.highest & toHighest(domain)).Max()
	return (x.highest &^ cdcl.Below(gap+1)).Min()
}

package general

import "github.com/ninefold/ninefold/solve/internal/cdcl"

// mostOpen is the most open variables of a sum that are worth solving for exactly.
const mostOpen = 4

// remainder is what is left of a sum of unit coefficients once most of its variables are fixed.
type remainder struct {
	n     int
	terms [mostOpen]linearTerm
	// The domain of the last variable, and what is kept of it, is reversed if its sign is that of the one
	// before. Then the two rise together, and a shift finds all their pairs at once.
	domains, kept [mostOpen]set
	reversed      bool
	steps         int
}

// solve removes every value that is in no solution of the equation.
func (l *linear) solve(s *cdcl.Search) bool {
	domains := s.Domains()
	var r remainder
	total := l.total
	for _, t := range l.terms {
		if domain := domains[t.v]; domain.Rest() == 0 {
			total -= int(t.coefficient) * domain.Min()
		} else {
			r.terms[r.n], r.domains[r.n] = t, domain
			r.n++
		}
	}
	last := r.n - 1
	r.reversed = r.terms[last].coefficient == r.terms[last-1].coefficient
	if r.reversed {
		r.domains[last] = r.domains[last].Reversed()
	}
	r.search(0, total, 0)
	s.Spend(4 * r.steps)
	if r.reversed {
		r.kept[last] = r.kept[last].Reversed()
	}
	for i, kept := range r.kept[:r.n] {
		v := r.terms[i].v
		if domains[v]&^kept == 0 {
			continue
		}
		// Each end goes apart from the holes, since bounds may explain it better.
		for _, keep := range [...]set{fromLowest(kept), toHighest(kept), kept} {
			if !s.Restrict(v, keep, sumMissed) {
				return false
			}
		}
	}
	return true
}

// search keeps the values of the variables from i on that make up a total, and reports whether any do.
// taken is the values that the earlier variables of the same group have.
func (r *remainder) search(i, total int, taken set) (found bool) {
	r.steps++
	t, next := r.terms[i], r.terms[i+1]
	values := r.domains[i] &^ taken
	if next.group != t.group {
		taken = 0
	}
	if i < r.n-2 {
		for ; values != 0; values = values.Rest() {
			also := values.Lowest()
			if next.group != t.group {
				also = 0
			}
			if r.search(i+1, total-int(t.coefficient)*values.Min(), taken|also) {
				r.kept[i] |= values.Lowest()
				found = true
				// Once this and the later variables have all their values, one way is enough for each of the earlier ones'.
				if i > 0 && r.keepsAllFrom(i) {
					break
				}
			}
		}
		return found
	}

	// The last two are x and y, with x-y or x+y equal to the total.
	total *= int(t.coefficient)
	shift := total
	if r.reversed {
		shift -= cdcl.MaxValues - 1
		if next.group == t.group {
			if total%2 == 0 && uint(total) < 2*cdcl.MaxValues {
				values &^= 1 << (total / 2)
			}
			values &^= shifted(taken.Reversed(), shift)
		}
	}
	values &= shifted(r.domains[i+1], shift)
	r.kept[i] |= values
	r.kept[i+1] |= shifted(values, -shift)
	return values != 0
}

func (r *remainder) keepsAllFrom(i int) bool {
	var lost set
	for ; i < r.n; i++ {
		lost |= r.domains[i] ^ r.kept[i]
	}
	return lost == 0
}

// shifted adds a number to each value, and drops those that leave the range.
func shifted(s set, by int) set {
	if by >= 0 {
		return s << uint(by)
	}
	return s >> uint(-by)
}

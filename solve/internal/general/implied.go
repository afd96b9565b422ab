package general

import (
	"cmp"
	"slices"
)

// impliedEquations applies the rule of 45.
func (b *builder) impliedEquations(given []equation) (implied []equation) {
	if len(given) == 0 {
		return nil
	}
	houseTotal := b.size * (b.size - 1) / 2
	coefficients := make([]int, b.Vars())
	known := slices.Clone(given)
	try := func(houses []int, inOnly, outAll bool) {
		clear(coefficients)
		total := houseTotal * len(houses)
		for _, h := range houses {
			for _, c := range b.houses[h] {
				coefficients[c]++
			}
		}
		used := 0
		for _, e := range given {
			for _, factor := range []int{1, -1} {
				gain, inside := 0, 0
				for _, t := range e.terms {
					old := coefficients[t.v]
					gain += abs(old) - abs(old-factor*t.coefficient)
					if old*factor*t.coefficient > 0 {
						inside++
					}
				}
				if inOnly && inside == len(e.terms) || outAll && inside > 0 || !inOnly && !outAll && gain > 0 {
					for _, t := range e.terms {
						coefficients[t.v] -= factor * t.coefficient
					}
					total -= factor * e.total
					used++
					break
				}
			}
		}
		n := 0
		for _, c := range coefficients {
			n += abs(c)
		}
		limit := int(T[18])
		if len(houses) == 1 && inOnly {
			limit = int(T[19])
		}
		if used == 0 || n > limit {
			return
		}
		e := equation{total: total}
		for v, c := range coefficients {
			if c != 0 {
				e.terms = append(e.terms, term{variable(v), c})
			}
		}
		if n > 0 && e.terms[0].coefficient < 0 {
			e.total = -e.total
			for i := range e.terms {
				e.terms[i].coefficient *= -1
			}
		}
		if !slices.ContainsFunc(known, func(k equation) bool { return k.total == e.total && slices.Equal(k.terms, e.terms) }) {
			known = append(known, e)
		}
	}
	region := func(houses []int) {
		try(houses, false, false)
		if T[20] > 0 || len(houses) == 1 {
			try(houses, true, false)
		}
		if T[20] > 0 {
			try(houses, false, true)
		}
	}
	n := b.size
	for h := range b.houses {
		region([]int{h})
	}
	for _, first := range []int{n, 2 * n} {
		for from := range n {
			houses := []int{first + from}
			for to := from + 1; to < n; to++ {
				houses = append(houses, first+to)
				region(houses)
			}
		}
	}
	if n <= 9 {
		for subset := set(1); subset < 1<<n; subset++ {
			if subset.Len() < 2 || subset.Len() > int(T[21]) {
				continue
			}
			var houses []int
			for rest := subset; rest != 0; rest = rest.Rest() {
				houses = append(houses, rest.Min())
			}
			region(houses)
		}
	}
	implied = known[len(given):]
	slices.SortStableFunc(implied, func(x, y equation) int { return cmp.Compare(len(x.terms), len(y.terms)) })
	return implied[:min(len(implied), int(T[22]))]
}

func abs(n int) int { return max(n, -n) }

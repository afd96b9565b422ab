package cdcl

import "slices"

// T is for tuning.
var T = [32]float64{0: 0.99, 1: 100, 2: 2000, 3: 0.05, 4: 0, 5: 8, 6: 0, 7: 1, 8: 0, 9: 0, 10: 1, 11: 0.5, 12: 4, 13: 1, 14: 1, 15: 1, 16: 3, 17: 3, 18: 6, 19: 8, 20: 0, 21: 4, 22: 200, 23: 2, 27: 2}

// heuristics is what the search has found out about where to branch.
type heuristics struct {
	activity           []float32
	valueActivity      []float32
	increment          float32
	lastValue          []Set
	fastGlue, slowGlue float64
	nextRestart        int64
	restarts           int
}

func (s *Search) bump(v Var) { s.activity[v] += s.increment }

func (s *Search) bumpValues(v Var, values Set) {
	if T[4] == 0 || values == 0 {
		return
	}
	first := int(s.problem.firstValue[v])
	if T[4] >= 3 {
		if left := s.atRoot[v] &^ values; left.Len() < values.Len() {
			values = left
		}
	}
	share := s.increment / float32(values.Len())
	for ; values != 0; values = values.Rest() {
		s.valueActivity[first+values.Min()] += share
	}
}

func (s *Search) decay() {
	s.increment /= float32(T[0])
	if s.increment > 1e20 {
		for v := range s.activity {
			s.activity[v] = s.activity[v]*1e-20 + 1e-10
		}
		for v := range s.valueActivity {
			s.valueActivity[v] = s.valueActivity[v]*1e-20 + 1e-10
		}
		s.increment *= 1e-20
	}
}

func (s *Search) noteGlue(glue int) {
	s.fastGlue += (float64(glue) - s.fastGlue) / 32
	s.slowGlue += (float64(glue) - s.slowGlue) / min(float64(s.conflicts), 4096)
}

var Inverse = func() (inverse [33]float32) {
	for n := 2; n < 33; n++ {
		inverse[n] = 1 / float32(n)
	}
	return inverse
}()

func (h heuristics) clone() heuristics {
	h.activity, h.valueActivity, h.lastValue = slices.Clone(h.activity), slices.Clone(h.valueActivity), slices.Clone(h.lastValue)
	return h
}

func (s *Search) choose() (v Var, keep Set, found bool) {
	var best float32
	for u, domain := range s.domains {
		if score := s.activity[u] * Inverse[domain.Len()]; score > best {
			v, best = Var(u), score
		}
	}
	if best == 0 {
		return 0, 0, false
	}
	domain := s.domains[v]
	if T[8] > 0 && domain.Len() >= int(T[8]) {
		low := domain
		for range domain.Len() / 2 {
			low = low.Rest()
		}
		if s.lastValue[v]&low != 0 {
			return v, low, true
		}
		return v, ^low, true
	}
	if last := s.lastValue[v] & domain; last != 0 && T[9] == 0 {
		return v, last, true
	}
	keep = domain.Lowest()
	if T[4] > 0 {
		best = -1e38
		for rest := domain; rest != 0; rest = rest.Rest() {
			a := s.valueActivity[int(s.problem.firstValue[v])+rest.Min()]
			if int(T[4])%2 == 0 {
				a = -a
			}
			if a > best {
				best, keep = a, rest.Lowest()
			}
		}
	}
	return v, keep, true
}

func (s *Search) restartIsDue() bool {
	if s.conflicts < s.nextRestart {
		return false
	}
	if T[1] < 0 {
		if s.fastGlue < s.slowGlue*1.1 {
			return false
		}
		s.nextRestart = s.conflicts - int64(T[1])
		return true
	}
	s.restarts++
	s.nextRestart = s.conflicts + int64(T[1])*int64(luby(s.restarts))
	return true
}

// luby returns term i, from 1, of the sequence 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8...
func luby(i int) int {
	for power := 1; ; power *= 2 {
		if i == 2*power-1 {
			return power
		}
		if i < 2*power-1 {
			return luby(i - power + 1)
		}
	}
}

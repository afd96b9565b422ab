package cdcl

import (
	"math"
	"slices"
)

// T is for tuning.
var T = [64]float64{0: 0.995, 1: 15, 2: 2000, 3: 0.05, 4: 20000, 5: 8, 7: 1, 8: 3, 9: 1, 10: 0.7, 11: 0.5, 12: 4, 13: 0, 15: 1, 16: 4, 17: 3, 18: 10, 19: 8, 21: 4, 22: 30, 23: 2, 24: 30, 25: 4, 26: 2, 27: 0.3, 28: 50, 29: 3, 30: 10, 31: 10, 32: 0.1, 35: 6000, 36: 3, 37: 200, 38: 4, 39: 6, 40: 6, 43: 6, 44: 12, 45: 1, 47: 6, 48: 1, 49: 3, 50: 1.1, 52: 2, 53: 3, 56: 6, 57: 5, 58: 2, 59: 6, 60: 20, 62: 1}

// heuristics is what the search has found out about where to branch.
type heuristics struct {
	// activity counts each variable's recent conflicts, times its reach. It fades by increment's growing.
	activity  []float32
	increment float32
	leftOut   int

	nextRestart int64
}

func (h heuristics) reset(p *Problem) heuristics {
	h = heuristics{activity: zeroed(h.activity, len(p.vars)), increment: 1}
	for v := range p.vars {
		h.activity[v] = float32(T[10]) * p.vars[v].interest * float32(math.Pow(float64(p.vars[v].reach), T[14])) * (1 + 0.05*float32(math.Sin(T[63]*float64(v*v+1))))
	}
	return h
}

func (h heuristics) clone() heuristics {
	h.activity = slices.Clone(h.activity)
	return h
}

// rewardInvolved raises the activity of the variables of a conflict. They share a
// fixed sum, since a conflict among few says more about each.
func (s *Search) rewardInvolved() {
	share := s.increment / float32(len(s.involved))
	for _, v := range s.involved {
		reward := share * s.problem.vars[v].reach
		if s.needed[v] != 0 {
			reward *= float32(T[30])
		}
		// The conversion keeps the sum from being fused with the product, which only some CPUs can do.
		s.activity[v] += float32(reward)
	}
	s.increment /= float32(T[0])
	const tooLarge = 1e20
	if s.increment > tooLarge {
		for v := range s.activity {
			s.activity[v] = s.activity[v]/tooLarge + 1/tooLarge
		}
		s.increment /= tooLarge
	}
}

// ease says how inviting a decision among so many values is. It is 0 for one value.
var Ease = func() (ease [MaxValues + 1]float32) {
	for n := 2; n <= MaxValues; n++ {
		ease[n] = float32(math.Pow(float64(n), -T[7]))
	}
	return ease
}()

// choose returns the next decision, or false if every variable is fixed. It
// takes the variable with most activity for its number of values.
func (s *Search) choose() (decision literal, found bool) {
	var best float32
	domains := s.state[:len(s.activity)]
	for v, activity := range s.activity {
		if score := activity * Ease[domains[v].Len()]; score > best {
			decision.v, best = Var(v), score
		}
	}
	s.work += int64(2 * len(domains))
	if best == 0 {
		return decision, false
	}
	if s.domains[decision.v].Len() >= int(T[52]) {
		if place, found := s.choosePlace(best * float32(T[50])); found {
			return place, true
		}
	}
	decision.values = domains[decision.v].Lowest()
	return decision, true
}

// choosePlace looks for a value that only two or three variables of a permutation have, which is
// as good a choice as a variable with so many values. It must beat a score by their mean activity.
func (s *Search) choosePlace(best float32) (decision literal, found bool) {
	domains, activity := s.domains, s.activity
	seen := s.Scratch(len(s.problem.permutations))
	clear(seen)
	var bestVars []Var
	for v, a := range activity {
		if a*Ease[2] <= best || domains[v].Rest() == 0 {
			continue
		}
		for _, permutation := range s.problem.vars[v].permutations {
			if seen[permutation] != 0 {
				continue
			}
			seen[permutation] = Any
			s.work += 20
			vars := s.problem.permutations[permutation]
			var once, twice, thrice, more Set
			for _, other := range vars {
				domain := domains[other]
				more |= thrice & domain
				thrice |= twice & domain
				twice |= once & domain
				once |= domain
			}
			for values := twice &^ more; values != 0; values = values.Rest() {
				value := values.Lowest()
				var sum float32
				for _, other := range vars {
					// The conversion keeps the sum from being fused with the product.
					sum += float32(activity[other] * float32(int32(oneIfAny(domains[other]&value))))
				}
				places := 2 + oneIfAny(thrice&value)
				if score := sum * Ease[places] * Ease[places]; score > best {
					decision.values, bestVars, best = value, vars, score
				}
			}
		}
	}
	best = 0
	for _, v := range bestVars {
		if domains[v]&decision.values != 0 && activity[v] > best {
			decision.v, best = v, activity[v]
		}
	}
	return decision, bestVars != nil
}

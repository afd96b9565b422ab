package cdcl

import "math/bits"

// propagate draws every consequence of the events so far, the cheap ones first. If it
// returns false there is a conflict: the last event of the trail has emptied a domain.
func (s *Search) propagate() bool {
	for {
		if !s.followEvents() || !s.runRequired() || !s.followLater() {
			return false
		}
		if s.followed == len(s.trail) && !s.runOptional() {
			return false
		}
		if s.followed == len(s.trail) {
			return true
		}
	}
}

// followEvents applies the constraints that act on a single event, and wakes the required tasks.
func (s *Search) followEvents() bool {
	vars, domains, waiting := s.problem.vars, s.domains, s.waiting[required]
	for i := s.followed; i < len(s.trail); i++ {
		e := &s.trail[i]
		after := e.after()
		if after != domains[e.v] {
			continue // a later event does it
		}
		v := &vars[e.v]
		for _, wake := range v.wakes[required] {
			waiting[wake.word] |= wake.bits
		}
		if after.Rest() == 0 && !s.removeFromDifferent(e.v, after) {
			return false
		}
		if len(v.arcs) > 0 && !s.followArcs(e.v) {
			return false
		}
	}
	s.work += int64(len(s.trail)-s.followed) * eventCost
	s.followed = len(s.trail)
	return true
}

// eventCost is the work of one event, in the units of a task's cost.
const eventCost = 12

// removeFromDifferent takes the one value of v from the variables that must differ.
func (s *Search) removeFromDifferent(v Var, value Set) bool {
	for _, permutation := range s.problem.vars[v].permutations {
		s.memos[permutation] |= value
	}
	// Which variables have the value cannot be predicted, so they are listed without a branch.
	domains, holders, n := s.domains, s.holders, uint64(0)
	for _, other := range s.problem.vars[v].different {
		holders[n] = other
		n += oneIfAny(domains[other] & value)
	}
	first := len(s.trail)
	s.trail = s.trail[:first+int(n)]
	events := s.trail[first:]
	for i, other := range holders[:len(events)] {
		before := domains[other]
		events[i].set(other, before, ^value, byDifference, uint32(v))
		domains[other] = before ^ value
		if before == value {
			s.trail = s.trail[:first+i+1]
			return false
		}
	}
	return true
}

// oneIfAny returns 1 for a set that is not empty and otherwise 0, without a branch.
func oneIfAny(s Set) uint64 { return -uint64(s) >> 63 }

func (s *Search) followArcs(v Var) bool {
	domain := s.domains[v]
	for _, a := range s.problem.vars[v].arcs {
		unsupported := s.domains[a.to]
		for rest := domain; rest != 0 && unsupported != 0; rest = rest.Rest() {
			unsupported &^= a.relation[rest.Min()]
		}
		if unsupported != 0 && !s.narrow(a.to, ^unsupported, byRelation, a.twin) {
			return false
		}
	}
	return true
}

// runRequired goes round the required tasks, until none waits. A task that is woken
// again waits for the next round, by when it may have several changes to look at.
func (s *Search) runRequired() bool {
	waiting := s.waiting[required]
	for again := true; again; {
		again = false
		for word := range waiting {
			for ahead := ^uint64(0); waiting[word]&ahead != 0; {
				bit := uint(bits.TrailingZeros64(waiting[word]&ahead)) % 64
				waiting[word] &^= 1 << bit
				ahead = ^uint64(1) << bit

				index := 64*word + int(bit)
				t := &s.problem.tasks[required][index]
				s.work += int64(t.cost)
				s.running = byTask(required, index)
				var ok bool
				if t.propagator == nil {
					ok = s.placeHiddenSingles(index)
				} else {
					ok = t.propagator.Propagate(s)
				}
				if ok && s.followed < len(s.trail) {
					ok, again = s.followEvents(), true
				}
				if !ok {
					return false
				}
			}
		}
	}
	return true
}

// placeHiddenSingles fixes each value that only one variable of a permutation has.
func (s *Search) placeHiddenSingles(permutation int) bool {
	vars, domains := s.problem.permutations[permutation], s.domains
	var once, twice Set
	for _, v := range vars {
		domain := domains[v]
		twice |= once & domain
		once |= domain
	}
	if missing := Set(1<<(len(vars)%MaxValues)-1) &^ once; missing != 0 {
		return s.narrow(vars[0], missing.Lowest(), byPermutation, uint32(permutation))
	}
	hidden := once &^ twice &^ s.Placed(permutation)
	for i := 0; hidden != 0; i++ {
		if here := domains[vars[i]] & hidden; here != 0 {
			s.narrow(vars[i], here.Lowest(), byPermutation, uint32(permutation))
			hidden &^= here
		}
	}
	return true
}

// followLater does the part of following events that a conflict among the required
// tasks can spare: it looks at the clauses, and wakes the optional tasks. It stops at a new event.
func (s *Search) followLater() bool {
	vars, domains, waiting := s.problem.vars, s.domains, s.waiting[optional]
	for s.followedLater < s.followed && s.followed == len(s.trail) {
		e := &s.trail[s.followedLater]
		s.followedLater++
		if removed := e.removed() & s.watchedValues[e.v]; removed != 0 && !s.visitRemoved(e.v, removed) {
			return false
		}
		if e.after() != domains[e.v] {
			continue // a later event does the rest
		}
		for _, wake := range vars[e.v].wakes[optional] {
			waiting[wake.word] |= wake.bits
		}
		if len(s.clauses) > 0 && !s.visitNarrowed(e.v) {
			return false
		}
	}
	return true
}

package cdcl

import "math/bits"

// event is one narrowing of a domain. The trail lists them in order.
type event struct {
	v      Var
	reason reason
	note   uint32 // its meaning depends on the reason
	before Set    // the domain until then
	keep   Set    // the reason rules out every other value
}

func (e *event) removed() Set { return e.before &^ e.keep }

// reason says what caused an event.
type reason uint16

const (
	byDecision    reason = iota
	byDifference         // the note is the variable that took the value
	byPermutation        // the note is the permutation, in which no other variable has the value
	byRelation           // the note is the index of the arc that leads back from the event's variable
	byClause             // the note is the clause
	byPropagator         // and so on, one for each propagator, which chooses the note
)

// Domains returns the present domains, by variable. Only [Search.Restrict] may change them.
func (s *Search) Domains() []Set { return s.domains }

// Restrict is how a propagator removes the values of v that are not in keep. It
// returns false if none is left. The note comes back to [Propagator.Explain].
func (s *Search) Restrict(v Var, keep Set, note uint32) bool {
	return s.domains[v]&^keep == 0 || s.narrow(v, keep, s.running, note)
}

// Events returns a count that grows with each narrowing, so that a propagator can tell whether it has made one.
func (s *Search) Events() int { return len(s.trail) }

// Scratch returns room for a propagator to work in, which lasts until the next call.
func (s *Search) Scratch(n int) []Set {
	if n > len(s.scratch) {
		s.scratch = make([]Set, n)
	}
	return s.scratch[:n]
}

func (s *Search) narrow(v Var, keep Set, why reason, note uint32) bool {
	before := s.domains[v]
	s.trail = append(s.trail, event{v, why, note, before, keep})
	s.domains[v] = before & keep
	return before&keep != 0
}

// propagate draws every consequence of the events so far. If it returns false
// there is a conflict: the last event of the trail has emptied a domain.
func (s *Search) propagate() bool {
	for {
		if !s.followEvents() {
			return false
		}
		if T[27] == 0 || s.noTask(int(T[27])) {
			if len(s.clauses) == 0 {
				s.clausesFollowed = len(s.trail)
			}
			for s.clausesFollowed < s.followed && s.followed == len(s.trail) {
				if !s.followClauses() {
					return false
				}
			}
			if s.followed < len(s.trail) {
				continue
			}
		}
		task, found := s.nextTask()
		if !found {
			return true
		}
		s.work++
		if task < len(s.problem.permutations) {
			if !s.placeHiddenSingles(task) {
				return false
			}
			continue
		}
		index := task - len(s.problem.permutations)
		s.running = byPropagator + reason(index)
		if !s.problem.propagators[index].Propagate(s) {
			return false
		}
	}
}

// followEvents applies the constraints that act on a single event, and wakes the others.
func (s *Search) followEvents() bool {
	p := s.problem
	for s.followed < len(s.trail) {
		e := &s.trail[s.followed]
		s.followed++
		v, after := e.v, e.before&e.keep
		// If the domain has narrowed again, the later event does this part.
		if after == s.domains[v] {
			if after.Rest() == 0 && !s.removeFromDifferent(v, after) {
				return false
			}
			if len(p.arcs[v]) > 0 && !s.followArcs(v) {
				return false
			}
			for _, wake := range p.wakes[v] {
				s.waiting[wake.word] |= wake.bits
			}
		}
	}
	return true
}

// removeFromDifferent takes the one value of v from the variables that must differ.
func (s *Search) removeFromDifferent(v Var, value Set) bool {
	s.lastValue[v] = value
	domains, n := s.domains, len(s.trail)
	trail := s.trail[:cap(s.trail)]
	for _, other := range s.problem.different[v] {
		// Whether a variable has the value cannot be predicted, so the event is
		// always written, and is counted only if it removed something.
		before := domains[other]
		trail[n] = event{other, byDifference, uint32(v), before, ^value}
		domains[other] = before &^ value
		if before == value {
			s.trail = trail[:n+1]
			return false
		}
		n += (before & value).Len()
	}
	s.trail = trail[:n]
	return true
}

func (s *Search) followArcs(v Var) bool {
	domain := s.domains[v]
	for _, a := range s.problem.arcs[v] {
		unsupported := s.domains[a.to]
		for rest := domain; rest != 0 && unsupported != 0; rest = rest.Rest() {
			unsupported &^= a.forward[rest.Min()%MaxValues]
		}
		if unsupported != 0 && !s.narrow(a.to, ^unsupported, byRelation, a.twin) {
			return false
		}
	}
	return true
}

// placeHiddenSingles fixes each value that only one variable of a permutation has.
func (s *Search) placeHiddenSingles(permutation int) bool {
	vars, domains := s.problem.permutations[permutation], s.domains
	var once, twice, open Set
	for _, v := range vars {
		domain := domains[v]
		twice |= once & domain
		once |= domain
		if domain.Rest() == 0 {
			domain = 0
		}
		open |= domain
	}
	if missing := Below(len(vars)) &^ once; missing != 0 {
		return s.narrow(vars[0], missing.Lowest(), byPermutation, uint32(permutation))
	}
	hidden := open &^ twice
	for i := 0; hidden != 0; i++ {
		if here := domains[vars[i]] & hidden; here != 0 {
			s.narrow(vars[i], here.Lowest(), byPermutation, uint32(permutation))
			hidden &^= here
		}
	}
	return true
}

func (s *Search) nextTask() (task int, found bool) {
	for word, tasks := range s.waiting {
		if tasks != 0 {
			s.waiting[word] = tasks & (tasks - 1)
			return 64*word + bits.TrailingZeros64(tasks), true
		}
	}
	return 0, false
}

func (s *Search) noTask(mode int) bool {
	if mode == 1 {
		return s.waiting[0]&(1<<len(s.problem.permutations)-1) == 0
	}
	for _, w := range s.waiting {
		if w != 0 {
			return false
		}
	}
	return true
}

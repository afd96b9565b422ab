package cdcl

// event is one narrowing of a domain. The trail lists them in order.
type event struct {
	v      Var
	reason reason
	note   uint32 // its meaning depends on the reason
	before Set    // the domain until then
	keep   Set    // the reason rules out every other value
}

// set writes the fields one by one. Assigning a whole event would stall the CPU, as
// Go builds it on the stack in small writes and then reads it in one.
func (e *event) set(v Var, before, keep Set, why reason, note uint32) {
	e.v, e.reason, e.note, e.before, e.keep = v, why, note, before, keep
}

func (e *event) removed() Set { return e.before &^ e.keep }

func (e *event) after() Set { return e.before & e.keep }

// reason says what caused an event. The limits on a puzzle's rules keep it in range.
type reason uint16

const (
	byDecision    reason = iota
	byDifference         // the note is the variable that took the value
	byPermutation        // the note is the permutation, in which no other variable has the value
	byRelation           // the note is the index of the arc that leads back from the event's variable
	byClause             // the note is the clause
	byPropagator         // and so on, one for each task. The propagator chooses the note.
)

func byTask(tier, index int) reason { return byPropagator + reason(tiers*index+tier) }

func (r reason) task() (tier, index int) {
	return int(r-byPropagator) % tiers, int(r-byPropagator) / tiers
}

// Domains holds a set for each variable. It has room for any [Var], so that no index needs checking.
type Domains [1 << 16]Set

// Domains returns the present domains. Only [Search.Restrict] may change them.
func (s *Search) Domains() *Domains { return s.domains }

// Placed returns the values of a permutation that some variable is fixed to. Permutations are numbered from 0.
func (s *Search) Placed(permutation int) Set { return s.memos[permutation] }

// Restrict is how a propagator removes the values of v that are not in keep. It
// returns false if none is left. The note comes back to [Propagator.Explain].
func (s *Search) Restrict(v Var, keep Set, note uint32) bool {
	return s.domains[v]&^keep == 0 || s.restrict(v, keep, note)
}

// restrict stands apart so that Restrict, which mostly has nothing to do, is small enough to be inlined.
//
//go:noinline
func (s *Search) restrict(v Var, keep Set, note uint32) bool {
	return s.narrow(v, keep, s.running, note)
}

// Events returns a count that grows with each narrowing, so that a propagator can tell whether it has made one.
func (s *Search) Events() int { return len(s.trail) }

// Memo returns a propagator's own word.
func (s *Search) Memo(m Memo) *Set { return &s.memos[m] }

// Scratch returns room for a propagator to work in, which lasts until the next call.
func (s *Search) Scratch(n int) []Set {
	if n > len(s.scratch) {
		s.scratch = make([]Set, n)
	}
	return s.scratch[:n]
}

func (s *Search) narrow(v Var, keep Set, why reason, note uint32) bool {
	before := s.domains[v]
	s.trail = s.trail[:len(s.trail)+1]
	s.trail[len(s.trail)-1].set(v, before, keep, why, note)
	s.domains[v] = before & keep
	return before&keep != 0
}

// level is a decision and what follows from it. Levels are numbered from 1, and the root is 0.
type level struct {
	trail    int // the index of the decision
	decision literal
	// closed says that the opposite decision is not to be searched.
	closed bool
}

// decide opens a level. All consequences of the earlier ones must have been drawn.
func (s *Search) decide(decision literal, closed bool) {
	s.levels = append(s.levels, level{len(s.trail), decision, closed})
	s.saved = append(s.saved, s.state...)
	if closed {
		s.floor = len(s.levels)
	}
	s.narrow(decision.v, decision.values, byDecision, 0)
}

// commit makes a decision whose opposite is not to be searched. With no level before
// it, it needs none of its own, since it is then never taken back.
func (s *Search) commit(decision literal) {
	if len(s.levels) > 0 {
		s.decide(decision, true)
	} else {
		s.narrowForGood(decision)
	}
}

// narrowForGood makes a literal true at the root.
func (s *Search) narrowForGood(l literal) {
	if s.domains[l.v]&^l.values != 0 && !s.narrow(l.v, l.values, byDecision, 0) {
		s.impossible = true
	}
}

// stateBefore returns the domains, and then the memos, as they were before a level's decision.
func (s *Search) stateBefore(level int) []Set {
	n := len(s.state)
	return s.saved[(level-1)*n : level*n]
}

// RootDomains returns the domains as they are with no decision made. What they lack needs no reason.
func (s *Search) RootDomains() []Set {
	if len(s.levels) == 0 {
		return s.state
	}
	return s.saved
}

// backtrack undoes all levels after the given one.
func (s *Search) backtrack(level int) {
	if level == len(s.levels) {
		return
	}
	copy(s.state, s.stateBefore(level+1))
	s.trail = s.trail[:s.levels[level].trail]
	s.levels, s.saved = s.levels[:level], s.saved[:level*len(s.state)]
	s.followed, s.followedLater = len(s.trail), len(s.trail)
	s.floor = min(s.floor, level)
	clear(s.waiting[required])
	clear(s.waiting[optional])
}

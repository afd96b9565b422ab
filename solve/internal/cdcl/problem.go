// Package cdcl searches for solutions of a finite-domain problem by
// conflict-driven clause learning, as SAT solvers do.
//
// A variable has up to 32 values, and its domain is a bit set that only shrinks
// as the search goes deeper. A literal says that a variable lies in a set, so one
// literal can be "r1c1 is 5", "r1c1 is at least 7" or "this cage holds a 9". Each
// dead end is traced back to a clause of such literals, which keeps the search
// from meeting it again.
//
// Describe a [Problem], and then [Search.Start] and [Search.Run] a search of it.
// Nothing depends on a clock or on chance.
package cdcl

import "math/bits"

// Var is a variable's number, from 0.
type Var uint16

// Set is a set of a variable's values, with value i in bit i.
type Set uint32

// MaxValues is the most values that a variable can have.
const MaxValues = 32

// Any is the set of all values.
const Any = ^Set(0)

// Below returns the values from 0 to n-1, for any n.
func Below(n int) Set { return Set(uint64(1)<<uint(min(max(n, 0), MaxValues)) - 1) }

// Len returns the number of values.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// Min returns the lowest value of a set that is not empty.
func (s Set) Min() int { return bits.TrailingZeros32(uint32(s)) }

// Max returns the highest value, or -1 if there is none.
func (s Set) Max() int { return bits.Len32(uint32(s)) - 1 }

// Lowest returns the set of the lowest value alone.
func (s Set) Lowest() Set { return s & -s }

// Rest returns the set without its lowest value.
func (s Set) Rest() Set { return s & (s - 1) }

// Reversed returns the set with each value i turned into 31-i.
func (s Set) Reversed() Set { return Set(bits.Reverse32(uint32(s))) }

// A Propagator enforces a constraint. It keeps no state, so that searches on
// several goroutines can share it.
type Propagator interface {
	// Propagate calls [Search.Restrict] to remove values that are in no solution of the
	// constraint, and returns false as soon as that does. It may leave some, but must
	// fail once all its variables are fixed to values that break the constraint.
	Propagate(s *Search) bool
	// Explain says why v cannot take the values, which Propagate removed with the note. The
	// domains are as they were just before that. It calls [Search.Because] for the earlier
	// removals that it relied on, and returns all the values of v that those rule out.
	Explain(s *Search, v Var, values Set, note uint32) Set
}

// Problem is variables and constraints. It must not change once a search has started.
// The commonest constraints are built in, and the others are propagators.
type Problem struct {
	domains []Set
	weights []float32
	// firstValue numbers the values of all variables in one sequence, of length values.
	firstValue []int32
	values     int

	different    [][]Var
	arcs         [][]arc
	permutations [][]Var
	propagators  []Propagator
	// wakes lists the tasks to run when a variable changes. The permutations are
	// the first tasks, and the propagators follow.
	wakes [][]taskBits
}

// Relation lists the pairs of values that two variables may take: element i is the
// set that the second may take when the first has value i.
type Relation [MaxValues]Set

// arc is a relation as seen from one of its two variables.
type arc struct {
	to      Var
	twin    uint32 // the index of the arc that leads back
	forward *Relation
}

// taskBits is one word of a bit set of tasks.
type taskBits struct {
	word int
	bits uint64
}

// NewVar adds a variable.
func (p *Problem) NewVar(domain Set) Var {
	p.domains = append(p.domains, domain)
	p.firstValue = append(p.firstValue, int32(p.values))
	p.values += domain.Max() + 1
	p.different = append(p.different, nil)
	p.weights = append(p.weights, 0)
	p.arcs = append(p.arcs, nil)
	p.wakes = append(p.wakes, nil)
	return Var(len(p.domains) - 1)
}

// Domain returns the values that v has before any search.
func (p *Problem) Domain(v Var) Set { return p.domains[v] }

// Vars returns the number of variables.
func (p *Problem) Vars() int { return len(p.domains) }

// Require narrows the first domain of v.
func (p *Problem) Require(v Var, keep Set) { p.domains[v] &= keep }

// Prefer makes a search branch on v sooner, until its conflicts show what matters.
func (p *Problem) Prefer(v Var, weight float32) { p.weights[v] += weight }

// SetDifferent gives all the variables whose value must differ from that of v.
// Each of them must list v too.
func (p *Problem) SetDifferent(v Var, others []Var) { p.different[v] = others }

// AddRelation ties two variables. back is forward with the two swapped.
func (p *Problem) AddRelation(a, b Var, forward, back *Relation) {
	atA, atB := uint32(len(p.arcs[a])), uint32(len(p.arcs[b]))
	p.arcs[a] = append(p.arcs[a], arc{b, atB, forward})
	p.arcs[b] = append(p.arcs[b], arc{a, atA, back})
}

// AddPermutation says that n different variables take all the values from 0 to
// n-1. Add the permutations before any propagator.
func (p *Problem) AddPermutation(vars []Var) {
	p.subscribe(len(p.permutations), vars)
	p.permutations = append(p.permutations, vars)
}

// AddPropagator adds a constraint, to be run when one of the variables changes. Of
// those that wait, the one added first runs first, so add the cheap ones early.
func (p *Problem) AddPropagator(propagator Propagator, vars ...[]Var) {
	for _, list := range vars {
		p.subscribe(p.tasks(), list)
	}
	p.propagators = append(p.propagators, propagator)
}

func (p *Problem) tasks() int { return len(p.permutations) + len(p.propagators) }

func (p *Problem) subscribe(task int, vars []Var) {
	word, bit := task/64, uint64(1)<<(task%64)
	for _, v := range vars {
		if last := len(p.wakes[v]) - 1; last >= 0 && p.wakes[v][last].word == word {
			p.wakes[v][last].bits |= bit
		} else {
			p.wakes[v] = append(p.wakes[v], taskBits{word, bit})
		}
	}
}

// Package cdcl searches for solutions of a finite-domain problem by
// conflict-driven clause learning, as SAT solvers do.
//
// A variable has up to 32 values, and its domain is a bit set that only shrinks
// as the search goes deeper. A literal says that a variable lies in a set, so one
// literal can be "r1c1 is 5", "r1c1 is at least 7" or "this cage holds a 9". Each
// dead end can be traced back to a clause of such literals, which keeps the search
// from meeting it again, and shows which variables are worth branching on.
//
// Describe a [Problem], and then [Search.Start] and [Search.Run] a search of it.
// Nothing depends on a clock or on chance.
package cdcl

// Var is a variable's number, from 0.
type Var uint16

// Memo is the number of a word that a propagator keeps for itself. It starts
// empty, and goes back with the domains when the search does.
type Memo int

// A Propagator enforces a constraint. It must not change, so that searches on
// several goroutines can share it.
type Propagator interface {
	// Propagate calls [Search.Restrict] to remove values that are in no solution of the
	// constraint, and returns false as soon as that does. It may leave some, but must
	// fail once all its variables are fixed to values that break the constraint.
	Propagate(s *Search) bool
	// Explain says why v cannot take the values, which Propagate removed with the note. The
	// domains are as they were just before that. It calls [Search.Because] for the earlier
	// removals that it relied on, and returns any further values of v that those rule out.
	Explain(s *Search, v Var, values Set, note uint32) Set
}

// Problem is variables and constraints. It must not change once a search has started.
// The commonest constraints are built in, and the others are propagators.
type Problem struct {
	vars []variable
	// values and memos count those of all variables and propagators.
	values, memos int
	permutations  [][]Var
	// tasks holds what is run when a variable has changed: the tier of the required
	// constraints, which starts with the permutations, and that of the optional ones.
	tasks [tiers][]task
}

const (
	required = iota
	optional
	tiers
)

type variable struct {
	domain Set
	// firstValue is the place of its value 0, when those of all variables stand in a row.
	firstValue int32
	// interest is its first activity, and reach multiplies all that it gains.
	interest, reach float32

	different    []Var
	arcs         []arc
	permutations []int
	wakes        [tiers][]taskBits
}

// arc is a relation as seen from one of its two variables.
type arc struct {
	to       Var
	twin     uint32 // the index of the arc that leads back
	relation *Relation
}

type task struct {
	propagator Propagator // nil for a permutation
	cost       int
}

// taskBits is one word of a bit set of tasks.
type taskBits struct {
	word int
	bits uint64
}

// NewProblem returns an empty problem, with room for about n variables.
func NewProblem(n int) *Problem { return &Problem{vars: make([]variable, 0, n)} }

// NewVar adds a variable. reach says how much more a decision on it tends to settle than one on a cell.
func (p *Problem) NewVar(domain Set, reach float32) Var {
	p.vars = append(p.vars, variable{domain: domain, firstValue: int32(p.values), interest: 1, reach: reach})
	p.values += domain.Max() + 1
	return Var(len(p.vars) - 1)
}

// NewMemo adds a memo.
func (p *Problem) NewMemo() Memo {
	p.memos++
	return Memo(p.memos - 1)
}

// Vars returns the number of variables.
func (p *Problem) Vars() int { return len(p.vars) }

// Domain returns the values that v has before any search.
func (p *Problem) Domain(v Var) Set { return p.vars[v].domain }

// Require narrows the first domain of v.
func (p *Problem) Require(v Var, keep Set) { p.vars[v].domain &= keep }

// AddInterest makes a search branch on the variables sooner, until its conflicts show what
// matters. Each has an interest of 1 to begin with.
func (p *Problem) AddInterest(interest float32, vars ...Var) {
	for _, v := range vars {
		p.vars[v].interest += interest
	}
}

// SetDifferent gives all the variables whose value must differ from that of v.
// Each of them must list v too.
func (p *Problem) SetDifferent(v Var, others []Var) { p.vars[v].different = others }

// AddRelation ties two variables. inverse is [Relation.Inverse] of the relation.
func (p *Problem) AddRelation(a, b Var, relation, inverse *Relation) {
	atA, atB := &p.vars[a].arcs, &p.vars[b].arcs
	*atA = append(*atA, arc{b, uint32(len(*atB)), relation})
	*atB = append(*atB, arc{a, uint32(len(*atA) - 1), inverse})
}

// AddPermutation says that n different variables take all the values from 0 to
// n-1. Add the permutations before any propagator or memo.
func (p *Problem) AddPermutation(vars []Var) {
	for _, v := range vars {
		p.vars[v].permutations = append(p.vars[v].permutations, len(p.permutations))
	}
	p.permutations = append(p.permutations, vars)
	p.NewMemo() // of the same number, for the values that are placed
	p.addTask(required, task{cost: len(vars)}, vars)
}

// AddPropagator adds a constraint, to be run when one of the variables has changed.
// cost is about the time of a run, where looking at one domain takes 1.
func (p *Problem) AddPropagator(propagator Propagator, cost int, vars []Var) {
	p.addTask(required, task{propagator, cost}, vars)
}

// AddOptional is [Problem.AddPropagator] for a constraint that follows from the others.
// It runs only when they have nothing left to do, and only while that pays.
func (p *Problem) AddOptional(propagator Propagator, cost int, vars []Var) {
	p.addTask(optional, task{propagator, cost}, vars)
}

func (p *Problem) addTask(tier int, t task, vars []Var) {
	index := len(p.tasks[tier])
	p.tasks[tier] = append(p.tasks[tier], t)
	word, bit := index/64, uint64(1)<<(index%64)
	for _, v := range vars {
		wakes := &p.vars[v].wakes[tier]
		if last := len(*wakes) - 1; last >= 0 && (*wakes)[last].word == word {
			(*wakes)[last].bits |= bit
		} else {
			*wakes = append(*wakes, taskBits{word, bit})
		}
	}
}

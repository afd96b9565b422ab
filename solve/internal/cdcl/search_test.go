package cdcl

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
)

// queens is the problem of n queens: variable i is the column of the queen in row i.
func queens(n int) *Problem {
	p := NewProblem(n)
	var rows []Var
	for range n {
		rows = append(rows, p.NewVar(Below(n), 1))
	}
	for _, row := range rows {
		p.SetDifferent(row, slices.Delete(slices.Clone(rows), int(row), int(row)+1))
		for _, above := range rows[:row] {
			apart, relation := int(row-above), new(Relation)
			for column := range n {
				relation[column] = Below(n) &^ (1<<column<<apart | 1<<column>>apart)
			}
			p.AddRelation(above, row, relation, relation.Inverse())
		}
	}
	p.AddPermutation(rows)
	return p
}

func solutionOf(s *Search) string { return fmt.Sprint(s.domains[:s.problem.Vars()]) }

// solveInParts runs a search in short turns, and splits it at random pauses.
func solveInParts(t *testing.T, p *Problem, rng *rand.Rand) map[string]bool {
	t.Helper()
	found := map[string]bool{}
	parts := []*Search{new(Search)}
	parts[0].Start(p)
	for len(parts) > 0 {
		s := parts[len(parts)-1]
		switch s.Run(s.Work() + rng.Int64N(20_000)) {
		case Solved:
			if found[solutionOf(s)] {
				t.Fatalf("found %s twice", solutionOf(s))
			}
			found[solutionOf(s)] = true
		case Exhausted:
			parts = parts[:len(parts)-1]
		case Paused:
			if rng.IntN(4) == 0 {
				parts = append(parts, s.Split())
			}
		}
	}
	return found
}

func TestPartsFindEachSolutionOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for n, want := range map[int]int{1: 1, 3: 0, 6: 4, 8: 92, 10: 724} {
		if got := len(solveInParts(t, queens(n), rng)); got != want {
			t.Errorf("%d queens: found %d solutions, want %d", n, got, want)
		}
	}
}

// notAllAt is a propagator that forbids its variables to be in their sets all at once. It acts
// only when they are all fixed, which is as late as a propagator may.
type notAllAt []literal

func (c notAllAt) Propagate(s *Search) bool {
	for _, l := range c {
		if domain := s.Domains()[l.v]; domain.Rest() != 0 || domain&l.values == 0 {
			return true
		}
	}
	return s.Restrict(c[0].v, ^c[0].values, 0)
}

func (c notAllAt) Explain(s *Search, _ Var, _ Set, _ uint32) Set {
	for _, l := range c[1:] {
		s.Because(l.v, ^l.values)
	}
	return c[0].values
}

func countByBruteForce(values []Set, n, size int, constraints []notAllAt) (count int) {
	for _, c := range constraints {
		if !slices.ContainsFunc(c, func(l literal) bool { return int(l.v) >= len(values) || values[l.v]&l.values == 0 }) {
			return 0
		}
	}
	if len(values) == n {
		return 1
	}
	for value := range size {
		count += countByBruteForce(append(values, 1<<value), n, size, constraints)
	}
	return count
}

func TestRandomProblemsAgreeWithBruteForce(t *testing.T) {
	const n, size = 10, 4
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range testkit.Rounds(2, 6, 1000) {
		p := NewProblem(n)
		for range n {
			p.NewVar(Below(size), 1)
		}
		constraints := make([]notAllAt, 70+rng.IntN(40))
		for i := range constraints {
			var vars []Var
			for _, v := range rng.Perm(n)[:3] {
				vars = append(vars, Var(v))
				constraints[i] = append(constraints[i], literal{Var(v), Set(3<<rng.IntN(size)) & Below(size)})
			}
			p.AddPropagator(constraints[i], 100, vars)
		}
		if got, want := len(solveInParts(t, p, rng)), countByBruteForce(nil, n, size, constraints); got != want {
			t.Fatalf("round %d: found %d solutions, want %d", round, got, want)
		}
	}
}

func TestAnAssumptionLeavesNoTrace(t *testing.T) {
	// The first of the 73,712 solutions for 13 queens, by columns from 0.
	want := []int{0, 2, 4, 1, 8, 11, 9, 12, 3, 5, 7, 10, 6}
	var s Search
	s.Start(queens(len(want)))
	for row, column := range want {
		s.Assume(Var(row), Below(column))
		if status := s.Run(1 << 60); status != Exhausted {
			t.Fatalf("row %d has a solution before column %d: %s", row, column, solutionOf(&s))
		}
		s.Assume(Var(row), 1<<column)
		if status := s.Run(1 << 60); status != Solved {
			t.Fatalf("row %d has no solution with column %d", row, column)
		}
		s.Require(Var(row), 1<<column)
	}
}

func TestALongSearchForgetsClausesAndStaysExact(t *testing.T) {
	testkit.SkipIfShort(t)
	var s Search
	s.Start(queens(12))
	count, most := 0, 0
	for s.Run(1<<60) == Solved {
		count++
		most = max(most, len(s.clauses))
	}
	if count != 14_200 || most > 1_000 || s.increment > tooLarge {
		t.Errorf("found %d solutions with up to %d clauses and an increment of %g", count, most, s.increment)
	}
}

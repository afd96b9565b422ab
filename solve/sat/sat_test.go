package sat

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/crillab/gophersat/solver"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/sudoku"
)

// pigeonhole says that n+1 pigeons have n holes to themselves. A clause-learning
// solver needs time exponential in n to refute it.
func pigeonhole(n int) *solver.Solver {
	var clauses [][]int
	for pigeon := range n + 1 {
		var somewhere []int
		for hole := 1; hole <= n; hole++ {
			somewhere = append(somewhere, pigeon*n+hole)
			for other := range pigeon {
				clauses = append(clauses, []int{-(pigeon*n + hole), -(other*n + hole)})
			}
		}
		clauses = append(clauses, somewhere)
	}
	return solver.New(solver.ParseSlice(clauses))
}

func TestADeadlineEndsASearchUnderWayAndFreesTheTurn(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := run(ctx, pigeonhole(20)); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("got %v, want the deadline's error", err)
	}
	if satisfiable, err := run(t.Context(), pigeonhole(4)); satisfiable || err != nil {
		t.Errorf("the next search gave %v, %v; want unsatisfiable", satisfiable, err)
	}
}

func TestADeadlineEndsTheWaitForTheTurn(t *testing.T) {
	turn <- struct{}{}
	defer func() { <-turn }()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	if _, err := New().Search(ctx, sudoku.Grid{}, 1); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline's error", err)
	}
}

func TestTheEmptyGridHasTheWholeExtendedEncoding(t *testing.T) {
	// A cell has 20 peers. Usually the pairs that share two houses are stated
	// twice, which makes 11,988.
	const want = 4*81 + 81*36 + 9*81*20/2
	f, err := encode(sudoku.Grid{})
	if err != nil {
		t.Fatal(err)
	}
	if got := len(f.clauses); got != want {
		t.Errorf("got %d clauses, want %d", got, want)
	}
}

func TestTheFormulaOfAnyRuleHasOneModelForEachSolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range testkit.Rounds(1, 1, 20) {
		for _, rule := range sudoku.Rules() {
			puzzle := ruletest.RandomWith(rng, 4, rule)
			f, err := encode(puzzle)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := countModels(f), ruletest.Count(puzzle, 300); got != want {
				t.Errorf("%v: %d models, want %d", puzzle, got, want)
			}
		}
	}
}

// countModels tells models apart by all their variables.
func countModels(f *formula) (n int) {
	s := solver.New(solver.ParseSliceNb(f.clauses, f.variables()))
	for ; n < 300 && s.Solve() == solver.Sat; n++ {
		var differs []solver.Lit
		for i, isTrue := range s.Model() {
			differs = append(differs, solver.Var(i).SignedLit(isTrue))
		}
		s.AppendClause(solver.NewClause(differs))
	}
	return n
}

func TestAFormulaPastTheLimitIsRefused(t *testing.T) {
	testkit.SkipUnlessLong(t)
	puzzle := testkit.Grid(t, strings.Repeat(".", 625)+strings.Repeat(" sandwich=150@r1c1-r1c25", 25))
	if err := WriteDIMACS(io.Discard, puzzle); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "sandwich") {
		t.Errorf("got %v", err)
	}
}

func TestDIMACSReadsBackWithTheSolutionAsItsOnlyModel(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, layout := range testkit.Layouts() {
		puzzle, solution := testkit.Puzzle(layout, layout.NumCells()/3, rng)
		var text bytes.Buffer
		if err := WriteDIMACS(&text, puzzle); err != nil {
			t.Fatal(err)
		}
		problem, err := solver.ParseCNF(&text)
		if err != nil {
			t.Fatal(err)
		}
		models := make(chan []bool, 10)
		if n := solver.New(problem).Enumerate(models, nil); n != 1 {
			t.Fatalf("%v: %d models, want 1", puzzle, n)
		}
		for i, isTrue := range <-models {
			cell, digit := sudoku.Cell(i/layout.Size()), sudoku.Digit(i%layout.Size()+1)
			if isTrue != (solution.Get(cell) == digit) {
				t.Errorf("%v: variable %d is %v", puzzle, i+1, isTrue)
			}
		}
	}
}

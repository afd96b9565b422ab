package logic_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/steptest"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

var asPlayers = logic.Options{Order: logic.PlayerOrder}

func checkStep(t *testing.T, p *logic.Position, step logic.Step, solution []sudoku.Digit) {
	t.Helper()
	steptest.CheckTrue(t, p, step, solution)
	if isRefutation(step) {
		checkRefutation(t, p, step)
	}
}

func isRefutation(step logic.Step) bool {
	return step.Technique == logic.Contradiction || step.Technique == logic.CaseAnalysis
}

// checkRefutation finds each consequence afresh, and then the dead end.
func checkRefutation(t *testing.T, start *logic.Position, step logic.Step) {
	t.Helper()
	p := logic.NewPosition(start.Grid())
	for c := range sudoku.Cell(p.Layout().NumCells()) {
		p.Eliminate(c, ^start.Candidates(c))
	}
	if p.Apply(logic.Step{Placements: step.Eliminations}) != nil {
		return // it breaks a rule
	}
	for _, consequence := range step.Consequences {
		if isRefutation(consequence) {
			checkRefutation(t, p, consequence)
		} else {
			checkAvailable(t, p, consequence)
		}
		if p.Apply(consequence) != nil {
			return
		}
	}
	var cells sudoku.CellSet
	digits := step.Digits
	if len(step.Base) > 0 {
		cells = step.Base[0].Cells()
	} else {
		cells, digits = sudoku.CellsOf(step.Pattern[1].Cells...), p.Layout().Digits()
	}
	for c := range cells.All() {
		if p.Candidates(c).With(p.Grid().Get(c))&digits != 0 {
			t.Fatalf("%+v reaches no dead end from %v", step, start.Grid())
		}
	}
}

func checkAvailable(t *testing.T, p *logic.Position, step logic.Step) {
	t.Helper()
	available, err := p.Steps(t.Context(), logic.Options{Techniques: []logic.Technique{step.Technique}})
	isSame := func(s logic.Step) bool {
		return slices.Equal(s.Placements, step.Placements) && slices.Equal(s.Eliminations, step.Eliminations)
	}
	if err != nil || !slices.ContainsFunc(available, isSame) {
		t.Fatalf("%+v does not follow at %v: %v", step, p.Grid(), err)
	}
}

// walk checks every step of a path, and counts them by technique.
func walk(t *testing.T, puzzle sudoku.Grid, solution []sudoku.Digit, used map[logic.Technique]int) (solved bool) {
	t.Helper()
	p := logic.NewPosition(puzzle)
	p.AssumeUnique()
	path, err := p.Path(t.Context(), asPlayers)
	if err != nil && !errors.Is(err, logic.ErrStuck) {
		t.Fatalf("%v: %v", puzzle, err)
	}
	for _, step := range path {
		checkStep(t, p, step, solution)
		if err := p.Apply(step); err != nil {
			t.Fatal(err)
		}
		used[step.Technique]++
	}
	return p.IsSolved()
}

func TestNoStepIsFalseOnRandomMixtures(t *testing.T) {
	rng, used := rand.New(rand.NewPCG(16, 1)), map[logic.Technique]int{}
	for i := range testkit.Rounds(1, 6, 400) {
		puzzle, solution := sample.Mixture(t, []int{6, 9, 6, 8}[i%4], rng)
		walk(t, puzzle, solution, used)
	}
	if !testing.Short() && (used[logic.RuleChain] == 0 || used[logic.Contradiction] == 0) {
		t.Errorf("the mixtures needed only %v", used)
	}
}

func TestThePlayersTechniquesWorkAtEverySize(t *testing.T) {
	testkit.SkipIfShort(t)
	rng, used := rand.New(rand.NewPCG(16, 2)), map[logic.Technique]int{}
	for range testkit.Rounds(1, 1, 20) {
		for _, size := range []int{5, 7, 8, 10, 11, 12, 14, 16, 25} {
			layout, solution := ruletest.Solved(rng, size)
			leastGivens := size * size * map[bool]int{false: 39, true: 52}[size > 16] / 100
			walk(t, sample.Dug(t, layout, solution, leastGivens, rng), solution, used)
		}
	}
	for _, technique := range []logic.Technique{logic.Pointing, logic.NakedPair, logic.DirectHiddenPair} {
		if used[technique] == 0 {
			t.Errorf("no puzzle needed %s, only %v", technique, used)
		}
	}
}

func TestNineInTenPublishedPuzzlesAreFinished(t *testing.T) {
	testkit.SkipUnlessLong(t)
	finished, all := 0, 0
	for _, published := range steptest.Published(t) {
		all++
		if walk(t, published.Puzzle, published.Solution, map[logic.Technique]int{}) {
			finished++
		}
	}
	if all == 0 || 10*finished < 9*all {
		t.Errorf("%d of %d puzzles were finished", finished, all)
	}
}

// rectangle has the digits 1 and 2 in r1c1, r1c2 and r3c1, and 3 too in r3c2.
func rectangle(t *testing.T, fields string) *logic.Position {
	t.Helper()
	p := logic.NewPosition(testkit.Grid(t, strings.Repeat(".", 64)+" "+fields))
	p.AssumeUnique()
	for _, c := range []sudoku.Cell{0, 1, 16} {
		p.Eliminate(c, ^sudoku.DigitsOf(1, 2))
	}
	p.Eliminate(17, ^sudoku.DigitsOf(1, 2, 3))
	return p
}

func TestUniquenessIsUsedOnlyWhereNoRuleTouchesThePattern(t *testing.T) {
	for fields, allowed := range map[string]bool{
		"":                         true,
		"cage=9@r5c5r5c6":          true,
		"cage=9@r1c1r2c1":          false,
		"arrow=r3c2@r4c3r4c4":      false,
		"sandwich=9@r3c1-r3c8":     false,
		"rule=anti-king":           false,
		"rule=diagonal":            false,
		"rule=antidiagonal":        true,
		"little-killer=9@r2c1r1c2": false,
	} {
		_, err := rectangle(t, fields).Next(t.Context(), logic.Options{Techniques: []logic.Technique{logic.UniqueRectangle1}})
		if allowed != (err == nil) {
			t.Errorf("with %q: %v", fields, err)
		}
	}
}

func TestACustomPositionAndItsCopyChangeApart(t *testing.T) {
	p := logic.NewPosition(testkit.Grid(t, "................ cage=3@r1c1r1c2"))
	clone, copied := p.Clone(), *p
	p.Eliminate(5, sudoku.DigitsOf(1))
	if err := p.Place(0, 1); err != nil {
		t.Fatal(err)
	}
	for _, other := range []*logic.Position{clone, &copied} {
		if other.Candidates(5).Len() != 4 || other.Grid().Get(0) != sudoku.Blank {
			t.Errorf("the copy became %v", other.Grid())
		}
	}
	if p.Grid().Get(0) != 1 || p.Givens().Get(0) != sudoku.Blank {
		t.Errorf("got %v from %v", p.Grid(), p.Givens())
	}
}

func TestAPositionNeverHoldsABrokenRule(t *testing.T) {
	p := logic.NewPosition(testkit.Grid(t, "1............... cage=3@r1c1r1c2"))
	if err := p.Place(1, 3); err == nil || p.Grid().Get(1) != sudoku.Blank {
		t.Errorf("placing 3 gave %v and %v", err, p.Grid())
	}
	p.Eliminate(1, sudoku.DigitsOf(2, 4))
	before := p.Grid()
	_, err := p.Solve(t.Context(), logic.Options{Techniques: []logic.Technique{logic.NakedSingle}})
	if !errors.Is(err, solve.ErrNoSolution) || !p.Grid().Equal(before) {
		t.Errorf("solving gave %v and %v", err, p.Grid())
	}
}

func TestARatingIsThatOfThePathInTheScalesOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 3))
	for range testkit.Rounds(1, 6, 100) {
		layout, solution := ruletest.Solved(rng, 6, sudoku.RuleCage, sudoku.RuleThermo, sudoku.RuleWhite)
		puzzle := sample.Dug(t, layout, solution, 0, rng)
		result, rateErr := logic.Rate(t.Context(), puzzle, logic.Options{})
		p := logic.NewPosition(puzzle)
		p.AssumeUnique()
		var highest logic.Rating
		steps := 0
		for step, err := p.Next(t.Context(), logic.Options{}); err == nil; step, err = p.Next(t.Context(), logic.Options{}) {
			highest, steps = max(highest, step.Rating), steps+1
			if err := p.Apply(step); err != nil {
				t.Fatal(err)
			}
		}
		if result.ER != highest || result.Steps != steps || p.IsSolved() != (rateErr == nil) {
			t.Errorf("%v is rated %+v, %v, but took %d steps up to %v", puzzle, result, rateErr, steps, highest)
		}
	}
}

// scribbleOn overwrites the cells that a step names, as a caller who sorts them might.
func scribbleOn(step logic.Step) {
	clearConstraint := func(c sudoku.Constraint) {
		clear(c.Cells)
		clear(c.Circle)
		clear(c.Digits)
	}
	for _, c := range step.Constraints {
		clearConstraint(c)
	}
	for _, part := range step.Pattern {
		clear(part.Cells)
	}
	for _, sum := range step.Sums {
		clear(sum.Cells)
	}
	for _, chain := range step.Chains {
		for _, node := range chain.Nodes {
			if node.Constraint != nil {
				clearConstraint(*node.Constraint)
			}
		}
	}
	for _, consequence := range step.Consequences {
		scribbleOn(consequence)
	}
}

func TestChangingAStepLeavesLaterStepsAlone(t *testing.T) {
	for _, c := range sample.Variants(t) {
		var proofs [2]string
		for i := range proofs {
			step, err := c.Position.Next(t.Context(), sample.Only(logic.Technique(c.Name)))
			if err != nil {
				t.Errorf("%s: %v", c.Name, err)
			}
			text, _ := json.Marshal(step) // a step has only plain data
			proofs[i] = string(text)
			scribbleOn(step)
		}
		if proofs[0] != proofs[1] {
			t.Errorf("%s was\n%s\nand then\n%s", c.Name, proofs[0], proofs[1])
		}
	}
}

// fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestASuppositionCanBeCancelledAtAnyPoint(t *testing.T) {
	for _, c := range sample.Variants(t) {
		technique := logic.Technique(c.Name)
		if technique != logic.Contradiction && technique != logic.CaseAnalysis {
			continue
		}
		whole := &fuse{t.Context(), math.MaxInt}
		want, err := c.Position.Next(whole, sample.Only(technique))
		if err != nil {
			t.Fatal(err)
		}
		// The proof is written last, so most of the cuts come near the end.
		asked := math.MaxInt - whole.left
		for early := 1; early < asked; early *= 3 {
			if _, err := c.Position.Next(&fuse{t.Context(), asked - early}, sample.Only(technique)); !errors.Is(err, context.Canceled) {
				t.Errorf("%s, cut %d before its end, gave %v", technique, early, err)
			}
		}
		if got, err := c.Position.Next(t.Context(), sample.Only(technique)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s was %+v, and after the cuts %+v, %v", technique, want, got, err)
		}
	}
}

package players_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/steptest"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func TestEachTechniqueFindsItsSampleStep(t *testing.T) {
	testkit.SkipIfShort(t)
	untested := logic.Techniques(logic.PlayerOrder)
	for _, c := range sample.All(t) {
		technique := logic.Technique(c.Name)
		untested = slices.DeleteFunc(untested, func(other logic.Technique) bool { return other == technique })
		t.Run(c.Name+"/"+c.Detail, func(t *testing.T) {
			step, err := c.Position.Next(t.Context(), sample.Only(technique))
			if err != nil {
				t.Fatal(err)
			}
			if string(step.Form) != c.Detail || !slices.Equal(step.Eliminations, c.Eliminations) || !slices.Equal(step.Placements, c.Placements) {
				t.Errorf("got %q, removing %v and placing %v; want %v and %v", step.Form, step.Eliminations, step.Placements, c.Eliminations, c.Placements)
			}
			solution, err := solve.Solve(t.Context(), c.Position.Givens())
			if err != nil {
				t.Fatal(err)
			}
			steptest.CheckTrue(t, c.Position, step, solution.Digits())
		})
	}
	if len(untested) > 0 {
		t.Errorf("no sample for %v", untested)
	}
}

// beyondTheScale is the techniques whose finders the players' order adds or replaces.
func beyondTheScale() []logic.Technique {
	scale := logic.Techniques(logic.ScaleOrder)
	added := slices.DeleteFunc(logic.Techniques(logic.PlayerOrder), func(t logic.Technique) bool { return slices.Contains(scale, t) })
	return append(added,
		logic.NakedPair, logic.NakedTriple, logic.NakedQuad, logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad,
		logic.UniqueRectangle1, logic.UniqueRectangle2, logic.UniqueRectangle3, logic.UniqueRectangle4)
}

// The walk fills cells and thins candidates at random, so it meets far more
// patterns than a path would, and in positions that still have singles.
func TestPlayersTechniquesNeverRemoveADigitOfTheSolution(t *testing.T) {
	testkit.SkipIfShort(t)
	puzzles := testkit.Rounds(1, 20, 1500)
	all := beyondTheScale()
	// Small patterns are quick to list and some are rare, so they get more puzzles.
	small := slices.DeleteFunc(beyondTheScale(), func(t logic.Technique) bool { return t.Floor() >= 60 })
	checked := map[logic.Technique]int{}
	check := func(p *logic.Position, techniques []logic.Technique, solution sudoku.Grid) {
		steps, err := p.Steps(t.Context(), logic.Options{Order: logic.PlayerOrder, Techniques: techniques})
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range steps {
			steptest.CheckTrue(t, p, step, solution.Digits())
			checkLinks(t, p, step)
			checked[step.Technique]++
		}
	}
	for i, layout := range testkit.Layouts() {
		rng := rand.New(rand.NewPCG(8, uint64(i)))
		for n := range puzzles {
			techniques := small
			if n%20 == 0 {
				techniques = all
			}
			puzzle, solution := sample.MinimalPuzzle(t, layout, rng)
			p := logic.NewPosition(puzzle)
			for p.AssumeUnique(); !p.IsSolved(); advanceAtRandom(t, p, solution, rng) {
				check(p, techniques, solution)
			}
		}
	}
	// The samples supply the patterns that are too rare for a short walk.
	for _, c := range sample.All(t) {
		solution, err := solve.Solve(t.Context(), c.Position.Givens())
		if err != nil {
			t.Fatal(err)
		}
		check(c.Position, small, solution)
	}
	for _, technique := range all {
		if t.Logf("%s: %d steps", technique, checked[technique]); checked[technique] == 0 {
			t.Errorf("no step of %s was met", technique)
		}
	}
}

// checkLinks checks that an alternating chain is a proof as it is drawn and told.
func checkLinks(t *testing.T, p *logic.Position, step logic.Step) {
	t.Helper()
	if step.Form != logic.FormAlternating {
		return
	}
	nodes := step.Chains[0].Nodes
	for i := 1; i < len(nodes); i++ {
		if nodes[i].On != (i%2 == 1) || !isLink(p, nodes[i-1], nodes[i]) {
			t.Fatalf("link %d of a %s does not hold at %v: %+v", i, step.Technique, p.Grid(), nodes)
		}
	}
}

func isLink(p *logic.Position, from, to logic.Node) bool {
	a, b := sudoku.CellsOf(from.Cells...), sudoku.CellsOf(to.Cells...)
	if to.House == nil {
		onlyTwo := p.Candidates(a.Min()) == sudoku.DigitsOf(from.Digit, to.Digit)
		return a == b && a.Len() == 1 && from.Digit != to.Digit && (onlyTwo || !to.On)
	}
	for c := range to.House.Cells().Minus(a).Minus(b).All() {
		if to.On && p.Candidates(c).Has(to.Digit) {
			return false
		}
	}
	return from.Digit == to.Digit && a.Intersect(b).IsEmpty() && a.Union(b).Minus(to.House.Cells()).IsEmpty()
}

func advanceAtRandom(t *testing.T, p *logic.Position, solution sudoku.Grid, rng *rand.Rand) {
	layout := p.Layout()
	for c := range sudoku.Cell(layout.NumCells()) {
		switch chance := rng.IntN(12); {
		case p.Candidates(c) == 0:
		case chance == 0 || p.Candidates(c).Len() == 1 && chance < 8:
			if err := p.Place(c, solution.Get(c)); err != nil {
				t.Fatal(err)
			}
		case chance < 4:
			p.Eliminate(c, sudoku.DigitsOf(sudoku.Digit(1+rng.IntN(layout.Size()))).Without(solution.Get(c)))
		}
	}
}

func TestRectanglesNeedAPuzzleProvenUnique(t *testing.T) {
	// 5 and 7 can swap in r6c7, r6c8, r7c7 and r7c8.
	p := logic.NewPosition(testkit.Grid(t, "71.....2............4..1.6.1.8...4...7..3.2...2.1.9.....94.....3...2..1.....67893"))
	if _, err := p.Solve(t.Context(), logic.Options{Order: logic.PlayerOrder}); !errors.Is(err, logic.ErrStuck) || p.Grid().Filled().Len() != 77 {
		t.Errorf("reasoning ended at %v (%v), but just the four cells of the rectangle should stay open", p.Grid(), err)
	}
}

func TestARectangleWithACornerOnADiagonalIsNotDeadly(t *testing.T) {
	puzzle := testkit.Grid(t, "..8756.43.7..93.85354..8...6....7..9587964...9..5..467....4......5.3.7.4439..562. variant=x")
	solution, err := solve.Solve(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	p := logic.NewPosition(puzzle)
	p.AssumeUnique()
	for _, technique := range beyondTheScale() {
		for _, step := range stepsOf(t, p, technique) {
			steptest.CheckTrue(t, p, step, solution.Digits())
		}
	}
}

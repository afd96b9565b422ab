package lines_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/steptest"
	"github.com/ninefold/ninefold/sudoku"
)

// ours is the techniques of this package, which stand together in the table.
func ours() []logic.Technique {
	return steptest.TechniquesFrom(logic.KnightsMove, logic.SkylineCount)
}

// stepsOf returns every step of our techniques that a position has.
func stepsOf(t *testing.T, p *logic.Position) []logic.Step {
	t.Helper()
	steps, _ := p.Steps(t.Context(), logic.Options{Techniques: ours()}) // there may be none
	return steps
}

func mixture(rng *rand.Rand, round int) []sudoku.Rule {
	all := sudoku.Rules()
	rules := []sudoku.Rule{all[round%len(all)]}
	for range rng.IntN(4) {
		rules = append(rules, all[rng.IntN(len(all))])
	}
	return rules
}

func TestNoStepIsFalseOnRandomMixturesAndEveryTechniqueOccurs(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 1))
	unseen := slices.Clone(ours())
	for round := range testkit.Rounds(280, 280, 3000) {
		size := []int{4, 5, 6, 6, 7, 8, 9, 9, 9}[rng.IntN(9)]
		if round%40 == 39 {
			size = []int{12, 16, 25}[round/40%3]
		}
		layout, solution := ruletest.Solved(rng, size, mixture(rng, round)...)
		p := steptest.Thinned(t, rng, layout, solution)
		for range 3 {
			for _, step := range stepsOf(t, p) {
				steptest.CheckTrue(t, p, step, solution)
				unseen = slices.DeleteFunc(unseen, func(seen logic.Technique) bool { return seen == step.Technique })
				_ = p.Apply(step) // an earlier step of the list may have done its work
			}
		}
	}
	if len(unseen) > 0 {
		t.Errorf("these never occurred: %v", unseen)
	}
}

// The last resort follows the finders into positions with no solution.
func TestAPositionWithNoSolutionGivesStepsThatChangeIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 2))
	for round := range testkit.Rounds(10, 35, 2000) {
		p := logic.NewPosition(ruletest.RandomWith(rng, []int{4, 6, 6}[round%3], mixture(rng, round)...))
		for c := range sudoku.Cell(p.Layout().NumCells()) {
			p.Eliminate(c, sudoku.DigitSet(rng.Uint32()&rng.Uint32()).Without(p.Candidates(c).Min()))
		}
		for _, step := range stepsOf(t, p) {
			isAbsent := func(c logic.Candidate) bool { return !p.Candidates(c.Cell).Has(c.Digit) }
			if changes := slices.Concat(step.Eliminations, step.Placements); len(changes) == 0 || slices.ContainsFunc(changes, isAbsent) {
				t.Fatalf("an idle step in %v:\n%+v", p.Grid(), step)
			}
		}
	}
}

func TestNoStepIsFalseOnThePublishedPuzzles(t *testing.T) {
	bound := logic.Rating(testkit.Rounds(20, 40, 76))
	for _, published := range steptest.Published(t) {
		p := logic.NewPosition(published.Puzzle)
		path, _ := p.Path(t.Context(), logic.Options{Order: logic.PlayerOrder, Max: bound}) // as far as it goes
		for _, step := range path {
			steptest.CheckTrue(t, p, step, published.Solution)
		}
	}
}

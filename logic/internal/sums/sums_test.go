package sums_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/steptest"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

var rules = []sudoku.Rule{
	sudoku.RuleCage, sudoku.RuleSum, sudoku.RuleArrow, sudoku.RuleLittleKiller,
	sudoku.RuleSandwich, sudoku.RuleXSum, sudoku.RuleRegionSum, sudoku.RuleZipper,
}

func techniques() []logic.Technique {
	return steptest.TechniquesFrom(logic.CageRepeat, logic.XSumCombination)
}

// checkSteps holds every step that the techniques have in a position against a solution, and counts them.
func checkSteps(t *testing.T, p *logic.Position, solution []sudoku.Digit, counts map[logic.Technique]int) {
	t.Helper()
	for _, technique := range techniques() {
		steps, _ := p.Steps(t.Context(), logic.Options{Techniques: []logic.Technique{technique}}) // there may be none
		counts[technique] += len(steps)
		for _, step := range steps {
			steptest.CheckTrue(t, p, step, solution)
			if fault := faultOf(step, solution); fault != "" {
				t.Fatalf("%s\n%s: %+v", p.Grid(), fault, step)
			}
		}
	}
}

// faultOf checks each claim of a step's proof.
func faultOf(step logic.Step, solution []sudoku.Digit) string {
	if step.Pattern[0].Role == logic.RolePivot {
		return "" // its sums are cases, of which at most one holds
	}
	equation := 0
	for _, sum := range step.Sums {
		total, digits := 0, sudoku.DigitSet(0)
		for _, c := range sum.Cells {
			total, digits = total+int(solution[c]), digits.With(solution[c])
		}
		equation += sum.Weight * total
		isBound := step.Form == logic.FormAtMost || step.Form == logic.FormAtLeast || step.Technique == logic.CombinedSums && sum.Role == logic.RoleSet
		switch {
		case sum.Role != logic.RoleAddend && digitsum.Of(digits) != total:
			return "a group repeats a digit"
		case isBound:
		case len(sum.Totals) > 0 && !slices.Contains(sum.Totals, total):
			return "a true total is missing"
		case len(sum.Combinations) > 0 && !slices.Contains(sum.Combinations, digits):
			return "a true combination is missing"
		}
	}
	if equation != step.Total {
		return "the equation is false"
	}
	return ""
}

func TestNoStepIsFalseUnderRandomMixtures(t *testing.T) {
	sizes := []int{4, 6, 9, 7, 9, 8, 12}
	if testkit.Long() {
		sizes = append(sizes, 5, 10, 16, 25)
	}
	for seed := range testkit.Rounds(16, 40, 660) {
		rng := rand.New(rand.NewPCG(uint64(seed), 45))
		mixture := []sudoku.Rule{rules[seed%len(rules)]}
		for range rng.IntN(4) {
			mixture = append(mixture, slices.Concat(rules, rules, sudoku.Rules())[rng.IntN(2*len(rules)+len(sudoku.Rules()))])
		}
		layout, solution := ruletest.Solved(rng, sizes[seed%len(sizes)], mixture...)
		checkSteps(t, steptest.Thinned(t, rng, layout, solution), solution, map[logic.Technique]int{})
	}
}

// A random mixture has too few cages for the rule of 45.
func TestNoStepIsFalseInAKiller(t *testing.T) {
	counts := map[logic.Technique]int{}
	for seed := range uint64(testkit.Rounds(6, 6, 60)) {
		order := generate.Order{With: []generate.Kind{generate.Killer}, Size: []int{9, 9, 6}[seed%3], Level: logic.Normal, Seed: seed, Threads: 1}
		puzzle, err := generate.One(t.Context(), order)
		if err != nil {
			t.Fatal(err)
		}
		solution, err := solve.Solve(t.Context(), puzzle.Grid)
		if err != nil {
			t.Fatal(err)
		}
		rng := rand.New(rand.NewPCG(seed, 45))
		for range 2 {
			checkSteps(t, steptest.Thinned(t, rng, solution.Layout(), solution.Digits()), solution.Digits(), counts)
		}
	}
	for _, technique := range steptest.TechniquesFrom(logic.CageRepeat, logic.InnieOutieDifference) {
		if counts[technique] == 0 {
			t.Errorf("no step of %s was checked", technique)
		}
	}
}

func TestNoStepIsFalseInThePublishedPuzzles(t *testing.T) {
	testkit.SkipUnlessLong(t)
	rng := rand.New(rand.NewPCG(1, 45))
	for _, published := range steptest.Published(t) {
		puzzle, solution := published.Puzzle, published.Solution
		checkSteps(t, logic.NewPosition(puzzle), solution, map[logic.Technique]int{})
		for range 5 {
			checkSteps(t, steptest.Thinned(t, rng, puzzle.Layout(), solution), solution, map[logic.Technique]int{})
		}
	}
}

package explain_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/explain/explaintest"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Every second position has lost candidates at random, and so has no solution, like those within a contradiction.
func TestEveryStepOfALineOrADotIsExplained(t *testing.T) {
	all, rules := logic.RuleTechniques(), sudoku.Rules()
	options := logic.Options{Techniques: all[slices.Index(all, logic.KnightsMove) : slices.Index(all, logic.SkylineCount)+1]}
	rng := rand.New(rand.NewPCG(16, 3))
	for round := range testkit.Rounds(10, 2*len(rules), 1000) {
		size := []int{6, 6, 9, 4, 9, 12}[rng.IntN(6)]
		layout, solution := ruletest.Solved(rng, size, rules[round/2%len(rules)], rules[rng.IntN(len(rules))])
		puzzle := sudoku.NewGrid(layout)
		for _, c := range rng.Perm(len(solution))[:len(solution)/5] {
			_ = puzzle.Set(sudoku.Cell(c), solution[c]) // the solution breaks no rule
		}
		p := logic.NewPosition(puzzle)
		for c, kept := range solution {
			if round%2 == 1 {
				kept = p.Candidates(sudoku.Cell(c)).Min()
			}
			p.Eliminate(sudoku.Cell(c), sudoku.DigitSet(rng.Uint32()).Without(kept))
		}
		steps, _ := p.Steps(t.Context(), options) // there may be none
		for _, step := range steps {
			explaintest.Check(t, p, explain.Describe(p, step, words.English()))
		}
	}
}

func TestEachTechniqueForVariantsHasASampleThatPicksOutItsRules(t *testing.T) {
	var names []logic.Technique
	for _, c := range sample.Variants(t) {
		names = append(names, logic.Technique(c.Name))
		step, err := c.Position.Next(t.Context(), sample.Only(logic.Technique(c.Name)))
		if err != nil {
			t.Fatal(err)
		}
		lit := explain.Describe(c.Position, step, words.English()).Marks.Rules
		for _, cited := range step.Constraints {
			isCited := func(i int) bool { return slices.Equal(c.Position.Layout().Constraints()[i].Cells, cited.Cells) }
			if cited.Rule.HasCells() && !slices.ContainsFunc(lit, isCited) {
				t.Errorf("%s picks out the constraints %v, and not %v", c.Name, lit, cited)
			}
		}
	}
	if !slices.Equal(names, logic.RuleTechniques()) {
		t.Errorf("internal/testkit/sample/variants.txt has\n%v\nand package logic has\n%v", names, logic.RuleTechniques())
	}
}

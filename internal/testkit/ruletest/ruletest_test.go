package ruletest

import (
	"math/rand/v2"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryRuleHasADefinition(t *testing.T) {
	for _, rule := range sudoku.Rules() {
		if definitions[rule] == nil {
			t.Errorf("%s has no definition", rule)
		}
	}
}

func TestTheDefinitionsGiveAnotherProgramsCounts(t *testing.T) {
	nodes, finished := testkit.Rounds(200, 500, 50_000), 0
	for _, c := range Counts(t) {
		s := newSearch(c.Puzzle.Layout())
		if !s.run(c.Puzzle.Digits(), Limit, nodes) {
			continue
		}
		finished++
		if len(s.found) != c.Count {
			t.Errorf("%v has %d solutions, not %d", c.Puzzle, c.Count, len(s.found))
		}
	}
	if want := testkit.Rounds(30, 80, 250); finished < want {
		t.Errorf("only %d searches finished, not %d", finished, want)
	}
}

func TestRandomPuzzlesAreOfEveryKind(t *testing.T) {
	testkit.SkipUnlessLong(t)
	rng := rand.New(rand.NewPCG(1, 2))
	seen := map[string]int{}
	for range 1000 {
		puzzle := Random(rng)
		seen[[]string{"no solution", "one solution", "many solutions"}[Count(puzzle, 2)]]++
		if puzzle.Layout().IsJigsaw() {
			seen["jigsaw"]++
		}
		for _, c := range puzzle.Layout().Constraints() {
			seen[string(c.Rule)]++
			if len(c.Circle) > 1 {
				seen["pill"]++
			}
			if sudoku.CellsOf(c.Cells...).Len() < len(c.Cells) {
				seen["a cell twice"]++
			}
		}
	}
	kinds := []string{"no solution", "one solution", "many solutions", "jigsaw", "pill", "a cell twice"}
	for _, rule := range sudoku.Rules() {
		kinds = append(kinds, string(rule))
	}
	t.Log(seen)
	for _, kind := range kinds {
		if seen[kind] < 5 {
			t.Errorf("%s came %d times", kind, seen[kind])
		}
	}
}

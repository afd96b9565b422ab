package sudoku_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// inManual returns the matches of a pattern in docs/rules.md, of which there must be some.
func inManual(t *testing.T, pattern string) [][]string {
	t.Helper()
	text, err := os.ReadFile("../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	matches := regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1)
	if len(matches) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return matches
}

func TestTheManualHasAnExampleThatNeedsEachRule(t *testing.T) {
	lacking := sudoku.Rules()
	for _, match := range inManual(t, "(?m)^\\| `([a-z-]+)` \\|.*\\| `(.*)` \\|$") {
		rule, puzzle := sudoku.Rule(match[1]), testkit.Grid(t, match[2])
		lacking = slices.DeleteFunc(lacking, func(r sudoku.Rule) bool { return r == rule })
		solution, err := solve.Solve(t.Context(), puzzle)
		plain := testkit.Grid(t, strings.Fields(match[2])[0])
		if err != nil || !ruletest.Solves(puzzle, solution) || puzzle.Layout().Constraints()[0].Rule != rule || ruletest.Count(plain, 2) != 2 {
			t.Errorf("%v is no example of %s (%v)", puzzle, rule, err)
		}
	}
	if len(lacking) > 0 {
		t.Errorf("there is no example of %v", lacking)
	}
}

func TestTheManualShowsTrueAnswersAndMessages(t *testing.T) {
	for _, match := range inManual(t, `\$ ninefold solve '(.*)'.*\n(.*)`) {
		if solution, err := solve.Solve(t.Context(), testkit.Grid(t, match[1])); string(solution.AppendCells(nil)) != match[2] {
			t.Errorf("%s: got %v, %v", match[1], solution, err)
		}
	}
	for _, match := range inManual(t, "(?m)^\\| `([.0-9]{16} .*)` \\| `(.*)` \\|$") {
		if _, err := sudoku.Parse(match[1]); err == nil || err.Error() != match[2] {
			t.Errorf("%s: got %v", match[1], err)
		}
	}
}

package rule

import (
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

// That the primitives mean what the rules do is tested through the solvers, against package ruletest.

func TestEveryRuleHasACompiler(t *testing.T) {
	for _, rule := range sudoku.Rules() {
		if _, listed := compilers[rule]; !listed {
			t.Errorf("%s has no line in compilers", rule)
		}
	}
	if len(compilers) != len(sudoku.Rules()) {
		t.Errorf("%d compilers for %d rules", len(compilers), len(sudoku.Rules()))
	}
}

func compile(t *testing.T, fields string) *Primitives {
	t.Helper()
	layout := testkit.Layout(t, 9, fields)
	return Compile(layout)
}

func TestAPillIsADecimalNumber(t *testing.T) {
	want := []Term{{9, 1}, {10, 1}, {1, -1}, {0, -10}}
	if sums := compile(t, "arrow=r1c1r1c2@r2c1r2c2").Sums; len(sums) != 1 || !slices.Equal(sums[0].Terms, want) || sums[0].Total != 0 {
		t.Errorf("got %v, want the terms %v", sums, want)
	}
}

func TestACellPairedWithItselfIsLimitedAlone(t *testing.T) {
	p := compile(t, "whisper=1@r1c1r1c1")
	if len(p.Pairs) != 0 || p.Allowed[0] != 0 {
		t.Errorf("got %d pairs, and %v for the cell", len(p.Pairs), p.Allowed[0])
	}
}

func TestADotExcusesOnlyItsOwnEdge(t *testing.T) {
	const edges = 2 * 9 * 8
	if got := len(compile(t, "rule=non-consecutive white=r1c2r1c1").Pairs); got != edges {
		t.Errorf("got %d pairs, want the dot's and one for each of the other %d edges", got, edges-1)
	}
}

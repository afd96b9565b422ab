package sudoku_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryVariantConstantHasALineInTheTable(t *testing.T) {
	listed := []string{string(sudoku.VariantCustom)}
	for _, v := range sudoku.Variants() {
		listed = append(listed, string(v))
	}
	slices.Sort(listed)
	if declared := testkit.Constants(t, ".", "Variant"); !slices.Equal(listed, declared) {
		t.Errorf("the table has %q, and the constants are %q", listed, declared)
	}
}

func TestEveryVariantHasALayoutAtEachOfItsSizes(t *testing.T) {
	for _, v := range sudoku.Variants() {
		if len(v.Sizes()) == 0 {
			t.Errorf("%s has no size", v)
		}
		for _, size := range v.Sizes() {
			line := strings.Repeat(".", size*size) + " variant=" + strings.ToUpper(string(v))
			if v == sudoku.VariantJigsaw {
				line += " regions=" + strings.Repeat("abcdefghi"[:size], size)
			}
			g := testkit.Grid(t, line)
			if l := g.Layout(); l.Variant() != v || l.Size() != size || !testkit.Grid(t, g.String()).Equal(g) {
				t.Errorf("%s is read as %v, and written as %v", line, l, g)
			}
		}
		// The tests of every engine run on these layouts.
		if !slices.ContainsFunc(testkit.Layouts(), func(l *sudoku.Layout) bool { return l.Variant() == v }) {
			t.Errorf("testkit.Layouts has no %s layout", v)
		}
	}
}

func TestAnUnknownVariantIsRefusedWithTheChoices(t *testing.T) {
	const want = `unknown variant "killer": use classic, x, windoku or jigsaw`
	if _, err := sudoku.ParseVariant("killer"); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	if sizes := sudoku.Variant("killer").Sizes(); sizes != nil {
		t.Errorf("it comes in sizes %v", sizes)
	}
}

package view

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

func layoutOf(t *testing.T, size int, fields string) Layout {
	t.Helper()
	l := testkit.Layout(t, size, fields)
	return LayoutOf(l, words.English())
}

func TestALayoutCarriesItsRulesInShapesAndWords(t *testing.T) {
	l := layoutOf(t, 9, "variant=x rule=anti-king cage=3@r2c2r2c1 only=12@r9c9 sandwich=0@r5c1-r5c9")
	var drawn []int
	for _, shape := range l.Marks.Drawing.Shapes {
		drawn = append(drawn, shape.Constraint)
	}
	slices.Sort(drawn)
	expect.Equal(t, "the constraints drawn, without the diagonals", slices.Compact(drawn), []int{3, 4, 5})
	expect.Equal(t, "labelled cells", l.Marks.Labelled, []int{9, 80})
	expect.Equal(t, "spoken at r2c1", l.Marks.Spoken[9], []string{"3 cage with row 2, column 2"})
	for _, s := range l.Statements[1:] {
		expect.Equal(t, s.Name+" has a sample", s.Sample != nil, s.Rule != sudoku.RuleAntiKing)
	}
}

func TestANamedVariantHasNoMarks(t *testing.T) {
	for _, fields := range []string{"", "variant=x", "variant=windoku"} {
		if marks := layoutOf(t, 9, fields).Marks; marks != nil {
			t.Errorf("%q has the marks %v", fields, marks)
		}
	}
}

func TestALayoutOffersTheSymbolsThatItsSizeAndRulesAllow(t *testing.T) {
	for _, test := range []struct {
		size   int
		fields string
		want   []draw.Symbols
	}{
		{4, "", []draw.Symbols{draw.Letters, draw.Shapes}},
		{9, "thermo=r1c1r1c2", nil},
		{16, "", []draw.Symbols{draw.Digits, draw.Letters}},
		{16, "cage=3@r1c1r1c2", []draw.Symbols{draw.Digits}},
	} {
		expect.Equal(t, test.fields, slices.Sorted(maps.Keys(layoutOf(t, test.size, test.fields).Alphabets)), test.want)
	}
	shapes := layoutOf(t, 4, "only=14@r1c1").Alphabets[draw.Shapes]
	expect.Equal(t, "a list of shapes", shapes.Marks.Spoken[0], []string{"only circle or star"})
	expect.Equal(t, "the rule", shapes.Statements[0].Text, "Fill the grid so that every row, column and box holds each of the four shapes once.")
	only := shapes.Statements[1]
	expect.Equal(t, "another rule", only.Text, "A cell with a list of small shapes holds one of them.")
	isText := func(s draw.Shape) bool { return s.Kind == draw.KindText }
	expect.Equal(t, "whether its sample has numbers", slices.ContainsFunc(only.Sample.Shapes, isText), false)
}

func TestThePageHasAColourForEveryInkOfARule(t *testing.T) {
	styles, err := os.ReadFile("../../web/src/styles/rule-shapes.css")
	expect.NoError(t, err)
	for _, rule := range sudoku.Rules() {
		for _, shape := range draw.Sample(rule, draw.Options{}).Shapes {
			for _, ink := range []draw.Ink{shape.Fill, shape.Stroke} {
				if ink != "" && !strings.Contains(string(styles), "--ink-"+string(ink)+":") {
					t.Errorf("rule-shapes.css lacks --ink-%s, for %s", ink, rule)
				}
			}
		}
	}
}

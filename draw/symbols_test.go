package draw

import (
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestSymbolsKeepTheirNames(t *testing.T) {
	for symbols, want := range map[Symbols]string{
		"":      "1 2 3 4 5 6 7 8 9 10 25",
		Digits:  "1 2 3 4 5 6 7 8 9 A P",
		Letters: "A B C D E F G H I J Y",
		Shapes:  "circle square triangle star heart moon diamond cross cloud 10 25",
	} {
		var got []string
		for _, d := range []sudoku.Digit{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25} {
			got = append(got, symbols.Text(d))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v", symbols, got)
		}
	}
	if got := Letters.Text(27) + " " + Digits.Text(200); got != "27 200" {
		t.Errorf("digits of no grid are %q", got)
	}
	if err := Shapes.Check(nil); err != nil {
		t.Error(err)
	}
	if s, err := ParseSymbols("SHAPES"); s != Shapes || err != nil {
		t.Errorf("got %q, %v", s, err)
	}
}

func TestEachShapeIsAClosedOutlineWithinItsCell(t *testing.T) {
	for d := range sudoku.Classic().Digits().All() {
		shape := Shapes.Shape(d, Point{0.5, 0.5}, defaultDigitSize)
		if shape.Path != Shapes.Outline(d) || !strings.HasSuffix(string(shape.Path), "Z") {
			t.Errorf("the %s is %+v", Shapes.Text(d), shape)
		}
		wantWellFormed(t, Drawing{Width: 1, Height: 1, Shapes: []Shape{shape}})
	}
}

func TestSymbolsAreRefusedWhereTheyMakeNoSense(t *testing.T) {
	for _, c := range []struct {
		symbols      Symbols
		size         int
		fields, want string
	}{
		{Shapes, 9, "variant=x rule=anti-knight palindrome=r1c1r2c4 cage=r1c1r1c2", ""},
		{Letters, 25, "", ""},
		{Digits, 16, "cage=3@r1c1r1c2", ""},
		{Shapes, 10, "", "there are 9 shapes, and a 10x10 grid needs 10"},
		{Letters, 9, "cage=3@r1c1r1c2", "the rule cage needs numbers, so it cannot be shown with letters"},
		{Shapes, 6, "rule=non-consecutive", "the rule non-consecutive needs numbers, so it cannot be shown with shapes"},
		{"runes", 9, "", `unknown symbols "runes": use numbers, digits, letters or shapes`},
	} {
		got := ""
		if err := c.symbols.Check(testkit.Layout(t, c.size, c.fields)); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

package terminal

import (
	"strings"
	"testing"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestADrawnGridReadsBackOrIsRefused(t *testing.T) {
	for _, layout := range testkit.Layouts() {
		g := sudoku.NewGrid(layout)
		if err := g.Set(1, 2); err != nil {
			t.Fatal(err)
		}
		text := DrawGrid(g, g, false)
		if strings.Contains(text, "\x1b") {
			t.Fatalf("without colour got %q", text)
		}
		// A drawing's walls are not read as regions, so a jigsaw must not pass for classic.
		back := format.Parse(text, format.Options{})[0]
		if isJigsaw := layout.Variant() == sudoku.VariantJigsaw; isJigsaw != (back.Err != nil) || !isJigsaw && back.Givens.Get(1) != 2 {
			t.Errorf("%v\n%s reads as %v, %v", layout, text, back.Givens, back.Err)
		}
	}
}

func TestADrawingShowsLargeDigitsAndEveryRule(t *testing.T) {
	for line, want := range map[string]string{
		"1AG" + strings.Repeat(".", 253):                                     "│ 1 A G · │",
		"12" + strings.Repeat(".", 79) + " rule=anti-knight cage=3@r1c1r1c2": "┘\nvariant=custom rule=anti-knight cage=3@r1c1r1c2\n",
	} {
		g := testkit.Grid(t, line)
		if text := DrawGrid(g, g, false); !strings.Contains(text, want) {
			t.Errorf("%s lacks %q", text, want)
		}
	}
}

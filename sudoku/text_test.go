package sudoku_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestALineReadsBackAsTheSameGrid(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, layout := range testkit.Layouts() {
		for _, g := range testkit.Mixed(layout, 12, rng) {
			var back sudoku.Grid
			text, err := json.Marshal(g)
			if err == nil {
				err = json.Unmarshal(text, &back)
			}
			zeros := testkit.Grid(t, strings.ReplaceAll(g.String(), ".", "0"))
			if err != nil || !back.Equal(g) || !zeros.Equal(g) || g.IsFull() == strings.Contains(g.String(), ".") {
				t.Fatalf("%v came back as %v and %v, %v", g, back, zeros, err)
			}
		}
	}
}

func TestABadLineIsRefusedWithItsCause(t *testing.T) {
	empty, small := strings.Repeat(".", 81), strings.Repeat(".", 16)
	for line, want := range map[string]string{
		"":                         "empty",
		empty[1:]:                  "has 80 cells",
		empty[1:] + "é":            "'é' at r9c9",
		"5" + small[1:]:            "5 at r1c1 is too high",
		"77" + empty[2:]:           "two 7s in row 1",
		empty + " variant=killer":  `unknown variant "killer"`,
		empty + " rating=3":        "unknown field",
		small + " variant=windoku": "needs a 9x9 grid",
		empty + " variant=jigsaw":  "needs its regions",

		empty + " regions=1112312233423444": "16 labels, not 81",
		small + " regions=1112312233423441": "region 1 has 5 cells, not 4",
		small + " regions=111231223342344?": "'?' at r4c4",
	} {
		if _, err := sudoku.Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", line, err, want)
		}
	}
}

func TestEveryByteIsJudgedInEveryCell(t *testing.T) {
	for c := range 81 {
		for char := range 256 {
			text := []byte(strings.Repeat(".", 81))
			text[c] = byte(char)
			want := sudoku.Digit(max(strings.IndexByte("0123456789", byte(char)), 0))
			g, err := sudoku.ParseCells(nil, text)
			if (err == nil) != (strings.IndexByte(".0123456789", byte(char)) >= 0) || g.Get(sudoku.Cell(c)) != want {
				t.Fatalf("byte %d in cell %d: %v, %v", char, c, g, err)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("12...4.....1..43 variant=jigsaw regions=aabbaabbccddccdd")
	f.Add(strings.Repeat("1........", 9))
	f.Add("1.3..4.22.4..3.1 rule=no-xv cage=3@r1c1-r1c2 arrow=r1c1r2c2@r3c3 quad=12@r1c1r1c2r2c1r2c2 x-sum=1@r1c1-r1c4")
	f.Fuzz(func(t *testing.T, line string) {
		if g, err := sudoku.Parse(line); err == nil && (clashes(g.Layout(), g.Digits()) || !testkit.Grid(t, g.String()).Equal(g)) {
			t.Errorf("%q was read as %v", line, g)
		}
	})
}

func BenchmarkParseCells(b *testing.B) {
	text := []byte("37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7")
	for b.Loop() {
		if _, err := sudoku.ParseCells(nil, text); err != nil {
			b.Fatal(err)
		}
	}
}

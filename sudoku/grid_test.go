package sudoku_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

// clashes applies the rule to a plain list of digits.
func clashes(layout *sudoku.Layout, digits []sudoku.Digit) bool {
	for _, house := range layout.Houses() {
		seen := map[sudoku.Digit]bool{}
		for c := range house.Cells().All() {
			if digits[c] != sudoku.Blank && seen[digits[c]] {
				return true
			}
			seen[digits[c]] = true
		}
	}
	return false
}

func TestAGridAcceptsExactlyTheDigitsThatDoNotClash(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, layout := range testkit.Layouts() {
		g := sudoku.NewGrid(layout)
		for range 1500 {
			c, d := sudoku.Cell(rng.IntN(layout.NumCells())), sudoku.Digit(rng.IntN(layout.Size()+1))
			before, digits := g, g.Digits()
			digits[c] = d
			legal := !clashes(layout, digits)
			text := g.AppendCells(nil)
			text[c] = '0' + byte(d)
			_, fromDigits := sudoku.FromDigits(layout, digits)
			parsed, fromText := sudoku.ParseCells(layout, text)
			candidate := legal && d != sudoku.Blank && g.Get(c) == sudoku.Blank
			if g.Legal(c, d) != legal || (fromDigits == nil) != legal || (fromText == nil) != legal || g.Candidates(c).Has(d) != candidate {
				t.Fatalf("%v: %d in cell %d should be legal: %t", g, d, c, legal)
			}
			if err := g.Set(c, d); legal && (err != nil || g.Get(c) != d || !g.Equal(parsed)) || !legal && (!errors.As(err, new(*sudoku.ClashError)) || !g.Equal(before)) {
				t.Fatalf("%v: setting %d in cell %d gave %v, %v", before, d, c, g, err)
			}
		}
	}
}

func TestAClashNamesBothCellsAndTheHouse(t *testing.T) {
	for _, c := range []struct {
		layout        *sudoku.Layout
		first, second sudoku.Cell
		want          string
	}{
		{sudoku.Classic(), 56, 2, "two 5s in column 3, at r1c3 and r7c3"},
		{sudoku.Classic(), 0, 1, "two 5s in row 1, at r1c1 and r1c2"},
		{sudoku.Classic(), 30, 40, "two 5s in box 5, at r4c4 and r5c5"},
		{sudoku.X(), 8, 72, "two 5s in diagonal 2, at r1c9 and r9c1"},
		{sudoku.Windoku(), 10, 30, "two 5s in window 1, at r2c2 and r4c4"},
	} {
		g := sudoku.NewGrid(c.layout)
		err := errors.Join(g.Set(c.first, 5), g.Set(c.first, 5), g.Set(c.second, 5))
		clash, ok := errors.AsType[*sudoku.ClashError](err)
		if !ok || err.Error() != c.want || clash.Cell != c.second || clash.Peer != c.first {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func says(err error, cause string) bool { return err != nil && strings.Contains(err.Error(), cause) }

func TestCellsAndDigitsOutOfRangeAreRefused(t *testing.T) {
	g := testkit.Grid(t, "................")
	for _, c := range []sudoku.Cell{-1, 16, 81, 1 << 20} {
		if !says(g.Set(c, 1), "outside a 4x4 grid") || g.Legal(c, 1) || g.Get(c) != sudoku.Blank || g.Candidates(c) != 0 || g.Layout().HousesOf(c) != nil {
			t.Errorf("cell %d was accepted", c)
		}
	}
	for _, d := range []sudoku.Digit{5, 33, 255} {
		digits := g.Digits()
		digits[3] = d
		if _, err := sudoku.FromDigits(g.Layout(), digits); !says(err, "at r1c4 is too high") || !says(g.Set(0, d), "at r1c1 is too high") || g.Legal(0, d) {
			t.Errorf("digit %d was accepted", d)
		}
	}
}

func TestAGridIsAValue(t *testing.T) {
	var original sudoku.Grid
	if !original.Equal(sudoku.NewGrid(sudoku.Classic())) || original.Equal(sudoku.NewGrid(sudoku.X())) {
		t.Error("the zero grid is not the empty classic one")
	}
	changed := original
	if err := changed.Set(80, 9); err != nil || changed.Equal(original) || changed.Filled() != sudoku.CellsOf(80) {
		t.Errorf("the copy is %v, the original %v, %v", changed, original, err)
	}
	if changed.Clear(); !changed.Equal(original) {
		t.Errorf("cleared to %v", changed)
	}
}

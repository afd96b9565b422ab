package sudoku_test

import (
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestHousesAndPeers(t *testing.T) {
	want := map[string]struct{ houses, centrePeers int }{
		"classic 9x9": {27, 20}, "x 9x9": {29, 32}, "windoku 9x9": {31, 20},
		"jigsaw 9x9": {27, 22}, "classic 6x6": {18, 12}, "classic 4x4": {12, 7},
	}
	for _, l := range testkit.Layouts() {
		centre := l.At(l.Size()/2, l.Size()/2)
		if w := want[l.String()]; len(l.Houses()) != w.houses || l.Peers(centre).Len() != w.centrePeers {
			t.Errorf("%v has %d houses, and its centre %d peers", l, len(l.Houses()), l.Peers(centre).Len())
		}
		for _, house := range l.Houses() {
			if house.Cells().Len() != l.Size() || !slices.Contains(l.HousesOf(house.Cells().Min()), house) {
				t.Errorf("%v: %v is wrong", l, house)
			}
		}
	}
}

func TestASixBySixBoxIsTwoRowsHigh(t *testing.T) {
	l, err := sudoku.Standard("", 6)
	if err != nil || l.Regions() != "111222111222333444333444555666555666" {
		t.Errorf("got %v, %v", l, err)
	}
}

func TestJigsawsAreEqualWhateverTheirLabels(t *testing.T) {
	a, errA := sudoku.Jigsaw("aaabcabbccdbcddd")
	b, errB := sudoku.Jigsaw("4443243322132111")
	if errA != nil || errB != nil || !a.Equal(b) || a.Regions() != "1112312233423444" || a.Equal(sudoku.Classic()) {
		t.Errorf("got %v (%v) and %v (%v)", a, errA, b, errB)
	}
}

func TestSets(t *testing.T) {
	cells := sudoku.CellsOf(80, 0, 63, 64, -1, 700)
	if got := slices.Collect(cells.All()); !slices.Equal(got, []sudoku.Cell{0, 63, 64, 80}) || cells.Has(-1) || cells.Has(1) {
		t.Errorf("cells %v", got)
	}
	if rest := cells.Without(0).Minus(sudoku.CellsOf(63)); rest.Min() != 64 || rest.Intersect(cells).Len() != 2 {
		t.Errorf("left %v", slices.Collect(rest.All()))
	}
	digits := sudoku.DigitsOf(9, sudoku.Blank, 1, 5)
	if digits.String() != "{1,5,9}" || digits.Has(sudoku.Blank) || digits.Without(1).Min() != 5 || digits.Len() != 3 {
		t.Errorf("digits %v", digits)
	}
}

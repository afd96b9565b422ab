package sudoku_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestEachSizeHasItsBoxes(t *testing.T) {
	heights := map[int]int{4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 14: 2, 15: 3, 16: 4, 25: 5}
	for size := -1; size < 40; size++ {
		l, err := sudoku.NewLayout(size, "")
		if (err == nil) != (heights[size] != 0) {
			t.Fatalf("size %d: got %v", size, err)
		}
		if err != nil {
			continue
		}
		lastOfFirstBox := slices.Max(slices.Collect(l.Houses()[0].Cells().All()))
		if lastOfFirstBox != l.At(heights[size]-1, size/heights[size]-1) || l.IsJigsaw() {
			t.Errorf("the first box of %v ends at %s", l, l.CellName(lastOfFirstBox))
		}
		if named := slices.Contains(sudoku.VariantClassic.Sizes(), size); named == (l.Variant() == sudoku.VariantCustom) {
			t.Errorf("size %d is %s", size, l.Variant())
		}
	}
}

func TestRulesThatAreHousesAreListedAsHouses(t *testing.T) {
	l := testkit.Grid(t, blanks(16)+" variant=x rule=windoku rule=disjoint").Layout()
	var names []string
	for _, house := range l.HousesOf(l.At(14, 14)) {
		names = append(names, house.String())
	}
	const want = "box 16, row 15, column 15, diagonal 1, window 9, group 11"
	if got := strings.Join(names, ", "); got != want || len(l.Houses()) != 48+2+9+16 {
		t.Errorf("got %s, of %d houses", got, len(l.Houses()))
	}
}

func TestALargeGridIsAValueToo(t *testing.T) {
	empty := testkit.Grid(t, blanks(25))
	g := empty
	for _, c := range []sudoku.Cell{624, 81} {
		if err := g.Set(c, 25); err != nil {
			t.Fatal(err)
		}
	}
	if g == empty || g.Equal(empty) || g.Filled() != sudoku.CellsOf(81, 624) || g != testkit.Grid(t, strings.ToLower(g.String())) {
		t.Errorf("got %v", g)
	}
	if err := g.Set(24, 25); err == nil || err.Error() != "two 25s in column 25, at r1c25 and r25c25" {
		t.Errorf("got %v", err)
	}
	cleared, erased := g, g
	cleared.Clear()
	if erased.Set(624, sudoku.Blank) != nil || erased.Set(81, sudoku.Blank) != nil || erased != empty || cleared != empty || g.Get(624) != 25 {
		t.Errorf("erased to %v, and cleared to %v", erased, cleared)
	}
}

func TestTheLargestValuesSurviveJSON(t *testing.T) {
	type all struct {
		Grid   sudoku.Grid
		House  sudoku.House
		Digits sudoku.DigitSet
	}
	g := testkit.Grid(t, blanks(25)[1:]+"P cage=49@r25c24r25c25")
	sent := all{g, g.Layout().HousesOf(624)[0], g.Layout().Digits()}
	var received all
	data, err := json.Marshal(sent)
	if err == nil {
		err = json.Unmarshal(data, &received)
	}
	if err != nil || !received.Grid.Equal(g) || received.House != sent.House || received.Digits != sent.Digits {
		t.Errorf("got %v, %v", received, err)
	}
	if err := json.Unmarshal([]byte(`{"cells":[625]}`), new(sudoku.House)); !says(err, "625 is not a cell") {
		t.Errorf("got %v", err)
	}
}

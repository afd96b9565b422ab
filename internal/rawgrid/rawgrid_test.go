package rawgrid

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestCellsAreTheGridsOwn(t *testing.T) {
	g := sudoku.NewGrid(sudoku.X())
	if err := g.Set(80, 7); err != nil {
		t.Fatal(err)
	}
	cells := Of(&g)
	cells[1] = 3
	if want := (Cells{1: 3, 80: 7}); *cells != want || g.Get(1) != 3 || LayoutOf(&g) != sudoku.X() || LayoutOf(new(sudoku.Grid)) != sudoku.Classic() {
		t.Errorf("cells %v, grid %v", *cells, g)
	}
}

func TestTheTablesAreThoseOfEveryLayout(t *testing.T) {
	var g Geometry
	for _, layout := range testkit.Layouts() {
		g.Load(layout)
		if g.AllCells.Len() != layout.NumCells() || g.AllHouses.Len() != len(layout.Houses()) {
			t.Errorf("%v: %d cells and %d houses", layout, g.AllCells.Len(), g.AllHouses.Len())
		}
		for c := range g.AllCells.All() {
			if g.Peers[c] != Pack(layout.Peers(c)) || g.HouseMask[c].Len() != len(layout.HousesOf(c)) {
				t.Errorf("%v: the peers or houses of %s are wrong", layout, layout.CellName(c))
			}
		}
	}
}

func TestALayoutThatDoesNotFitPanics(t *testing.T) {
	houses := sudoku.Classic().Houses()
	for cause, fill := range map[string]func(*Geometry){
		"16 digits":            func(g *Geometry) { g.fill(16, houses) },
		"54 houses":            func(g *Geometry) { g.fill(9, slices.Repeat(houses, 2)) },
		"6 houses on one cell": func(g *Geometry) { g.fill(9, slices.Repeat(houses[:1], 6)) },
	} {
		t.Run(cause, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, cause) {
					t.Errorf("the panic is %q", got)
				}
			}()
			fill(new(Geometry))
		})
	}
}

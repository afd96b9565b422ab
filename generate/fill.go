package generate

import (
	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// A partialGrid is a grid on its way to being full.
type partialGrid struct {
	// places has, for each digit, the cells that hold it or still may. Once no
	// cell is open, that is the solution.
	places solution
	open   rawgrid.CellSet
}

// A filler completes grids at random. It gives up after a set number of guesses,
// since a new start is far cheaper than the way out of a bad one, and a random
// jigsaw may have no solution at all. It serves the named variants, whose cells fit a
// small set; package fullgrid has the filler for any size and rule.
type filler struct {
	*geometry
	random  *random.Source
	guesses int
	// useHiddenSingles adds hidden singles, which pay only where dead ends are common.
	useHiddenSingles bool
}

// blank returns an empty grid, in which every digit may go anywhere.
func (r *geometry) blank() partialGrid {
	f := partialGrid{open: r.AllCells}
	for d := range r.Size {
		f.places[d] = r.AllCells
	}
	return f
}

// place puts the digit with index d in an open cell.
func (r *geometry) place(f *partialGrid, c sudoku.Cell, d int) {
	cell := r.Only[c]
	for other := range f.places {
		f.places[other] = f.places[other].Minus(cell)
	}
	f.places[d] = f.places[d].Minus(r.Peers[c]).Union(cell)
	f.open = f.open.Minus(cell)
}

// usualGuesses is several times what filling a 9x9 grid takes when it goes well.
const usualGuesses = 200

// fill returns a random completion of start, if it finds one within the limit on guesses.
func (r *geometry) fill(source *random.Source, start partialGrid, guesses int) (solution, bool) {
	f := filler{geometry: r, random: source, guesses: guesses, useHiddenSingles: r.Layout.Variant() != sudoku.VariantClassic}
	ok := f.complete(&start)
	return start.places, ok
}

func (f *filler) complete(g *partialGrid) bool {
	bivalue, ok := f.propagate(g)
	if !ok || g.open.IsEmpty() {
		return ok
	}
	c := g.open.Min()
	if !bivalue.IsEmpty() {
		c = bivalue.Min()
	}
	var digits [rawgrid.MaxSize]int
	left := 0
	for d, places := range &g.places {
		digits[left] = d
		if places.Has(c) {
			left++
		}
	}
	for before := *g; left > 0 && f.guesses > 0; *g = before {
		i := f.random.Below(left)
		f.place(g, c, digits[i])
		f.guesses--
		if f.complete(g) {
			return true
		}
		left--
		digits[i] = digits[left]
	}
	return false
}

// propagate places singles until there is none. It returns the cells with two
// candidates, or false at a dead end.
func (f *filler) propagate(g *partialGrid) (bivalue rawgrid.CellSet, ok bool) {
	for {
		var one, two, three rawgrid.CellSet // cells with at least that many candidates
		for _, places := range &g.places {
			three = three.Union(two.Intersect(places))
			two = two.Union(one.Intersect(places))
			one = one.Union(places)
		}
		open := g.open
		if !open.Minus(one).IsEmpty() {
			return bivalue, false
		}
		if singles := open.Minus(two); !singles.IsEmpty() {
			f.placeNakedSingles(g, singles)
		} else if f.useHiddenSingles && !f.placeHiddenSingles(g) {
			return bivalue, false
		}
		if g.open == open {
			return two.Minus(three), true
		}
	}
}

func (f *filler) placeNakedSingles(g *partialGrid, singles rawgrid.CellSet) {
	for d := range g.places {
		for c := range singles.Intersect(g.places[d]).All() {
			if g.places[d].Has(c) {
				f.place(g, c, d)
			}
		}
	}
}

// placeHiddenSingles returns false if a digit has no place in some house.
func (f *filler) placeHiddenSingles(g *partialGrid) bool {
	for d := range f.Size {
		for _, house := range f.HouseCells[:f.AllHouses.Len()] {
			places := house.Intersect(g.places[d])
			if places.IsEmpty() {
				return false
			}
			if places.Len() == 1 && g.open.Has(places.Min()) {
				f.place(g, places.Min(), d)
			}
		}
	}
	return true
}

package cover

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// state is a node of the search. Digits count from 0 here.
type state struct {
	open rawgrid.CellSet
	// places holds each digit's candidate cells. Only its open cells count, so
	// filling a cell need not touch the other digits.
	places [rawgrid.MaxSize]rawgrid.CellSet
	// lacking has a bit for each house that the digit is still to be placed in.
	lacking [rawgrid.MaxSize]rawgrid.Mask
	// scanned is each digit's places when its houses were last searched for
	// hidden singles; an unchanged digit is skipped.
	scanned [rawgrid.MaxSize]rawgrid.CellSet
}

func (s *Solver) place(st *state, c sudoku.Cell, d int) {
	st.open = st.open.Minus(s.Only[c])
	st.places[d] = st.places[d].Minus(s.Peers[c])
	st.lacking[d] &^= s.HouseMask[c]
	s.digits[c] = uint8(d + 1)
}

// propagate places singles until none is left. At a contradiction it adds to
// the weight of the constraint that failed, and returns false.
func (s *Solver) propagate(st *state) bool {
	for !st.open.IsEmpty() {
		before := st.open
		s.narrowed = false
		if !s.nakedSingles(st) || st.open == before && !s.hiddenSingles(st) {
			return false
		}
		if st.open == before && !s.narrowed {
			break
		}
	}
	return true
}

func (s *Solver) nakedSingles(st *state) bool {
	var once, twice rawgrid.CellSet
	for _, places := range st.places[:s.Size] {
		twice = twice.Union(once.Intersect(places))
		once = once.Union(places)
	}
	if noCandidate := st.open.Minus(once); !noCandidate.IsEmpty() {
		s.weights.cell[noCandidate.Min()]++
		return false
	}
	singles := st.open.Minus(twice)
	for d := 0; d < s.Size && !singles.IsEmpty(); d++ {
		mine := singles.Intersect(st.places[d])
		singles = singles.Minus(mine)
		// Ranging over All would cost this, the hottest loop, a fifth more.
		for ; !mine.IsEmpty(); mine = mine.WithoutMin() {
			c := mine.Min()
			if !st.places[d].Overlaps(s.Only[c]) {
				s.weights.cell[c]++
				return false
			}
			s.place(st, c, d)
		}
	}
	return true
}

// hiddenSingles also finds locked candidates, if the search asks for those.
func (s *Solver) hiddenSingles(st *state) bool {
	for d := range s.Size {
		places := st.places[d].Intersect(st.open)
		if places == st.scanned[d] && !places.IsEmpty() {
			continue
		}
		lost := st.scanned[d].Minus(places)
		st.scanned[d] = places
		for rest := st.lacking[d]; rest != 0; rest &= rest - 1 {
			h := rest.Min() % rawgrid.MaxHouses
			here := places.Intersect(s.HouseCells[h])
			if here.HasSeveral() {
				if s.locking && lost.Overlaps(s.HouseCells[h]) && here.Len() <= mostLockedPlaces {
					places = s.lock(st, d, places, here)
				}
				continue
			}
			if !st.lacking[d].Has(h) {
				continue
			}
			if here.IsEmpty() {
				s.weights.house[d][h]++
				return false
			}
			s.place(st, here.Min(), d)
			places = st.places[d].Intersect(st.open)
		}
	}
	return true
}

// mostLockedPlaces bounds the search for locked candidates. Few cells see more
// places than that in one house.
const mostLockedPlaces = 3

// lock takes a digit from the cells that see all its places in a house, and
// returns the places that are left.
func (s *Solver) lock(st *state, d int, places, inHouse rawgrid.CellSet) rawgrid.CellSet {
	seeing := places.Minus(inHouse)
	for ; !inHouse.IsEmpty() && !seeing.IsEmpty(); inHouse = inHouse.WithoutMin() {
		seeing = seeing.Intersect(s.Peers[inHouse.Min()])
	}
	if !seeing.IsEmpty() {
		st.places[d], s.narrowed = st.places[d].Minus(seeing), true
	}
	return places.Minus(seeing)
}

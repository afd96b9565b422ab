package cover

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// weights counts the failures of each constraint: that a cell needs a digit,
// and that a house needs each digit.
type weights struct {
	cell  [rawgrid.MaxCells]uint32
	house [rawgrid.MaxSize][rawgrid.MaxHouses]uint32
}

// choose returns the candidate to branch on.
func (s *Solver) choose(st *state) (c sudoku.Cell, d int) {
	if s.inOrder {
		return s.firstCandidate(st)
	}
	if !s.restarted {
		if c, ok := s.bestBivalueCell(st); ok {
			return c, s.lowestDigit(st, c)
		}
	}
	return s.chooseByDomWdeg(st)
}

// bestBivalueCell returns the two-candidate cell with most open peers.
func (s *Solver) bestBivalueCell(st *state) (best sudoku.Cell, ok bool) {
	var once, twice, thrice rawgrid.CellSet
	for _, places := range st.places[:s.Size] {
		thrice = thrice.Union(twice.Intersect(places))
		twice = twice.Union(once.Intersect(places))
		once = once.Union(places)
	}
	most := -1
	for c := range st.open.Minus(thrice).All() {
		if peers := s.Peers[c].Intersect(st.open).Len(); peers > most {
			best, most = c, peers
		}
	}
	return best, most >= 0
}

// chooseByDomWdeg returns the first candidate of the constraint with the lowest
// ratio of choices to failures, which is the dom/wdeg heuristic. That steers the
// search to the few cells that make a sparse grid impossible, wherever they are.
func (s *Solver) chooseByDomWdeg(st *state) (c sudoku.Cell, d int) {
	var choices [rawgrid.MaxCells]uint8
	bestChoices, bestWeight := uint64(1), uint64(0)
	better := func(choices int, failures uint32) bool {
		weight := uint64(failures) + 1
		if uint64(choices)*bestWeight >= bestChoices*weight {
			return false
		}
		bestChoices, bestWeight = uint64(choices), weight
		return true
	}
	for digit := range s.Size {
		places := st.places[digit].Intersect(st.open)
		for h := range st.lacking[digit].All() {
			if here := places.Intersect(s.HouseCells[h]); better(here.Len(), s.weights.house[digit][h]) {
				c, d = here.Min(), digit
			}
		}
		for cell := range places.All() {
			choices[cell]++
		}
	}
	for cell := range st.open.All() {
		if better(int(choices[cell]), s.weights.cell[cell]) {
			c, d = cell, s.lowestDigit(st, cell)
		}
	}
	return c, d
}

func (s *Solver) lowestDigit(st *state, c sudoku.Cell) (d int) {
	for !st.places[d].Overlaps(s.Only[c]) {
		d++
	}
	return d
}

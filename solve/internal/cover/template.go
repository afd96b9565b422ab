package cover

import "github.com/ninefold/ninefold/internal/rawgrid"

// A template is one way to put a digit in all the houses that lack it. Keeping
// only the candidates that lie on a template covers every deduction about a
// single digit, such as a jigsaw's "law of leftovers". A search by singles can
// need millions of guesses to see those. It costs as much as dozens of guesses,
// so it is kept for searches that have run long.

// keepTemplates narrows every digit to its templates, and propagates, until
// nothing changes. It returns false at a contradiction.
func (s *Solver) keepTemplates(st *state) bool {
	for d, unchanged := 0, 0; unchanged < s.Size; d = (d + 1) % s.Size {
		places := st.places[d].Intersect(st.open)
		kept := s.onTemplates(places, st.lacking[d])
		unchanged++
		if kept == places {
			continue
		}
		st.places[d], unchanged = kept, 1
		before := st.open
		if !s.propagate(st) {
			return false
		}
		if st.open != before {
			unchanged = 0
		}
	}
	return true
}

// onTemplates returns the places that lie on some template.
func (s *Solver) onTemplates(places rawgrid.CellSet, lacking rawgrid.Mask) (kept rawgrid.CellSet) {
	for kept != places {
		c := places.Minus(kept).Min()
		if rest, ok := s.findTemplate(places.Minus(s.Peers[c]), lacking&^s.HouseMask[c]); ok {
			kept = kept.Union(rest).Union(s.Only[c])
		} else {
			places = places.Minus(s.Only[c])
		}
	}
	return kept
}

// findTemplate finds places that serve each of the houses once.
func (s *Solver) findTemplate(places rawgrid.CellSet, lacking rawgrid.Mask) (found rawgrid.CellSet, ok bool) {
	if lacking == 0 {
		return rawgrid.CellSet{}, true
	}
	var tightest rawgrid.CellSet
	for rest, fewest := lacking, rawgrid.MaxSize+1; rest != 0 && fewest > 1; rest &= rest - 1 {
		if here := places.Intersect(s.HouseCells[rest.Min()]); here.Len() < fewest {
			tightest, fewest = here, here.Len()
		}
	}
	for c := range tightest.All() {
		if others, ok := s.findTemplate(places.Minus(s.Peers[c]), lacking&^s.HouseMask[c]); ok {
			return others.Union(s.Only[c]), true
		}
	}
	return rawgrid.CellSet{}, false
}

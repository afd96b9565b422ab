package general

import (
	"slices"

	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// mostUnseen leaves out the witnesses that would seldom lose anything.
const mostUnseen = 3

// witness is some cells outside a group that see the same two or more of its cells.
// They lose a digit that the group must hold, once none of the unseen cells can hold it.
type witness struct {
	cells []variable
	// unseen is padded by repeats to a fixed length, for speed. With none at all, blind is empty.
	unseen [mostUnseen]variable
	blind  set
	lost   cdcl.Memo // the digits that they have lost so
}

func (b *builder) witnessesOf(group []variable) (witnesses []witness) {
	var once, twice sudoku.CellSet
	for _, c := range group {
		twice = twice.Union(once.Intersect(b.peers[c]))
		once = once.Union(b.peers[c])
	}
	var sights []set // for each witness, the places in the group that it sees
	for outsider := range twice.All() {
		if slices.Contains(group, variable(outsider)) {
			continue
		}
		var sight set
		for place, c := range group {
			if b.differ(c, variable(outsider)) {
				sight |= 1 << place
			}
		}
		unseen := cdcl.Below(len(group)) &^ sight
		if unseen.Len() > mostUnseen {
			continue
		}
		i := slices.Index(sights, sight)
		if i < 0 {
			w := witness{lost: b.NewMemo(), cells: make([]variable, 0, b.size)}
			for k := 0; k < mostUnseen && unseen != 0; k++ {
				w.unseen[k], w.blind = group[unseen.Min()], cdcl.Any
				unseen = max(unseen.Rest(), unseen&(1<<unseen.Max()))
			}
			i, sights, witnesses = len(sights), append(sights, sight), append(witnesses, w)
		}
		witnesses[i].cells = append(witnesses[i].cells, variable(outsider))
	}
	return witnesses
}

func removeFromWitnesses(s *cdcl.Search, witnesses []witness, required set) bool {
	domains := s.Domains()
	for i := range witnesses {
		w := &witnesses[i]
		lost := s.Memo(w.lost)
		elsewhere := domains[w.unseen[0]] | domains[w.unseen[1]] | domains[w.unseen[2]]
		seen := required &^ *lost &^ (elsewhere & w.blind)
		if seen == 0 {
			continue
		}
		*lost |= seen
		for _, cell := range w.cells {
			if !s.Restrict(cell, ^seen, note(seenByWitness, i)) {
				return false
			}
		}
	}
	return true
}

func (w *witness) explain(s *cdcl.Search, digits set) {
	for _, cell := range w.unseen {
		s.Because(cell, digits&w.blind)
	}
}

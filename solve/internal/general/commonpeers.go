package general

import (
	"slices"

	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// mostUnseen leaves out the common peers that would seldom lose anything.
const mostUnseen = 3

// commonPeers is some cells outside a group that see the same two or more of its cells.
// They lose a digit that the group must hold, once none of the unseen cells can hold it.
type commonPeers struct {
	cells []variable
	// unseen is padded by repeats to a fixed length, for speed.
	unseen [mostUnseen]variable
	// anyUnseen masks the candidates of those: it is every digit, or none if they see the whole group.
	anyUnseen set
	lost      cdcl.Memo // the digits that they have lost so
}

func (b *builder) commonPeersOf(group []variable) (outside []commonPeers) {
	var once, twice sudoku.CellSet
	for _, c := range group {
		twice = twice.Union(once.Intersect(b.peers[c]))
		once = once.Union(b.peers[c])
	}
	var unseenBy []set // for each of outside, as places in the group
	for peer := range twice.All() {
		if slices.Contains(group, variable(peer)) {
			continue
		}
		var unseen set
		for place, c := range group {
			if !b.differ(c, variable(peer)) {
				unseen |= 1 << place
			}
		}
		if unseen.Len() > mostUnseen {
			continue
		}
		i := slices.Index(unseenBy, unseen)
		if i < 0 {
			i = len(outside)
			unseenBy = append(unseenBy, unseen)
			outside = append(outside, b.newCommonPeers(group, unseen))
		}
		outside[i].cells = append(outside[i].cells, variable(peer))
	}
	return outside
}

// newCommonPeers takes the places in the group that they do not see. It has no cells yet.
func (b *builder) newCommonPeers(group []variable, unseen set) commonPeers {
	p := commonPeers{lost: b.NewMemo(), cells: make([]variable, 0, b.size)}
	if unseen == 0 {
		return p
	}
	p.anyUnseen = cdcl.Any
	for i := range p.unseen {
		p.unseen[i] = group[unseen.Min()]
		if unseen.Rest() != 0 {
			unseen = unseen.Rest()
		}
	}
	return p
}

func removeFromCommonPeers(s *cdcl.Search, outside []commonPeers, required set) bool {
	domains := s.Domains()
	for i := range outside {
		p := &outside[i]
		lost := s.Memo(p.lost)
		elsewhere := domains[p.unseen[0]] | domains[p.unseen[1]] | domains[p.unseen[2]]
		seen := required &^ *lost &^ (elsewhere & p.anyUnseen)
		if seen == 0 {
			continue
		}
		*lost |= seen
		for _, cell := range p.cells {
			if !s.Restrict(cell, ^seen, note(seenByCommonPeers, i)) {
				return false
			}
		}
	}
	return true
}

func (p *commonPeers) explain(s *cdcl.Search, digits set) {
	for _, cell := range p.unseen {
		s.Because(cell, digits&p.anyUnseen)
	}
}

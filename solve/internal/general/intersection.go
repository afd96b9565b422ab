package general

import (
	"slices"

	"github.com/ninefold/ninefold/solve/internal/cdcl"
)

// intersections is a house, cut into segments by other houses or by cages. When a digit's places
// in the house all lie in one segment, it is locked there: the other house or the cage loses it
// elsewhere, and the cage must hold it.
type intersections struct {
	segments []segment
	uncut    []variable // the cells in no segment
	house    int
	// flat is the cells of the segments and then the uncut ones, so that one loop can read them all.
	flat   []flatCell
	locked cdcl.Memo // the digits that have been dealt with
}

type flatCell struct {
	cell variable
	ends set // every digit if it is the last of a segment, and otherwise none
}

type segment struct {
	cells, losers []variable
	cage          *combination // or nil
}

func (b *builder) addIntersections() {
	cuts := make([][]intersections, len(b.houses))
	for _, house := range b.houses {
		b.cutHouses(cuts, house, nil)
	}
	for _, c := range b.combinations {
		b.cutHouses(cuts, c.cells, c)
	}
	for h, house := range b.houses {
		for i := range cuts[h] {
			cuts[h][i].flatten(h, b.size)
			b.AddOptional(&cuts[h][i], b.size, house)
		}
	}
}

// cutHouses gives each house that shares several cells with a group a segment of those.
func (b *builder) cutHouses(cuts [][]intersections, group []variable, cage *combination) {
	shared := make([]set, len(b.houses)) // as places in the group
	for place, c := range group {
		for _, h := range b.housesOf[c] {
			shared[h] |= 1 << place
		}
	}
	for h, places := range shared {
		if places.Rest() == 0 || places.Len() == b.size {
			continue
		}
		room := make([]variable, len(group))
		seg := segment{cells: room[:0:places.Len()], losers: room[places.Len():][:0], cage: cage}
		for place, c := range group {
			if places&(1<<place) != 0 {
				seg.cells = append(seg.cells, c)
			} else {
				seg.losers = append(seg.losers, c)
			}
		}
		if cage == nil && b.hasPeersByRule {
			seg.losers = b.peersOutside(seg.cells, b.houses[h])
		}
		cuts[h] = b.addSegment(cuts[h], b.houses[h], seg)
	}
}

// peersOutside returns the cells outside a house that differ from all the given ones.
func (b *builder) peersOutside(cells, house []variable) (peers []variable) {
	common := b.peers[cells[0]]
	for _, c := range cells[1:] {
		common = common.Intersect(b.peers[c])
	}
	for c := range common.All() {
		if !slices.Contains(house, variable(c)) {
			peers = append(peers, variable(c))
		}
	}
	return peers
}

// mostCuts bounds the work for a house that thousands of cages overlap.
const mostCuts = 8

// addSegment puts a segment into the first of a house's cuts that has none of its cells in another.
func (b *builder) addSegment(cuts []intersections, house []variable, seg segment) []intersections {
	i := slices.IndexFunc(cuts, func(cut intersections) bool {
		return !slices.ContainsFunc(seg.cells, func(c variable) bool { return !slices.Contains(cut.uncut, c) })
	})
	if i < 0 && len(cuts) == mostCuts {
		return cuts
	}
	if i < 0 {
		i, cuts = len(cuts), append(cuts, intersections{segments: make([]segment, 0, 4), uncut: slices.Clone(house), locked: b.NewMemo()})
	}
	cut := &cuts[i]
	cut.segments = append(cut.segments, seg)
	cut.uncut = slices.DeleteFunc(cut.uncut, func(c variable) bool { return slices.Contains(seg.cells, c) })
	return cuts
}

func (x *intersections) flatten(house, size int) {
	x.house, x.flat = house, make([]flatCell, 0, size)
	for _, seg := range x.segments {
		for _, cell := range seg.cells {
			x.flat = append(x.flat, flatCell{cell: cell})
		}
		x.flat[len(x.flat)-1].ends = cdcl.Any
	}
	for _, cell := range x.uncut {
		x.flat = append(x.flat, flatCell{cell: cell})
	}
}

func unionOf(domains *cdcl.Domains, cells []variable) (digits set) {
	for _, cell := range cells {
		digits |= domains[cell]
	}
	return digits
}

func (x *intersections) Propagate(s *cdcl.Search) bool {
	domains := s.Domains()
	var once, twice, digits set
	for _, f := range x.flat {
		digits |= domains[f.cell]
		ended := digits & f.ends
		twice |= once & ended
		once |= ended
		digits ^= ended
	}
	done := s.Memo(x.locked)
	twice |= digits | *done | s.Placed(x.house)
	if once&^twice == 0 {
		return true
	}
	*done |= once &^ twice
	for i := range x.segments {
		seg := &x.segments[i]
		if locked := unionOf(domains, seg.cells) &^ twice; locked != 0 && !seg.lock(s, locked, i) {
			return false
		}
	}
	return true
}

// lockedOut is the kind of note for a cell. That for a cage is the digit that it must hold.
const lockedOut = cdcl.MaxValues

func (seg *segment) lock(s *cdcl.Search, digits set, index int) bool {
	for _, cell := range seg.losers {
		if !s.Restrict(cell, ^digits, note(lockedOut, index)) {
			return false
		}
	}
	for ; digits != 0 && seg.cage != nil; digits = digits.Rest() {
		if !s.Restrict(seg.cage.choice, seg.cage.holding[digits.Min()], note(digits.Min(), index)) {
			return false
		}
	}
	return true
}

func (x *intersections) Explain(s *cdcl.Search, _ variable, digits set, why uint32) (ruledOut set) {
	kind, index := splitNote(why)
	if kind != lockedOut {
		digits, ruledOut = 1<<kind, ^x.segments[index].cage.holding[kind]
	}
	for _, cell := range x.uncut {
		s.Because(cell, digits)
	}
	for i := range x.segments {
		if i != index {
			for _, cell := range x.segments[i].cells {
				s.Because(cell, digits)
			}
		}
	}
	return ruledOut
}

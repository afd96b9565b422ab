package general

import (
	"slices"

	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// intersections is a house, cut into segments by other houses or by cages. When a digit's
// places in the house all lie in one segment, the cells that see all of that segment lose
// it (locked candidates), and the cage that the segment belongs to must hold it.
type intersections struct {
	segments []segment
	uncut    []variable // the cells in no segment
}

type segment struct {
	cells, seers []variable
	cage         *combination // or nil
}

func (b *builder) addIntersections() {
	cuts := make([][]intersections, len(b.houses))
	if T[14] > 0 {
		for _, house := range b.houses {
			b.cutHouses(cuts, house, nil)
		}
	}
	if T[15] > 0 {
		for _, c := range b.combinations {
			b.cutHouses(cuts, c.cells, c)
		}
	}
	for h, house := range b.houses {
		for i := range cuts[h] {
			b.AddPropagator(&cuts[h][i], house)
		}
	}
}

// cutHouses gives each house that shares several cells with a group a segment of those.
func (b *builder) cutHouses(cuts [][]intersections, group []variable, cage *combination) {
	shared := make([]uint8, len(b.houses))
	for _, c := range group {
		for _, h := range b.housesOf[c] {
			shared[h]++
		}
	}
	for h, n := range shared {
		if n < 2 || int(n) == b.size {
			continue
		}
		seg := segment{cells: make([]variable, 0, n), cage: cage}
		for _, c := range group {
			if slices.Contains(b.housesOf[c], h) {
				seg.cells = append(seg.cells, c)
			}
		}
		seers := b.commonPeers(seg.cells)
		for _, c := range b.houses[h] {
			seers = seers.Without(sudoku.Cell(c))
		}
		if cage != nil {
			seg.seers = slices.DeleteFunc(slices.Clone(group), func(c variable) bool { return slices.Contains(seg.cells, c) })
		} else {
			seg.seers = make([]variable, 0, seers.Len())
			for c := range seers.All() {
				seg.seers = append(seg.seers, variable(c))
			}
		}
		i := slices.IndexFunc(cuts[h], func(cut intersections) bool {
			return !slices.ContainsFunc(seg.cells, func(c variable) bool { return !slices.Contains(cut.uncut, c) })
		})
		if i < 0 {
			i, cuts[h] = len(cuts[h]), append(cuts[h], intersections{uncut: slices.Clone(b.houses[h])})
		}
		cut := &cuts[h][i]
		cut.segments = append(cut.segments, seg)
		cut.uncut = slices.DeleteFunc(cut.uncut, func(c variable) bool { return slices.Contains(seg.cells, c) })
	}
}

// openDigits returns the candidates of the cells that have more than one.
func openDigits(domains []set, cells []variable) (digits set) {
	for _, cell := range cells {
		domain := domains[cell]
		if domain.Rest() == 0 {
			domain = 0
		}
		digits |= domain
	}
	return digits
}

func (x *intersections) Propagate(s *cdcl.Search) bool {
	domains := s.Domains()
	var once set
	twice := openDigits(domains, x.uncut)
	for i := range x.segments {
		digits := openDigits(domains, x.segments[i].cells)
		twice |= once & digits
		once |= digits
	}
	if once&^twice == 0 {
		return true
	}
	for i := range x.segments {
		seg := &x.segments[i]
		locked := openDigits(domains, seg.cells) &^ twice
		if locked == 0 {
			continue
		}
		for _, cell := range seg.seers {
			if !s.Restrict(cell, ^locked, note(lockedOut, i)) {
				return false
			}
		}
		for ; locked != 0 && seg.cage != nil; locked = locked.Rest() {
			if !s.Restrict(seg.cage.choice, seg.cage.holding[locked.Min()], note(locked.Min(), i)) {
				return false
			}
		}
	}
	return true
}

// lockedOut is the kind of note for a cell. That for a cage is the digit that it must hold.
const lockedOut = cdcl.MaxValues

func (x *intersections) Explain(s *cdcl.Search, _ variable, values set, why uint32) (ruledOut set) {
	kind, index := splitNote(why)
	if kind != lockedOut {
		values, ruledOut = 1<<kind, ^x.segments[index].cage.holding[kind]
	}
	for _, cell := range x.uncut {
		s.Because(cell, values)
	}
	for i := range x.segments {
		if i != index {
			for _, cell := range x.segments[i].cells {
				s.Because(cell, values)
			}
		}
	}
	return ruledOut
}

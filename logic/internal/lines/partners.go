package lines

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// These techniques try a digit on one side of a link, and see what its partners would do.

// fork is two or more links from one cell to neighbours that all see each other.
type fork []*link

func forksOf(g *wide.Geometry, links [][]link) (forks []fork) {
	// A cell has eight neighbours, unless its lines jump. That bounds its forks.
	const mostLinks = 8
	var grow func(f fork, rest []link)
	grow = func(f fork, rest []link) {
		if len(f) >= 2 {
			forks = append(forks, f)
		}
		for i := range rest {
			if !slices.ContainsFunc(f, func(l *link) bool { return !g.Sees[l.to].Has(rest[i].to) }) {
				grow(append(slices.Clip(f), &rest[i]), rest[i+1:])
			}
		}
	}
	for _, fromCell := range links {
		if len(fromCell) >= 2 {
			grow(nil, fromCell[:min(len(fromCell), mostLinks)])
		}
	}
	slices.SortStableFunc(forks, func(a, b fork) int { return len(a) - len(b) })
	return forks
}

func (f fork) neighbours() (cells []sudoku.Cell) {
	for _, l := range f {
		cells = append(cells, l.to)
	}
	return cells
}

// partners returns the candidates of the neighbours that fit beside d. It is empty if some neighbour has none.
func (f fork) partners(s *wide.Search, d sudoku.Digit) (all sudoku.DigitSet) {
	for _, l := range f {
		fitting := l.table[d-1] & s.Candidates[l.to]
		if fitting == 0 {
			return 0
		}
		all |= fitting
	}
	return all
}

// SharedPartner removes a digit that has too few partners for neighbours that see
// each other, as a 4 on a whisper line has only the 9.
func (p *Pairs) SharedPartner(s *wide.Search) {
	forks := p.forks(s.Geometry)
	for i := range s.Unsettled(len(forks), func(i int) []sudoku.Cell { return forks[i].neighbours() }) {
		f := forks[i]
		for d := range s.Candidates[f[0].from].All() {
			if n := f.partners(s, d).Len(); n > 0 && n < len(f) {
				s.Remove(f[0].from, sudoku.DigitsOf(d))
			}
		}
		if s.Conclude(func(step *proof.Step) {
			for _, l := range f {
				cite(step, l.constraint)
			}
			addSources(s, step, f.neighbours()...)
			for _, e := range step.Eliminations {
				step.AddInOrder(proof.RoleAllowed, f.partners(s, e.Digit), f.neighbours()...)
			}
			if len(f) == 2 {
				citeSight(s, step, f[0].to, f[1].to)
			}
		}) {
			return
		}
	}
}

// seenPair is a link with the cells that see both its ends.
type seenPair struct {
	*link
	commonPeers sudoku.CellSet
}

func seenPairsOf(g *wide.Geometry, links [][]link) (pairs []seenPair) {
	for _, fromCell := range links {
		for i := range fromCell {
			l := &fromCell[i]
			pairs = append(pairs, seenPair{l, g.Sees[l.from].Intersect(g.Sees[l.to])})
		}
	}
	return pairs
}

// Conflict removes a digit that, with its only partner, would take both candidates of a cell that sees the pair.
func (p *Pairs) Conflict(s *wide.Search) {
	pairs := p.pairs(s.Geometry)
	cellsOf := func(i int) []sudoku.Cell { return slices.Collect(pairs[i].commonPeers.With(pairs[i].to).All()) }
	for i := range s.Unsettled(len(pairs), cellsOf) {
		pair := &pairs[i]
		for d := range s.Candidates[pair.from].All() {
			partner := pair.table[d-1] & s.Candidates[pair.to]
			if partner.Len() != 1 {
				continue
			}
			for peer := range pair.commonPeers.Intersect(s.Places[d]).All() {
				if s.Candidates[peer] == partner.With(d) && concludeConflict(s, pair.link, d, peer) {
					return
				}
			}
		}
	}
}

func concludeConflict(s *wide.Search, l *link, d sudoku.Digit, peer sudoku.Cell) (stop bool) {
	s.Remove(l.from, sudoku.DigitsOf(d))
	// The same two digits may be ruled out the other way round too.
	partner := s.Candidates[peer].Without(d).Min()
	if l.table[partner-1]&s.Candidates[l.to] == sudoku.DigitsOf(d) {
		s.Remove(l.from, sudoku.DigitsOf(partner))
	}
	return s.Conclude(func(step *proof.Step) {
		cite(step, l.constraint)
		step.Digits = s.Candidates[peer]
		addSources(s, step, l.to, peer)
	})
}

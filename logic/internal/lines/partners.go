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

// watchedPair is a link with the cells that see both its ends.
type watchedPair struct {
	*link
	watchers sudoku.CellSet
}

func watchedPairsOf(g *wide.Geometry, links [][]link) (pairs []watchedPair) {
	for _, fromCell := range links {
		for i := range fromCell {
			l := &fromCell[i]
			pairs = append(pairs, watchedPair{l, g.Sees[l.from].Intersect(g.Sees[l.to])})
		}
	}
	return pairs
}

// Conflict removes a digit that, with its only partner, would take both candidates of a cell that sees the pair.
func (p *Pairs) Conflict(s *wide.Search) {
	pairs := p.pairs(s.Geometry)
	cellsOf := func(i int) []sudoku.Cell { return slices.Collect(pairs[i].watchers.With(pairs[i].to).All()) }
	for i := range s.Unsettled(len(pairs), cellsOf) {
		pair := &pairs[i]
		for d := range s.Candidates[pair.from].All() {
			partner := pair.table[d-1] & s.Candidates[pair.to]
			if partner.Len() != 1 {
				continue
			}
			for watcher := range pair.watchers.Intersect(s.Places[d]).All() {
				if s.Candidates[watcher] == partner.With(d) && concludeConflict(s, pair.link, d, watcher) {
					return
				}
			}
		}
	}
}

func concludeConflict(s *wide.Search, l *link, d sudoku.Digit, watcher sudoku.Cell) (stop bool) {
	s.Remove(l.from, sudoku.DigitsOf(d))
	// The same two digits may be ruled out the other way round too.
	partner := s.Candidates[watcher].Without(d).Min()
	if l.table[partner-1]&s.Candidates[l.to] == sudoku.DigitsOf(d) {
		s.Remove(l.from, sudoku.DigitsOf(partner))
	}
	return s.Conclude(func(step *proof.Step) {
		cite(step, l.constraint)
		step.Digits = s.Candidates[watcher]
		addSources(s, step, l.to, watcher)
	})
}

// forcedBy returns the digit that a link's far cell must take if its near one holds d, or else a blank.
func forcedBy(s *wide.Search, l *link, d sudoku.Digit) sudoku.Digit {
	if partners := l.table[d-1] & s.Candidates[l.to]; partners.Len() == 1 {
		return partners.Min()
	}
	return sudoku.Blank
}

// TiedDigits follows each place for a digit in a house to the partner that it forces.
// If the 3 of a box is on a black dot, so is a 6, and a cell that sees both cannot be 6.
func TiedDigits(s *wide.Search) {
	links := linksOf(s.Geometry)
	if links == nil {
		return
	}
	// A partner can lie outside the house, so every house is looked at each time.
	for i := range s.Houses {
		h := &s.Houses[i]
		for d := range s.Missing[i].All() {
			positions := s.Positions(h, d)
			if n := positions.Len(); n < 2 || n > mostPlaces {
				continue
			}
			var forced sudoku.DigitSet
			for position := range positions.All() {
				fromPlace := links[h.At[position]]
				for j := range fromPlace {
					forced = forced.With(forcedBy(s, &fromPlace[j], d))
				}
			}
			for tied := range forced.All() {
				if concludeTied(s, links, h, d, tied) {
					return
				}
			}
		}
	}
}

func concludeTied(s *wide.Search, links [][]link, h *wide.House, d, tied sudoku.Digit) (stop bool) {
	losers := s.Places[tied]
	for position := range s.Positions(h, d).All() {
		place := h.At[position]
		reach := s.Sees[place]
		if tied != d {
			reach = sudoku.CellsOf(place)
		}
		for i := range links[place] {
			if l := &links[place][i]; forcedBy(s, l, d) == tied {
				reach = reach.Union(s.Sees[l.to])
			} else if !l.table[d-1].Has(tied) {
				reach = reach.With(l.to)
			}
		}
		if losers = losers.Intersect(reach); losers.IsEmpty() {
			return false
		}
	}
	s.RemoveFrom(losers, sudoku.DigitsOf(tied))
	return s.Conclude(func(step *proof.Step) {
		provePlaces(s, step, h, d)
		for place := range s.PlacesIn(h, d).All() {
			for loser := range losers.Intersect(s.Sees[place]).All() {
				if tied == d {
					citeSight(s, step, place, loser)
				}
			}
			for i := range links[place] {
				l := &links[place][i]
				switch {
				case forcedBy(s, l, d) == tied:
					cite(step, l.constraint)
					addSources(s, step, l.to)
					step.AddInOrder(proof.RoleWay, sudoku.DigitsOf(tied), slices.AppendSeq([]sudoku.Cell{place, l.to}, losers.Intersect(s.Sees[l.to]).All())...)
				case losers.Has(l.to) && !l.table[d-1].Has(tied):
					cite(step, l.constraint)
				}
			}
		}
	})
}

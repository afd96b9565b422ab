package lines

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	// longestRun is enough for any line of dots, since what one stretch of four loses narrows the next.
	longestRun = 4
	// mostWays is as many ways as a person would list.
	mostWays = 8
)

// run is cells that links join and that all see each other. Each but the first has a link to an earlier one.
type run []sudoku.Cell

// runsOf returns every run, the shortest first.
func runsOf(g *wide.Geometry, links [][]link) (runs []run) {
	known := map[[longestRun]sudoku.Cell]bool{}
	add := func(shorter run, next sudoku.Cell) {
		for _, c := range shorter {
			if !g.Sees[next].Has(c) {
				return
			}
		}
		key := [longestRun]sudoku.Cell{-1, -1, -1, next}
		copy(key[:], shorter)
		slices.Sort(key[:])
		if !known[key] {
			known[key] = true
			runs = append(runs, append(slices.Clip(shorter), next))
		}
	}
	for _, fromCell := range links {
		for _, l := range fromCell {
			add(run{l.from}, l.to)
		}
	}
	for i := 0; i < len(runs) && len(runs[i]) < longestRun; i++ {
		for _, c := range runs[i] {
			for _, l := range links[c] {
				add(runs[i], l.to)
			}
		}
	}
	return runs
}

// way is a digit for each cell of a run.
type way [longestRun]sudoku.Digit

// ways is the ways to fill a run, as long as they are few.
type ways struct {
	list  [mostWays]way
	count int
}

// collect adds every way that starts with the first n digits of w. It returns false if there are too many.
func (found *ways) collect(s *wide.Search, links [][]link, r run, w way, n int) bool {
	if n == len(r) {
		if found.count == mostWays {
			return false
		}
		found.list[found.count] = w
		found.count++
		return true
	}
	open := s.Candidates[r[n]]
	for i, earlier := range r[:n] {
		open = open.Without(w[i])
		for j := range links[earlier] {
			if l := &links[earlier][j]; l.to == r[n] {
				open &= l.table[w[i]-1]
			}
		}
	}
	for w[n] = range open.All() {
		if !found.collect(s, links, r, w, n+1) {
			return false
		}
	}
	return true
}

// SharedDigit takes a digit that every way to fill a pair uses from the cells that see its places.
func (p *Pairs) SharedDigit(s *wide.Search) { p.listWays(s, 2, 2) }

// Runs lists the ways to fill three or four linked cells that see each other. It
// removes the candidates that no way uses, and treats a digit that all use as SharedDigit does.
func (p *Pairs) Runs(s *wide.Search) { p.listWays(s, 3, longestRun) }

func (p *Pairs) listWays(s *wide.Search, fewestCells, mostCells int) {
	runs, links := p.runs(s.Geometry), p.links(s.Geometry)
	for i := range s.Unsettled(len(runs), func(i int) []sudoku.Cell { return runs[i] }) {
		r := runs[i]
		var found ways
		if len(r) < fewestCells || len(r) > mostCells || !found.collect(s, links, r, way{}, 0) || found.count == 0 {
			continue
		}
		if concludeFromWays(s, links, r, found.list[:found.count]) {
			return
		}
	}
}

func concludeFromWays(s *wide.Search, links [][]link, r run, list []way) (stop bool) {
	var used [longestRun]sudoku.DigitSet
	inEvery := s.Digits
	for _, w := range list {
		inEvery &= sudoku.DigitsOf(w[:]...)
		for i, d := range w {
			used[i] = used[i].With(d)
		}
	}
	for i, c := range r {
		if len(r) > 2 { // a pair's own cells are narrowed by an easier step
			keep(s, c, used[i])
		}
	}
	var clearing sudoku.DigitSet
	for d := range inEvery.All() {
		seen := s.Places[d]
		for i, c := range r {
			if used[i].Has(d) {
				seen = seen.Intersect(s.Sees[c])
			}
			seen = seen.Without(c)
		}
		if !seen.IsEmpty() {
			clearing = clearing.With(d)
			s.RemoveFrom(seen, sudoku.DigitsOf(d))
		}
	}
	return s.Conclude(func(step *proof.Step) {
		step.Digits = clearing
		step.AddInOrder(proof.RoleCore, s.Digits, r...)
		for _, c := range r {
			for _, l := range links[c] {
				if slices.Contains(r, l.to) {
					cite(step, l.constraint)
				}
			}
		}
		for _, w := range list {
			rising := slices.Clone(r)
			slices.SortFunc(rising, func(a, b sudoku.Cell) int { return int(w[slices.Index(r, a)]) - int(w[slices.Index(r, b)]) })
			step.AddInOrder(proof.RoleWay, sudoku.DigitsOf(w[:]...), rising...)
		}
	})
}

package scale

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// uniqueLoop is a closed path of cells that all have one pair of candidates,
// with two cells in every house that it touches, one at an odd and one at an
// even place. If the cells held only the pair, the two digits could be swapped
// along the path for a second solution. So some cell holds one of its extras.
//
// "Every house" includes diagonals and windows, which is all that the proof
// asks of a layout.
//
// The scale walks every path, which meets one set of cells in very many orders.
// So a survey first finds each set once, and the walk is left only those that
// give a step.
type uniqueLoop struct {
	*search.Search
	pair sudoku.DigitSet
	// holders are the cells that have the pair, and useful the cells of the
	// loops in which the survey has found a step.
	holders, useful rawgrid.CellSet
	path            [2 * rawgrid.MaxSize]sudoku.Cell
	length          int
	// While surveying, a step only sets hasStep.
	surveying, hasStep bool
}

// partialLoop is the cells of a loop so far.
type partialLoop struct {
	cells, roof rawgrid.CellSet
	extras      sudoku.DigitSet
	// houses are those met at even and at odd places, and barred their cells,
	// which can take no other place of that parity.
	houses [2]rawgrid.Mask
	barred [2]rawgrid.CellSet
}

func (p *partialLoop) isClosed() bool { return p.houses[0] == p.houses[1] }

func findUniqueLoops(s *search.Search) {
	if !s.MayAssumeUnique() {
		return
	}
	l := uniqueLoop{Search: s}
	var surveyed rawgrid.CellSet
	for start := range s.Bivalue().All() {
		l.pair = s.Candidates[start]
		a := l.pair.Min()
		l.holders = s.Places[a].Intersect(s.Places[l.pair.Without(a).Min()])
		l.surveying = true
		l.survey(start, 0, partialLoop{}, l.holders.Minus(surveyed))
		l.surveying, surveyed = false, surveyed.Union(s.Only[start])
		if l.useful.Has(start) {
			l.walk(start, rawgrid.MaxHouses, partialLoop{})
		}
	}
}

// add puts c in a loop at a place of some parity.
func (l *uniqueLoop) add(p *partialLoop, c sudoku.Cell, parity int) {
	p.cells = p.cells.Union(l.Only[c])
	if own := l.Candidates[c] &^ l.pair; own != 0 {
		p.roof, p.extras = p.roof.Union(l.Only[c]), p.extras|own
	}
	p.houses[parity] |= l.HouseMask[c]
	p.barred[parity] = p.barred[parity].Union(l.Peers[c]).Union(l.Only[c])
}

// allows is the rule on extras: two cells may have any, and more cells only one
// and the same. The extras must include those of c.
func (l *uniqueLoop) allows(p *partialLoop, c sudoku.Cell, extras sudoku.DigitSet) bool {
	return l.Candidates[c] == l.pair || extras.Len() == 1 || p.roof.Len() < 2
}

// survey adds c, and completes the loop in every way from the usable cells. It
// goes on in the house that has the fewest choices for its second cell.
func (l *uniqueLoop) survey(c sudoku.Cell, parity int, p partialLoop, usable rawgrid.CellSet) {
	l.add(&p, c, parity)
	if p.isClosed() {
		l.hasStep = false
		l.report(p.roof)
		if l.hasStep {
			l.useful = l.useful.Union(p.cells)
		}
		return
	}
	usable = usable.Minus(p.cells)
	choices, fewest := usable, rawgrid.MaxCells
	for h := range (p.houses[0] ^ p.houses[1]).All() {
		lacking := board.OneIf(p.houses[0].Has(h)) // the parity that the house has no cell of
		cells := usable.Intersect(l.Houses[h].Cells).Minus(p.barred[lacking])
		if cells.IsEmpty() {
			return
		}
		if n := cells.Len(); n < fewest {
			choices, fewest, parity = cells, n, lacking
		}
	}
	for next := range choices.All() {
		if l.allows(&p, next, p.extras|l.Candidates[next]&^l.pair) {
			l.survey(next, parity, p, usable)
		}
	}
}

// walk extends the path to c, which it reached through one house, and goes on
// through each of the others.
func (l *uniqueLoop) walk(c sudoku.Cell, arrival uint8, p partialLoop) {
	parity := l.length % 2
	l.add(&p, c, parity)
	l.path[l.length] = c
	l.length++
	switch {
	case p.isClosed():
		if l.HouseMask[c]&l.HouseMask[l.path[0]]&^(1<<arrival) != 0 {
			l.report(p.roof)
		}
	case l.Admits(loopRank(loopRating(l.length+1+parity), 0)):
		l.walkOn(c, arrival, p, l.useful.Minus(p.barred[1-parity]))
	}
	l.length--
}

// walkOn counts among the extras those of every cell that it considers, entered
// or not. That misses some loops, and the scale depends on which.
func (l *uniqueLoop) walkOn(last sudoku.Cell, arrival uint8, p partialLoop, open rawgrid.CellSet) {
	for _, h := range l.HousesOf[last] {
		if h == arrival {
			continue
		}
		for next := range l.holders.Minus(p.cells).Intersect(l.Houses[h].Cells).All() {
			p.extras |= l.Candidates[next] &^ l.pair
			if open.Has(next) && l.allows(&p, next, p.extras) {
				l.walk(next, h, p)
			}
		}
	}
}

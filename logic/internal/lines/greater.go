package lines

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// rank is a cell that signs and thermometers put above, or below, several cells of one house.
type rank struct {
	cell      sudoku.Cell
	direction slope // up if the cell is above the others
	house     *wide.House
	others    []sudoku.Cell
}

var orderingRules = []sudoku.Rule{sudoku.RuleGreater, sudoku.RuleThermo}

// stepsBack returns the links that lead from a cell against a slope: for the way up, to lesser cells.
func stepsBack(links [][]link, c sudoku.Cell, direction slope) (back []link) {
	for _, l := range links[c] {
		// Nothing is less than a 1, so only a link to a lesser cell gives it no partner.
		if leadsDown := l.table[0] == 0; leadsDown == (direction.step > 0) {
			back = append(back, l)
		}
	}
	return back
}

// linksBehind returns a link to each cell that can be reached from c against a slope.
func linksBehind(links [][]link, c sudoku.Cell, direction slope) (reached []link) {
	known := sudoku.CellsOf(c)
	for next := 0; ; next++ {
		for _, l := range stepsBack(links, c, direction) {
			if !known.Has(l.to) {
				known, reached = known.With(l.to), append(reached, l)
			}
		}
		if next == len(reached) {
			return reached
		}
		c = reached[next].to
	}
}

var orderingLinksOf = wide.Derived(func(g *wide.Geometry) [][]link { return linksUnder(g, orderingRules) })

// ranksOf leaves out a cell with one link back, whose bound follows from its neighbour's.
var ranksOf = wide.Derived(func(g *wide.Geometry) (ranks []rank) {
	links := orderingLinksOf(g)
	for c := range sudoku.Cell(len(links)) {
		for _, direction := range [...]slope{up, down} {
			if len(links[c]) < 2 || len(stepsBack(links, c, direction)) < 2 {
				continue
			}
			var behind sudoku.CellSet
			for _, l := range linksBehind(links, c, direction) {
				behind = behind.With(l.to)
			}
			for i := range g.Houses {
				if others := behind.Intersect(g.Houses[i].Cells); others.Len() >= 2 {
					ranks = append(ranks, rank{c, direction, &g.Houses[i], slices.Collect(others.All())})
				}
			}
		}
	}
	return ranks
})

// GreaterCount bounds a cell that is greater, or less, than several that must differ from each other.
func GreaterCount(s *wide.Search) {
	ranks := ranksOf(s.Geometry)
	for i := range s.Unsettled(len(ranks), func(i int) []sudoku.Cell { return ranks[i].others }) {
		r := &ranks[i]
		var open, taken sudoku.DigitSet
		for _, c := range r.others {
			open |= s.Options(c)
		}
		if open.Len() < len(r.others) {
			continue
		}
		reached := 0
		for range r.others {
			reached = r.direction.extreme(open &^ taken)
			taken |= digitsum.Only(reached)
		}
		keep(s, r.cell, r.direction.beyond(reached))
		if s.Conclude(func(step *proof.Step) {
			step.Base, step.Digits = []sudoku.House{r.house.House}, taken
			addSources(s, step, r.others...)
			addBound(step, r.direction.role, reached+r.direction.step, r.cell)
			citePaths(step, linksBehind(orderingLinksOf(s.Geometry), r.cell, r.direction), r.others)
		}) {
			return
		}
	}
}

// citePaths names the constraints on the way to some cells, given the links as [linksBehind] returns them.
func citePaths(step *proof.Step, tree []link, ends []sudoku.Cell) {
	needed := sudoku.CellsOf(ends...)
	for _, l := range slices.Backward(tree) {
		if needed.Has(l.to) {
			needed = needed.With(l.from)
			cite(step, l.constraint)
		}
	}
	slices.Reverse(step.Constraints)
}

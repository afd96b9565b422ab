package lines

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// colour is cells that must all hold digits of one kind, though it is open which:
// every second cell of some whisper lines, or every third of some entropic ones.
type colour struct {
	cells sudoku.CellSet
	kinds [3]sudoku.DigitSet
	lines []*sudoku.Constraint
}

// coloursAlong returns the colours of one line, if its rule gives it any.
func coloursAlong(size int, line *sudoku.Constraint) (colours []colour) {
	var kinds [3]sudoku.DigitSet
	period := len(kinds)
	switch line.Rule {
	case sudoku.RuleEntropic:
		kinds = rule.Thirds(size)
	case sudoku.RuleModular:
		kinds = rule.Remainders(size)
	case sudoku.RuleWhisper:
		kinds[0], kinds[1] = sidesOf(size, line)
		period = 2
	}
	for phase := 0; kinds[0] != 0 && phase < min(period, len(line.Cells)); phase++ {
		next := colour{kinds: kinds, lines: []*sudoku.Constraint{line}}
		for i := phase; i < len(line.Cells); i += period {
			next.cells = next.cells.With(line.Cells[i])
		}
		colours = append(colours, next)
	}
	return colours
}

// colourInHouse is two or more cells of one colour that share a house.
type colourInHouse struct {
	*colour
	house   *wide.House
	members []sudoku.Cell
}

var coloursInHousesOf = wide.Derived(func(g *wide.Geometry) (list []colourInHouse) {
	var colours []colour
	for i := range g.Constraints {
		for _, next := range coloursAlong(g.Size, &g.Constraints[i]) {
			// Colours that share a cell are one.
			colours = slices.DeleteFunc(colours, func(known colour) bool {
				isJoined := known.kinds == next.kinds && known.cells.Overlaps(next.cells)
				if isJoined {
					next.cells, next.lines = next.cells.Union(known.cells), slices.Concat(known.lines, next.lines)
				}
				return isJoined
			})
			colours = append(colours, next)
		}
	}
	for i := range colours {
		for h := range g.Houses {
			if shared := colours[i].cells.Intersect(g.Houses[h].Cells); shared.Len() >= 2 {
				list = append(list, colourInHouse{&colours[i], &g.Houses[h], slices.Collect(shared.All())})
			}
		}
	}
	return list
})

// ColourCount takes a kind of digit from a colour, if its cells in one house have too few of that kind to go round.
func ColourCount(s *wide.Search) {
	list := coloursInHousesOf(s.Geometry)
	for i := range s.Unsettled(len(list), func(i int) []sudoku.Cell { return list[i].members }) {
		c := &list[i]
		var open sudoku.DigitSet
		for _, member := range c.members {
			open |= s.Options(member)
		}
		for _, kind := range c.kinds {
			if n := (open & kind).Len(); n == 0 || n >= len(c.members) {
				continue
			}
			s.RemoveFrom(c.cells, kind)
			if s.Conclude(func(step *proof.Step) {
				for _, line := range c.lines {
					cite(step, line)
				}
				step.Base, step.Digits = []sudoku.House{c.house.House}, kind
				step.AddInOrder(proof.RoleCore, open&kind, c.members...)
				step.AddPart(proof.RoleExcluded, c.cells, kind)
			}) {
				return
			}
		}
	}
}

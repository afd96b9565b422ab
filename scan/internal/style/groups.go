package style

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/cell"
)

// A gap is a measure in which givens stand above entries, and the least step that parts the two.
type gap struct {
	of    func(*cell.Cell) float64
	least float64
}

var (
	boldness  = gap{weight.of, 0.1}
	darkness  = gap{depth.of, 0.12}
	blackness = gap{func(c *cell.Cell) float64 { return slices.Min(c.Mark.Hue[:]) - slices.Max(c.Mark.Hue[:]) }, 0.08}
)

// mostProminent returns the cells above the widest gap that leaves enough for a
// puzzle, or all if there is none. So the givens set the standard even in a grid
// that is mostly entries.
func (s *Styles) mostProminent(cells []int, g gap) []int {
	cells = slices.Clone(cells)
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(g.of(&s.cells[b]), g.of(&s.cells[a])) })
	values := s.measure(cells, g.of)
	kept, widest := len(cells), g.least
	for n := fewestGivens; n < len(cells); n++ {
		if step := values[n-1] - values[n]; step > widest {
			kept, widest = n, step
		}
	}
	return cells[:kept]
}

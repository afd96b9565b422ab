package puzzle

import (
	"slices"

	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// Groups returns the cells that share each label, by the order in which the labels first come.
func Groups[Label comparable](labelled []Label) (groups [][]sudoku.Cell) {
	index := map[Label]int{}
	for c, label := range labelled {
		if _, seen := index[label]; !seen {
			index[label] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[label]] = append(groups[index[label]], sudoku.Cell(c))
	}
	return groups
}

// SetRegions puts groups of cells that differ in the place of the boxes, and reports
// whether they divide the grid evenly. If not, each becomes a cage with no sum, and
// the rows stand for the regions, since those add nothing.
func (p *Puzzle) SetRegions(groups [][]sudoku.Cell) bool {
	regions, isEven := p.label(groups)
	if !isEven {
		regions, _ = p.label(p.Tiles(1, p.Size))
		for _, cells := range groups {
			p.AddLine(sudoku.RuleCage, 0, cells)
		}
	}
	p.Regions = regions
	boxes, _ := p.label(p.Boxes())
	if height, _ := p.BoxShape(); height > 1 && regions == boxes {
		p.Regions = ""
	}
	return isEven
}

// label spells groups that divide the grid evenly, numbered by their first cells.
func (s Shape) label(groups [][]sudoku.Cell) (regions string, isEven bool) {
	if len(groups) != s.Size || slices.ContainsFunc(groups, func(cells []sudoku.Cell) bool { return len(cells) != s.Size }) {
		return "", false
	}
	groupOf := make([]int, s.Size*s.Size) // from 1
	for i, cells := range groups {
		for _, c := range cells {
			groupOf[c] = i + 1
		}
	}
	if slices.Contains(groupOf, 0) {
		return "", false
	}
	labelled := make([]byte, len(groupOf))
	for i, cells := range Groups(groupOf) {
		for _, c := range cells {
			labelled[c] = gridsize.Symbols[i+1]
		}
	}
	return string(labelled), true
}

// AddHouses adds groups of cells that differ: as diagonals and windoku where they
// are those, and otherwise as cages with no sum.
func (p *Puzzle) AddHouses(groups [][]sudoku.Cell) {
	take := func(rule sudoku.Rule, houses ...[]sudoku.Cell) {
		rest := slices.Clone(groups)
		for _, house := range houses {
			i := slices.IndexFunc(rest, func(cells []sudoku.Cell) bool { return SameCells(cells, house) })
			if i < 0 {
				return
			}
			rest = slices.Delete(rest, i, i+1)
		}
		p.Add(rule, 0)
		groups = rest
	}
	take(sudoku.RuleDiagonal, p.Ray(0, 0, 1, 1))
	take(sudoku.RuleAntidiagonal, p.Ray(0, p.Size-1, 1, -1))
	if p.HasWindoku() {
		take(sudoku.RuleWindoku, p.Windows()...)
	}
	for _, cells := range groups {
		p.AddLine(sudoku.RuleCage, 0, cells)
	}
}

// AddDisjoint makes the first cells of the groups differ, the second cells, and so on.
// Call it once the regions are set.
func (p *Puzzle) AddDisjoint(groups [][]sudoku.Cell) {
	if p.Regions == "" {
		p.Add(sudoku.RuleDisjoint, 0)
		return
	}
	for place := range p.Size {
		var cells []sudoku.Cell
		for _, group := range groups {
			cells = append(cells, group[place])
		}
		p.Add(sudoku.RuleCage, 0, cells...)
	}
}

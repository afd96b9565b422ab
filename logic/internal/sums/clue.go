package sums

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// term is a cell's digit times a weight, which is negative on the other side of an equation.
type term struct {
	cell   sudoku.Cell
	weight int
}

// equation says that its terms add up to the total. It has each cell once.
type equation struct {
	terms []term
	total int
}

// clue is an equation that one constraint states.
type clue struct {
	equation
	constraint *sudoku.Constraint
	cells      []sudoku.Cell // those of the terms
}

// The sources that are the clues of one rule.
var (
	Cages         = cluesSource(cagesOf)
	Sums          = cluesSource(cluesOf(sudoku.RuleSum))
	LittleKillers = cluesSource(cluesOf(sudoku.RuleLittleKiller))
	Arrows        = cluesSource(cluesOf(sudoku.RuleArrow))
	RegionSums    = cluesSource(cluesOf(sudoku.RuleRegionSum))
	Zippers       = cluesSource(cluesOf(sudoku.RuleZipper))
)

var cagesOf = cluesOf(sudoku.RuleCage)

func cluesSource(table func(*wide.Geometry) []clue) Source {
	return func(w *working) {
		clues := table(w.Geometry)
		cellsOf := func(i int) []sudoku.Cell { return clues[i].cells }
		w.eachUnsettled(len(clues), cellsOf, func(i int) bool { return w.tryClue(&clues[i]) })
	}
}

// cluesOf returns the table of the clues of some rules. The shortest come first, as
// they are the easiest to work with.
func cluesOf(rules ...sudoku.Rule) func(*wide.Geometry) []clue {
	return wide.Derived(func(g *wide.Geometry) (clues []clue) {
		for i := range g.Constraints {
			if c := &g.Constraints[i]; slices.Contains(rules, c.Rule) {
				clues = appendClues(clues, g, c)
			}
		}
		slices.SortStableFunc(clues, func(a, b clue) int { return cmp.Compare(len(a.terms), len(b.terms)) })
		return clues
	})
}

func appendClues(clues []clue, g *wide.Geometry, c *sudoku.Constraint) []clue {
	switch c.Rule {
	case sudoku.RuleRegionSum:
		return appendEqualSums(clues, c, stretchesOf(g.Layout, c.Cells))
	case sudoku.RuleZipper:
		return appendEqualSums(clues, c, zipperPartsOf(c.Cells))
	}
	e := equation{terms: make([]term, 0, len(c.Cells)+len(c.Circle)), total: c.Value}
	e.add(1, c.Cells...)
	switch {
	case c.Rule == sudoku.RuleX:
		e.total = rule.XTotal
	case c.Rule == sudoku.RuleV:
		e.total = rule.VTotal
	case c.Rule == sudoku.RuleArrow:
		place := 1
		for _, cell := range slices.Backward(c.Circle) {
			e.add(-place, cell)
			place *= 10
		}
	case c.Rule == sudoku.RuleCage && c.Value == 0:
		if len(c.Cells) != g.Size {
			return clues
		}
		e.total = digitsum.Of(g.Digits) // it holds every digit
	}
	return append(clues, newClue(e, c))
}

func newClue(e equation, c *sudoku.Constraint) clue {
	cells := make([]sudoku.Cell, len(e.terms))
	for i, t := range e.terms {
		cells[i] = t.cell
	}
	return clue{e, c, cells}
}

// add adds the cells with a weight. A cell that cancels out is dropped.
func (e *equation) add(weight int, cells ...sudoku.Cell) {
	for _, c := range cells {
		i := slices.IndexFunc(e.terms, func(t term) bool { return t.cell == c })
		switch {
		case i < 0:
			e.terms = append(e.terms, term{c, weight})
		case e.terms[i].weight == -weight:
			e.terms = slices.Delete(e.terms, i, i+1)
		default:
			e.terms[i].weight += weight
		}
	}
}

const (
	// maxPartners is how many later parts of a line each part is compared with. Only a
	// very long line has more.
	maxPartners = 12
	// Past manyClues, a part is compared with the next alone, which keeps the tables small.
	manyClues = 5000
)

// appendEqualSums appends a clue for each two parts of a line that have the same sum.
func appendEqualSums(clues []clue, c *sudoku.Constraint, parts [][]sudoku.Cell) []clue {
	slices.SortStableFunc(parts, func(a, b []sudoku.Cell) int { return cmp.Compare(len(a), len(b)) })
	for i, short := range parts {
		partners := maxPartners
		if len(clues) > manyClues {
			partners = 1
		}
		for _, long := range parts[i+1 : min(i+1+partners, len(parts))] {
			var e equation
			e.add(1, long...)
			e.add(-1, short...)
			clues = append(clues, newClue(e, c))
		}
	}
	return clues
}

// stretchesOf cuts a line wherever it enters another box or region.
func stretchesOf(layout *sudoku.Layout, line []sudoku.Cell) (stretches [][]sudoku.Cell) {
	start := 0
	for i := 1; i <= len(line); i++ {
		if i == len(line) || layout.Region(line[i]) != layout.Region(line[start]) {
			stretches = append(stretches, line[start:i])
			start = i
		}
	}
	return stretches
}

// zipperPartsOf returns each two cells equally far from the middle of a zipper, and the middle cell if it has one.
func zipperPartsOf(line []sudoku.Cell) (parts [][]sudoku.Cell) {
	for i := range len(line) / 2 {
		parts = append(parts, []sudoku.Cell{line[i], line[len(line)-1-i]})
	}
	if len(line)%2 == 1 {
		parts = append(parts, []sudoku.Cell{line[len(line)/2]})
	}
	return parts
}

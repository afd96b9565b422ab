package ruletest

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// condition is something that the digits of some cells must satisfy. A rule is
// stated as many small ones where that is natural, so that a search can try each
// as soon as its own cells are full.
type condition struct {
	cells []sudoku.Cell
	holds func(digits []int) bool // in the order of cells
}

// definer gathers the conditions of a layout.
type definer struct {
	layout      *sudoku.Layout
	size        int
	constraints []sudoku.Constraint
	conditions  []condition
}

func newDefiner(layout *sudoku.Layout) *definer {
	return &definer{layout: layout, size: layout.Size(), constraints: layout.Constraints()}
}

func conditionsOf(layout *sudoku.Layout) []condition {
	d := newDefiner(layout)
	d.everyPair(func(a, b place) bool {
		return a.row == b.row || a.column == b.column || layout.Region(a.cell) == layout.Region(b.cell)
	}, differ)
	for _, c := range d.constraints {
		definitions[c.Rule](d, c)
	}
	return d.conditions
}

func allHold(conditions []condition, digits []sudoku.Digit) bool {
	var values []int
	for _, c := range conditions {
		values = values[:0]
		for _, cell := range c.cells {
			values = append(values, int(digits[cell]))
		}
		if !c.holds(values) {
			return false
		}
	}
	return true
}

// all states a condition on some cells together.
func (d *definer) all(cells []sudoku.Cell, holds func(digits []int) bool) {
	d.conditions = append(d.conditions, condition{cells, holds})
}

// each states a condition on each of the cells.
func (d *definer) each(cells []sudoku.Cell, holds func(digit int) bool) {
	for _, c := range cells {
		d.all([]sudoku.Cell{c}, func(v []int) bool { return holds(v[0]) })
	}
}

func (d *definer) pair(a, b sudoku.Cell, holds func(a, b int) bool) {
	d.all([]sudoku.Cell{a, b}, func(v []int) bool { return holds(v[0], v[1]) })
}

// along states a condition on each cell of a line and the next.
func (d *definer) along(cells []sudoku.Cell, holds func(a, b int) bool) {
	for i := 1; i < len(cells); i++ {
		d.pair(cells[i-1], cells[i], holds)
	}
}

// pairs states a condition on every two of the cells.
func (d *definer) pairs(cells []sudoku.Cell, holds func(a, b int) bool) {
	for i, a := range cells {
		for _, b := range cells[i+1:] {
			d.pair(a, b, holds)
		}
	}
}

type place struct {
	cell        sudoku.Cell
	row, column int
}

// everyPair states a condition on every two cells of the grid that are related.
func (d *definer) everyPair(related func(a, b place) bool, holds func(a, b int) bool) {
	at := func(c int) place { return place{sudoku.Cell(c), c / d.size, c % d.size} }
	for a := range d.size * d.size {
		for b := range a {
			if related(at(a), at(b)) {
				d.pair(sudoku.Cell(a), sudoku.Cell(b), holds)
			}
		}
	}
}

// unmarked relates the neighbours that have neither mark between them.
func (d *definer) unmarked(marks ...sudoku.Rule) func(a, b place) bool {
	return func(a, b place) bool {
		return gap(a.row, b.row)+gap(a.column, b.column) == 1 && !slices.ContainsFunc(d.constraints, func(c sudoku.Constraint) bool {
			return slices.Contains(marks, c.Rule) && slices.Contains(c.Cells, a.cell) && slices.Contains(c.Cells, b.cell)
		})
	}
}

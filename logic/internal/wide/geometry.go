package wide

import (
	"slices"
	"sync/atomic"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/logic/internal/recent"
	"github.com/ninefold/ninefold/sudoku"
)

// Geometry is the tables of a layout. It never changes once made.
type Geometry struct {
	*Frame
	Layout *sudoku.Layout
	// Constraints are the layout's, less those that only add houses.
	Constraints []sudoku.Constraint
	// Primitives holds, for each constraint, what it alone means to an engine.
	Primitives []*rule.Primitives
	// Sees holds, by cell, the cells whose digit must differ from its own, by a
	// house or by any other rule.
	Sees []sudoku.CellSet
	// Unruled is the cells that answer to their houses alone.
	Unruled sudoku.CellSet

	derived []atomic.Value
}

var recentGeometries recent.Cache[Geometry]

// geometryOf returns the tables of a layout.
func geometryOf(layout *sudoku.Layout) *Geometry {
	return recentGeometries.Get(
		func(g *Geometry) bool { return g.Layout == layout },
		func() *Geometry { return newGeometry(layout) })
}

func newGeometry(layout *sudoku.Layout) *Geometry {
	frame := frameOf(layout)
	g := &Geometry{
		Frame: frame, Layout: layout, Sees: frame.Peers, Unruled: frame.AllCells,
		Constraints: slices.DeleteFunc(layout.Constraints(), rule.OnlyAddsHouses),
		derived:     make([]atomic.Value, numDerived),
	}
	if len(g.Constraints) == 0 {
		return g
	}
	g.Sees = slices.Clone(frame.Peers)
	for constraint, primitives := range rule.Each(layout) {
		g.Primitives = append(g.Primitives, primitives)
		g.addConstraint(constraint, primitives)
	}
	return g
}

func (g *Geometry) addConstraint(constraint sudoku.Constraint, primitives *rule.Primitives) {
	if len(constraint.Cells) == 0 { // a rule of the whole grid
		g.Unruled = sudoku.CellSet{}
	}
	g.Unruled = g.Unruled.Minus(sudoku.CellsOf(constraint.Cells...)).Minus(sudoku.CellsOf(constraint.Circle...))
	for _, cells := range primitives.Differing() {
		g.addDistinct(cells...)
	}
}

func (g *Geometry) addDistinct(cells ...sudoku.Cell) {
	all := sudoku.CellsOf(cells...)
	for _, c := range cells {
		g.Sees[c] = g.Sees[c].Union(all).Without(c)
	}
}

// numDerived is the number of kinds of table that [Derived] has been asked for.
var numDerived int

// Derived returns a function that gives a table of a layout, such as a list of its
// cages. build makes the table on first use, and nothing may change it afterwards.
// Call Derived only to set a variable of a package.
func Derived[T any](build func(*Geometry) T) func(*Geometry) T {
	slot := numDerived
	numDerived++
	return func(g *Geometry) T {
		if table, ok := g.derived[slot].Load().(*T); ok {
			return *table
		}
		table := build(g)
		g.derived[slot].Store(&table)
		return table
	}
}

// ConstraintsOf returns the [Derived] table of a layout's constraints that have one of the rules.
func ConstraintsOf(rules ...sudoku.Rule) func(*Geometry) []*sudoku.Constraint {
	return Derived(func(g *Geometry) (list []*sudoku.Constraint) {
		for i := range g.Constraints {
			if slices.Contains(rules, g.Constraints[i].Rule) {
				list = append(list, &g.Constraints[i])
			}
		}
		return list
	})
}

package general

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// The variable of a cell has the cell's number, and the digit d is its value d-1. So a
// set of digits and a set of a cell's values are the same bits.
type (
	variable = cdcl.Var
	set      = cdcl.Set
)

var T = &cdcl.T

// builder turns a layout's primitives into a problem for the search.
type builder struct {
	*cdcl.Problem
	size, cells int
	digits      set
	houses      [][]variable
	housesOf    [][]int
	// peers holds, for each cell, all the cells that are known to differ from it.
	peers []sudoku.CellSet
	// groups are the cells other than houses that differ among themselves, where there are enough to reason about.
	groups [][]variable
	// combinations and sums wait to be added, so that the cheaper ones run first.
	combinations []*combination
	sums         []*linear
	relations    map[cdcl.Relation]*[2]cdcl.Relation
	// allowed is the variables' first domains.
	allowed []set
}

// model is a layout, ready for any givens.
type model struct {
	layout  *sudoku.Layout
	problem *cdcl.Problem
}

func newModel(layout *sudoku.Layout) *model {
	p := rule.Compile(layout)
	b := &builder{
		Problem: new(cdcl.Problem), size: p.Size, cells: len(p.Allowed), digits: cdcl.Below(p.Size),
		relations: map[cdcl.Relation]*[2]cdcl.Relation{},
	}
	for _, allowed := range p.Allowed {
		b.NewVar(set(allowed))
	}
	b.findPeers(p)
	for _, house := range b.houses {
		b.AddPermutation(house)
	}
	for _, pair := range p.Pairs {
		b.addPair(variable(pair.A), variable(pair.B), func(value int) set { return set(pair.Table[value]) })
	}
	for _, run := range p.Runs {
		b.addRun(variablesOf(run))
	}
	b.addSums(p)

	for _, c := range b.combinations {
		b.AddPropagator(c, c.cells, []variable{c.choice})
	}
	for _, sum := range b.sums {
		b.AddPropagator(sum, sum.vars)
	}
	for _, q := range p.Quotas {
		b.addQuota(q)
	}
	b.addIntersections()
	for _, choice := range p.Choices {
		b.addChoice(choice)
	}
	for _, path := range p.Paths {
		b.addPath(path)
	}
	return &model{layout, b.Problem}
}

func variablesOf(cells []sudoku.Cell) []variable {
	vars := make([]variable, len(cells))
	for i, c := range cells {
		vars[i] = variable(c)
	}
	return vars
}

// addPair ties two variables. partners gives the values of the second that go with a value of the first.
func (b *builder) addPair(first, second variable, partners func(value int) set) {
	var forward cdcl.Relation
	for value := range b.Domain(first).Max() + 1 {
		forward[value] = partners(value)
		if b.differ(first, second) {
			forward[value] &^= 1 << value
		}
	}
	both := b.relations[forward]
	if both == nil {
		both = &[2]cdcl.Relation{forward}
		for value, others := range forward {
			for ; others != 0; others = others.Rest() {
				both[1][others.Min()] |= 1 << value
			}
		}
		b.relations[forward] = both
	}
	b.AddRelation(first, second, &both[0], &both[1])
	b.Prefer(first, float32(T[11]))
	b.Prefer(second, float32(T[11]))
}

func (b *builder) prefer(vars []variable, weight float64) {
	for _, v := range vars {
		b.Prefer(v, float32(weight))
	}
}

// explainByAll is the explanation that is always right: every removal from the other variables.
func explainByAll(s *cdcl.Search, vars []variable, except variable) {
	for _, v := range vars {
		if v != except {
			s.Because(v, ^s.Domains()[v])
		}
	}
}

var _ = slices.Clone[[]int]

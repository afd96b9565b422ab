package general

import (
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

// ruleInterest makes the search begin among the cells that have rules.
const ruleInterest = 0.5

// builder turns a layout's primitives into a problem for the search.
type builder struct {
	*cdcl.Problem
	size, cells int
	digits      set
	// houses has the layout's, and some of the cages or the like that are as large.
	houses   [][]variable
	housesOf [][]int
	// peers holds, for each cell, all the cells that are known to differ from it.
	peers []sudoku.CellSet
	// hasPeersByRule says that some of those share no house.
	hasPeersByRule bool

	given        []equation
	combinations []*combination
	// relations holds each relation once, with its inverse.
	relations  map[cdcl.Relation][2]*cdcl.Relation
	listedSets map[[3]int][]set
}

// newBuilder returns a builder whose problem has the layout's constraints, and nothing more.
func newBuilder(layout *sudoku.Layout) *builder {
	p := rule.Compile(layout)
	b := &builder{
		Problem: cdcl.NewProblem(len(p.Allowed) + len(p.Runs) + len(p.Sums)),
		size:    p.Size, cells: len(p.Allowed), digits: cdcl.Below(p.Size),
		relations: map[cdcl.Relation][2]*cdcl.Relation{}, listedSets: map[[3]int][]set{},
	}
	for _, allowed := range p.Allowed {
		b.NewVar(set(allowed), 1)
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
	b.given = b.givenEquations(p)
	for _, e := range b.given {
		b.addEquation(e, false)
	}
	for _, q := range p.Quotas {
		b.addQuota(q)
	}
	for _, choice := range p.Choices {
		b.addChoice(choice)
	}
	for _, path := range p.Paths {
		b.addPath(path)
	}
	return b
}

// strengthen adds what follows from the constraints. That takes longer than solving an easy puzzle.
func (b *builder) strengthen() {
	if len(b.given) > 0 {
		for _, e := range b.inniesAndOuties(b.given) {
			b.addEquation(e, true)
		}
	}
	b.addIntersections()
	for _, c := range b.combinations {
		b.AddOptional(supports{c}, 3*len(c.cells), c.vars())
	}
	for _, e := range b.tightAggregates(b.given) {
		b.addEquation(e, true)
	}
	for h, house := range b.houses {
		b.AddOptional(&subsets{house, h}, 2, house)
	}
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
	var relation cdcl.Relation
	differ := b.differ(first, second)
	for value := range b.Domain(first).Max() + 1 {
		relation[value] = partners(value)
		if differ {
			relation[value] &^= 1 << value
		}
	}
	both, known := b.relations[relation]
	if !known {
		kept := relation
		both = [2]*cdcl.Relation{&kept, kept.Inverse()}
		b.relations[relation] = both
	}
	b.AddRelation(first, second, both[0], both[1])
	b.AddInterest(ruleInterest, first, second)
}

// explainByAll is the explanation that is always right: every removal from the other variables.
func explainByAll(s *cdcl.Search, vars []variable, except variable) {
	for _, v := range vars {
		if v != except {
			s.Because(v, ^s.Domains()[v])
		}
	}
}

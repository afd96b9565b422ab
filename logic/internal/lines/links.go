package lines

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// link is what a rule between two cells, such as a dot, lets one hold for each
// digit of the other. Every such rule gives a link in each direction.
type link struct {
	from, to   sudoku.Cell
	table      rule.Table
	constraint *sudoku.Constraint
}

// partners returns the digits that the far cell can hold if the near one has one of some digits.
func (l *link) partners(digits sudoku.DigitSet) (partners sudoku.DigitSet) {
	for d := range digits.All() {
		partners |= l.table[d-1]
	}
	return partners
}

// linksOf holds, by cell, the links that lead from it. Those of one constraint stand together.
var linksOf = wide.Derived(func(g *wide.Geometry) [][]link {
	var links [][]link
	var tables directedTables
	for i, primitives := range g.Primitives {
		for _, pair := range primitives.Pairs {
			if links == nil {
				links = make([][]link, len(g.Sees))
			}
			both := tables.of(pair.Table, g.Peers[pair.A].Has(pair.B))
			links[pair.A] = append(links[pair.A], link{pair.A, pair.B, both.forward, &g.Constraints[i]})
			links[pair.B] = append(links[pair.B], link{pair.B, pair.A, both.backward, &g.Constraints[i]})
		}
	}
	return links
})

// directed is a pair's table as read from each of its cells. Between peers it allows no digit twice.
type directed struct {
	source            rule.Table
	arePeers          bool
	forward, backward rule.Table
}

// directedTables lets the many pairs of a layout share its few tables.
type directedTables []directed

func (known *directedTables) of(table rule.Table, arePeers bool) directed {
	for _, d := range *known {
		if d.arePeers == arePeers && slices.Equal(d.source, table) {
			return d
		}
	}
	made := directed{table, arePeers, slices.Clone(table), make(rule.Table, len(table))}
	for i := range table {
		first := sudoku.Digit(i + 1)
		if arePeers {
			made.forward[i] = made.forward[i].Without(first)
		}
		for second := range made.forward[i].All() {
			made.backward[second-1] = made.backward[second-1].With(first)
		}
	}
	*known = append(*known, made)
	return made
}

// linksUnder returns the links that some rules give, by the cell that they lead from.
// It is nil if there are none.
func linksUnder(g *wide.Geometry, rules []sudoku.Rule) [][]link {
	if !slices.ContainsFunc(g.Constraints, func(c sudoku.Constraint) bool { return slices.Contains(rules, c.Rule) }) {
		return nil
	}
	links := make([][]link, len(g.Sees))
	for c, fromCell := range linksOf(g) {
		for _, l := range fromCell {
			if slices.Contains(rules, l.constraint.Rule) {
				links[c] = append(links[c], l)
			}
		}
	}
	return links
}

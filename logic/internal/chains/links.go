package chains

import (
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// ruleLink is what a constraint says of one more cell, once a cell's digit is known.
type ruleLink struct {
	to         sudoku.Cell
	allowed    rule.Table
	constraint *sudoku.Constraint
}

// sumLink is a sum, which links its cells once just two are empty.
type sumLink struct {
	rule.Sum
	constraint *sudoku.Constraint
}

// ruleLinks is the links of a layout that no house gives.
type ruleLinks struct {
	size int
	// from holds, by cell, those that are there from the start.
	from [][]ruleLink
	sums []sumLink
}

var linksOf = wide.Derived(func(g *wide.Geometry) *ruleLinks {
	links := &ruleLinks{size: g.Size, from: make([][]ruleLink, g.Size*g.Size)}
	differ := links.table(func(a, b int) bool { return a != b })
	for constraint, primitives := range rule.Each(g.Layout) {
		for _, cells := range primitives.Distinct {
			links.addAmong(cells, differ, &constraint)
		}
		for _, cells := range primitives.Runs {
			links.addAmong(cells, rule.RunTable(links.size, len(cells)), &constraint)
		}
		for _, pair := range primitives.Pairs {
			links.add(pair, &constraint)
		}
		for _, sum := range primitives.Sums {
			links.sums = append(links.sums, sumLink{sum, &constraint})
		}
	}
	return links
})

func (l *ruleLinks) table(allows func(a, b int) bool) rule.Table { return rule.TableOf(l.size, allows) }

// addAmong links every two of some cells, by a table that is the same both ways.
func (l *ruleLinks) addAmong(cells []sudoku.Cell, table rule.Table, constraint *sudoku.Constraint) {
	for _, a := range cells {
		for _, b := range cells {
			if a != b {
				l.from[a] = append(l.from[a], ruleLink{b, table, constraint})
			}
		}
	}
}

func (l *ruleLinks) add(pair rule.Pair, constraint *sudoku.Constraint) {
	l.from[pair.A] = append(l.from[pair.A], ruleLink{pair.B, pair.Table, constraint})
	l.from[pair.B] = append(l.from[pair.B], ruleLink{pair.A, pair.Table.Reversed(), constraint})
}

// onBoard returns the links with those of the sums that have two empty cells left.
func (l *ruleLinks) onBoard(b *wide.Board) *ruleLinks {
	now := &ruleLinks{size: l.size}
	for _, links := range l.from {
		now.from = append(now.from, links[:len(links):len(links)]) // so that appending copies
	}
	for _, sum := range l.sums {
		rest := sum.Total
		var open []rule.Term
		for _, term := range sum.Terms {
			rest -= term.Coefficient * int(b.Digit[term.Cell])
			if b.Digit[term.Cell] == sudoku.Blank {
				open = append(open, term)
			}
		}
		if len(open) == 2 && open[0].Cell != open[1].Cell {
			addsUp := func(a, b int) bool { return a*open[0].Coefficient+b*open[1].Coefficient == rest }
			now.add(rule.Pair{A: open[0].Cell, B: open[1].Cell, Table: l.table(addsUp)}, sum.constraint)
		}
	}
	return now
}

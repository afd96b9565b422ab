package csp

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

// Relations is all that a layout demands beyond its houses.
type Relations struct {
	// Pairs include those of the cells that must differ, or be consecutive.
	Pairs []rule.Pair
	// Sums have each cell in one term at most, whose coefficient is not 0.
	Sums    []rule.Sum
	Quotas  []rule.Quota
	Paths   []rule.Path
	Choices []rule.Choice

	size    int
	allowed []sudoku.DigitSet
	// By cell: the pairs that end there, either way round, and its sums.
	pairsTo [][]rule.Pair
	sumsOf  [][]rule.Sum
}

// relationsOf returns nil for a layout that has houses alone.
func relationsOf(layout *sudoku.Layout) *Relations {
	if layout.Variant() != sudoku.VariantCustom || len(layout.Constraints()) == 0 {
		return nil
	}
	p := rule.Compile(layout)
	r := &Relations{
		Quotas: p.Quotas, Paths: p.Paths, Choices: p.Choices, size: p.Size, allowed: p.Allowed,
		pairsTo: make([][]rule.Pair, layout.NumCells()), sumsOf: make([][]rule.Sum, layout.NumCells()),
	}
	for _, pair := range p.Pairs {
		r.addPair(pair, pair.Table.Reversed())
	}
	differ := rule.TableOf(p.Size, func(a, b int) bool { return a != b })
	for _, cells := range p.Distinct {
		r.addEveryPair(cells, differ)
	}
	for _, cells := range p.Runs {
		r.addEveryPair(cells, rule.RunTable(p.Size, len(cells)))
	}
	for _, sum := range p.Sums {
		r.addSum(sum.Terms, sum.Total)
	}
	for _, groups := range p.EqualSums {
		for i, group := range groups[1:] {
			r.addSum(slices.Concat(rule.Terms(groups[i], 1), rule.Terms(group, -1)), 0)
		}
	}
	return r
}

func (r *Relations) addPair(pair rule.Pair, reversed rule.Table) {
	r.Pairs = append(r.Pairs, pair)
	r.pairsTo[pair.B] = append(r.pairsTo[pair.B], pair)
	r.pairsTo[pair.A] = append(r.pairsTo[pair.A], rule.Pair{A: pair.B, B: pair.A, Table: reversed})
}

// addEveryPair takes a table that is the same either way round.
func (r *Relations) addEveryPair(cells []sudoku.Cell, table rule.Table) {
	for i, a := range cells {
		for _, b := range cells[i+1:] {
			r.addPair(rule.Pair{A: a, B: b, Table: table}, table)
		}
	}
}

func (r *Relations) addSum(terms []rule.Term, total int) {
	sum := rule.Sum{Total: total}
	for _, term := range terms {
		if i := slices.IndexFunc(sum.Terms, func(t rule.Term) bool { return t.Cell == term.Cell }); i >= 0 {
			sum.Terms[i].Coefficient += term.Coefficient
		} else {
			sum.Terms = append(sum.Terms, term)
		}
	}
	sum.Terms = slices.DeleteFunc(sum.Terms, func(t rule.Term) bool { return t.Coefficient == 0 })
	r.Sums = append(r.Sums, sum)
	for _, term := range sum.Terms {
		r.sumsOf[term.Cell] = append(r.sumsOf[term.Cell], sum)
	}
}

// Narrow returns those candidates of the empty cell c that are allowed there, agree
// with the digits of its pairs, and leave its sums within reach. digits goes by
// cell. Nil relations take nothing away.
func (r *Relations) Narrow(c sudoku.Cell, candidates sudoku.DigitSet, digits []sudoku.Digit) sudoku.DigitSet {
	if r == nil {
		return candidates
	}
	return r.narrow(c, candidates, digits)
}

func (r *Relations) narrow(c sudoku.Cell, candidates sudoku.DigitSet, digits []sudoku.Digit) sudoku.DigitSet {
	candidates &= r.allowed[c]
	for _, pair := range r.pairsTo[c] {
		if d := digits[pair.A]; d != sudoku.Blank {
			candidates &= pair.Table[d-1]
		}
	}
	for _, sum := range r.sumsOf[c] {
		// The other terms add up to something from least to most.
		var own, least, most int
		for _, term := range sum.Terms {
			low, high := int(digits[term.Cell]), int(digits[term.Cell])
			if term.Cell == c {
				own = term.Coefficient
				continue
			}
			if low == 0 {
				low, high = 1, r.size
			}
			least += min(term.Coefficient*low, term.Coefficient*high)
			most += max(term.Coefficient*low, term.Coefficient*high)
		}
		for d := range candidates.All() {
			if rest := sum.Total - own*int(d); rest < least || rest > most {
				candidates = candidates.Without(d)
			}
		}
	}
	return candidates
}

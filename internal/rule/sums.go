package rule

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Sum says that its terms add up to the total. A cell may be in several terms.
type Sum struct {
	Terms []Term
	Total int
}

// Term is a cell's digit times a coefficient.
type Term struct {
	Cell        sudoku.Cell
	Coefficient int
}

// EqualSums is groups of cells that all have one sum, which is not known.
type EqualSums [][]sudoku.Cell

// Terms returns a term for each cell.
func Terms(cells []sudoku.Cell, coefficient int) []Term {
	terms := make([]Term, len(cells))
	for i, c := range cells {
		terms[i] = Term{c, coefficient}
	}
	return terms
}

func sum(p *Primitives, c sudoku.Constraint) {
	p.Sums = append(p.Sums, Sum{Terms(c.Cells, 1), c.Value})
}

func cage(p *Primitives, c sudoku.Constraint) {
	p.Distinct = append(p.Distinct, c.Cells)
	if c.Value != 0 {
		sum(p, c)
	}
}

func arrow(p *Primitives, c sudoku.Constraint) {
	p.allow(p.digitsWhere(func(d int) bool { return d <= 9 }), c.Circle[1:]...)
	terms, place := Terms(c.Cells, 1), 1
	for _, cell := range slices.Backward(c.Circle) {
		terms = append(terms, Term{cell, -place})
		place *= 10
	}
	p.Sums = append(p.Sums, Sum{terms, 0})
}

func regionSum(p *Primitives, c sudoku.Constraint) {
	var stretches EqualSums
	start := 0
	for i, cell := range c.Cells {
		if p.layout.Region(cell) != p.layout.Region(c.Cells[start]) {
			stretches, start = append(stretches, c.Cells[start:i]), i
		}
	}
	p.equalSums(append(stretches, c.Cells[start:]))
}

func zipper(p *Primitives, c sudoku.Constraint) {
	var groups EqualSums
	line := c.Cells
	for ; len(line) >= 2; line = line[1 : len(line)-1] {
		groups = append(groups, []sudoku.Cell{line[0], line[len(line)-1]})
	}
	if len(line) == 1 {
		groups = append(groups, line)
	}
	p.equalSums(groups)
}

func (p *Primitives) equalSums(groups EqualSums) {
	if len(groups) > 1 {
		p.EqualSums = append(p.EqualSums, groups)
	}
}

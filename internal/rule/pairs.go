package rule

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Pair limits the digits of two cells, which are not the same one.
type Pair struct {
	A, B  sudoku.Cell
	Table Table
}

func (p *Primitives) table(allows func(a, b int) bool) Table { return TableOf(p.Size, allows) }

func (p *Primitives) pair(a, b sudoku.Cell, table Table) {
	if a == b {
		p.allow(p.digitsWhere(func(d int) bool { return table[d-1].Has(sudoku.Digit(d)) }), a)
		return
	}
	p.Pairs = append(p.Pairs, Pair{a, b, table})
}

// along pairs each cell of a line with the one that is so many steps further.
func (p *Primitives) along(line []sudoku.Cell, steps int, allows func(a, b int) bool) {
	table := p.table(allows)
	for i := steps; i < len(line); i++ {
		p.pair(line[i-steps], line[i], table)
	}
}

func consecutive(a, b int) bool { return a == b+1 || b == a+1 }

func double(a, b int) bool { return a == 2*b || b == 2*a }

// The sums of the two digits beside an X, and beside a V.
const (
	XTotal = 10
	VTotal = 5
)

func fitX(a, b int) bool { return a+b == XTotal }

func fitV(a, b int) bool { return a+b == VTotal }

func fitXOrV(a, b int) bool { return fitX(a, b) || fitV(a, b) }

// mark compiles a dot, an X or the like, which stands between two cells.
func mark(allows func(a, b int) bool) func(*Primitives, sudoku.Constraint) {
	return func(p *Primitives, c sudoku.Constraint) { p.along(c.Cells, 1, allows) }
}

// unmarked compiles a rule that forbids something of all neighbours with none of the marks between them.
func unmarked(forbids func(a, b int) bool, marks ...sudoku.Rule) func(*Primitives, sudoku.Constraint) {
	return func(p *Primitives, _ sudoku.Constraint) {
		marked := map[[2]sudoku.Cell]bool{}
		for _, c := range p.constraints {
			if slices.Contains(marks, c.Rule) {
				marked[[2]sudoku.Cell{slices.Min(c.Cells), slices.Max(c.Cells)}] = true
			}
		}
		table := p.table(func(a, b int) bool { return !forbids(a, b) })
		for _, neighbours := range p.apart(move{0, 1}, move{1, 0}) {
			if !marked[[2]sudoku.Cell(neighbours)] {
				p.pair(neighbours[0], neighbours[1], table)
			}
		}
	}
}

// move leads from a cell to a later one in reading order.
type move struct{ down, right int }

// apart returns every two cells that one of the moves joins.
func (p *Primitives) apart(moves ...move) (pairs [][]sudoku.Cell) {
	l := p.layout
	for from := range sudoku.Cell(l.NumCells()) {
		for _, m := range moves {
			if to := l.At(l.Row(from)+m.down, l.Column(from)+m.right); l.Contains(to) {
				pairs = append(pairs, []sudoku.Cell{from, to})
			}
		}
	}
	return pairs
}

func antiKnight(p *Primitives, _ sudoku.Constraint) {
	p.Distinct = append(p.Distinct, p.apart(move{1, -2}, move{1, 2}, move{2, -1}, move{2, 1})...)
}

// antiKing leaves out the king's moves along a row or column.
func antiKing(p *Primitives, _ sudoku.Constraint) {
	p.Distinct = append(p.Distinct, p.apart(move{1, -1}, move{1, 1})...)
}

func thermo(p *Primitives, c sudoku.Constraint) {
	p.along(c.Cells, 1, func(a, b int) bool { return a < b })
	p.Distinct = append(p.Distinct, eachOnce(c.Cells))
}

func whisper(p *Primitives, c sudoku.Constraint) {
	p.along(c.Cells, 1, func(a, b int) bool { return max(a-b, b-a) >= c.Value })
}

func palindrome(p *Primitives, c sudoku.Constraint) {
	equal := p.table(func(a, b int) bool { return a == b })
	for i, cell := range c.Cells[:len(c.Cells)/2] {
		p.pair(cell, c.Cells[len(c.Cells)-1-i], equal)
	}
}

// Thirds returns the low, middle and high digits of an entropic line.
func Thirds(size int) [3]sudoku.DigitSet {
	low := sudoku.DigitSet(1)<<(size/3) - 1
	return [3]sudoku.DigitSet{low, low << (size / 3), low << (2 * size / 3)}
}

// Remainders returns the groups of a modular line: the digits that leave 1, 2 and 0 when divided by 3.
func Remainders(size int) [3]sudoku.DigitSet {
	const everyThird = 0x9249249
	all := sudoku.DigitSet(1)<<size - 1
	return [3]sudoku.DigitSet{all & everyThird, all & (everyThird << 1), all & (everyThird << 2)}
}

func entropic(p *Primitives, c sudoku.Constraint) { p.cycleOfThree(c.Cells, Thirds(p.Size)) }

func modular(p *Primitives, c sudoku.Constraint) { p.cycleOfThree(c.Cells, Remainders(p.Size)) }

// cycleOfThree has any three cells in a row come from three groups of digits. The groups then repeat.
func (p *Primitives) cycleOfThree(line []sudoku.Cell, groups [3]sudoku.DigitSet) {
	differ := func(a, b int) bool {
		both := sudoku.DigitsOf(sudoku.Digit(a), sudoku.Digit(b))
		return !slices.ContainsFunc(groups[:], func(group sudoku.DigitSet) bool { return both&^group == 0 })
	}
	p.along(line, 1, differ)
	p.along(line, 2, differ)
	p.along(line, 3, func(a, b int) bool { return !differ(a, b) })
}

// GermanGap is the usual difference of a whisper, as setters draw it: half the size, rounded up,
// so 5 in a 9x9 grid. A Dutch whisper has one less.
func GermanGap(size int) int { return (size + 1) / 2 }

package rule

import "github.com/ninefold/ninefold/sudoku"

// Choice says that in a row or column, one of the cases holds.
type Choice struct {
	Line  []sudoku.Cell
	Cases []Case
}

// Case says that the digits of Line[From:To] add up to Sum, and that the cells at
// the places in Pinned hold the Digits between them.
type Case struct {
	From, To, Sum int
	Pinned        []int
	Digits        sudoku.DigitSet
}

// sandwich has a case for each two places of the crusts.
func sandwich(p *Primitives, c sudoku.Constraint) {
	choice := Choice{Line: c.Cells}
	crusts := sudoku.DigitsOf(1, sudoku.Digit(p.Size))
	for last := range c.Cells {
		for first := range last {
			choice.Cases = append(choice.Cases, Case{first + 1, last, c.Value, []int{first, last}, crusts})
		}
	}
	p.Choices = append(p.Choices, choice)
}

// xSum has a case for each first digit.
func xSum(p *Primitives, c sudoku.Constraint) {
	choice := Choice{Line: c.Cells}
	for x := 1; x <= p.Size; x++ {
		choice.Cases = append(choice.Cases, Case{1, x, c.Value - x, []int{0}, sudoku.DigitsOf(sudoku.Digit(x))})
	}
	p.Choices = append(p.Choices, choice)
}

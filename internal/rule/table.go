package rule

import "github.com/ninefold/ninefold/sudoku"

// Table holds at index d-1 the digits that a pair's second cell may take when the first is d.
type Table []sudoku.DigitSet

// TableOf returns the table of a relation between the digits of a grid of some size.
func TableOf(size int, allows func(a, b int) bool) Table {
	table := make(Table, size)
	for a := 1; a <= size; a++ {
		for b := 1; b <= size; b++ {
			if allows(a, b) {
				table[a-1] = table[a-1].With(sudoku.Digit(b))
			}
		}
	}
	return table
}

// RunTable returns the table of any two among n cells whose digits are consecutive, in any order.
func RunTable(size, n int) Table {
	return TableOf(size, func(a, b int) bool { return a != b && max(a-b, b-a) < n })
}

// Reversed returns the table with the two cells swapped.
func (t Table) Reversed() Table {
	return TableOf(len(t), func(a, b int) bool { return t[b-1].Has(sudoku.Digit(a)) })
}

// AllowsEqual reports whether the two cells may hold the same digit.
func (t Table) AllowsEqual() bool {
	for i, allowed := range t {
		if allowed.Has(sudoku.Digit(i + 1)) {
			return true
		}
	}
	return false
}

// DemandsEqual reports whether the two cells must hold the same digit.
func (t Table) DemandsEqual() bool {
	for i, allowed := range t {
		if allowed.Without(sudoku.Digit(i+1)) != 0 {
			return false
		}
	}
	return true
}

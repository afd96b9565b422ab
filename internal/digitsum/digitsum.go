// Package digitsum is the arithmetic of a group: some cells that must all differ,
// such as a killer's cage. A group is given as the candidates of each of its cells,
// and a combination is a set of as many digits as it has cells.
//
// [Lowest] and [Highest] bound a group's total, and [TotalsOf] lists the totals that
// it can make. [AppendCombinations] lists the ways to make one, and [Fits] and
// [Arrange] try a combination against the candidates. The techniques about sums reason
// with these, and their explanations show the same working. Only [Combinations], which the solvers use, allocates.
package digitsum

import (
	"math/bits"

	"github.com/ninefold/ninefold/sudoku"
)

// MaxCells is the size of the largest group, which is the number of digits in the largest grid.
const MaxCells = 25

// Of returns the sum of the digits.
func Of(digits sudoku.DigitSet) (total int) {
	for ; digits != 0; digits &= digits - 1 {
		total += int(digits.Min())
	}
	return total
}

// Max returns the highest of the digits, or Blank if there is none.
func Max(digits sudoku.DigitSet) sudoku.Digit { return sudoku.Digit(bits.Len32(uint32(digits))) }

// UpTo returns the digits from 1 to n, which may be any number.
func UpTo(n int) sudoku.DigitSet { return 1<<min(max(n, 0), MaxCells) - 1 }

// Only returns the set of one digit, which is empty if n is no digit.
func Only(n int) sudoku.DigitSet { return UpTo(n) &^ UpTo(n-1) }

// Union returns every digit that some cell has.
func Union(cells []sudoku.DigitSet) (digits sudoku.DigitSet) {
	for _, candidates := range cells {
		digits |= candidates
	}
	return digits
}

// lowestOf and highestOf return one digit of a set, as a set.
func lowestOf(digits sudoku.DigitSet) sudoku.DigitSet  { return digits & -digits }
func highestOf(digits sudoku.DigitSet) sudoku.DigitSet { return 1 << Max(digits) >> 1 }

// Range returns the least and the most that count of the digits add up to.
func Range(digits sudoku.DigitSet, count int) (least, most int) {
	low, high := digits, digits
	for range count {
		least += int(low.Min())
		most += int(Max(high))
		low, high = low&^lowestOf(low), high&^highestOf(high)
	}
	return least, most
}

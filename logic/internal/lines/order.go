package lines

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// The order of digits, which thermometers, signs, between lines and renbans reason from.

// span returns the digits from low to high.
func span(low, high int) sudoku.DigitSet { return digitsum.UpTo(high) &^ digitsum.UpTo(low-1) }

// lowest and highest are 0 for an empty set.
func lowest(digits sudoku.DigitSet) int  { return int(digits.Min()) }
func highest(digits sudoku.DigitSet) int { return int(digitsum.Max(digits)) }

// slope is a direction in which digits follow each other, such as up from the bulb of a thermometer.
type slope struct {
	role proof.Role
	// step is what the index of a cell and its digit change by, at the least.
	step int
	// extreme returns the digit of a set that leaves most room further on.
	extreme func(sudoku.DigitSet) int
}

var (
	up   = slope{proof.RoleAtLeast, 1, lowest}
	down = slope{proof.RoleAtMost, -1, highest}
)

// beyond returns the digits that can follow d.
func (direction slope) beyond(d int) sudoku.DigitSet {
	if direction.step > 0 {
		return ^digitsum.UpTo(d)
	}
	return digitsum.UpTo(d - 1)
}

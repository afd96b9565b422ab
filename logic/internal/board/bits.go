package board

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// Only is [sudoku.DigitsOf] for one digit, which must not be blank, in a single shift.
func Only(d sudoku.Digit) sudoku.DigitSet { return 1 << ((d - 1) % 32) }

// OneIf compiles to no branch, for loops whose tests a CPU cannot predict.
func OneIf(test bool) int {
	if test {
		return 1
	}
	return 0
}

// gatherLowBits turns eight bytes that are 0 or 1 into eight bits. The product
// puts a copy of each byte's bit in the top byte, each in its own place.
func gatherLowBits(bytes uint64) rawgrid.Mask {
	return rawgrid.Mask((bytes * 0x0102040810204080) >> 56)
}

package board

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// Only returns the set of d alone.
func Only(d sudoku.Digit) sudoku.DigitSet { return 1 << ((d - 1) % 32) }

// OneIf compiles to no branch, for loops whose tests a CPU cannot predict.
func OneIf(test bool) int {
	if test {
		return 1
	}
	return 0
}

// IsBetween is low <= n && n <= high in one comparison, and so with no branch.
func IsBetween(n, low, high int) bool { return uint(n-low) <= uint(high-low) }

// gatherLowBits turns eight bytes that are 0 or 1 into eight bits. The product
// puts a copy of each byte's bit in the top byte, each in its own place.
func gatherLowBits(bytes uint64) rawgrid.Mask {
	return rawgrid.Mask((bytes * 0x0102040810204080) >> 56)
}

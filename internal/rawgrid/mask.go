package rawgrid

import (
	"iter"
	"math/bits"
)

// Mask is a set of indices below 32: houses, lines, or positions in a house. It
// converts to and from a sudoku.DigitSet, with index 0 for the digit 1.
type Mask uint32

// Len returns the number of indices in the mask.
func (m Mask) Len() int { return bits.OnesCount32(uint32(m)) }

// Min returns the lowest index of a mask that is not empty.
func (m Mask) Min() int { return bits.TrailingZeros32(uint32(m)) }

// Has reports whether i is in the mask.
func (m Mask) Has(i int) bool { return (m>>(uint(i)%32))&1 != 0 }

// All yields the indices in rising order.
func (m Mask) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := m; rest != 0; rest &= rest - 1 {
			if !yield(rest.Min()) {
				return
			}
		}
	}
}

package board

import (
	"iter"
	"math/bits"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// Counts holds a four-bit count for each digit, so that one sum or comparison
// treats all digits at once: 0x203 counts three 1s, no 2 and two 3s. No count
// passes 9. A comparison returns flags, which are the high bits of the counts.
type Counts uint64

const (
	eachOne  Counts = 0x111111111
	eachHigh        = 8 * eachOne
)

// CountsOf counts each of the digits once.
func CountsOf(digits sudoku.DigitSet) Counts { return countsOfDigits[digits%(1<<rawgrid.MaxSize)] }

var countsOfDigits = func() (table [1 << rawgrid.MaxSize]Counts) {
	for digits := 1; digits < len(table); digits++ {
		table[digits] = table[digits>>1]<<4 | Counts(digits&1)
	}
	return table
}()

// AtLeast flags, in its high bit, each count that is n or more, for n from 2 to 8.
func (c Counts) AtLeast(n int) Counts { return (c + Counts(8-n)*eachOne) & eachHigh }

// Between flags each count from low to high, both from 2 to 7.
func (c Counts) Between(low, high int) Counts { return c.AtLeast(low) &^ c.AtLeast(high+1) }

// Nonzero flags each count that is not 0.
func (c Counts) Nonzero() Counts { return (((c &^ eachHigh) + 7*eachOne) | c) & eachHigh }

// Exactly flags each count that is n.
func (c Counts) Exactly(n int) Counts { return (c ^ Counts(n)*eachOne).Nonzero() ^ eachHigh }

// HasOne reports whether some count is 1. The XOR makes such a count 0, and only
// a 0 borrows when 1 is taken from it.
func (c Counts) HasOne() bool { return (((c^eachOne)-eachOne)&^c)&eachHigh != 0 }

// DigitSet returns the digits whose counts are flagged.
func (c Counts) DigitSet() sudoku.DigitSet {
	// Close the gaps between the flags: into pairs, into fours, and then all nine.
	c >>= 3
	c = (c | c>>3) & 0x303030303
	c = (c | c>>6) & 0xF000F000F
	return sudoku.DigitSet(c|c>>12|c>>24) & (1<<rawgrid.MaxSize - 1)
}

// Digits yields the digits whose counts are flagged.
func (c Counts) Digits() iter.Seq[sudoku.Digit] {
	return func(yield func(sudoku.Digit) bool) {
		for rest := c; rest != 0; rest &= rest - 1 {
			if !yield(sudoku.Digit(bits.TrailingZeros64(uint64(rest))/4 + 1)) {
				return
			}
		}
	}
}

// NumFlagged returns the number of flagged counts.
func (c Counts) NumFlagged() int { return bits.OnesCount64(uint64(c)) }

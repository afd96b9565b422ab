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

var countsOfDigits = func() (t [1 << rawgrid.MaxSize]Counts) {
	for digits := 1; digits < len(t); digits++ {
		t[digits] = t[digits>>1]<<4 | Counts(digits&1)
	}
	return t
}()

// AtLeast flags, in its high bit, each count that is n or more, for n from 2 to 8.
func (t Counts) AtLeast(n int) Counts { return (t + Counts(8-n)*eachOne) & eachHigh }

// Between flags each count from low to high, both from 2 to 7.
func (t Counts) Between(low, high int) Counts { return t.AtLeast(low) &^ t.AtLeast(high+1) }

// Nonzero flags each count that is not 0.
func (t Counts) Nonzero() Counts { return (((t &^ eachHigh) + 7*eachOne) | t) & eachHigh }

// Exactly flags each count that is n.
func (t Counts) Exactly(n int) Counts { return (t ^ Counts(n)*eachOne).Nonzero() ^ eachHigh }

// HasOne reports whether some count is 1. The XOR makes such a count 0, and only
// a 0 borrows when 1 is taken from it.
func (t Counts) HasOne() bool { return (((t^eachOne)-eachOne)&^t)&eachHigh != 0 }

// DigitSet returns the digits whose counts are flagged.
func (t Counts) DigitSet() sudoku.DigitSet {
	// Close the gaps between the flags: into pairs, into fours, and then all nine.
	t >>= 3
	t = (t | t>>3) & 0x303030303
	t = (t | t>>6) & 0xF000F000F
	return sudoku.DigitSet(t|t>>12|t>>24) & (1<<rawgrid.MaxSize - 1)
}

// Digits yields the digits whose counts are flagged.
func (t Counts) Digits() iter.Seq[sudoku.Digit] {
	return func(yield func(sudoku.Digit) bool) {
		for rest := t; rest != 0; rest &= rest - 1 {
			if !yield(sudoku.Digit(bits.TrailingZeros64(uint64(rest))/4 + 1)) {
				return
			}
		}
	}
}

// NumFlagged returns the number of flagged counts.
func (t Counts) NumFlagged() int { return bits.OnesCount64(uint64(t)) }

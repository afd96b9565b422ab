// Package cellset is a set of cells in two machine words, which is room for a
// 9x9 grid. The inner loops of the solver, the rater and the generator use it
// directly, since sudoku.CellSet has room for 25x25 and is slower.
package cellset

import (
	"iter"
	"math/bits"
)

// Capacity is the number of cells that a Set has room for, counted from 0. Any
// other number is a member of no set, because Go gives 0 for a shift past the
// width of a word.
const Capacity = 128

// Set is a set of cells. The zero value is empty, and == compares. The type of a
// cell is a parameter, so that this package imports nothing of the module.
type Set[C ~int] struct{ lo, hi uint64 }

// Of returns the set of the given cells.
func Of[C ~int](cells ...C) (s Set[C]) {
	for _, c := range cells {
		s = s.With(c)
	}
	return s
}

// Has reports whether c is in the set.
func (s Set[C]) Has(c C) bool { return (s.lo>>uint(c)|s.hi>>uint(c-64))&1 != 0 }

// With returns the set with c added.
func (s Set[C]) With(c C) Set[C] { return Set[C]{s.lo | 1<<uint(c), s.hi | 1<<uint(c-64)} }

// Without returns the set with c removed.
func (s Set[C]) Without(c C) Set[C] { return Set[C]{s.lo &^ (1 << uint(c)), s.hi &^ (1 << uint(c-64))} }

// Union returns the cells that are in either set.
func (s Set[C]) Union(t Set[C]) Set[C] { return Set[C]{s.lo | t.lo, s.hi | t.hi} }

// Intersect returns the cells that are in both sets.
func (s Set[C]) Intersect(t Set[C]) Set[C] { return Set[C]{s.lo & t.lo, s.hi & t.hi} }

// Minus returns the cells of s that are not in t.
func (s Set[C]) Minus(t Set[C]) Set[C] { return Set[C]{s.lo &^ t.lo, s.hi &^ t.hi} }

// Within reports whether every cell of s is in t.
func (s Set[C]) Within(t Set[C]) bool { return (s.lo&^t.lo)|(s.hi&^t.hi) == 0 }

// Overlaps reports whether some cell is in both sets.
func (s Set[C]) Overlaps(t Set[C]) bool { return (s.lo&t.lo)|(s.hi&t.hi) != 0 }

// IsEmpty reports whether the set has no cell.
func (s Set[C]) IsEmpty() bool { return s.lo|s.hi == 0 }

// HasSeveral is Len() > 1, without the cost of counting.
func (s Set[C]) HasSeveral() bool {
	either, both := s.lo|s.hi, s.lo&s.hi
	return withoutLowestBit(either)|both != 0
}

// Len returns the number of cells in the set.
func (s Set[C]) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// Min returns the lowest cell of the set, or [Capacity] if it is empty.
func (s Set[C]) Min() C {
	if s.lo != 0 {
		return C(bits.TrailingZeros64(s.lo))
	}
	return C(64 + bits.TrailingZeros64(s.hi))
}

// WithoutMin returns the set without its lowest cell.
func (s Set[C]) WithoutMin() Set[C] {
	if s.lo != 0 {
		return Set[C]{withoutLowestBit(s.lo), s.hi}
	}
	return Set[C]{0, withoutLowestBit(s.hi)}
}

// All yields the cells in rising order.
func (s Set[C]) All() iter.Seq[C] {
	return func(yield func(C) bool) {
		for lo, hi := s.lo, s.hi; lo|hi != 0; {
			var c int
			if lo != 0 {
				c, lo = bits.TrailingZeros64(lo), withoutLowestBit(lo)
			} else {
				c, hi = 64+bits.TrailingZeros64(hi), withoutLowestBit(hi)
			}
			if !yield(C(c)) {
				return
			}
		}
	}
}

// Words returns the bits of cells 0 to 63, and those of the rest.
func (s Set[C]) Words() (lo, hi uint64) { return s.lo, s.hi }

func withoutLowestBit(word uint64) uint64 { return word & (word - 1) }

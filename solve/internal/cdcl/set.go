package cdcl

import "math/bits"

// Set is a set of a variable's values, with value i in bit i.
type Set uint32

// MaxValues is the most values that a variable can have.
const MaxValues = 32

// Any is the set of all values.
const Any = ^Set(0)

// Below returns the values from 0 to n-1, for any n.
func Below(n int) Set { return Set(uint64(1)<<uint(min(max(n, 0), MaxValues)) - 1) }

// Len returns the number of values.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// Min returns the lowest value of a set that is not empty.
func (s Set) Min() int { return bits.TrailingZeros32(uint32(s)) & (MaxValues - 1) }

// Max returns the highest value, or -1 if there is none.
func (s Set) Max() int { return bits.Len32(uint32(s)) - 1 }

// Lowest returns the set of the lowest value alone.
func (s Set) Lowest() Set { return s & -s }

// Rest returns the set without its lowest value. It is empty for a variable that is fixed.
func (s Set) Rest() Set { return s & (s - 1) }

// Open returns the set if it has several values, and otherwise the empty set.
func (s Set) Open() Set {
	if s.Rest() == 0 {
		s = 0
	}
	return s
}

// Reversed returns the set with each value i turned into 31-i.
func (s Set) Reversed() Set { return Set(bits.Reverse32(uint32(s))) }

// Relation lists the pairs of values that two variables may take: element i is the
// set that the second may take when the first has value i.
type Relation [MaxValues]Set

// PartnersOf returns the values of the second variable that go with any of some values of the first.
func (r *Relation) PartnersOf(values Set) (partners Set) {
	for ; values != 0; values = values.Rest() {
		partners |= r[values.Min()]
	}
	return partners
}

// Inverse returns the relation with the two variables swapped.
func (r *Relation) Inverse() *Relation {
	inverse := new(Relation)
	for value, partners := range r {
		for ; partners != 0; partners = partners.Rest() {
			inverse[partners.Min()] |= 1 << value
		}
	}
	return inverse
}

package canon

import (
	"encoding/binary"
	"math/bits"
)

// unnamed is the name, for now, of a digit that has not been met. It sorts after all others.
const unnamed = 15

// A triple is the names in one stack of a row, in four bits each, with the first one highest.
type triple uint32

const (
	tripleBits = 12
	numTriples = 1 << tripleBits
)

func tripleOf(a, b, c uint8) triple { return triple(a)<<8 | triple(b)<<4 | triple(c) }

// A key is a row's three triples, so keys compare as their rows do.
type key uint64

// places is a set of a key's places, each as the lowest of its four bits.
type places uint64

const allPlaces = 0x111111111

// stacksAndColumns says where each place is, from the last.
var stacksAndColumns = [17][2]uint8{{2, 2}, {2, 1}, {2, 0}, {1, 2}, {1, 1}, {1, 0}, {0, 2}, {0, 1}, {0, 0}}

// last returns where the set's last place is.
func (p places) last() (stack, column uint8) {
	at := &stacksAndColumns[uint(bits.TrailingZeros64(uint64(p)))/4]
	return at[0], at[1]
}

func (p places) withoutLast() places { return p & (p - 1) }

// countsFromEnd has, in each place, how many of the set are there or later.
func (p places) countsFromEnd() key { return key(p * allPlaces) }

func (p places) len() uint8 { return uint8(p.countsFromEnd() >> 32 % 16) }

// unnamedPlaces relies on no other name having both of its high bits set.
func (k key) unnamedPlaces() places { return places(k>>3&(k>>2)) & allPlaces }

// withNames gives some places names that rise up to last.
func (k key) withNames(p places, last uint8) key {
	names := key(last+1)*allPlaces - p.countsFromEnd()
	mask := key(p) * 15
	return k&^mask | names&mask
}

// unpack writes each name to a byte.
func (k key) unpack(row *line) {
	row[0] = uint8(k >> 32)
	rest := uint64(uint32(k))
	rest = (rest | rest<<16) & 0x0000ffff0000ffff
	rest = (rest | rest<<8) & 0x00ff00ff00ff00ff
	rest = (rest | rest<<4) & 0x0f0f0f0f0f0f0f0f
	binary.BigEndian.PutUint64(row[1:], rest)
}

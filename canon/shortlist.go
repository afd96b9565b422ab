package canon

import (
	"math/bits"

	"github.com/ninefold/ninefold/internal/rawgrid"
)

// Of two rows, the one that starts with more blanks is less, whatever its digits. Patterns
// alone tell that, far more cheaply than keys do. So they narrow down the rows to be tried
// where there are most: at the start of the first band, and of the second.

// The values of these have the first place in their highest bit.
var (
	// leastPatterns holds the least that a first row can be made, by its pattern.
	leastPatterns [fullPattern + 1]uint16
	// leastPairs holds the same for the first two rows of one stack. The first row has the
	// high three bits of both the index and the value.
	leastPairs [1 << 6]uint8
)

func fillPatterns() {
	const oneColumn = 0b001_001
	for pair := range leastPairs {
		least := pair
		for _, o := range allOrders {
			first, second, third := pair>>o[0]&oneColumn, pair>>o[1]&oneColumn, pair>>o[2]&oneColumn
			least = min(least, first<<2|second<<1|third)
		}
		leastPairs[pair] = uint8(least)
	}
	for pattern := range leastPatterns {
		leastPatterns[pattern] = uint16(leastSecondPattern(0, uint32(pattern)))
	}
}

// leastSecondPattern returns the least that a second row can be made, when the first is least.
func leastSecondPattern(first, second uint32) uint64 {
	pairAt := func(column int) uint64 { return uint64(leastPairs[(first>>column&7)<<3|second>>column&7]) }
	low, middle, high := sortThree(pairAt(0), pairAt(3), pairAt(6))
	return (low&7)<<6 | (middle&7)<<3 | high&7
}

// leastRows is the rows that have had the least score so far.
type leastRows struct {
	rows  rawgrid.Mask
	score uint32
}

func (l leastRows) with(row int, score uint32) leastRows {
	rows := keepUnless(score < l.score, uint32(l.rows)) | keepUnless(score > l.score, uint32(only(row)))
	return leastRows{rawgrid.Mask(rows), min(l.score, score)}
}

// firstRows returns the rows of a 9x9 puzzle that could be first. They have the least
// pattern, and of those they leave the most blanks at the start of a second row.
func (b *board) firstRows() rawgrid.Mask {
	sparsest := leastRows{score: fullPattern}
	for row := range numRows {
		sparsest = sparsest.with(row, uint32(leastPatterns[b.pattern(row)]))
	}
	if isOneRow := sparsest.rows&(sparsest.rows-1) == 0; isOneRow {
		return sparsest.rows
	}
	best := leastRows{score: maxSize}
	for row := range sparsest.rows.All() {
		first, mates := b.pattern(row), &matesOf[row&31]
		second := min(leastSecondPattern(first, b.pattern(mates[0])), leastSecondPattern(first, b.pattern(mates[1])))
		best = best.with(row, uint32(bits.Len64(second)))
	}
	return best.rows
}

// A reach has nine bits for each place of a stack, with the first place lowest. They are the
// rows that must have a given at that place or before it.
type reach uint64

// A product with these repeats a set of rows for so many places.
const (
	threePlaces = 1 | 1<<maxSize | 1<<(2*maxSize)
	sevenPlaces = threePlaces | threePlaces<<(3*maxSize) | 1<<(6*maxSize)
)

func (r reach) atLastPlace() reach { return r >> (2 * maxSize) }

func (b *board) reachOf(s *stack) reach {
	x, y, z := reach(b.patterns[s[0]]), reach(b.patterns[s[1]]), reach(b.patterns[s[2]])
	inAll, inMost, inAny := x&y&z, x&y|(x|y)&z, x|y|z
	first, second := x, x|y
	if s.free() == 2 {
		first = x & y
	}
	if s.free() == 3 {
		first, second = inAll, inMost
	}
	return first | second<<maxSize | inAny<<(2*maxSize)
}

// emptiestRows returns those of an arrangement's next rows that can start with the most
// blanks, and how many that is. It counts no further than seven.
func (b *board) emptiestRows(a *arrangement) (rows rawgrid.Mask, blanks uint8) {
	first, second, third := b.reachOf(&a.stacks[0]), b.reachOf(&a.stacks[1]), b.reachOf(&a.stacks[2])
	// Free stacks are sorted for all the rows at once: the emptier of two has their common bits.
	if a.freeStacks >= 2 {
		first, second = first&second, first|second
	}
	if a.freeStacks == 3 {
		second, third = second&third, second|third
		first, second = first&second, first|second
	}
	second |= first.atLastPlace() * threePlaces
	third |= second.atLastPlace()
	reached := uint64(first | second<<(3*maxSize) | third<<(6*maxSize))

	firstRow := maxSize * oneIf(a.unused > fullPattern) % 32
	stillBlank := uint64(a.nextRows>>firstRow) * sevenPlaces &^ reached
	if stillBlank == 0 {
		return a.nextRows, 0
	}
	place := uint(bits.Len64(stillBlank)-1) / maxSize
	return rawgrid.Mask(stillBlank>>(place*maxSize%64)) << firstRow, uint8(place + 1)
}

package canon

import "slices"

// order lists the indices of three things.
type order [3]uint8

var allOrders = [...]order{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// inverseOrders holds, for each of allOrders, where each thing goes.
var inverseOrders = [numMoves / 4]order{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}}

// A move puts three things in one of allOrders, and says how many at the front are still
// free to change places. One that is alone has no choice, so that number is at least 1.
type move uint8

const numMoves = 32

func moveOf(order int, free uint8) move { return move(order<<2) | move(free) }

func (m move) destinations() *order { return &inverseOrders[m%numMoves>>2] }
func (m move) free() uint8          { return uint8(m % 4) }

// A sorting says how to make the least of three names, when the first few are free to change
// places. It is packed, since the search does little else but look these up.
type sorting uint32

const (
	moveShift             = 16
	tiedBit       sorting = 1 << 23
	moveListShift         = 24
	// unmoved is the sorting of things that are not free. Its list is the first.
	unmoved sorting = 1 << moveShift
)

func (s sorting) least() triple { return triple(uint16(s)) }

// moves returns those that give the least. Several tie only if there are several unnamed
// digits: blanks stay free, so one of their orders stands for all.
func (s sorting) moves() []move   { return moveLists[s>>moveListShift] }
func (s sorting) firstMove() move { return move(s>>moveShift) % numMoves }
func (s sorting) isTied() bool    { return s&tiedBit != 0 }

var (
	// sortings goes by the number of free places, and then by the names.
	sortings  [4 * numTriples]sorting
	moveLists = [][]move{{unmoved.firstMove()}}
)

func sortingOf(names triple, free uint8) sorting {
	return sortings[(triple(free)*numTriples+names)%triple(len(sortings))]
}

func fillSortings() {
	names := [...]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, unnamed}
	for free := 1; free <= 3; free++ {
		// Names that compare alike take the same moves, and there are only a few such kinds.
		var byRanks [numTriples / 4]sorting
		for _, a := range names {
			for _, b := range names {
				for _, c := range names {
					three := [3]uint8{a, b, c}
					alike := &byRanks[ranksOf(triple(a), triple(b), triple(c))]
					if *alike == 0 {
						*alike = movesFor(three, free)
					}
					o := &allOrders[alike.firstMove()>>2]
					least := tripleOf(three[o[0]], three[o[1]], three[o[2]])
					sortings[free*numTriples+int(tripleOf(a, b, c))] = *alike | sorting(least)
				}
			}
		}
	}
}

// movesFor returns a sorting that lacks only its least triple.
func movesFor(names [3]uint8, free int) sorting {
	sorted := names
	slices.Sort(sorted[:free])
	least, stillFree := tripleOf(sorted[0], sorted[1], sorted[2]), 1
	for stillFree < free && sorted[stillFree] == 0 {
		stillFree++
	}
	moves := make([]move, 0, len(allOrders))
	for i, o := range allOrders {
		givesLeast := tripleOf(names[o[0]], names[o[1]], names[o[2]]) == least
		if givesLeast && slices.Equal(o[free:], allOrders[0][free:]) && slices.IsSorted(o[:stillFree]) {
			moves = append(moves, moveOf(i, uint8(stillFree)))
		}
	}
	list := slices.IndexFunc(moveLists, func(known []move) bool { return slices.Equal(known, moves) })
	if list < 0 {
		list = len(moveLists)
		moveLists = append(moveLists, slices.Clone(moves))
	}
	s := sorting(moves[0])<<moveShift | sorting(list)<<moveListShift
	if len(moves) > 1 {
		s |= tiedBit
	}
	return s
}

// ranksOf returns small numbers that compare as three triples do, with 0 for a blank one.
func ranksOf(a, b, c triple) triple {
	rank := func(t, other, third triple) uint8 { return oneIf(t > 0) + oneIf(t > other) + oneIf(t > third) }
	return tripleOf(rank(a, b, c), rank(b, a, c), rank(c, a, b))
}

func sortThree(a, b, c uint64) (low, middle, high uint64) {
	a, b = min(a, b), max(a, b)
	b, c = min(b, c), max(b, c)
	return min(a, b), max(a, b), c
}

// oneIf takes the place of a branch. Which row is least is too random for a CPU to predict.
func oneIf(condition bool) uint8 {
	if condition {
		return 1
	}
	return 0
}

// keepUnless returns a value, or 0 if the condition holds. It has no branch either.
func keepUnless(condition bool, value uint32) uint32 { return value & (uint32(oneIf(condition)) - 1) }

package canon

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rawgrid"
)

// An arrangement is the start of a disguise: its first rows, and what they settle.
//
// Blanks come first, so the columns that have been empty so far stand at the front of
// their stack, and the stacks that have been empty at the front of the grid. Their order
// is still free, and one arrangement stands for all of those orders. A digit is named when
// it is first met, so that the names rise in reading order.
type arrangement struct {
	// names holds each digit's new name, and 0 for the blank.
	names  [16]uint8
	stacks [3]stack
	// freeStacks counts the free places at the front, as a move does.
	freeStacks uint8
	// blanks is the most that one of nextRows can start with. Only shortlist uses it.
	blanks uint8
	// nextRows is the rows that may come next, and unused those that may come at all.
	nextRows, unused rawgrid.Mask
}

// A stack is the offsets of three columns in some order, and then a byte with its index in
// movedStacks and, in the two low bits, its number of free places.
type stack [4]uint8

func (s *stack) free() uint8         { return s[3] % 4 }
func (s *stack) after(m move) *stack { return &movedStacks[s[3]>>2][m%numMoves] }

var (
	// movedStacks holds what each move makes of each of the six stacks, in each of its orders.
	movedStacks [64][numMoves]stack
	// unsettled is the arrangements of no rows: as the puzzle stands, and transposed.
	unsettled [2]arrangement
)

func fillArrangements() {
	// One side's bands are the other's stacks.
	for band := range numRows / 3 {
		columns, firstIndex := offsets[3*band:], band*len(allOrders)
		for i, from := range allOrders {
			for j, by := range allOrders {
				to := order{from[by[0]], from[by[1]], from[by[2]]}
				index := uint8(firstIndex + slices.Index(allOrders[:], to))
				for free := range uint8(4) {
					movedStacks[firstIndex+i][moveOf(j, free)] = stack{columns[to[0]], columns[to[1]], columns[to[2]], index<<2 | free}
				}
			}
		}
		unsettled[1-band/3].stacks[band%3] = movedStacks[firstIndex][moveOf(0, 3)]
	}
	for side := range unsettled {
		a := &unsettled[side]
		a.freeStacks, a.unused = 3, fullPattern<<(side*maxSize)
		for d := 1; d <= maxSize; d++ {
			a.names[d] = unnamed
		}
	}
}

func (a *arrangement) namesIn(s *stack, digits *rowDigits) triple {
	return tripleOf(a.names[digits[s[0]]%16], a.names[digits[s[1]]%16], a.names[digits[s[2]]%16])
}

// try returns the least that the arrangement can make of a row, and notes how each stack does its part.
func (a *arrangement) try(digits *rowDigits, stacks *[3]sorting) key {
	x := sortingOf(a.namesIn(&a.stacks[0], digits), a.stacks[0].free())
	y := sortingOf(a.namesIn(&a.stacks[1], digits), a.stacks[1].free())
	z := sortingOf(a.namesIn(&a.stacks[2], digits), a.stacks[2].free())
	stacks[0], stacks[1], stacks[2] = x, y, z
	first, second, third := uint64(x.least()), uint64(y.least()), uint64(z.least())
	switch a.freeStacks {
	case 2:
		first, second = min(first, second), max(first, second)
	case 3:
		first, second, third = sortThree(first, second, third)
	}
	return key(first<<(2*tripleBits) | second<<tripleBits | third)
}

// use adds a row. The rest of its band must follow.
func (a *arrangement) use(row int) {
	unused := a.unused &^ only(row)
	next := unused & bandOf[row&31]
	if next == 0 {
		next = unused
	}
	a.unused, a.nextRows = unused, next
}

// nameDigits gives the digits in some places of a row names that rise up to last.
func (a *arrangement) nameDigits(digits *rowDigits, fresh places, last uint8) {
	for ; fresh != 0; fresh = fresh.withoutLast() {
		stack, column := fresh.last()
		a.names[digits[a.stacks[stack][column%4]]%16] = last
		last--
	}
}

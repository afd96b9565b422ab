package canon

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rawgrid"
)

// A search builds the least disguise row by row, and keeps every arrangement that
// gives the least rows so far.
type search struct {
	board
	kept, next []arrangement
	// choices holds the rows that were tried last, and best the indices of the least.
	choices []choice
	best    []uint32

	// form gets the least rows, and numDone counts them.
	form    rawgrid.Cells
	numDone int
	// numNamed counts their digits, and fresh is where the last row has new ones.
	numNamed uint8
	fresh    places
}

// A choice is a row to add to one of the kept arrangements.
type choice struct {
	arrangement, row uint32
	stacks           [3]sorting
}

// run finds the form of some cells, and leaves in kept the arrangements that give it.
func (s *search) run(cells *rawgrid.Cells, shape *shape) {
	s.load(cells)
	s.numDone, s.numNamed = 0, 0
	firstRows := shape.rows
	if shape.size == maxSize {
		firstRows = s.firstRows()
	}
	s.kept = append(s.kept[:0], unsettled[0], unsettled[1])
	for i := range s.kept {
		a := &s.kept[i]
		a.unused &= shape.rows
		a.nextRows = a.unused & firstRows
	}
	for range shape.boxRows {
		s.addRow()
	}
	s.shortlist()
	for s.numDone < shape.size {
		s.addRow()
		if len(s.kept) == 1 {
			s.addUntiedRows(&s.kept[0])
		}
	}
}

// shortlist leaves the arrangements only the next rows that start with the most blanks.
func (s *search) shortlist() {
	var most uint8
	for i := range s.kept {
		a := &s.kept[i]
		a.nextRows, a.blanks = s.emptiestRows(a)
		most = max(most, a.blanks)
	}
	for i := range s.kept {
		a := &s.kept[i]
		a.nextRows = rawgrid.Mask(keepUnless(a.blanks < most, uint32(a.nextRows)))
	}
}

func (s *search) addRow() {
	s.write(s.chooseRows())
	s.next = s.next[:0]
	for _, i := range s.best {
		s.extend(&s.choices[i])
	}
	s.kept, s.next = s.next, s.kept
}

// chooseRows finds the choices that give the least next row, and returns that row's key.
func (s *search) chooseRows() key {
	if room := maxSize * len(s.kept); len(s.choices) < room {
		s.choices, s.best = make([]choice, 2*room), make([]uint32, 2*room)
	}
	least := ^key(0)
	var numTried, numBest uint32
	for i := range s.kept {
		a := &s.kept[i]
		for row := range a.nextRows.All() {
			c := &s.choices[numTried]
			c.arrangement, c.row = uint32(i), uint32(row)
			k := a.try(s.row(row), &c.stacks)
			numBest = keepUnless(k < least, numBest)
			least = min(least, k)
			s.best[:cap(s.best)][numBest] = numTried
			numBest += uint32(oneIf(k == least))
			numTried++
		}
	}
	s.best = s.best[:numBest]
	return least
}

// write adds a row to the form.
func (s *search) write(row key) {
	s.fresh = row.unnamedPlaces()
	s.numNamed += s.fresh.len()
	row.withNames(s.fresh, s.numNamed).unpack((*line)(s.form[s.numDone*maxSize:]))
	s.numDone++
}

// extend keeps each way in which a choice gives the least row.
func (s *search) extend(c *choice) {
	from, row := &s.kept[c.arrangement], int(c.row)
	x, y, z := c.stacks[0], c.stacks[1], c.stacks[2]
	stacks := unmoved
	if from.freeStacks > 1 {
		stacks = sortingOf(ranksOf(x.least(), y.least(), z.least()), from.freeStacks)
	}
	if !(stacks | x | y | z).isTied() {
		s.keep(from, row, stacks.firstMove(), x.firstMove(), y.firstMove(), z.firstMove())
		return
	}
	for _, ofStacks := range stacks.moves() {
		for _, ofFirst := range x.moves() {
			for _, ofSecond := range y.moves() {
				for _, ofThird := range z.moves() {
					s.keep(from, row, ofStacks, ofFirst, ofSecond, ofThird)
				}
			}
		}
	}
}

// keep adds to next an arrangement with one more row, and with its stacks and their columns moved.
func (s *search) keep(from *arrangement, row int, ofStacks, ofFirst, ofSecond, ofThird move) {
	n := len(s.next)
	if n == cap(s.next) {
		s.next = slices.Grow(s.next, 1)
	}
	s.next = s.next[:n+1]
	a, to := &s.next[n], ofStacks.destinations()
	a.stacks[to[0]] = *from.stacks[0].after(ofFirst)
	a.stacks[to[1]] = *from.stacks[1].after(ofSecond)
	a.stacks[to[2]] = *from.stacks[2].after(ofThird)
	a.names, a.freeStacks, a.unused = from.names, ofStacks.free(), from.unused
	a.use(row)
	a.nameDigits(s.row(row), s.fresh, s.numNamed)
}

// addUntiedRows does what addRow would, but in place, for as long as an only arrangement
// stays the only one. From the fifth row on it nearly always does.
func (s *search) addUntiedRows(a *arrangement) {
	const rowBits = 8
	var sortingsOf [16][3]sorting
	for a.nextRows != 0 && a.freeStacks == 1 {
		// These keys have the row's number below them.
		least, runnerUp := ^key(0), ^key(0)
		for row := range a.nextRows.All() {
			k := a.try(s.row(row), &sortingsOf[row&15])<<rowBits | key(row)
			least, runnerUp = min(least, k), min(runnerUp, max(least, k))
		}
		row := int(uint8(least))
		x, y, z := sortingsOf[row&15][0], sortingsOf[row&15][1], sortingsOf[row&15][2]
		if least>>rowBits == runnerUp>>rowBits || (x | y | z).isTied() {
			return
		}
		s.write(least >> rowBits)
		a.stacks[0] = *a.stacks[0].after(x.firstMove())
		a.stacks[1] = *a.stacks[1].after(y.firstMove())
		a.stacks[2] = *a.stacks[2].after(z.firstMove())
		a.use(row)
		a.nameDigits(s.row(row), s.fresh, s.numNamed)
	}
}

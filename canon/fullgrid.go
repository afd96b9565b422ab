package canon

import (
	"bytes"

	"github.com/ninefold/ninefold/internal/rawgrid"
)

// A full 9x9 grid has no blanks to tell its rows apart: each of 18 first rows, in each
// of 1,296 orders of the columns, reads 123456789. So its search starts from the second row.
//
// With the first row so named, a digit of the second is the position of the column that has
// it in the first. Call that column the target. The second row is least if it starts 456,
// which it can if the three columns of a stack have their targets in one stack, and else 457.
// So the order of the first stack settles nearly all the other columns.

// fullSearch finds the least disguise of a full grid.
type fullSearch struct {
	lines [numRows]line
	// form is the least grid so far, and ways counts the rearrangements that give it.
	form rawgrid.Cells
	ways int
	// leastSecond is the key of the least second row so far.
	leastSecond uint64

	// first and second are the rows in hand, and target is as above, by column.
	first, second int
	target        [16]uint8
}

// minimiseFullGrid turns a grid into its form, and returns the number of rearrangements that do so.
func minimiseFullGrid(cells *rawgrid.Cells) (ways int) {
	s := fullSearch{leastSecond: ^uint64(0)}
	all := &s.lines
	for row := range maxSize {
		for column, d := range cells[row*maxSize:][:maxSize] {
			all[row][column], all[maxSize+column][row] = d, d
		}
	}
	for s.first = range all {
		var columnOf [16]uint8
		for column, d := range &all[s.first] {
			columnOf[d%16] = uint8(column)
		}
		for _, s.second = range matesOf[s.first] {
			for column, d := range &all[s.second] {
				s.target[column] = columnOf[d%16]
			}
			for stack := uint8(0); stack < maxSize; stack += 3 {
				s.startWith(stack)
			}
		}
	}
	*cells = s.form
	return s.ways
}

// stackOf holds each column's stack, and thirdOf, by the sum of two columns of a stack, its other one.
var (
	stackOf = [16]uint8{0, 0, 0, 1, 1, 1, 2, 2, 2}
	thirdOf = [16]uint8{1: 2, 2: 1, 3: 0, 7: 5, 8: 4, 9: 3, 13: 8, 14: 7, 15: 6}
	// mateOf holds one other column of each column's stack.
	mateOf = [16]uint8{1, 2, 0, 4, 5, 3, 7, 8, 6}
)

// startWith tries the orders that start with the stack of three columns from start.
func (s *fullSearch) startWith(start uint8) {
	for _, o := range &allOrders {
		a, b, c := start+o[0], start+o[1], start+o[2]
		d, e, last := s.target[a%16]%16, s.target[b%16]%16, s.target[c%16]%16
		if stackOf[d] != stackOf[e] {
			continue
		}
		f := thirdOf[(d+e)%16]
		if last == f {
			s.try(&line{a, b, c, d, e, f, s.target[d], s.target[e], s.target[f%16]})
			continue
		}
		mate := mateOf[last]
		third := thirdOf[(last+mate)%16]
		s.try(&line{a, b, c, d, e, f, last, mate, third})
		s.try(&line{a, b, c, d, e, f, last, third, mate})
	}
}

// try goes on with an order of the columns if its second row is as good as any so far.
func (s *fullSearch) try(columns *line) {
	var position [16]uint8
	for i, column := range columns {
		position[column%16] = uint8(i)
	}
	var key uint64
	for _, column := range columns[2:] {
		key = key<<4 | uint64(position[s.target[column%16]%16])
	}
	if key < s.leastSecond {
		s.leastSecond, s.ways = key, 0
	}
	if key == s.leastSecond {
		s.finish(columns)
	}
}

// finish orders the other rows, which their first digits decide, and keeps the grid if it is the least.
func (s *fullSearch) finish(columns *line) {
	var names [16]uint8
	for i, column := range columns {
		names[s.lines[s.first][column]%16] = uint8(i + 1)
	}
	leadOf := func(row int) uint8 { return names[s.lines[row][columns[0]]%16] }
	band := s.first - s.first%3
	rows := [maxSize]int{s.first, s.second, 3*band + 3 - s.first - s.second}
	side := band - band%maxSize
	for i, other := range matesOf[(band-side)/3] {
		a := side + 3*other
		b, c := a+1, a+2
		if leadOf(b) < leadOf(a) {
			a, b = b, a
		}
		if leadOf(c) < leadOf(b) {
			b, c = c, b
		}
		if leadOf(b) < leadOf(a) {
			a, b = b, a
		}
		rows[3+3*i], rows[4+3*i], rows[5+3*i] = a, b, c
	}
	if leadOf(rows[6]) < leadOf(rows[3]) {
		rows = [...]int{rows[0], rows[1], rows[2], rows[6], rows[7], rows[8], rows[3], rows[4], rows[5]}
	}
	s.keepIfLeast(&rows, columns, &names)
}

func (s *fullSearch) keepIfLeast(rows *[maxSize]int, columns *line, names *[16]uint8) {
	isLess := s.ways == 0
	for i, row := range rows {
		var renamed line
		for j, column := range columns {
			renamed[j] = names[s.lines[row][column]%16]
		}
		known := s.form[i*maxSize:][:maxSize]
		if !isLess {
			comparison := bytes.Compare(renamed[:], known)
			if comparison > 0 {
				return
			}
			isLess = comparison < 0
		}
		copy(known, renamed[:])
	}
	if isLess {
		s.ways = 0
	}
	s.ways++
}

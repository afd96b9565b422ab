package celltext

import (
	"encoding/binary"
	"math/bits"
)

// These routines are plain Go, and handle several cells in each machine word (SIMD within a register).

const eachByte = 0x0101010101010101

// A character's weight is a word of five fields, which are summed over cells:
//
//	| count of givens | column 3 | column 2 | column 1 | any column |
//
// The digit d sets bit d-1 in the last field and in that of its column within the
// box, and any character but a blank counts as a given. Equal digits carry, which
// loses a 1 bit: 3 and 5 sum to 0b10100, but 3 and 3 to 0b1000. So a house has
// no clash and no stray character if its sum has as many 1 bits as it has givens.
const (
	fieldBits    = 13
	digitsField  = 1<<fieldBits - 1
	givensShift  = 4 * fieldBits
	columnFields = 1<<givensShift - 1 - digitsField
)

// weights gives the weight of each character, in each column of a box.
var weights = func() (weights [3][256]uint64) {
	for column := range weights {
		for char := range weights[column] {
			if char != '.' && char != '0' {
				weights[column][char] = 1 << givensShift
			}
			if char >= '1' && char <= '9' {
				weights[column][char] += (1 + 1<<(fieldBits*(column+1))) << (char - '1')
			}
		}
	}
	return weights
}()

// Read converts the text of a grid, and reports whether it was free of stray characters,
// and of clashes in the rules' houses. If not, cells is left unchanged.
func (r *Rules) Read(cells, text *Line) bool {
	if !fitsClassic(text) {
		return false
	}
	for i := classicHouses; i < len(r.houses); i++ {
		var sum uint64
		for _, c := range &r.houses[i] {
			sum += weights[0][text[c]]
		}
		if bits.OnesCount64(sum&digitsField) != int(sum>>givensShift) {
			return false
		}
	}
	convert(cells, text)
	return true
}

// ReadJigsaw is [Rules.Read] for rows, columns, and the regions from 0 to 8 that each cell is given.
func ReadJigsaw(cells, text, regions *Line) bool {
	var inColumn, inRegion [size]uint64
	var ones, givens int
	for row := range size {
		var inRow uint64
		for column := range size {
			c := size*row + column
			weight := weights[0][text[c]]
			inRow += weight
			inColumn[column] += weight
			inRegion[regions[c]] += weight
		}
		ones += bits.OnesCount64(inRow & digitsField)
		givens += int(inRow >> givensShift)
	}
	for i := range size {
		ones += bits.OnesCount64(inColumn[i]&digitsField) + bits.OnesCount64(inRegion[i]&digitsField)
	}
	if ones != 3*givens {
		return false
	}
	convert(cells, text)
	return true
}

func fitsClassic(text *Line) bool {
	var stack0, stack1, stack2 uint64
	ones := 0
	for band := range 3 {
		t := (*[27]byte)(text[27*band:])
		triad := func(at int) uint64 { return weights[0][t[at]] + weights[1][t[at+1]] + weights[2][t[at+2]] }
		box0, box1, box2 := triad(0), triad(3), triad(6)
		rows := (box0 + box1 + box2) & digitsField
		a, b, c := triad(9), triad(12), triad(15)
		box0, box1, box2, rows = box0+a, box1+b, box2+c, rows<<fieldBits|(a+b+c)&digitsField
		a, b, c = triad(18), triad(21), triad(24)
		box0, box1, box2, rows = box0+a, box1+b, box2+c, rows<<fieldBits|(a+b+c)&digitsField
		stack0, stack1, stack2 = stack0+box0, stack1+box1, stack2+box2
		boxes := (box0&digitsField<<fieldBits|box1&digitsField)<<fieldBits | box2&digitsField
		ones += bits.OnesCount64(rows) + bits.OnesCount64(boxes)
	}
	ones += bits.OnesCount64(stack0&columnFields) + bits.OnesCount64(stack1&columnFields) + bits.OnesCount64(stack2&columnFields)
	givens := (stack0 >> givensShift) + (stack1 >> givensShift) + (stack2 >> givensShift)
	return ones == 3*int(givens) // each given is in three houses
}

// convert takes text that has only digits and blanks.
func convert(cells, text *Line) {
	for at := 0; at < numCells-1; at += 8 {
		// "0" to "9" are 0x30 to 0x39, and "." is 0x2E, so bit 4 tells them apart.
		chars := binary.LittleEndian.Uint64(text[at:])
		isDigit := (chars >> 4) & eachByte
		binary.LittleEndian.PutUint64(cells[at:], chars&(isDigit*0x0F))
	}
	cells[numCells-1] = max(text[numCells-1], '0') - '0'
}

func writeGo(text, cells *Line) {
	for at := 0; at < numCells-1; at += 8 {
		digits := binary.LittleEndian.Uint64(cells[at:])
		filled := ((digits + 15*eachByte) >> 4) & eachByte // 1 in each byte that is not 0
		binary.LittleEndian.PutUint64(text[at:], digits+'.'*eachByte+('0'-'.')*filled)
	}
	text[numCells-1] = ".123456789"[cells[numCells-1]]
}

func countGivens(cells *Line) (givens uint8) {
	filled := uint64(min(cells[numCells-1], 1)) // a count in each byte
	for at := 0; at < numCells-1; at += 8 {
		filled += ((binary.LittleEndian.Uint64(cells[at:]) + 15*eachByte) >> 4) & eachByte
	}
	return uint8(filled * eachByte >> 56) // the product's top byte is the sum of all bytes
}

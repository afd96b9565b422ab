package canon

import (
	"encoding/binary"

	"github.com/ninefold/ninefold/internal/rawgrid"
)

const (
	maxSize = 9
	// The rows from maxSize on are those of the transposed puzzle.
	numRows = 2 * maxSize
	// A row's pattern has a bit for each of its givens.
	fullPattern = 1<<maxSize - 1
)

// line is the digits of a row.
type line [maxSize]uint8

// A board is a 9x9 puzzle, to be read as it stands or transposed. Each row and column has an
// offset, and the cell where two cross is at the sum of theirs.
type board struct {
	// cells has room for any two offsets, which spares bounds checks.
	cells [512]uint8
	// patterns goes by a row's or column's offset.
	patterns [256]uint16
}

// offsets goes by the number of a row. Those of the transposed puzzle are the columns. Like
// the other tables of rows it has room for 32, so that a mask can stand in for a bounds check.
var offsets = [32]uint8{9, 18, 27, 36, 45, 54, 63, 72, 81, 0, 1, 2, 3, 4, 5, 6, 7, 8}

// rowDigits goes by the offsets of the columns.
type rowDigits [256]uint8

func (b *board) row(row int) *rowDigits { return (*rowDigits)(b.cells[offsets[row&31]:]) }
func (b *board) pattern(row int) uint32 { return uint32(b.patterns[offsets[row&31]]) & fullPattern }

func only(row int) rawgrid.Mask { return 1 << (row & 31) }

// bandOf holds the rows of each row's band, and matesOf the other two.
var bandOf, matesOf = func() (bands [32]rawgrid.Mask, mates [32][2]int) {
	for row := range numRows {
		first := row - row%3
		bands[row] = 0b111 << first
		mates[row] = [...]int{first + (row+1)%3, first + (row+2)%3}
	}
	return bands, mates
}()

func (b *board) load(cells *rawgrid.Cells) {
	const (
		lowBitOfBytes = 0x0101010101010101
		// A product with gatherBytes has the low bit of each byte in its top byte.
		gatherBytes = 0x0102040810204080
		evenBytes   = 0x00ff00ff00ff00ff
	)
	*(*rawgrid.Cells)(b.cells[maxSize:]) = *cells
	// The patterns of the first eight columns grow in 16 bits each.
	var evenColumns, oddColumns, lastColumn uint64
	for start := rawgrid.MaxCells - maxSize; start >= 0; start -= maxSize {
		isGiven := (binary.LittleEndian.Uint64(cells[start:start+8]) + 15*lowBitOfBytes) >> 4 & lowBitOfBytes
		isLastGiven := uint64(oneIf(cells[start+8] != 0))
		b.patterns[maxSize+start] = uint16(isGiven*gatherBytes>>56 | isLastGiven<<8)
		evenColumns = evenColumns<<1 | isGiven&evenBytes
		oddColumns = oddColumns<<1 | isGiven>>8&evenBytes
		lastColumn = lastColumn<<1 | isLastGiven
	}
	for column := 0; column < 8; column += 2 {
		b.patterns[column], b.patterns[column+1] = uint16(evenColumns), uint16(oddColumns)
		evenColumns >>= 16
		oddColumns >>= 16
	}
	b.patterns[8] = uint16(lastColumn)
}

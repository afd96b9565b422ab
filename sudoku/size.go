package sudoku

import (
	"fmt"
	"math"
	"sync"
)

// The largest grid. These are private so that they can grow.
const (
	maxSize  = 25
	maxCells = maxSize * maxSize
)

// symbols holds the character of each digit, after that of a blank.
const symbols = ".123456789ABCDEFGHIJKLMNOP"

func isSize(size int) bool { return size >= 4 && size <= 16 || size == maxSize }

func checkSize(size int) error {
	if !isSize(size) {
		return fmt.Errorf("a %dx%[1]d grid is not supported: use a size from 4 to 16, or 25", size)
	}
	return nil
}

// sizeOf returns the size of the grid that has that many cells, or 0.
func sizeOf(cells int) int {
	if size := int(math.Sqrt(float64(cells))); size*size == cells && isSize(size) {
		return size
	}
	return 0
}

// otherCounts ends a message about a number for which sizeOf has no size.
const otherCounts = "not 81, 36 or 16, nor the square of another size from 4 to 16, or of 25"

// boxShape returns the rows and columns of a box. It is as near to square as the
// size allows, and no higher than wide. A prime size has a height of 1: no boxes.
func boxShape(size int) (height, width int) {
	height = int(math.Sqrt(float64(size)))
	for size%height != 0 {
		height--
	}
	return height, size / height
}

// frame is what all the layouts of one size share.
type frame struct {
	lines []House // the rows, and then the columns
	plain *Layout // with boxes and no other rule; nil if the size has no boxes
}

// frames holds the frame of each size, which is made when it is first needed.
var frames = func() (frames [maxSize + 1]func() frame) {
	for size := range frames {
		frames[size] = sync.OnceValue(func() frame { return newFrame(size) })
	}
	return frames
}()

func newFrame(size int) frame {
	rows := partition(Row, size, func(c int) int { return c / size })
	columns := partition(Column, size, func(c int) int { return c % size })
	f := frame{lines: append(rows, columns...)}
	height, width := boxShape(size)
	if height == 1 {
		return f
	}
	region := make([]uint8, size*size)
	for c := range region {
		band, stack := (c/size)/height, (c%size)/width
		region[c] = uint8(band*height + stack)
	}
	f.plain = &Layout{size: size, region: region, lines: f.lines}
	f.plain.blocks = newBlocks(Box, size, region)
	f.plain.name()
	return f
}

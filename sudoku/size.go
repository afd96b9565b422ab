package sudoku

import (
	"fmt"
	"sync"

	"github.com/ninefold/ninefold/internal/gridsize"
)

// The largest grid. These are private so that they can grow.
const (
	maxSize  = gridsize.Largest
	maxCells = maxSize * maxSize
)

// symbols holds the character of each digit, after that of a blank.
const symbols = gridsize.Symbols

func checkSize(size int) error {
	if !gridsize.IsValid(size) {
		return fmt.Errorf("a %dx%[1]d grid is not supported: use a size from 4 to 16, or 25", size)
	}
	return nil
}

// otherCounts ends a message about a number of cells that no grid has.
const otherCounts = "not 81, 36 or 16, nor the square of another size from 4 to 16, or of 25"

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
	height, width := gridsize.Box(size)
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

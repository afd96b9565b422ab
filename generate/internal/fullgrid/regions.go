package fullgrid

import (
	"slices"

	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// labels names the regions, as a layout reads them.
var labels = gridsize.Symbols[1:]

// regions is a jigsaw in the making: the label of each cell of a square.
type regions struct {
	size   int
	of     []byte
	random *random.Source
}

func (g *regions) layout(rules []sudoku.Constraint) *sudoku.Layout {
	layout, err := sudoku.NewLayout(g.size, string(g.of), rules...)
	if err != nil {
		panic("fullgrid: a swap changed the size of a region: " + err.Error())
	}
	return layout
}

// pieceAt counts the cells of a region that hang together with one cell, and the edges that they share.
func (g *regions) pieceAt(cell int) (cells, edges int) {
	piece, shared := append(make([]int, 0, gridsize.Largest), cell), 0
	for i := 0; i < len(piece); i++ {
		for _, n := range g.neighbours(piece[i]) {
			if n < 0 || g.of[n] != g.of[cell] {
				continue
			}
			shared++ // and again from the other side
			if !slices.Contains(piece, n) {
				piece = append(piece, n)
			}
		}
	}
	return len(piece), shared / 2
}

// rectangles counts the regions that fill their bounding box.
func (g *regions) rectangles() int {
	n := 0
	for _, region := range []byte(labels[:g.size]) {
		top, bottom, left, right := g.size, 0, g.size, 0
		for c, label := range g.of {
			if label == region {
				top, bottom = min(top, c/g.size), max(bottom, c/g.size)
				left, right = min(left, c%g.size), max(right, c%g.size)
			}
		}
		if (bottom-top+1)*(right-left+1) == g.size {
			n++
		}
	}
	return n
}

// neighbours returns the cells above, below, left and right, or -1 for the edge.
func (g *regions) neighbours(cell int) [4]int {
	around := [4]int{cell - g.size, cell + g.size, cell - 1, cell + 1}
	row, column := cell/g.size, cell%g.size
	for side, atEdge := range [4]bool{row == 0, row == g.size-1, column == 0, column == g.size-1} {
		if atEdge {
			around[side] = -1
		}
	}
	return around
}

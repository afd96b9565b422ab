package sudoku

import (
	"errors"
	"fmt"

	"github.com/ninefold/ninefold/internal/gridsize"
)

// The rules that add houses.

func diagonal(size int) []House {
	house := House{kind: Diagonal, number: 1}
	for i := range size {
		house.cells.add(Cell(i*size + i))
	}
	return []House{house}
}

func antidiagonal(size int) []House {
	house := House{kind: Diagonal, number: 2}
	for i := range size {
		house.cells.add(Cell(i*size + size - 1 - i))
	}
	return []House{house}
}

func hasWindows(l *Layout, _ *Constraint) error {
	if l.size != 9 && l.size != 16 {
		return fmt.Errorf("it needs a 9x9 grid or a 16x16 one, not %dx%[1]d", l.size)
	}
	return nil
}

// windows returns squares as large as a box, one cell from the edge and from each
// other. In a 9x9 grid their top left cells are r2c2, r2c6, r6c2 and r6c6.
func windows(size int) (houses []House) {
	side, _ := gridsize.Box(size)
	for top := 1; top+side < size; top += side + 1 {
		for left := 1; left+side < size; left += side + 1 {
			house := House{kind: Window, number: len(houses) + 1}
			for i := range size {
				house.cells.add(Cell((top+i/side)*size + left + i%side))
			}
			houses = append(houses, house)
		}
	}
	return houses
}

func hasBoxes(l *Layout, _ *Constraint) error {
	if plain := frames[l.size]().plain; plain == nil || string(plain.region) != string(l.region) {
		return errors.New("it needs ordinary boxes, not a jigsaw's regions")
	}
	return nil
}

func disjointGroups(size int) []House {
	height, width := gridsize.Box(size)
	return partition(Group, size, func(c int) int {
		row, column := c/size, c%size
		return (row%height)*width + column%width
	})
}

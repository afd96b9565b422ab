package draft

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/format/internal/text"
)

// Placed is a cell that comes with its row and column, which count from 0 or from 1.
type Placed struct {
	Line, Row, Column int
	Cell              string // as [text.Cell] leaves it
}

// OfPlaced makes a draft from a list of its givens, or of all its cells.
func OfPlaced(cells []Placed) (*Draft, error) {
	places, size, err := Locate(cells)
	if err != nil {
		return nil, err
	}
	d := &Draft{Size: size, Notices: []string{fmt.Sprintf("%d cells were read with their places, of which the first part was taken for the row", len(cells))}}
	for i, cell := range cells {
		if _, ok := text.Cell(cell.Cell); !ok {
			return nil, StrayFault(cell.Line, fmt.Sprintf("%.20q", cell.Cell), places[i]/size+1, places[i]%size+1)
		}
		d.Givens[places[i]] = text.DigitsIn(cell.Cell).Min()
	}
	return d, nil
}

// Locate returns the index of each cell, and the size of the grid that they span.
func Locate(cells []Placed) (places []int, size int, _ error) {
	lowest, highest := 9, 0
	for _, cell := range cells {
		lowest = min(lowest, cell.Row, cell.Column)
		highest = max(highest, cell.Row, cell.Column)
	}
	size = 9
	if span := highest - lowest + 1; (IsSize(span) || IsLarge(span) && span > 11) && lowest <= 1 && len(cells) <= span*span {
		size = span
	}
	if lowest > 0 && highest < size {
		return nil, size, errors.New("the cells' rows and columns may count from 0 or from 1, since none is 0 or 9")
	}
	places, err := LocateFrom(cells, max(min(lowest, 1), 0), size)
	return places, size, err
}

// LocateFrom returns the index of each cell in a grid whose rows and columns count from first.
func LocateFrom(cells []Placed, first, size int) (places []int, _ error) {
	for _, cell := range cells {
		r, c := cell.Row-first, cell.Column-first
		switch {
		case min(r, c) < 0 || max(r, c) >= size:
			return nil, FaultAt(cell.Line, "a cell's position, row %d and column %d, lies outside the grid", cell.Row, cell.Column)
		case slices.Contains(places, r*size+c):
			return nil, FaultAt(cell.Line, "r%dc%d is listed twice", r+1, c+1)
		}
		places = append(places, r*size+c)
	}
	return places, nil
}

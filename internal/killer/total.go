package killer

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/sudoku"
)

// Total is the sum of some cells, which lies from least to most. They are equal if it is known.
type Total struct {
	Least int `json:"least"`
	Most  int `json:"most"`
}

func exactly(sum int) Total { return Total{sum, sum} }

func (t Total) plus(u Total) Total { return Total{t.Least + u.Least, t.Most + u.Most} }

func (t Total) minus(u Total) Total { return Total{t.Least - u.Most, t.Most - u.Least} }

// within returns the part of t that is in u. If a wrong entry leaves none, it returns t.
func (t Total) within(u Total) Total {
	both := Total{max(t.Least, u.Least), min(t.Most, u.Most)}
	if both.Least > both.Most {
		return t
	}
	return both
}

// total adds up the digits, then the cages whose empty cells are all selected, and bounds the rest.
func (s *cagedBoard) total(selected sudoku.CellSet) Total {
	empty := selected.Intersect(s.empty)
	known, rest := 0, empty
	for _, c := range s.cages {
		if open := c.cells.Intersect(s.empty); !open.IsEmpty() && open.Minus(rest).IsEmpty() {
			known += c.sum - s.placed(c.cells)
			rest = rest.Minus(open)
		}
	}
	ofRest := s.boundByCages(rest).within(s.boundByHouses(rest))
	ofEmpty := exactly(known).plus(ofRest).within(s.boundByHouses(empty))
	return exactly(s.placed(selected)).plus(ofEmpty)
}

// boundByCages bounds some empty cells cage by cage: those of one cage make what its others leave.
func (s *cagedBoard) boundByCages(cells sudoku.CellSet) (total Total) {
	for _, c := range s.cages {
		part := cells.Intersect(c.cells)
		if part.IsEmpty() {
			continue
		}
		bound := s.boundByHouses
		if c.differs {
			bound = s.boundDiffering
		}
		others := c.cells.Intersect(s.empty).Minus(part)
		left := exactly(c.sum - s.placed(c.cells))
		total = total.plus(bound(part).within(left.minus(bound(others))))
		cells = cells.Minus(part)
	}
	return total.plus(s.boundByHouses(cells))
}

// boundByHouses bounds some empty cells box by box, row by row and column by column. So a whole house is known.
func (s *cagedBoard) boundByHouses(cells sudoku.CellSet) Total {
	l := s.board.Layout()
	total := Total{cells.Len(), cells.Len() * l.Size()}
	for _, houseOf := range [...]func(sudoku.Cell) int{l.Region, l.Row, l.Column} {
		parts := make([]sudoku.CellSet, l.Size())
		for c := range cells.All() {
			parts[houseOf(c)] = parts[houseOf(c)].With(c)
		}
		var sum Total
		for _, part := range parts {
			sum = sum.plus(s.boundDiffering(part))
		}
		total = total.within(sum)
	}
	return total
}

// boundDiffering bounds some empty cells that must all differ.
func (s *cagedBoard) boundDiffering(cells sudoku.CellSet) Total {
	if cells.IsEmpty() {
		return Total{}
	}
	options := s.optionsOf(cells)
	lowest, fits := digitsum.Lowest(options)
	if !fits { // an entry is wrong
		least, most := digitsum.Range(s.board.Layout().Digits(), cells.Len())
		return Total{least, most}
	}
	highest, _ := digitsum.Highest(options)
	return Total{digitsum.Of(lowest), digitsum.Of(highest)}
}

package inspect

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// A board is a puzzle's candidates. A filled cell keeps its digit as its only one.
type board struct {
	candidates []sudoku.DigitSet
	isFilled   []bool
	// places counts the cells that have a candidate, for each house and in it each digit.
	places []uint8
	empty  int
}

func (b *board) copyFrom(other *board) {
	b.candidates = append(b.candidates[:0], other.candidates...)
	b.isFilled = append(b.isFilled[:0], other.isFilled...)
	b.places = append(b.places[:0], other.places...)
	b.empty = other.empty
}

type candidate struct {
	cell  sudoku.Cell
	digit sudoku.Digit
}

// singles follows naked and hidden singles, and nothing else. It keeps no steps, and
// so is many times as fast as package logic.
type singles struct {
	*geometry
	solution []sudoku.Digit
	// due holds the singles that are found but not yet placed.
	due []candidate
}

// followSingles returns the board on which a puzzle's singles end.
func followSingles(ctx context.Context, puzzle sudoku.Grid) (*singles, *board, error) {
	layout := puzzle.Layout()
	g, err := geometryOf(layout)
	if err != nil {
		return nil, nil, err
	}
	solution, err := onlySolution(ctx, puzzle)
	if err != nil {
		return nil, nil, err
	}
	s := &singles{geometry: g, solution: solution.Digits()}
	b := &board{
		candidates: slices.Repeat([]sudoku.DigitSet{layout.Digits()}, layout.NumCells()),
		isFilled:   make([]bool, layout.NumCells()),
		places:     slices.Repeat([]uint8{uint8(s.size)}, len(s.houses)*s.size),
		empty:      layout.NumCells(),
	}
	// The puzzle has a solution, so none of this meets a contradiction.
	for c, allowed := range g.allowed {
		s.restrict(b, sudoku.Cell(c), allowed)
	}
	s.placeDue(b)
	for c := range puzzle.Filled().All() {
		s.suppose(b, candidate{c, puzzle.Get(c)})
	}
	return s, b, nil
}

// suppose places a candidate and all the singles that follow. It returns false at a
// contradiction: a cell with no candidate, or a house with no place for a digit.
func (s *singles) suppose(b *board, c candidate) bool {
	s.due = append(s.due[:0], c)
	return s.placeDue(b)
}

// deny is suppose for the removal of a candidate.
func (s *singles) deny(b *board, c candidate) bool {
	s.due = s.due[:0]
	return s.remove(b, c.cell, c.digit) && s.placeDue(b)
}

func (s *singles) placeDue(b *board) bool {
	for i := 0; i < len(s.due); i++ {
		c, d := s.due[i].cell, s.due[i].digit
		if !b.candidates[c].Has(d) {
			return false
		}
		if b.isFilled[c] {
			continue
		}
		b.isFilled[c] = true
		b.empty--
		digit := sudoku.DigitsOf(d)
		if !s.restrict(b, c, digit) {
			return false
		}
		for _, tie := range s.ties[c] {
			if !s.restrict(b, tie.other, tie.allowed[d-1]) {
				return false
			}
		}
		for _, peer := range s.peers[c] {
			if b.candidates[peer]&digit != 0 && !s.remove(b, peer, d) {
				return false
			}
		}
	}
	return true
}

// restrict removes a cell's candidates that are not among some digits.
func (s *singles) restrict(b *board, c sudoku.Cell, allowed sudoku.DigitSet) bool {
	for others := b.candidates[c] &^ allowed; others != 0; others &= others - 1 {
		if !s.remove(b, c, others.Min()) {
			return false
		}
	}
	return true
}

// remove takes a candidate that the cell has, and notes the singles that this leaves.
func (s *singles) remove(b *board, c sudoku.Cell, d sudoku.Digit) bool {
	left := b.candidates[c].Without(d)
	b.candidates[c] = left
	if left == 0 {
		return false
	}
	if left.Len() == 1 {
		s.due = append(s.due, candidate{c, left.Min()})
	}
	for _, h := range s.housesOf[c] {
		places := &b.places[h*s.size+int(d)-1]
		*places--
		switch *places {
		case 0:
			return false
		case 1:
			last := slices.IndexFunc(s.houses[h], func(c sudoku.Cell) bool { return b.candidates[c].Has(d) })
			s.due = append(s.due, candidate{s.houses[h][last], d})
		}
	}
	return true
}

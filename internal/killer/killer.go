// Package killer does the arithmetic that a player of killer would do on paper: the
// [Total] of some cells, and the [Ways] that a cage has left. Call [SumsOf].
//
// It goes by the digits on the board, right or wrong, and by what an empty cell sees.
// It never looks at the solution or at notes, and follows no deduction.
package killer

import (
	"slices"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/sudoku"
)

// Sums is what can be said of some selected cells.
type Sums struct {
	Total Total `json:"total"`
	// Cages has each cage with a sum that holds all of them.
	Cages []Ways `json:"cages"`
}

// SumsOf returns the sums of a selection.
func SumsOf(board game.Board, selected sudoku.CellSet) Sums {
	s := newCagedBoard(board)
	sums := Sums{Total: s.total(selected), Cages: []Ways{}}
	for _, cage := range s.cages {
		if cage.differs && selected.Minus(cage.cells).IsEmpty() {
			sums.Cages = append(sums.Cages, s.ways(cage))
		}
	}
	return sums
}

// cagedBoard is a board with those of its cages that have a sum.
type cagedBoard struct {
	board game.Board
	empty sudoku.CellSet
	cages []cage
	// options has, for each empty cell that has been asked about, the digits that it does not see.
	options map[sudoku.Cell]sudoku.DigitSet
}

// cage is one that has a sum.
type cage struct {
	cells sudoku.CellSet
	sum   int
	// differs is false if its digits may repeat.
	differs bool
}

func newCagedBoard(board game.Board) *cagedBoard {
	s := &cagedBoard{board: board, empty: board.Empty(), options: map[sudoku.Cell]sudoku.DigitSet{}}
	for _, c := range board.Layout().Constraints() {
		cells := sudoku.CellsOf(c.Cells...)
		// A sum that counts a cell twice says nothing so simple about its cells.
		isCage := c.Rule == sudoku.RuleCage || c.Rule == sudoku.RuleSum && cells.Len() == len(c.Cells)
		if isCage && c.Value > 0 {
			s.cages = append(s.cages, cage{cells, c.Value, c.Rule == sudoku.RuleCage})
		}
	}
	return s
}

// placed returns the sum of the digits in some cells.
func (s *cagedBoard) placed(cells sudoku.CellSet) (sum int) {
	for c := range cells.All() {
		sum += int(s.board.Digit(c))
	}
	return sum
}

// optionsOf returns the digits that each of some empty cells does not see.
func (s *cagedBoard) optionsOf(cells sudoku.CellSet) []sudoku.DigitSet {
	options := make([]sudoku.DigitSet, cells.Len())
	for i, c := range slices.Collect(cells.All()) {
		if _, known := s.options[c]; !known {
			s.options[c] = s.board.Unrepeated(c)
		}
		options[i] = s.options[c]
	}
	return options
}

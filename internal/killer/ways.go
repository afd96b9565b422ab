package killer

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/sudoku"
)

// Ways is the combinations of digits that could fill the empty cells of a cage.
type Ways struct {
	// Sum is the cage's, and cell its first.
	Sum  int `json:"sum"`
	Cell int `json:"cell"`
	// Empty counts the empty cells, which must make left.
	Empty int `json:"empty"`
	Left  int `json:"left"`
	// Open lists the combinations that the cells can share out, each in rising order.
	Open [][]int `json:"open"`
	// Closed lists those that they cannot, for the digits that they see, unless there are too many.
	Closed [][]int `json:"closed"`
	// TooMany says that neither is listed, which only a grid of more than nine digits can cause.
	TooMany bool `json:"tooMany,omitempty"`
}

func (s *cagedBoard) ways(c cage) Ways {
	empty := c.cells.Intersect(s.empty)
	w := Ways{
		Sum: c.sum, Cell: int(c.cells.Min()), Empty: empty.Len(), Left: c.sum - s.placed(c.cells),
		Open: [][]int{}, Closed: [][]int{},
	}
	if w.Empty == 0 || w.Left <= 0 {
		return w
	}
	unused := s.board.Layout().Digits()
	for cell := range c.cells.All() {
		unused = unused.Without(s.board.Digit(cell))
	}
	options := s.optionsOf(empty)
	all, listed := digitsum.AppendCombinations(nil, unused, w.Empty, digitsum.Total(w.Left))
	if !listed {
		all, listed = digitsum.AppendCombinations(nil, digitsum.Union(options), w.Empty, digitsum.Total(w.Left))
		all = slices.DeleteFunc(all, func(combination sudoku.DigitSet) bool { return !digitsum.Fits(options, combination) })
	}
	if !listed {
		w.TooMany = true
		return w
	}
	for _, combination := range all {
		if digitsum.Fits(options, combination) {
			w.Open = append(w.Open, view.Numbers(combination.All()))
		} else {
			w.Closed = append(w.Closed, view.Numbers(combination.All()))
		}
	}
	return w
}

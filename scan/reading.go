package scan

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Reading is what was made of one grid.
type Reading struct {
	// Digits is the best guess at the givens, row by row. They may clash.
	Digits [81]sudoku.Digit
	// Entries is what a player typed into an app, where that is in a plainly
	// lighter type than the givens. Any other entry is among the Doubts.
	Entries [81]sudoku.Digit
	// Doubts has the cells that a person should check, in order.
	Doubts []Doubt
	// Picture is the grid, straightened and upright. It is square, and each cell is a ninth of its side.
	Picture image.Image
	// Err is an [ErrOtherGrid] for a Sudoku of another kind on a page that has
	// classic ones too. The other fields are then empty.
	Err error
}

// Doubt is a cell that may be misread.
type Doubt struct {
	Cell   sudoku.Cell
	Reason Reason
}

// Reason says why a cell is in doubt.
type Reason string

const (
	// ReasonUnclear is for a cell that is blurred, faint or covered.
	ReasonUnclear Reason = "unclear"
	// ReasonHandwritten is for handwriting, and for a digit in another colour or
	// type than the givens. [Reading.Digits] leaves the cell blank.
	ReasonHandwritten Reason = "handwritten"
	// ReasonClash is for a digit that was also read in the same row, column or box.
	ReasonClash Reason = "clash"
)

// reasons has the words for each Reason, to go before a list of cells.
var reasons = []struct {
	Reason
	words string
}{
	{ReasonUnclear, "unclear print in"},
	{ReasonHandwritten, "handwriting or a player's entry in"},
	{ReasonClash, "clashing digits in"},
}

// Grid returns the puzzle if no cell is in doubt and it has one solution. Otherwise the
// error names the doubtful cells, or wraps [solve.ErrNoSolution] or [solve.ErrManySolutions].
func (r Reading) Grid() (sudoku.Grid, error) {
	if r.Err != nil {
		return sudoku.Grid{}, r.Err
	}
	if len(r.Doubts) > 0 {
		return sudoku.Grid{}, errors.New("the picture leaves doubt: " + r.describeDoubts())
	}
	puzzle, err := sudoku.FromDigits(sudoku.Classic(), r.Digits[:])
	if err != nil {
		return sudoku.Grid{}, err
	}
	// Any classic grid is decided in well under a second.
	if _, err := solve.Solve(context.Background(), puzzle); err != nil {
		return sudoku.Grid{}, fmt.Errorf("as it was read from the picture, %w: a given may be hidden or misread, or there may be more rules", err)
	}
	return puzzle, nil
}

func (r Reading) describeDoubts() string {
	var parts []string
	for _, reason := range reasons {
		var names []string
		for _, doubt := range r.Doubts {
			if doubt.Reason == reason.Reason {
				names = append(names, sudoku.Classic().CellName(doubt.Cell))
			}
		}
		if len(names) > 0 {
			parts = append(parts, reason.words+" "+strings.Join(names, ", "))
		}
	}
	return strings.Join(parts, "; ")
}

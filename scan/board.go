package scan

import (
	"context"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/kind"
	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/settle"
	"github.com/ninefold/ninefold/scan/internal/style"
	"github.com/ninefold/ninefold/sudoku"
)

// readBoard decides what each cell of a classic grid holds.
//
// The rules catch most wrong digits, but neither a lost given that the puzzle can
// spare, nor a correct entry taken for a given. So whether a cell holds a given
// at all is checked apart from the network, and no such doubt is ever settled.
func readBoard(ctx context.Context, board *cell.Board, drawing *kind.Drawing) Reading {
	r := Reading{Picture: board.Picture}
	var doubts [81]Reason
	var odds [81]settle.Odds
	styles := style.Compare(&board.Cells)
	hidden := drawing.Hidden()
	for i := range board.Cells {
		c := &board.Cells[i]
		odds[i] = settle.Odds{sudoku.Blank: 1}
		switch {
		case styles.Of[i] == style.Typed:
			r.Entries[i] = sudoku.Digit(c.Odds.Digit())
		case styles.Of[i] == style.Foreign:
			doubts[i] = ReasonHandwritten
		case styles.IsBlank(i) && (hidden[i] || drawing.IsSolid(i) || styles.CouldHideGiven(c)):
			doubts[i] = ReasonUnclear
		case !styles.IsBlank(i) && c.Odds.Best() == network.Other && styles.Of[i] != style.Twinned:
			doubts[i] = ReasonUnclear
		default:
			odds[i] = styles.Odds(i)
		}
	}
	digits, unsure := settle.Choose(ctx, &odds)
	r.Digits = digits
	clashes := settle.Clashes(&digits)
	for c := range sudoku.Cell(len(doubts)) {
		switch {
		case doubts[c] != "":
			r.Doubts = append(r.Doubts, Doubt{c, doubts[c]})
		case clashes.Has(c):
			r.Doubts = append(r.Doubts, Doubt{c, ReasonClash})
		case unsure.Has(c):
			r.Doubts = append(r.Doubts, Doubt{c, ReasonUnclear})
		}
	}
	return r
}

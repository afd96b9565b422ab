package scan

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/kind"
	"github.com/ninefold/ninefold/scan/internal/lattice"
	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/plane"
	"github.com/ninefold/ninefold/sudoku"
)

// A found is one of a picture's grids, of any kind.
type found struct {
	lattice.Lattice
	reading Reading
	// isSudoku says that it may be a Sudoku of some kind.
	isSudoku bool
	filled   int // cells
	turns    int // clockwise, that brought it upright
}

func readPage(ctx context.Context, img *image.RGBA) ([]Reading, error) {
	var grids []found
	for _, l := range lattice.Find(ctx, plane.Luma(img, img.Rect)) {
		if ctx.Err() == nil {
			grids = append(grids, examine(ctx, img, l))
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(grids) == 0 {
		return nil, ErrNoGrid
	}
	slices.SortStableFunc(grids, func(a, b found) int { return cmp.Compare(b.Side(), a.Side()) })
	// A small, full grid is yesterday's solution, even if today's puzzle was not found.
	largest := grids[0]
	small := max(0.75*largest.Side(), 0.4*float64(min(img.Rect.Dx(), img.Rect.Dy())))
	first := slices.IndexFunc(grids, func(g found) bool { return g.reading.Err == nil && (!g.isFull() || g.Side() >= small) })
	if first < 0 {
		return nil, cmp.Or(largest.reading.Err, fmt.Errorf("%w, only a small one that is filled in", ErrNoGrid))
	}
	main := grids[first]
	grids = slices.DeleteFunc(grids, func(g found) bool { return !g.belongsWith(main) })
	var readings []Reading
	for _, g := range inReadingOrder(grids, main) {
		readings = append(readings, g.reading)
	}
	return readings, nil
}

// isFull allows for a few digits that are too small to see.
func (g found) isFull() bool { return g.filled >= 72 && !g.hasEntries() }

func (g found) hasEntries() bool { return g.reading.Entries != [81]sudoku.Digit{} }

// belongsWith reports whether a grid is one of the page's puzzles, given the largest classic one.
func (g found) belongsWith(main found) bool {
	size := g.Side() / main.Side()
	switch {
	case g.reading.Err != nil:
		// Of a grid that is not 9x9 only the size is known, and a larger one is likely a crossword.
		return g.isSudoku && size > 0.8 && (g.IsNineByNine() || size < 1.25)
	case g.isFull() || g.hasEntries():
		return size >= 0.75
	case len(g.reading.Doubts) > 0:
		return size >= 0.6
	}
	return true
}

func examine(ctx context.Context, img *image.RGBA, l lattice.Lattice) found {
	g := found{Lattice: l}
	if !l.IsNineByNine() {
		g.isSudoku = l.Columns == l.Rows && !l.CutOff && slices.Contains([]int{4, 6, 12, 16, 25}, l.Rows)
		g.reading.Err = otherGrid(fmt.Sprintf("%d by %d cells were found in it", l.Columns, l.Rows))
		if l.CutOff && l.Columns != l.Rows && max(l.Columns, l.Rows) <= 9 {
			g.reading.Err = fmt.Errorf("%w, only %d by %d cells at its edge: the whole grid must be in view", ErrNoGrid, l.Columns, l.Rows)
		}
		return g
	}
	board := cell.Look(l.Straighten(img, cell.Side), l.OutOfView(img.Rect))
	g.turns = board.Turns
	printed := 0
	for _, c := range board.Cells {
		if c.Odds.Best() != network.Blank {
			g.filled++
		}
		if c.Odds.Printed() > 0.5 {
			printed++
		}
	}
	drawing := kind.Measure(board, l.LightLines)
	g.isSudoku = !drawing.IsCrossword() && printed > 0
	switch why := drawing.Other(); {
	case why != "":
		g.reading.Err = otherGrid(why)
	case g.filled == 0:
		g.reading.Err = otherGrid("it has no digits")
	default:
		g.reading = readBoard(ctx, board, drawing)
	}
	return g
}

// inReadingOrder sorts grids into rows, and each row from the left, as the page lies when main is upright.
func inReadingOrder(grids []found, main found) []found {
	from, to := main.At(0, 4.5), main.At(9, 4.5)
	angle := math.Atan2(to.Y-from.Y, to.X-from.X) - float64(main.turns)*math.Pi/2
	sin, cos := math.Sincos(angle)
	x := func(g found) float64 { return cos*g.Centre().X + sin*g.Centre().Y }
	y := func(g found) float64 { return cos*g.Centre().Y - sin*g.Centre().X }
	slices.SortFunc(grids, func(a, b found) int { return cmp.Compare(y(a), y(b)) })
	for rest := grids; len(rest) > 0; {
		n := 1
		for n < len(rest) && y(rest[n])-y(rest[0]) < rest[0].Side()/2 {
			n++
		}
		slices.SortFunc(rest[:n], func(a, b found) int { return cmp.Compare(x(a), x(b)) })
		rest = rest[n:]
	}
	return grids
}

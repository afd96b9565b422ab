package style

import (
	"math"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Heights of a mark, where a given has 1.
const (
	small = 0.55
	tall  = 0.72
)

// showThroughIn returns how dark the print from overleaf may be, and 0 if none shows.
func showThroughIn(cells *[81]cell.Cell) float64 {
	var mirrored []float64
	for i := range cells {
		if cells[i].Ghost == cell.Mirrored {
			mirrored = append(mirrored, cells[i].Darkness)
		}
	}
	if len(mirrored) < 2 {
		return 0
	}
	return 1.35 * plane.Median(mirrored)
}

// tallness returns the height of a cell's tallest stroke, where a given has 1.
func (s *Styles) tallness(c *cell.Cell) float64 { return c.Mark.Tallest / math.Exp(s.height) }

// isSurelyBlank reports whether a cell has no more than show-through, smudges or pencil marks.
func (s *Styles) isSurelyBlank(c *cell.Cell) bool {
	blank := c.Odds[network.Blank]
	isSmudge := c.Darkness < 0.5 && c.Odds.Printed() < 0.5
	switch {
	case c.Darkness < s.showThrough || c.Ghost == cell.Mirrored:
		return true
	case s.tallness(c) < small:
		return blank > 0.2 || isSmudge
	case s.tallness(c) < tall && blank > 0.8:
		return true
	}
	return isSmudge && blank > 0.5 && c.Odds.Printed() < 0.1 && c.Ghost != cell.Upright
}

// IsBlank reports whether a cell seems to hold no digit of full size.
func (s *Styles) IsBlank(i int) bool {
	return s.cells[i].Odds.Best() == network.Blank || s.isSurelyBlank(&s.cells[i])
}

// CouldHideGiven reports whether a cell that seems blank is cut off or stained, or
// has a mark nearly as tall as a given that is either dark or a faded digit.
func (s *Styles) CouldHideGiven(c *cell.Cell) bool {
	if c.OutOfView > 0.5 || c.IsStained {
		return true
	}
	isCentred := math.Hypot(c.Mark.X, c.Mark.Y) < 0.12
	return !s.isSurelyBlank(c) && s.tallness(c) >= tall && (c.Darkness > 0.3 || c.Ghost == cell.Upright && isCentred)
}

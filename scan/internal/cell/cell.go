// Package cell looks at each cell of a straightened 9x9 grid: which way up the
// grid is, what the network makes of the cell, and how its mark is drawn.
package cell

import (
	"image"

	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/picture"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Cell is what is seen in one cell.
type Cell struct {
	Odds network.Odds
	// Darkness is that of the darkest ink near the centre, where a typical given has 1.
	Darkness float64
	Mark     Mark
	// Paper is the background's red, green and blue, from 0 to 1.
	Paper [3]float64
	// IsStained says that the centre differs from the rest of the cell, by a patch too wide to count as ink.
	IsStained bool
	// Ghost says whether a very faint mark is a printed digit.
	Ghost Ghost
	// OutOfView is the share of the cell that the picture's edge cuts off.
	OutOfView float64
}

// Board is a grid's cells, row by row.
type Board struct {
	Picture *image.RGBA // upright
	Turns   int         // the quarter turns clockwise that made it so
	Cells   [81]Cell
	// LightInk says that most digits are lighter than their paper.
	LightInk bool
}

// Levels of Darkness.
const (
	barePaper = 0.08 // below this, a cell is blank without asking the network
	faint     = 0.4  // below this, the network may overlook a digit
)

// Look reads a straightened grid whose cells have [Side] pixels, and turns it upright.
func Look(straight *image.RGBA, outOfView plane.Plane) *Board {
	classifier := network.Trained().NewClassifier()
	v := viewOf(straight)
	turns := v.turnsToUpright(classifier)
	if turns > 0 {
		straight = picture.Orient(straight, picture.Clockwise(turns))
		v = viewOf(straight)
	}
	for range turns {
		outOfView = outOfView.Turned()
	}
	board := &Board{Picture: straight, Turns: turns, LightInk: v.lightInk}
	for i, p := range v.patches {
		c := &board.Cells[i]
		c.Darkness = float64(p.darkest / v.contrast)
		c.OutOfView = float64(outOfView.Pix[i])
		c.Paper = paperOf(straight, middleOf(i))
		c.IsStained = p.isStained(v.contrast, v.lightestAround(i))
		if c.Darkness < barePaper {
			c.Odds[network.Blank] = 1
			continue
		}
		p = p.withoutCrease()
		c.Odds = classifier.Classify(Input(p.ink, v.contrast))
		if c.Darkness < faint {
			c.Ghost = p.ghost(classifier)
		}
		c.Mark = markOf(straight, middleOf(i), p, c.Paper, c.Odds.Digit())
	}
	return board
}

// middleOf returns a cell's pixels, less its lines.
func middleOf(i int) image.Rectangle {
	return image.Rect(0, 0, Side, Side).Add(image.Pt(i%9, i/9).Mul(Side)).Inset((Side - Inner) / 2)
}

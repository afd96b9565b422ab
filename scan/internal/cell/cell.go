// Package cell looks at each cell of a straightened 9x9 grid: which way up the
// grid is, what the network makes of the cell, and how its mark is drawn.
package cell

import (
	"cmp"
	"image"
	"slices"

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

// A patch is the middle of a cell, inverted if need be so that its marks are dark.
type patch struct {
	inverted bool
	fine     plane.Plane // its brightness
	ink      plane.Plane // at the network's size
	centre   float32     // the median brightness near the centre
	darkest  float32     // of the ink near the centre
}

func (p *patch) findInk() {
	small := p.fine.Half()
	p.centre = plane.Median(centreOf(small, 10))
	p.ink = InkOf(small)
	p.darkest = slices.Max(centreOf(p.ink, 16))
}

// A view is all the patches of a grid.
type view struct {
	patches  [81]patch
	lightInk bool
	contrast float32 // the darkness of a typical given
}

// A puzzle has at least 17 givens, so a cell this far up a ranking by darkness holds one.
const amongGivens = 0.87

func viewOf(straight *image.RGBA) *view {
	v := &view{}
	// How far each cell's centre goes below and above its paper.
	var below, above [81]float32
	for i := range v.patches {
		v.patches[i].fine = plane.Luma(straight, middleOf(i))
		small := v.patches[i].fine.Half()
		paper, centre := plane.Median(small.Pix), centreOf(small, 16)
		below[i], above[i] = paper-slices.Min(centre), slices.Max(centre)-paper
	}
	usual, opposite := below, above
	if plane.Quantile(above[:], amongGivens) > plane.Quantile(below[:], amongGivens) {
		v.lightInk, usual, opposite = true, above, below
	}
	typical := plane.Quantile(usual[:], amongGivens)
	var darkest []float32
	for i := range v.patches {
		p := &v.patches[i]
		// An app may show a selected cell in reverse.
		reversed := opposite[i] > 2*usual[i] && opposite[i] > 0.4*typical
		if p.inverted = v.lightInk != reversed; p.inverted {
			p.fine = p.fine.Inverted()
		}
		p.findInk()
		darkest = append(darkest, p.darkest)
	}
	const faintestGiven = 0.05
	v.contrast = max(plane.Quantile(darkest, amongGivens), faintestGiven)
	return v
}

// centreOf returns the pixels of a square in the middle.
func centreOf(p plane.Plane, side int) (pixels []float32) {
	for y := range side {
		pixels = append(pixels, p.Row((p.H-side)/2 + y)[(p.W-side)/2:][:side]...)
	}
	return pixels
}

// turnsToUpright returns how many quarter turns clockwise show the most printed digits.
func (v *view) turnsToUpright(classifier *network.Classifier) int {
	const enough = 24
	patches := slices.Clone(v.patches[:])
	slices.SortStableFunc(patches, func(a, b patch) int { return cmp.Compare(b.darkest, a.darkest) })
	var printed [4]float64
	for i, p := range patches {
		ink := p.ink
		for turns := range printed {
			odds := classifier.Classify(Input(ink, v.contrast))
			printed[turns] += odds.Printed()
			ink = ink.Turned()
		}
		// The darkest marks may all be handwriting, which says nothing.
		if ranked := slices.Sorted(slices.Values(printed[:])); ranked[3]-ranked[2] > 6 || i >= enough && p.darkest < v.contrast/3 {
			break
		}
	}
	return slices.Index(printed[:], slices.Max(printed[:]))
}

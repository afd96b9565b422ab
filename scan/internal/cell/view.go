package cell

import (
	"cmp"
	"image"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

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
		p.inverted = v.lightInk != reversed
		if p.inverted {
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
	const (
		clearLead = 6  // printed digits, by which one way up beats the next best
		enough    = 24 // cells, after which faint ones are not worth asking about
	)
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
		// The darkest marks may all be handwriting, which says nothing, so no fixed number will do.
		ranked := slices.Sorted(slices.Values(printed[:]))
		isDecided := ranked[3]-ranked[2] > clearLead
		onlyFaintAreLeft := i >= enough && p.darkest < v.contrast/3
		if isDecided || onlyFaintAreLeft {
			break
		}
	}
	return slices.Index(printed[:], slices.Max(printed[:]))
}

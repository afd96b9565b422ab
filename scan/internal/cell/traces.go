package cell

import (
	"slices"

	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Ghost is what a very faint mark proves to be when it is made as dark as a given.
type Ghost int

// The ghosts.
const (
	NoDigit  Ghost = iota
	Upright        // perhaps a given that has faded
	Mirrored       // print from overleaf
)

func (p patch) ghost(classifier *network.Classifier) Ghost {
	mirrored := p.ink.Clone()
	for y := range mirrored.H {
		slices.Reverse(mirrored.Row(y))
	}
	asItIs := classifier.Classify(Input(p.ink, p.darkest))
	inAMirror := classifier.Classify(Input(mirrored, p.darkest))
	switch {
	case inAMirror.Printed() > asItIs.Printed()+0.5:
		return Mirrored
	case asItIs[asItIs.Digit()] > 0.9:
		return Upright
	}
	return NoDigit
}

// isStained compares the centre of a patch with its corners. Around is the lightest
// that the centre of a neighbouring cell is.
func (p patch) isStained(contrast, around float32) bool {
	const inset = 5
	var corners []float32
	for _, x := range [...]float64{inset, Inner - inset} {
		for _, y := range [...]float64{inset, Inner - inset} {
			corners = append(corners, p.fine.At(x, y))
		}
	}
	// A shadow's edge leaves the centre between the dark corners and the light ones.
	slices.Sort(corners)
	dark, light := corners[1], corners[3]
	paper := max(light, p.centre, plane.DarkestPaper)
	isBlot := (dark-p.centre)/paper > 0.22*contrast
	// Blurred lines darken the corners, so only the neighbours can confirm glare or paint.
	isGlare := (p.centre-light)/paper > 0.09 && (p.inverted || (p.centre-around)/paper > 0.09)
	return isBlot || isGlare
}

// lightestAround returns the lightest centre among the cells that share a side with one.
func (v *view) lightestAround(i int) (lightest float32) {
	for j, p := range v.patches {
		if dx, dy := j%9-i%9, j/9-i/9; dx*dx+dy*dy == 1 {
			lightest = max(lightest, p.centre)
		}
	}
	return lightest
}

// withoutCrease returns an upright patch less any dark line that runs right across
// its middle, as no digit does.
func (p patch) withoutCrease() patch {
	const margin, faintest = 8, 0.05
	ink := InkOf(p.fine)
	p.fine = p.fine.Clone()
	for y := margin; y < ink.H-margin; y++ {
		if crease := plane.Quantile(ink.Row(y), 0.2); crease > faintest {
			for x, v := range ink.Row(y) {
				p.fine.Row(y)[x] /= 1 - min(v, 1.5*crease, 0.9)
			}
		}
	}
	p.findInk()
	return p
}

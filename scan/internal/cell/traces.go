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

// isStained compares the centre of a patch with a ring around it.
func (p patch) isStained(contrast float32) bool {
	const inset = 2
	small := p.fine.Half()
	var ring []float32
	for i := inset; i < small.W-inset; i++ {
		ring = append(ring, small.Row(inset)[i], small.Row(small.H - 1 - inset)[i], small.Row(i)[inset], small.Row(i)[small.W-1-inset])
	}
	// A shadow's edge leaves the centre between the ring's dark and light parts.
	dark, light := plane.Quantile(ring, 0.25), plane.Quantile(ring, 0.75)
	centre := plane.Median(centreOf(small, 10))
	paper := max(light, centre, plane.DarkestPaper)
	// Smudges are common, but little except glare or paint is lighter than paper.
	return (dark-centre)/paper > 0.25*contrast || (centre-light)/paper > 0.08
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

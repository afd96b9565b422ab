package kind

import (
	"slices"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// An edge is measured in stretches along its length, each up to reach pixels to either side.
const stretches, reach = 5, 15

// A profile is the mean brightness at each distance from a stretch of line, which lies at index reach.
type profile [2*reach + 1]float64

// depth returns how much darker the profile is at i than on both sides, within a distance.
func (p *profile) depth(i, distance int) float64 {
	paper := min(slices.Max(p[max(i-distance, 0):i+1]), slices.Max(p[i:min(i+distance+1, len(p))]))
	return (paper - p[i]) / max(paper, plane.DarkestPaper)
}

// An edge is the line between two cells.
type edge struct {
	cells    [2]int
	onBox    bool // a classic grid has a thick line here
	profiles [stretches]profile
	// weights is the line's width times its darkness, in each stretch.
	weights [stretches]float64
}

func (e *edge) weight() float64 { return plane.Median(e.weights[:]) }

func (d *Drawing) measureEdges() {
	for line := 1; line < 9; line++ {
		for along := range 9 {
			d.addEdge(line, along, [2]int{9*along + line - 1, 9*along + line}, d.luma.At)
			d.addEdge(line, along, [2]int{9*(line-1) + along, 9*line + along}, func(y, x float64) float32 { return d.luma.At(x, y) })
		}
	}
}

func (d *Drawing) addEdge(line, along int, cells [2]int, at func(across, along float64) float32) {
	const length = 9 // pixels in a stretch
	const halfWidth = 7
	e := edge{cells: cells, onBox: line%3 == 0}
	start := float64(along*cell.Side) + float64(cell.Side-stretches*length)/2 + 0.5
	for s := range e.profiles {
		p := &e.profiles[s]
		for i := range p {
			for k := range length {
				p[i] += float64(at(float64(line*cell.Side+i-reach), start+float64(s*length+k))) / length
			}
		}
		for i := reach - halfWidth; i <= reach+halfWidth; i++ {
			e.weights[s] += p.depth(i, reach)
		}
	}
	d.edges = append(d.edges, e)
}

func (d *Drawing) weights(onBox bool) (weights []float64) {
	for _, e := range d.edges {
		if e.onBox == onBox {
			weights = append(weights, e.weight())
		}
	}
	return weights
}

func count[T any](values []T, matches func(T) bool) (n int) {
	for _, v := range values {
		if matches(v) {
			n++
		}
	}
	return n
}

// Hidden returns the cells of which two or more lines cannot be seen. Glare or a
// finger that hides those would hide a given too.
func (d *Drawing) Hidden() (hidden [81]bool) {
	faintest := 0.2 * plane.Median(d.weights(false))
	var missing [81]int
	for _, e := range d.edges {
		if e.weight() < faintest {
			missing[e.cells[0]]++
			missing[e.cells[1]]++
		}
	}
	for i, n := range missing {
		hidden[i] = n >= 2
	}
	return hidden
}

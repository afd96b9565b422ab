package kind

import (
	"math"

	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

func onDiagonal(i int) bool     { return i/9 == i%9 }
func onAntidiagonal(i int) bool { return i/9+i%9 == 8 }
func inWindow(i int) bool       { return i/9%4 != 0 && i%9%4 != 0 }

func (d *Drawing) isBlank(i int) bool { return d.board.Cells[i].Odds.Best() == network.Blank }

// isShaded reports whether the paper changes colour in the same way along nearly
// all the border of a set of cells.
func (d *Drawing) isShaded(inSet func(int) bool) bool {
	var changes [3][]float64 // for each of red, green and blue
	for _, e := range d.edges {
		in, out := e.cells[0], e.cells[1]
		if inSet(out) {
			in, out = out, in
		}
		// Some apps shade the givens, so only like is compared with like.
		if !inSet(in) || inSet(out) || d.isBlank(in) != d.isBlank(out) {
			continue
		}
		for channel := range changes {
			changes[channel] = append(changes[channel], d.board.Cells[in].Paper[channel]-d.board.Cells[out].Paper[channel])
		}
	}
	const fewest, faintest = 6, 0.02
	if len(changes[0]) < fewest {
		return false
	}
	best := 0.0
	for _, change := range changes {
		low, high := plane.Quantile(change, 0.2), plane.Quantile(change, 0.8)
		best = max(best, low, -high)
	}
	return best > faintest
}

// IsSolid reports whether a cell is blank, and filled with something nearer the ink than the paper.
func (d *Drawing) IsSolid(i int) bool {
	brightness := func(i int) float64 {
		paper := d.board.Cells[i].Paper
		mean := (paper[0] + paper[1] + paper[2]) / 3
		if d.board.LightInk {
			return 1 - mean
		}
		return mean
	}
	var around []float64
	for near := range d.board.Cells {
		if math.Abs(float64(near/9-i/9)) <= 1 && math.Abs(float64(near%9-i%9)) <= 1 {
			around = append(around, brightness(near))
		}
	}
	return d.isBlank(i) && brightness(i) < 0.45*plane.Quantile(around, 0.7)
}

// IsCrossword reports whether the grid has black squares.
func (d *Drawing) IsCrossword() bool {
	n := 0
	for i := range d.board.Cells {
		if d.IsSolid(i) {
			n++
		}
	}
	return n >= 6
}

package cell

import (
	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

const (
	// Side is the side of a straightened cell, in pixels.
	Side = 64
	// Inner is the side of its middle, which leaves out most of the lines.
	Inner = 2 * network.Side
)

// InkOf returns the ink of a cell's middle, which has dark marks on light paper.
// The trainer and the scanner both see cells through it.
func InkOf(middle plane.Plane) plane.Plane {
	// Half a cell is wider than any stroke, however blurred.
	ink := middle.Ink(middle.W * 3 / 14)
	// Noise makes bare paper look slightly inked.
	var some []float32
	for i := 0; i < len(ink.Pix); i += 9 {
		some = append(some, ink.Pix[i])
	}
	floor := plane.Quantile(some, 0.3)
	for i := range ink.Pix {
		ink.Pix[i] -= floor
	}
	return ink
}

// Input returns ink as the network takes it, given the darkness of a typical given.
func Input(ink plane.Plane, contrast float32) []float32 {
	input := make([]float32, len(ink.Pix))
	for i, v := range ink.Pix {
		input[i] = min(v/contrast, 1.5)
	}
	return input
}

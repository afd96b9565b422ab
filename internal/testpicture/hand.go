package testpicture

import "math/rand/v2"

// penPaths has each digit's strokes, as points in a box from (0, 0) to (6, 10).
var penPaths = [10][][]float64{
	1: {{3, 0, 3, 10}},
	2: {{0, 3, 2, -1, 6, 0, 6, 4, 0, 10}, {0, 10, 6, 10}},
	3: {{0, 1, 5, -1, 6, 3, 2, 5}, {2, 5, 7, 5, 6, 11, 0, 9}},
	4: {{2, 0, 0, 6}, {0, 6, 6, 6}, {5, 2, 4, 10}},
	5: {{6, 0, 1, 0}, {1, 0, 1, 4}, {1, 4, 6, 4, 6, 10, 0, 10}},
	6: {{5, 0, 1, 2, -1, 9, 5, 11, 7, 5, 1, 6}},
	7: {{0, 0, 6, 0}, {6, 0, 2, 10}},
	8: {{5, 1, 2, -1, -1, 3, 7, 7, 4, 11, -1, 8, 5, 3, 5, 1}},
	9: {{6, 1, 2, -1, -1, 4, 4, 6, 6, 1}, {6, 1, 5, 10}},
}

// Write draws a digit in a cell of a 9x9 grid as a tidy hand does, with a pen of the given width.
func (p Page) Write(rng *rand.Rand, cell, digit int, pen float64) {
	unit := 0.045 + 0.025*rng.Float64()
	slant := 0.1 + 0.1*rng.NormFloat64()
	centreX := float64(cell%9) + 0.5 + 0.04*rng.NormFloat64()
	centreY := float64(cell/9) + 0.5 + 0.04*rng.NormFloat64()
	for _, path := range penPaths[digit] {
		var points []float64
		for i := 0; i < len(path); i += 2 {
			x := path[i] - 3 + 0.3*rng.NormFloat64()
			y := path[i+1] - 5 + 0.3*rng.NormFloat64()
			points = append(points, centreX+unit*(x-slant*y), centreY+unit*y)
		}
		p.Stroke(pen, rounded(rounded(points))...)
	}
}

// rounded cuts the corners of a path (Chaikin's method).
func rounded(points []float64) []float64 {
	out := []float64{points[0], points[1]}
	for p := points; len(p) >= 4; p = p[2:] {
		out = append(out, 0.75*p[0]+0.25*p[2], 0.75*p[1]+0.25*p[3], 0.25*p[0]+0.75*p[2], 0.25*p[1]+0.75*p[3])
	}
	return append(out, points[len(points)-2:]...)
}

package plane

import "iter"

// Components yields each group of pixels that are joined by their sides, and whose values
// lie strictly between low and high. It leaves out the plane's outermost pixels. A group
// is a list of indices into Pix, which the next one overwrites.
func (p Plane) Components(low, high float32) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		// The margin stays closed, so that a flood never leaves the plane.
		open := make([]bool, len(p.Pix))
		for y := 1; y < p.H-1; y++ {
			for i := y*p.W + 1; i < (y+1)*p.W-1; i++ {
				open[i] = p.Pix[i] > low && p.Pix[i] < high
			}
		}
		component := make([]int, 0, len(open))
		for start := range open {
			if !open[start] {
				continue
			}
			component = flood(open, p.W, start, component[:0])
			if !yield(component) {
				return
			}
		}
	}
}

// flood closes the open pixels that are joined to start, and appends them to an empty list.
func flood(open []bool, width, start int, pixels []int) []int {
	pixels = append(pixels, start)
	open[start] = false
	for i := 0; i < len(pixels); i++ {
		at := pixels[i]
		for _, next := range [...]int{at - 1, at + 1, at - width, at + width} {
			if open[next] {
				open[next] = false
				pixels = append(pixels, next)
			}
		}
	}
	return pixels
}

package plane

import (
	"math"
	"slices"
)

// Blurred applies a Gaussian blur with a standard deviation, in pixels, for each axis.
func (p Plane) Blurred(sigmaX, sigmaY float64) Plane {
	across, down := gaussian(sigmaX), gaussian(sigmaY)
	out := New(p.W, p.H)
	margin := len(across) / 2
	padded := make([]float32, p.W+2*margin)
	middle := padded[margin:][:p.W]
	for y := range p.H {
		clear(middle)
		for i, weight := range down {
			AddScaled(middle, p.Row(min(max(y+i-len(down)/2, 0), p.H-1)), weight)
		}
		for i := range margin {
			padded[i], padded[margin+p.W+i] = middle[0], middle[p.W-1]
		}
		for i, weight := range across {
			AddScaled(out.Row(y), padded[i:], weight)
		}
	}
	return out
}

func gaussian(sigma float64) []float32 {
	radius := int(math.Ceil(2.5 * sigma))
	weights := make([]float32, 2*radius+1)
	var total float32
	for i := range weights {
		distance := float64(i-radius) / sigma
		weights[i] = float32(math.Exp(-distance * distance / 2))
		total += weights[i]
	}
	for i := range weights {
		weights[i] /= total
	}
	return weights
}

// AddScaled adds x times scale to sum.
func AddScaled(sum, x []float32, scale float32) {
	x = x[:len(sum)]
	for i := range sum {
		sum[i] += scale * x[i]
	}
}

// Ink returns how much darker each pixel is than the paper around it, from 0 to 1.
// The paper is the morphological closing with a square of the given radius: it
// follows shadows and shaded areas, and erases any dark mark narrower than the square.
func (p Plane) Ink(radius int) Plane {
	// The bits of positive floats are in the same order as the floats, and max
	// is several times faster on integers, above all in WebAssembly.
	bits := make([]int32, len(p.Pix))
	for i, v := range p.Pix {
		bits[i] = int32(math.Float32bits(v))
	}
	dilate(bits, p.W, radius)
	for i, v := range bits {
		bits[i] = ^v // this reverses the order, so that dilating again erodes
	}
	dilate(bits, p.W, radius)
	ink := New(p.W, p.H)
	for i, v := range bits {
		paper := math.Float32frombits(uint32(^v))
		ink.Pix[i] = (paper - p.Pix[i]) / Larger(paper, DarkestPaper)
	}
	return ink
}

// DarkestPaper is the least brightness that a difference is divided by. In deeper
// shadow, the ratio would magnify the noise.
const DarkestPaper = 0.12

// Larger is max for inner loops. In WebAssembly, the built-in calls a function to deal with NaN.
func Larger(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// dilate gives each pixel the greatest value in the square around it. Each pass
// doubles the distance that a value has spread.
func dilate(pixels []int32, width, radius int) {
	for spread := 0; spread < radius; {
		step := min(spread+1, radius-spread)
		spreadBy(pixels, step*width)
		for row := range slices.Chunk(pixels, width) {
			spreadBy(row, step)
		}
		spread += step
	}
}

// spreadBy gives each value the greatest of itself and the two that are step away.
func spreadBy(values []int32, step int) {
	if step >= len(values) {
		return
	}
	later := values[step:]
	earlier := values[:len(later)]
	for i, v := range later {
		earlier[i] = max(earlier[i], v)
	}
	for i := len(later) - 1; i >= 0; i-- {
		later[i] = max(later[i], earlier[i])
	}
}

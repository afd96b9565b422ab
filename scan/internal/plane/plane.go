// Package plane is a grey picture in floating point, and the few filters that
// the scanner needs. Pixel (x, y) covers the square from (x, y) to (x+1, y+1).
package plane

import (
	"image"
	"math"
	"slices"
)

// Plane holds one value a pixel, row by row. For brightness, 0 is black and 1 white.
type Plane struct {
	W, H int
	Pix  []float32
}

// New returns a plane of zeros.
func New(w, h int) Plane { return Plane{w, h, make([]float32, w*h)} }

// Luma returns the brightness of a part of a picture.
func Luma(img *image.RGBA, part image.Rectangle) Plane {
	p := New(part.Dx(), part.Dy())
	for y := range p.H {
		from := img.Pix[img.PixOffset(part.Min.X, part.Min.Y+y):]
		for x := range p.W {
			r, g, b := float32(from[4*x]), float32(from[4*x+1]), float32(from[4*x+2])
			p.Pix[y*p.W+x] = (0.299*r + 0.587*g + 0.114*b) / 255
		}
	}
	return p
}

// Clone returns a copy.
func (p Plane) Clone() Plane { return Plane{p.W, p.H, slices.Clone(p.Pix)} }

// Row returns the pixels of one row.
func (p Plane) Row(y int) []float32 { return p.Pix[y*p.W : (y+1)*p.W] }

// At interpolates between the four nearest pixels. Outside, the edge is repeated.
func (p Plane) At(x, y float64) float32 {
	x0, x1, fx := Between(x, p.W)
	y0, y1, fy := Between(y, p.H)
	above, below := p.Pix[y0*p.W:], p.Pix[y1*p.W:]
	top := above[x0] + fx*(above[x1]-above[x0])
	bottom := below[x0] + fx*(below[x1]-below[x0])
	return top + fy*(bottom-top)
}

// Between returns the two pixels, of a row of n, whose centres lie either side of
// x, and the share of the second.
func Between(x float64, n int) (first, second int, share float32) {
	x -= 0.5
	if x >= float64(n-1) {
		return n - 1, n - 1, 0
	}
	if x > 0 {
		first = int(x)
		return first, first + 1, float32(x - float64(first))
	}
	return 0, 0, 0
}

// Inverted returns the negative.
func (p Plane) Inverted() Plane {
	out := New(p.W, p.H)
	for i, v := range p.Pix {
		out.Pix[i] = 1 - v
	}
	return out
}

// Half returns the plane at half its width and height.
func (p Plane) Half() Plane {
	out := New(p.W/2, p.H/2)
	for y := range out.H {
		above, below, row := p.Row(2*y), p.Row(2*y+1), out.Row(y)
		for x := range row {
			row[x] = (above[2*x] + above[2*x+1] + below[2*x] + below[2*x+1]) / 4
		}
	}
	return out
}

// Turned returns the plane a quarter turn clockwise.
func (p Plane) Turned() Plane {
	out := New(p.H, p.W)
	for y := range p.H {
		for x, v := range p.Row(y) {
			out.Pix[x*out.W+p.H-1-y] = v
		}
	}
	return out
}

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
	// In deep shadow, a ratio would magnify the noise.
	const darkestPaper = 0.12
	ink := p.Clone()
	ink.dilate(radius)
	for i, v := range ink.Pix {
		ink.Pix[i] = -v // so that dilating again erodes
	}
	ink.dilate(radius)
	for i, v := range ink.Pix {
		paper := -v
		ink.Pix[i] = (paper - p.Pix[i]) / max(paper, darkestPaper)
	}
	return ink
}

// dilate gives each pixel the greatest value in the square around it. Each pass
// doubles the distance that a value has spread.
func (p Plane) dilate(radius int) {
	for spread := 0; spread < radius; {
		step := min(spread+1, radius-spread)
		spreadBy(p.Pix, step*p.W)
		for y := range p.H {
			spreadBy(p.Row(y), step)
		}
		spread += step
	}
}

// spreadBy gives each value the greatest of itself and the two that are step away.
func spreadBy(values []float32, step int) {
	for i := step; i < len(values); i++ {
		values[i-step] = max(values[i-step], values[i])
	}
	for i := len(values) - 1; i >= step; i-- {
		values[i] = max(values[i], values[i-step])
	}
}

// Quantile returns the value that the given share of values lie below, and 0 if there are none.
func Quantile[T float32 | float64](values []T, share float64) T {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return sorted[int(share*float64(len(sorted)-1)+0.5)]
}

// Median returns the middle value, and 0 if there are none.
func Median[T float32 | float64](values []T) T { return Quantile(values, 0.5) }

// Flood returns the open pixels that are joined to start by their sides, and closes
// them. No pixel on the picture's margin may be open. The result reuses buffer.
func Flood(open []bool, width, start int, buffer []int) []int {
	region := append(buffer[:0], start)
	open[start] = false
	for i := 0; i < len(region); i++ {
		at := region[i]
		for _, next := range [...]int{at - 1, at + 1, at - width, at + width} {
			if open[next] {
				open[next] = false
				region = append(region, next)
			}
		}
	}
	return region
}

// Package plane is a grey picture in floating point, and the few filters that
// the scanner needs. Pixel (x, y) covers the square from (x, y) to (x+1, y+1).
package plane

import (
	"image"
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

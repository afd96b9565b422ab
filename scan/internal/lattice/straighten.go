package lattice

import (
	"image"
	"math"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// OutOfView returns, for each cell, the share of it that lies outside a picture.
func (l Lattice) OutOfView(bounds image.Rectangle) plane.Plane {
	const samples = 8 // each way
	shares := plane.New(l.Columns, l.Rows)
	for y := range l.Rows * samples {
		for x := range l.Columns * samples {
			p := l.At((float64(x)+0.5)/samples, (float64(y)+0.5)/samples)
			if !image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))).In(bounds) {
				shares.Row(y / samples)[x/samples] += 1.0 / (samples * samples)
			}
		}
	}
	return shares
}

// Straighten returns the grid as a picture whose cells are squares with the given side.
func (l Lattice) Straighten(img *image.RGBA, side int) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, l.Columns*side, l.Rows*side))
	// Where the picture is finer than the result, a pixel averages several samples.
	samples := max(int(l.cellSide()/float64(side)+0.7), 1)
	fine := float64(side * samples)
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			var sum [3]float32
			for i := range samples * samples {
				p := l.At((float64(x*samples+i%samples)+0.5)/fine, (float64(y*samples+i/samples)+0.5)/fine)
				addColour(&sum, img, p)
			}
			pixel := out.Pix[out.PixOffset(x, y):]
			for channel, v := range sum {
				pixel[channel] = uint8(v/float32(samples*samples) + 0.5)
			}
			pixel[3] = math.MaxUint8
		}
	}
	return out
}

// addColour adds the colour at p, interpolated between four pixels.
func addColour(sum *[3]float32, img *image.RGBA, p Point) {
	x0, x1, fx := plane.Between(p.X, img.Rect.Dx())
	y0, y1, fy := plane.Between(p.Y, img.Rect.Dy())
	above, below := img.Pix[y0*img.Stride:], img.Pix[y1*img.Stride:]
	for channel := range sum {
		top := (1-fx)*float32(above[4*x0+channel]) + fx*float32(above[4*x1+channel])
		bottom := (1-fx)*float32(below[4*x0+channel]) + fx*float32(below[4*x1+channel])
		sum[channel] += (1-fy)*top + fy*bottom
	}
}

package cell

import (
	"image"
	"math"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Mark is how the ink near a cell's centre is drawn. Lengths are in cells.
type Mark struct {
	// X and Y are the middle of its bounding box, from the cell's centre.
	X, Y          float64
	Width, Height float64
	// Tallest is the height of its tallest connected piece.
	Tallest float64
	// Weight is a stroke's width times its darkness, which blur hardly changes.
	Weight float64
	// Hue is the share of red, green and blue in the light that the ink takes away.
	Hue [3]float64
	// Shape is the ink around its centre of mass, as a vector of length 1.
	Shape []float32
}

// Difference returns 0 for marks of the same shape, and up to 1 for others.
func (m *Mark) Difference(other *Mark) float64 {
	difference := 1.0
	for i := range min(len(m.Shape), len(other.Shape)) {
		difference -= float64(m.Shape[i] * other.Shape[i])
	}
	return difference
}

// paperOf returns the median colour of a part of a picture.
func paperOf(img *image.RGBA, part image.Rectangle) (paper [3]float64) {
	for channel := range paper {
		var values []float64
		for y := part.Min.Y + 2; y < part.Max.Y; y += 4 {
			for x := part.Min.X + 2; x < part.Max.X; x += 4 {
				values = append(values, float64(img.Pix[img.PixOffset(x, y)+channel])/math.MaxUint8)
			}
		}
		paper[channel] = plane.Median(values)
	}
	return paper
}

// markOf measures the mark in a part of a picture, taking it for a digit.
func markOf(img *image.RGBA, part image.Rectangle, p patch, paper [3]float64, digit int) (m Mark) {
	ink := InkOf(p.fine)
	pixels, box, tallest := strokesOf(ink, 0.35*p.darkest)
	if len(pixels) == 0 {
		return m
	}
	m.X, m.Y = offCentre(box)
	m.Width, m.Height = float64(box.Dx())/Side, float64(box.Dy())/Side
	m.Tallest = float64(tallest) / Side
	m.Weight = weightOf(ink, box, 0.1*p.darkest, digit)
	m.Shape = shapeOf(ink, box, 0.15*p.darkest)
	m.Hue = hueOf(img, part.Min, pixels, paper, p.inverted)
	return m
}

// hueOf takes pixels of a cell's middle, whose first pixel lies at corner.
func hueOf(img *image.RGBA, corner image.Point, pixels []int, paper [3]float64, isLightInk bool) (hue [3]float64) {
	var total float64
	for channel, level := range paper {
		for _, pixel := range pixels {
			v := float64(img.Pix[img.PixOffset(corner.X+pixel%Inner, corner.Y+pixel/Inner)+channel]) / math.MaxUint8
			if isLightInk {
				hue[channel] += (v - level) / max(1-level, 0.1)
			} else {
				hue[channel] += (level - v) / max(level, 0.1)
			}
		}
		hue[channel] = max(hue[channel], 0)
		total += hue[channel]
	}
	for channel := range hue {
		hue[channel] /= max(total, 1e-6)
	}
	return hue
}

func offCentre(box image.Rectangle) (x, y float64) {
	return float64(box.Min.X+box.Max.X-Inner) / 2 / Side, float64(box.Min.Y+box.Max.Y-Inner) / 2 / Side
}

// strokesOf returns the pixels darker than a threshold, and their bounds. It leaves
// out the pieces that are specks, lie along the cell's sides, or form a ring.
func strokesOf(ink plane.Plane, threshold float32) (pixels []int, bounds image.Rectangle, tallest int) {
	for piece := range ink.Components(threshold, math.MaxFloat32) {
		var box image.Rectangle
		central := 0
		for _, pixel := range piece {
			at := image.Rect(0, 0, 1, 1).Add(image.Pt(pixel%ink.W, pixel/ink.W))
			box = box.Union(at)
			if x, y := offCentre(at); math.Abs(x) < 0.25 && math.Abs(y) < 0.28 {
				central++
			}
		}
		if central >= 12 && 3*central >= len(piece) {
			pixels = append(pixels, piece...)
			bounds = bounds.Union(box)
			tallest = max(tallest, box.Dy())
		}
	}
	return pixels, bounds, tallest
}

// strokeLengths is the length of each digit's strokes, in heights: the median of the trainer's fonts.
var strokeLengths = [...]float64{2: 1.84, 1.78, 1.84, 1.88, 2.02, 1.43, 2.25, 2.01}

// weightOf divides a digit's ink by the length of its strokes. A 1 may have a
// flag and a foot, so it is measured across its stem.
func weightOf(ink plane.Plane, box image.Rectangle, noise float32, digit int) float64 {
	around := box.Inset(-2).Intersect(image.Rect(0, 0, ink.W, ink.H))
	var rows []float64
	var total float64
	for y := around.Min.Y; y < around.Max.Y; y++ {
		var row float64
		for _, v := range ink.Row(y)[around.Min.X:around.Max.X] {
			if v > noise {
				row += float64(v)
			}
		}
		total += row
		if y >= box.Min.Y && y < box.Max.Y {
			rows = append(rows, row)
		}
	}
	if digit == 1 {
		return plane.Quantile(rows, 0.4) / Side
	}
	return total / (strokeLengths[digit] * float64(box.Dy())) / Side
}

func shapeOf(ink plane.Plane, box image.Rectangle, noise float32) []float32 {
	box = box.Inset(-3).Intersect(image.Rect(0, 0, ink.W, ink.H))
	alone := plane.New(ink.W, ink.H)
	var mass, centreX, centreY float64
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			v := plane.Larger(ink.Row(y)[x]-noise, 0)
			alone.Row(y)[x] = v
			mass += float64(v)
			centreX += float64(v) * (float64(x) + 0.5)
			centreY += float64(v) * (float64(y) + 0.5)
		}
	}
	// The blur makes a small shift, or a small change of focus, count for little.
	small := alone.Half().Blurred(0.8, 0.8)
	shape := make([]float32, len(small.Pix))
	var squares float64
	for i := range shape {
		x, y := float64(i%small.W-small.W/2), float64(i/small.W-small.H/2)
		shape[i] = small.At(x+centreX/mass/2, y+centreY/mass/2)
		squares += float64(shape[i] * shape[i])
	}
	for i := range shape {
		shape[i] /= float32(math.Sqrt(squares))
	}
	return shape
}

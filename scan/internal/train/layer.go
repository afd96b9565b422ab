package main

import (
	"math"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// A layer is ink over the middle of a cell. Places on it are in cells, from the
// cell's centre, so the cell's lines lie at -0.5 and 0.5, just out of sight.
type layer struct{ plane.Plane }

func newLayer() layer { return layer{plane.New(cell.Inner, cell.Inner)} }

// paint inks the pixels of a rectangle by a function of their place.
func (l layer) paint(left, top, right, bottom float64, ink func(x, y float64) float64) {
	pixel := func(v float64) int { return min(max(int(v*cell.Side+cell.Inner/2), 0), cell.Inner-1) }
	place := func(i int) float64 { return (float64(i) + 0.5 - cell.Inner/2) / cell.Side }
	for y := pixel(top); y <= pixel(bottom); y++ {
		row := l.Row(y)
		for x := pixel(left); x <= pixel(right); x++ {
			row[x] = max(row[x], float32(min(ink(place(x), place(y)), 1)))
		}
	}
}

// covered is the share of a pixel that is inked, at a distance from the middle of a stroke.
func covered(distance, width float64) float64 {
	return (width/2-distance)*cell.Side + 0.5
}

// line draws a straight stroke with round ends.
func (l layer) line(x0, y0, x1, y1, width float64) {
	dx, dy := x1-x0, y1-y0
	l.paint(min(x0, x1)-width, min(y0, y1)-width, max(x0, x1)+width, max(y0, y1)+width, func(x, y float64) float64 {
		along := min(max(((x-x0)*dx+(y-y0)*dy)/(dx*dx+dy*dy+1e-9), 0), 1)
		x, y = x-x0-along*dx, y-y0-along*dy
		return covered(math.Sqrt(x*x+y*y), width)
	})
}

func (l layer) frame(left, top, right, bottom, width float64) {
	l.line(left, top, right, top, width)
	l.line(right, top, right, bottom, width)
	l.line(left, bottom, right, bottom, width)
	l.line(left, top, left, bottom, width)
}

func (l layer) circle(radius, width float64) {
	l.paint(-1, -1, 1, 1, func(x, y float64) float64 {
		return covered(math.Abs(math.Sqrt(x*x+y*y)-radius), width)
	})
}

// A pose is where and how a glyph is drawn.
type pose struct {
	x, y, height float64
	stretch      float64 // of the width; a negative one mirrors
	slant, angle float64
	level        float64 // at which the blurred glyph is cut: 0.5 keeps its weight
	// wobble displaces 4x4 points over the glyph, along each axis, in heights. It may be empty.
	wobble [2]plane.Plane
}

func (l layer) glyph(g glyph, p pose) {
	sin, cos := math.Sincos(p.angle)
	reach := 0.75 * p.height
	l.paint(p.x-reach, p.y-reach, p.x+reach, p.y+reach, func(x, y float64) float64 {
		x, y = (x-p.x)/p.height, (y-p.y)/p.height
		x, y = cos*x+sin*y, cos*y-sin*x
		if p.wobble[0].W > 0 {
			column, row := 2+3*x, 2+3*y
			x += float64(p.wobble[0].At(column, row))
			y += float64(p.wobble[1].At(column, row))
		}
		x = (x + p.slant*y) / p.stretch
		shape := g.At(float64(g.W)/2+x*g.height(), float64(g.H)/2+y*g.height())
		return (float64(shape)-p.level)*3.5 + 0.5
	})
}

// cutOff ends the picture at a distance above or below y. Past its edge, the last row repeats.
func (l layer) cutOff(above bool, y, distance float64) {
	if above {
		distance = -distance
	}
	edge := min(max(int((y+distance)*cell.Side+cell.Inner/2), 0), cell.Inner-1)
	for row := range l.H {
		if (row < edge) == above {
			copy(l.Row(row), l.Row(edge))
		}
	}
}

// shake moves a share of the ink aside, as an unsteady hand does.
func (l layer) shake(dx, dy, share float64) {
	still := l.Clone()
	for y := range l.H {
		for x, v := range still.Row(y) {
			moved := still.At(float64(x)+0.5+dx*cell.Side, float64(y)+0.5+dy*cell.Side)
			l.Row(y)[x] = v + float32(share)*(moved-v)
		}
	}
}

// seen returns the layer as a camera sees it: at the network's size, blurred, and
// with its darkest pixel at the given strength.
func (l layer) seen(blur [2]float64, strength float64) plane.Plane {
	p := l.Half().Blurred(blur[0], blur[1])
	scale := float32(strength) / max(slices.Max(p.Pix), 0.05)
	for i := range p.Pix {
		p.Pix[i] *= scale
	}
	return p
}

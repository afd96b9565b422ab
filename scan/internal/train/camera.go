package main

import (
	"math"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// photograph puts a cell's marks on imperfect paper, among lines, and returns the
// network's input. Strength is their darkness, where a typical given has 1.
func (p *painter) photograph(marks layer, blur, strength float64, blank bool) []float32 {
	blurs := [2]float64{blur * p.between(0.8, 1.15), blur * p.between(0.8, 1.15)}
	ink := marks.seen(blurs, strength)
	overlay := func(more plane.Plane) {
		for i, v := range more.Pix {
			ink.Pix[i] = max(ink.Pix[i], v) + 0.3*min(ink.Pix[i], v)
		}
	}
	overlay(p.lines().seen(blurs, p.between(0.2, 1.4)))
	// A flaw must leave a digit legible.
	flaw := min(strength, 1)
	if blank {
		flaw = 1
	}
	if p.chance(0.25) {
		overlay(p.overleaf().seen([2]float64{blur + 0.5, blur + 0.5}, flaw*p.between(0.04, 0.27)))
	}
	if p.chance(0.15) {
		soft := p.between(blur, 2.5)
		overlay(p.crease().seen([2]float64{soft, soft}, flaw*p.between(0.1, 0.55)))
	}
	if p.chance(0.12) {
		soft := p.between(blur, blur+1)
		overlay(p.specks().seen([2]float64{soft, soft}, flaw*p.between(0.2, 0.9)))
	}
	if p.chance(0.25) {
		sharpen(ink, float32(p.between(0.3, 1)))
	}
	if p.chance(0.8) {
		p.addNoise(ink, flaw*p.between(0, 0.07))
	}
	contrast := float32(p.between(0.15, 0.7))
	light := p.lighting()
	for i, v := range ink.Pix {
		light.Pix[i] *= max(1-contrast*v, 0)
	}
	return cell.Input(cell.InkOf(light), contrast)
}

// lines draws the cell's own lines where a poor fit brings them into sight, and
// what apps and variants draw in a cell.
func (p *painter) lines() layer {
	l := newLayer()
	misfit := p.between(0, 0.05)
	edge := func() float64 { return 0.49 + p.about(misfit) }
	for _, side := range [...]float64{-1, 1} {
		l.line(-1, side*edge(), 1, side*edge(), p.between(0.02, 0.15))
		l.line(side*edge(), -1, side*edge(), 1, p.between(0.02, 0.15))
	}
	switch kind := p.rng.Float64(); {
	case kind < 0.05: // a selected cell's ring
		half := p.between(0.4, 0.47)
		l.frame(-half, -half, half, half, p.between(0.03, 0.09))
	case kind < 0.07:
		l.circle(p.between(0.42, 0.48), p.between(0.02, 0.05))
	case kind < 0.09: // a corner marked as a flag
		x, y := pick(p, []float64{-1, 1}), pick(p, []float64{-1, 1})
		l.line(0.45*x, 0.3*y, 0.3*x, 0.45*y, p.between(0.05, 0.15))
	}
	return l
}

// overleaf draws the print of the page's other side.
func (p *painter) overleaf() layer {
	l, face := newLayer(), pick(p, p.printed)
	height := p.between(0.2, 0.7)
	for range 1 + p.rng.IntN(int(1.6/height)) {
		at := p.printedPose(height)
		at.x, at.y, at.stretch = p.about(0.2), p.about(0.2), -1
		l.glyph(p.anyOf(face, digits+letters), at)
	}
	return l
}

func (p *painter) crease() layer {
	l := newLayer()
	dy, dx := math.Sincos(p.between(0, math.Pi))
	x, y := p.about(0.2), p.about(0.2)
	l.line(x-dx, y-dy, x+dx, y+dy, p.between(0.02, 0.15))
	return l
}

func (p *painter) specks() layer {
	l := newLayer()
	for range 1 + p.rng.IntN(3) {
		x, y := p.between(-0.45, 0.45), p.between(-0.45, 0.45)
		l.line(x, y, x+p.about(0.04), y+p.about(0.04), p.between(0.03, 0.12))
	}
	return l
}

// sharpen applies an unsharp mask, as a phone does.
func sharpen(ink plane.Plane, amount float32) {
	for i, soft := range ink.Blurred(1.2, 1.2).Pix {
		ink.Pix[i] = (ink.Pix[i] + amount*(ink.Pix[i]-soft)) / (1 + 0.35*amount)
	}
}

// addNoise adds grain of a random coarseness.
func (p *painter) addNoise(ink plane.Plane, spread float64) {
	side := 8 + p.rng.IntN(ink.W-7)
	grain := plane.New(side, side)
	for i := range grain.Pix {
		grain.Pix[i] = float32(p.about(1.3 * spread))
	}
	scale := float64(side) / float64(ink.W)
	for y := range ink.H {
		for x := range ink.W {
			ink.Row(y)[x] += grain.At((float64(x)+0.5)*scale, (float64(y)+0.5)*scale)
		}
	}
}

// lighting returns bare paper, sometimes with the edge of a shadow across it.
func (p *painter) lighting() plane.Plane {
	paper := plane.New(network.Side, network.Side)
	dy, dx := math.Sincos(p.between(0, 2*math.Pi))
	edge, softness, depth := p.about(6), p.between(1, 20), p.between(0, 0.06)
	if p.chance(0.15) {
		depth = p.between(0, 0.4)
	}
	for y := range paper.H {
		for x := range paper.W {
			across := (dx*float64(x-paper.W/2) + dy*float64(y-paper.H/2) - edge) / softness
			paper.Row(y)[x] = float32(1 - depth*min(max(across+0.5, 0), 1))
		}
	}
	return paper
}

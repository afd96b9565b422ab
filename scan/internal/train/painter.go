package main

import (
	"math"
	"math/rand/v2"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/network"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// painter makes up the cells to learn from. This file has what a cell holds, and
// camera.go what else is seen there.
type painter struct {
	rng                  *rand.Rand
	printed, handwritten []typeface
}

func (p *painter) between(low, high float64) float64 { return low + (high-low)*p.rng.Float64() }
func (p *painter) about(spread float64) float64      { return spread * p.rng.NormFloat64() }
func (p *painter) chance(share float64) bool         { return p.rng.Float64() < share }

func pick[T any](p *painter, from []T) T { return from[p.rng.IntN(len(from))] }

func (p *painter) anyOf(face typeface, chars string) glyph {
	return face[rune(pick(p, []byte(chars)))]
}

// example returns the network's input for a new cell, and its class.
func (p *painter) example() (input []float32, class int) {
	marks := newLayer()
	height := p.between(0.32, pick(p, []float64{0.55, 0.8}))
	// In pixels of the input. Past this much for its height, nobody could read a digit.
	blur := p.between(0.3, 0.145*height*cell.Side/2)
	blur = min(blur, p.between(1.4, 2.4))
	strength := p.between(0.6, 1.3)
	if p.chance(0.12) {
		strength = p.between(0.3, 0.6)
	}
	switch kind := p.rng.Float64(); {
	case kind < 0.6:
		class = 1 + p.rng.IntN(9)
		at := p.printedPose(height)
		marks.glyph(pick(p, p.printed)[rune('0'+class)], at)
		if p.chance(0.04) {
			marks.cutOff(p.chance(0.7), at.y, height*p.between(0.28, 0.5))
		}
		if p.chance(0.02) { // apps underline a mistake
			y := at.y + height/2 + p.between(0.05, 0.1)
			marks.line(at.x-0.4*height, y, at.x+0.4*height, y, 0.04)
		}
	case kind < 0.67:
		class = network.Blank
	case kind < 0.76:
		class = network.Blank
		blur = p.between(0.3, 1)
		strength = p.between(0.25, 1.1)
		p.notes(marks)
	case kind < 0.91:
		class = network.Handwritten
		blur = p.between(0.3, 1.1)
		strength = p.between(0.25, 1.2)
		p.handwriting(marks)
	default:
		class = network.Other
		blur = min(blur, p.between(0.5, 1.4))
		p.other(marks, height)
	}
	if p.chance(0.1) {
		marks.shake(p.about(0.07*height), p.about(0.07*height), p.between(0.3, 0.5))
	}
	return p.photograph(marks, blur, strength, class == network.Blank), class
}

func (p *painter) printedPose(height float64) pose {
	return pose{
		x: p.about(0.04), y: p.about(0.05), height: height,
		stretch: p.between(0.78, 1.15), slant: p.about(0.035), angle: p.about(0.025),
		level: p.between(0.22, 0.6),
	}
}

func (p *painter) handPose(height, unsteady float64) pose {
	hand := pose{
		x: p.about(0.07), y: p.about(0.07), height: height,
		stretch: p.between(0.7, 1.35), slant: 0.08 + p.about(0.15), angle: p.about(0.1),
		level: p.between(0.25, 0.52),
	}
	for axis := range hand.wobble {
		hand.wobble[axis] = plane.New(4, 4)
		for i := range hand.wobble[axis].Pix {
			hand.wobble[axis].Pix[i] = float32(p.about(unsteady))
		}
	}
	return hand
}

// handwriting draws a digit of a handwriting font, or a printed one bent out of shape.
func (p *painter) handwriting(l layer) {
	height := p.between(0.38, 0.85)
	if p.chance(0.2) {
		l.glyph(p.anyOf(pick(p, p.printed), digits), p.handPose(height, 0.09))
		return
	}
	l.glyph(p.anyOf(pick(p, p.handwritten), digits), p.handPose(height, p.between(0.01, 0.06)))
}

// notes draws small digits, as on a telephone's keys or in a row.
func (p *painter) notes(l layer) {
	face, byHand := pick(p, p.printed), p.chance(0.4)
	if byHand {
		face = pick(p, p.handwritten)
	}
	height := p.between(0.13, 0.27)
	var boxed rune // apps highlight the notes of one digit
	if !byHand && p.chance(0.3) {
		boxed = rune(pick(p, []byte(digits)))
	}
	note := func(char rune, x, y float64) {
		at := p.printedPose(height)
		at.x, at.y = x, y
		if byHand {
			at = p.handPose(height*p.between(0.9, 1.15), 0.03)
			at.x, at.y = x+p.about(0.02), y+p.about(0.02)
		}
		l.glyph(face[char], at)
		if char == boxed {
			half := 0.75 * height
			l.frame(x-half, y-half, x+half, y+half, p.between(0.015, 0.05))
		}
	}
	if p.chance(0.6) {
		pitch, share := p.between(max(0.24, 1.15*height), 0.33), p.between(0.1, 0.9)
		x, y := p.about(0.015), p.about(0.015)
		for i, char := range digits {
			if p.chance(share) {
				note(char, x+pitch*float64(i%3-1), y+pitch*float64(i/3-1))
			}
		}
		return
	}
	count, pitch := 1+p.rng.IntN(4), height*p.between(0.75, 1.1)
	x := pick(p, []float64{-0.32, -pitch * float64(count-1) / 2})
	y := pick(p, []float64{-0.3, -0.3, 0, 0.3}) + p.about(0.02)
	for i := range count {
		note(rune(pick(p, []byte(digits))), x+pitch*float64(i), y)
	}
}

// other draws what is neither blank nor an upright digit.
func (p *painter) other(l layer, height float64) {
	face, at := pick(p, p.printed), p.printedPose(height)
	switch kind := p.rng.Float64(); {
	case kind < 0.35:
		at.angle += pick(p, []float64{math.Pi / 2, -math.Pi / 2})
		l.glyph(p.anyOf(face, digits), at)
	case kind < 0.57: // upside down, the other digits still look like digits
		at.angle += math.Pi
		l.glyph(p.anyOf(face, "23457"), at)
	case kind < 0.7:
		at.stretch = -at.stretch
		l.glyph(p.anyOf(face, "2345679"), at)
	case kind < 0.8:
		l.glyph(p.anyOf(face, letters), at)
	case kind < 0.86: // a number of a 16x16 grid
		at.height, at.x = min(height, 0.55), -0.18
		l.glyph(face['1'], at)
		at.x = 0.16
		l.glyph(p.anyOf(face, digits), at)
	default: // a scribble or a blot
		width := p.between(0.03, 0.25)
		x, y := p.about(0.15), -0.2
		for i := range 5 + p.rng.IntN(5) {
			toX, toY := p.between(0.05, 0.3)*float64(i%2*2-1), p.between(-0.3, 0.3)
			l.line(x, y, toX, toY, width)
			x, y = toX, toY
		}
	}
}

package lattice

import (
	"math"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// A line is sought in steps of 1/32 of a cell, across the place where it is expected.
const (
	stepsInCell = 32
	reach       = 8 // steps either way
	shoulder    = 5 // steps from the middle of a line within which paper must show
)

// A ridge holds, for each step from -reach to reach, how much darker the picture is
// there than on both sides. The edge of a shadow is darker than one side only, and scores 0.
type ridge [2*reach + 1]float64

// surface is a picture with dark lines, at a scale where a cell is 20 to 40 pixels wide.
type surface struct {
	plane.Plane
	scale float64 // its pixels for each pixel of the whole picture
}

func (s surface) contains(p Point) bool {
	p = p.times(s.scale)
	return p.X >= 0 && p.Y >= 0 && p.X <= float64(s.W) && p.Y <= float64(s.H)
}

// ridgeAlong measures the stretch from a to b, up to a number of steps either way.
// The vector across is one cell long.
func (s surface) ridgeAlong(a, b, across Point, steps int) (r ridge) {
	const samples = 4
	var whole [2*(reach+shoulder) + 1]float32
	profile := whole[:2*(steps+shoulder)+1]
	step := across.times(s.scale / stepsInCell)
	for i := range samples {
		p := a.towards(b, (float64(i)+0.5)/samples).times(s.scale).minus(step.times(float64(steps + shoulder)))
		for k := range profile {
			profile[k] += s.At(p.X, p.Y) / samples
			p = p.plus(step)
		}
	}
	for k := range 2*steps + 1 {
		var before, after float32
		for d := range shoulder + 1 {
			before = plane.Larger(before, profile[k+d])
			after = plane.Larger(after, profile[k+shoulder+d])
		}
		paper := min(before, after)
		r[reach-steps+k] = float64((paper - profile[k+shoulder]) / plane.Larger(paper, plane.DarkestPaper))
	}
	return r
}

// findLine seeks a line that leaves p along a vector, forwards or backwards. It
// returns how far across the line lies, in cells, and its strength.
func (s surface) findLine(p, along, across Point) (offset, strength float64) {
	var sum ridge
	for _, arm := range [...]Point{along, along.times(-1)} {
		// A digit or a letter seldom darkens both stretches at the same offset.
		near := s.ridgeAlong(p.plus(arm.times(0.1)), p.plus(arm.times(0.35)), across, reach)
		far := s.ridgeAlong(p.plus(arm.times(0.35)), p.plus(arm.times(0.6)), across, reach)
		for k := range sum {
			sum[k] += math.Sqrt(near[k] * far[k])
		}
	}
	peak, best := reach, 0.0
	for k, v := range sum {
		// Of two lines, the nearer is preferred.
		distance := float64(k-reach) / 4
		if score := v / (1 + distance*distance); score > best {
			peak, best = k, score
		}
	}
	if best == 0 {
		return 0, 0
	}
	middle, strength := sum.middleOf(peak)
	return (middle - reach) / stepsInCell, strength
}

// middleOf climbs from k to the top of its line, and returns the line's centre of mass and its height.
func (r *ridge) middleOf(k int) (middle, height float64) {
	for _, direction := range [...]int{-1, 1} {
		for next := k + direction; next >= 0 && next < len(r) && r[next] > r[k]; next += direction {
			k = next
		}
	}
	half := r[k] / 2
	first := k
	for first > 0 && r[first-1] > half {
		first--
	}
	var mass, moment float64
	for i := first; i < len(r) && r[i] > half; i++ {
		mass += r[i] - half
		moment += (r[i] - half) * float64(i)
	}
	return moment / mass, r[k]
}

// edgeStrength returns how dark a line runs from a to b, at its faintest. A part
// of it may be outside the picture.
func (s surface) edgeStrength(a, b, across Point) float64 {
	const stretches, slack = 4, 2
	faintest, seen := math.Inf(1), 0
	for i := range stretches {
		from := a.towards(b, 0.12+0.76*float64(i)/stretches)
		to := a.towards(b, 0.12+0.76*float64(i+1)/stretches)
		if !s.contains(from.towards(to, 0.5)) {
			continue
		}
		r := s.ridgeAlong(from, to, across, slack)
		darkest := slices.Max(r[reach-slack : reach+slack+1])
		if darkest < faintestLine/4 {
			return 0
		}
		faintest = min(faintest, darkest)
		seen++
	}
	if seen < stretches/2 {
		return 0
	}
	return faintest
}

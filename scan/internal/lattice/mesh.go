package lattice

import (
	"image"
	"iter"
	"math"
)

const (
	// faintestLine is the least strength that stands out from a photograph's noise.
	faintestLine = 0.01
	// standsOut is how many times stronger than the paper's texture a grid's lines are.
	standsOut = 3
	// farthest is how many cells a mesh grows from its seed, enough for a 25x25 grid.
	farthest = 26
)

// index names a node, where two lines cross, by its column and row from the seed.
type index = image.Point

var (
	right, down = index{X: 1}, index{Y: 1}
	// axes has the step along each axis. The other axis is 1-axis.
	axes = [2]index{right, down}
)

// A mesh is the nodes found so far from one seed. Each new node is predicted from
// its neighbours alone, so the mesh follows perspective, curl and folds.
type mesh struct {
	surface
	nodes map[index]Point
	// seedSteps is the seed's size, as one step right and one step down.
	seedSteps [2]Point
	faintest  float64 // the least strength of a line that joins a new node
	// strengths keeps each edge that was measured, by its ends.
	strengths map[[2]Point]float64
}

// newMesh returns nil unless lines run along all four sides of the seed.
func newMesh(s surface, from seed) *mesh {
	// The lines lie a little outside the paper that they enclose.
	const outwards = 1.15
	centre := from.centre()
	for i := range from {
		from[i] = centre.towards(from[i], outwards)
	}
	m := &mesh{surface: s, strengths: map[[2]Point]float64{}}
	for range 2 {
		m.seedSteps[0] = from[1].minus(from[0]).towards(from[2].minus(from[3]), 0.5)
		m.seedSteps[1] = from[3].minus(from[0]).towards(from[2].minus(from[1]), 0.5)
		for i := range from {
			var found bool
			if from[i], found = m.findCrossing(from[i], m.seedSteps); !found {
				return nil
			}
		}
	}
	weakest := math.Inf(1)
	for i := range from {
		weakest = min(weakest, s.edgeStrength(from[i], from[(i+1)%4], m.seedSteps[(i+1)%2]))
	}
	m.nodes = map[index]Point{{}: from[0], right: from[1], right.Add(down): from[2], down: from[3]}
	if weakest < max(faintestLine, standsOut*m.texture(index{})) {
		return nil
	}
	m.faintest = max(faintestLine, weakest/10)
	return m
}

// texture returns the strength of the would-be lines through the middle of a cell.
// Cloth, halftone and text have lines wherever one looks, but a grid has none there.
func (m *mesh) texture(at index) float64 {
	a, b, c, d := m.place(at), m.place(at.Add(right)), m.place(at.Add(right).Add(down)), m.place(at.Add(down))
	// Each starts outside the cell, so that a tall digit cannot fill it.
	through := func(from, to, across Point) float64 {
		return m.edgeStrength(from.towards(to, -0.2), from.towards(to, 0.8), across)
	}
	return max(
		through(a.towards(d, 0.5), b.towards(c, 0.5), d.minus(a)),
		through(a.towards(b, 0.5), d.towards(c, 0.5), b.minus(a)))
}

// findCrossing moves p to where two lines cross.
func (m *mesh) findCrossing(p Point, steps [2]Point) (_ Point, found bool) {
	dy, horizontal := m.findLine(p, steps[0], steps[1])
	p = p.plus(steps[1].times(dy))
	dx, vertical := m.findLine(p, steps[1], steps[0])
	p = p.plus(steps[0].times(dx))
	return p, min(horizontal, vertical) >= faintestLine && m.contains(p)
}

// around yields the indices within a distance of at, itself too, with weights that favour the nearest.
func around(at index, distance int) iter.Seq2[index, float64] {
	return func(yield func(index, float64) bool) {
		for dy := -distance; dy <= distance; dy++ {
			for dx := -distance; dx <= distance; dx++ {
				if !yield(at.Add(index{X: dx, Y: dy}), 1/float64(1+dx*dx+dy*dy)) {
					return
				}
			}
		}
	}
}

// stepsAt returns the size of the cells near a node, as one step right and one step down.
func (m *mesh) stepsAt(at index) (steps [2]Point) {
	for axis, step := range axes {
		total := 0.01
		sum := m.seedSteps[axis].times(total)
		for near, weight := range around(at, 2) {
			p, found := m.nodes[near]
			if !found {
				continue
			}
			if q, found := m.nodes[near.Add(step)]; found {
				sum = sum.plus(q.minus(p).times(weight))
				total += weight
			}
		}
		steps[axis] = sum.times(1 / total)
	}
	return steps
}

// predict returns where the other nodes within a distance put a node, and how many they are.
func (m *mesh) predict(at index, distance int, steps [2]Point) (_ Point, neighbours int) {
	var sum Point
	var total float64
	for near, weight := range around(at, distance) {
		if p, found := m.nodes[near]; found && near != at {
			way := at.Sub(near)
			p = p.plus(steps[0].times(float64(way.X))).plus(steps[1].times(float64(way.Y)))
			sum = sum.plus(p.times(weight))
			total += weight
			neighbours++
		}
	}
	return sum.times(1 / total), neighbours
}

// place returns where a node was found, or else where the nearest ones put it. A mesh always has some.
func (m *mesh) place(at index) Point {
	if p, found := m.nodes[at]; found {
		return p
	}
	steps := m.stepsAt(at)
	for distance := 1; ; distance++ {
		if p, neighbours := m.predict(at, distance, steps); neighbours > 0 {
			return p
		}
	}
}

// strengthFrom measures the edge from a node to the next one, along an axis.
func (m *mesh) strengthFrom(at index, axis int) float64 {
	next := at.Add(axes[axis])
	ends := [2]Point{m.place(at), m.place(next)}
	strength, known := m.strengths[ends]
	if !known {
		strength = m.edgeStrength(ends[0], ends[1], m.stepsAt(at)[1-axis])
		m.strengths[ends] = strength
	}
	return strength
}

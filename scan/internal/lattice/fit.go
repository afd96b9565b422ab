package lattice

import (
	"image"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// lattice returns the nodes of the given cells. Now that each has neighbours on
// all sides it is sought once more, which mends those that a stray mark drew aside.
func (m *mesh) lattice(cells image.Rectangle) Lattice {
	nodes := image.Rectangle{Min: cells.Min, Max: cells.Max.Add(right).Add(down)}
	for at := range m.nodes {
		if !at.In(nodes) {
			delete(m.nodes, at)
		}
	}
	var all []index
	for y := nodes.Min.Y; y < nodes.Max.Y; y++ {
		for x := nodes.Min.X; x < nodes.Max.X; x++ {
			all = append(all, index{X: x, Y: y})
		}
	}
	for round := range 2 {
		m.dropStrays(all)
		for _, at := range all {
			if _, found := m.nodes[at]; found && round > 0 {
				continue
			}
			if _, neighbours := m.predict(at, 1, m.seedSteps); neighbours >= 2 {
				m.add(at)
			}
		}
	}
	m.dropUnruled(all)
	l := Lattice{Columns: cells.Dx(), Rows: cells.Dy()}
	for _, at := range all {
		l.nodes = append(l.nodes, m.place(at))
	}
	m.assess(&l, all, nodes)
	return l
}

// assess says how well a lattice fits the picture's lines.
func (m *mesh) assess(l *Lattice, all []index, nodes image.Rectangle) {
	var strengths, textures []float64
	for _, at := range all {
		for axis, step := range axes {
			if next := at.Add(step); next.In(nodes) && m.contains(m.place(at)) && m.contains(m.place(next)) {
				strengths = append(strengths, m.strengthFrom(at, axis))
			}
		}
		if at.Add(right).Add(down).In(nodes) {
			textures = append(textures, m.texture(at))
		}
	}
	l.strength = plane.Quantile(strengths, 0.35)
	l.isRuled = l.strength >= max(faintestLine, standsOut*plane.Median(textures))
	for _, strength := range strengths {
		if strength < l.strength/4 {
			l.gaps++
		}
	}
	w, h := float64(l.Columns), float64(l.Rows)
	for _, beyond := range [...]Point{l.At(-0.5, h/2), l.At(w+0.5, h/2), l.At(w/2, -0.5), l.At(w/2, h+0.5)} {
		l.CutOff = l.CutOff || !m.contains(beyond)
	}
}

// dropStrays removes the nodes that lie far from where their neighbours put them, the worst first.
func (m *mesh) dropStrays(all []index) {
	const mostDropped, tolerance = 8, 0.12 // cells
	for range min(mostDropped, len(m.nodes)/4) {
		var worst index
		distance := 0.0
		for _, at := range all {
			p, found := m.nodes[at]
			if !found {
				continue
			}
			steps := m.stepsAt(at)
			expected, neighbours := m.predict(at, 1, steps)
			if off := p.minus(expected).length() / steps[0].length(); neighbours > 0 && off > distance {
				worst, distance = at, off
			}
		}
		if distance < tolerance {
			return
		}
		delete(m.nodes, worst)
	}
}

// dropUnruled removes the nodes through which no two whole edges cross. Where a
// grid has no outer border, those are the tops and sides of digits.
func (m *mesh) dropUnruled(all []index) {
	var unruled []index
	for _, at := range all {
		for axis, step := range axes {
			if max(m.strengthFrom(at, axis), m.strengthFrom(at.Sub(step), axis)) < m.faintest {
				unruled = append(unruled, at)
			}
		}
	}
	for _, at := range unruled {
		if len(m.nodes) > 4 { // something must be left to predict from
			delete(m.nodes, at)
		}
	}
}

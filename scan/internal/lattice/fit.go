package lattice

import (
	"image"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// strengthFrom measures the edge from a node to the next one, along an axis.
func (m *mesh) strengthFrom(at index, axis int) float64 {
	next := at.Add([...]index{right, down}[axis])
	return m.edgeStrength(m.place(at), m.place(next), m.stepsAt(at)[1-axis])
}

// extent returns the cells that make a grid. Text close by may add a row, and
// glare may hide one, so a stricter and a looser rule are heard if they give nine by nine.
func (m *mesh) extent() image.Rectangle {
	var strengths []float64
	for at := range m.nodes {
		if _, found := m.nodes[at.Add(right)]; found {
			strengths = append(strengths, m.strengthFrom(at, 0))
		}
	}
	faintest := max(faintestLine, 0.25*plane.Quantile(strengths, 0.4))
	cells := m.spread(faintest, 0.5)
	classic := image.Pt(9, 9)
	if cells.Size() == classic || min(cells.Dx(), cells.Dy()) < 7 || max(cells.Dx(), cells.Dy()) > 14 {
		return cells
	}
	for _, other := range [...]image.Rectangle{m.spread(1.5*faintest, 0.75), m.spread(0.6*faintest, 0.3)} {
		if other.Size() == classic {
			return other
		}
	}
	return cells
}

// spread starts from the seed, and takes in a row or column whenever more than a share
// of the grid's lines run on through it. So a frame or a second grid close by stays
// out, and the grid needs no outer border.
func (m *mesh) spread(faintest, share float64) image.Rectangle {
	runsOn := func(first index, axis, lines int) bool {
		var strengths, textures []float64
		for i := range lines {
			at := first.Add([...]index{down, right}[axis].Mul(i))
			if strength := m.strengthFrom(at, axis); strength >= faintest {
				strengths = append(strengths, strength)
			}
			if i < lines-1 {
				textures = append(textures, m.texture(at))
			}
		}
		return float64(len(strengths)) > share*float64(lines) && plane.Median(strengths) > 2*plane.Quantile(textures, 0.4)
	}
	cells := image.Rect(0, 0, 1, 1)
	for before := (image.Rectangle{}); cells != before && max(cells.Dx(), cells.Dy()) <= farthest; {
		before = cells
		if runsOn(cells.Min.Sub(right), 0, cells.Dy()+1) {
			cells.Min.X--
		}
		if runsOn(index{X: cells.Max.X, Y: cells.Min.Y}, 0, cells.Dy()+1) {
			cells.Max.X++
		}
		if runsOn(cells.Min.Sub(down), 1, cells.Dx()+1) {
			cells.Min.Y--
		}
		if runsOn(index{X: cells.Min.X, Y: cells.Max.Y}, 1, cells.Dx()+1) {
			cells.Max.Y++
		}
	}
	return cells
}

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
	for range 2 {
		m.dropStrays(all)
		for _, at := range all {
			if _, neighbours := m.predict(at, 1, m.seedSteps); neighbours >= 2 {
				m.add(at)
			}
		}
	}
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
		for axis, step := range [...]index{right, down} {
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

package lattice

import (
	"image"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// strengthFrom measures the edge from a node to the next one, along an axis.
func (m *mesh) strengthFrom(at index, axis int) float64 {
	next := at.Add([...]index{right, down}[axis])
	ends := [2]Point{m.place(at), m.place(next)}
	strength, known := m.strengths[ends]
	if !known {
		strength = m.edgeStrength(ends[0], ends[1], m.stepsAt(at)[1-axis])
		m.strengths[ends] = strength
	}
	return strength
}

// extent returns the cells that make a grid. Text close by may add a row, and glare
// or dense pencil marks may hide one, so other rules are tried if the first does not give nine by nine.
func (m *mesh) extent() image.Rectangle {
	var strengths []float64
	for at := range m.nodes {
		if _, found := m.nodes[at.Add(right)]; found {
			strengths = append(strengths, m.strengthFrom(at, 0))
		}
	}
	faintest := max(faintestLine, 0.25*plane.Quantile(strengths, 0.4))
	cells := m.spread(faintest, 0.5, 2)
	classic := image.Pt(9, 9)
	if cells.Size() == classic || min(cells.Dx(), cells.Dy()) < 7 || max(cells.Dx(), cells.Dy()) > 14 {
		return cells
	}
	for _, other := range [...]image.Rectangle{m.spread(1.5*faintest, 0.75, 2), m.spread(0.6*faintest, 0.3, 2), m.spread(faintest, 0.75, 0)} {
		if other.Size() == classic {
			return other
		}
	}
	return m.trimToBoxes(cells)
}

// trimToBoxes takes a row or two, such as an app's keypad, off a grid that is nine
// wide, if its thick lines show which nine rows are the puzzle's. The same for columns.
func (m *mesh) trimToBoxes(cells image.Rectangle) image.Rectangle {
	extra := cells.Size().Sub(image.Pt(9, 9))
	if min(extra.X, extra.Y) != 0 || max(extra.X, extra.Y) > 2 {
		return cells
	}
	axis, along, across := 0, right, down
	if extra.X > 0 {
		axis, along, across = 1, down, right
	}
	var lines []float64
	for line := range 10 + extra.X + extra.Y {
		var strengths []float64
		for i := range 9 {
			strengths = append(strengths, m.strengthFrom(cells.Min.Add(across.Mul(line)).Add(along.Mul(i)), axis))
		}
		lines = append(lines, plane.Median(strengths))
	}
	for first := range 1 + extra.X + extra.Y {
		l := lines[first:]
		if min(l[3], l[6]) > 1.2*max(l[1], l[2], l[4], l[5], l[7], l[8]) {
			return image.Rect(0, 0, 9, 9).Add(cells.Min.Add(across.Mul(first)))
		}
	}
	return cells
}

// spread starts from the seed, and takes in a row or column whenever more than a share
// of the grid's lines run on through it, some times stronger than its texture. So a
// frame or a second grid close by stays out, and the grid needs no outer border.
func (m *mesh) spread(faintest, share, overTexture float64) image.Rectangle {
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
		return float64(len(strengths)) > share*float64(lines) && plane.Median(strengths) > overTexture*plane.Quantile(textures, 0.4)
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

package lattice

import (
	"image"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// extent returns the cells that make a grid. Text close by may add a row, and glare
// or dense pencil marks may hide one, so other tests are tried if the first does not give nine by nine.
func (m *mesh) extent() image.Rectangle {
	var strengths []float64
	for at := range m.nodes {
		if _, found := m.nodes[at.Add(right)]; found {
			strengths = append(strengths, m.strengthFrom(at, 0))
		}
	}
	faintest := max(faintestLine, 0.25*plane.Quantile(strengths, 0.4))
	cells := m.spread(lineTest{faintest: faintest, share: 0.5, overTexture: 2})
	classic := image.Pt(9, 9)
	if cells.Size() == classic || min(cells.Dx(), cells.Dy()) < 7 || max(cells.Dx(), cells.Dy()) > 14 {
		return cells
	}
	for _, test := range [...]lineTest{
		{faintest: 1.5 * faintest, share: 0.75, overTexture: 2}, // stricter, for text
		{faintest: 0.6 * faintest, share: 0.3, overTexture: 2},  // looser, for glare
		{faintest: faintest, share: 0.75, overTexture: 0},       // for pencil marks
	} {
		if other := m.spread(test); other.Size() == classic {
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
	axis := 0 // along which the lines run that are compared
	if extra.X > 0 {
		axis = 1
	}
	along, across := axes[axis], axes[1-axis]
	var lines []float64 // the strength of each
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

// A lineTest says when a grid's lines run on through a row or a column.
type lineTest struct {
	faintest    float64 // the least strength of a line
	share       float64 // more than this share of the lines must have it
	overTexture float64 // and be this many times stronger than the texture between them
}

// runsOn tests the edges that leave some neighbouring nodes along an axis.
func (m *mesh) runsOn(test lineTest, first index, axis, lines int) bool {
	var strengths, textures []float64
	for i := range lines {
		at := first.Add(axes[1-axis].Mul(i))
		if strength := m.strengthFrom(at, axis); strength >= test.faintest {
			strengths = append(strengths, strength)
		}
		if i < lines-1 {
			textures = append(textures, m.texture(at))
		}
	}
	return float64(len(strengths)) > test.share*float64(lines) &&
		plane.Median(strengths) > test.overTexture*plane.Quantile(textures, 0.4)
}

// spread starts from the seed, and takes in each row or column that the grid's lines run on
// through. So a frame or a second grid close by stays out, and the grid needs no outer border.
func (m *mesh) spread(test lineTest) image.Rectangle {
	cells := image.Rect(0, 0, 1, 1)
	for before := (image.Rectangle{}); cells != before && max(cells.Dx(), cells.Dy()) <= farthest; {
		before = cells
		if m.runsOn(test, cells.Min.Sub(right), 0, cells.Dy()+1) {
			cells.Min.X--
		}
		if m.runsOn(test, index{X: cells.Max.X, Y: cells.Min.Y}, 0, cells.Dy()+1) {
			cells.Max.X++
		}
		if m.runsOn(test, cells.Min.Sub(down), 1, cells.Dx()+1) {
			cells.Min.Y--
		}
		if m.runsOn(test, index{X: cells.Min.X, Y: cells.Max.Y}, 1, cells.Dx()+1) {
			cells.Max.Y++
		}
	}
	return cells
}

// Package lattice finds the ruled grids in a picture, of any number of cells, and
// straightens them. It looks for patches of paper shaped like a cell, grows a mesh of
// line crossings outwards from each, and keeps the rectangle that the lines fill.
package lattice

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Lattice is a grid's place in a picture. It may be turned, but is never mirrored.
type Lattice struct {
	Columns, Rows int
	// LightLines says that the lines are lighter than the cells, as in a dark theme.
	LightLines bool
	// CutOff says that the grid reaches the picture's edge, so it may have more cells.
	CutOff bool

	nodes    []Point // row by row, one more each way than the cells
	strength float64 // of a typical line
	gaps     int     // edges where no line shows
	isRuled  bool    // it has real lines, and is no chance pattern in a texture
}

// IsNineByNine reports whether the grid has the cells of a classic Sudoku.
func (l Lattice) IsNineByNine() bool { return l.Columns == 9 && l.Rows == 9 }

// At returns the point of the picture that is x cells right of the first corner, and y down.
func (l Lattice) At(x, y float64) Point {
	column := min(max(int(x), 0), l.Columns-1)
	row := min(max(int(y), 0), l.Rows-1)
	above := l.nodes[row*(l.Columns+1)+column:]
	below := above[l.Columns+1:]
	x, y = x-float64(column), y-float64(row)
	return above[0].towards(above[1], x).towards(below[0].towards(below[1], x), y)
}

// Centre returns the middle of the grid.
func (l Lattice) Centre() Point { return l.At(float64(l.Columns)/2, float64(l.Rows)/2) }

func (l Lattice) corners() [4]Point {
	w, h := float64(l.Columns), float64(l.Rows)
	return [4]Point{l.At(0, 0), l.At(w, 0), l.At(w, h), l.At(0, h)}
}

// Side returns the side of a square as large as the grid, in pixels.
func (l Lattice) Side() float64 { return seed(l.corners()).side() }

func (l Lattice) cellSide() float64 { return l.Side() / math.Sqrt(float64(l.Columns*l.Rows)) }

func (l Lattice) contains(p Point) bool {
	corners := l.corners()
	for i, corner := range corners {
		if corners[(i+1)%4].minus(corner).cross(p.minus(corner)) < 0 {
			return false
		}
	}
	return true
}

// OutOfView returns, for each cell, the share of it that lies outside a picture.
func (l Lattice) OutOfView(bounds image.Rectangle) plane.Plane {
	const samples = 8 // each way
	shares := plane.New(l.Columns, l.Rows)
	for y := range l.Rows * samples {
		for x := range l.Columns * samples {
			p := l.At((float64(x)+0.5)/samples, (float64(y)+0.5)/samples)
			if !image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))).In(bounds) {
				shares.Row(y / samples)[x/samples] += 1.0 / (samples * samples)
			}
		}
	}
	return shares
}

// Straighten returns the grid as a picture whose cells are squares with the given side.
func (l Lattice) Straighten(img *image.RGBA, side int) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, l.Columns*side, l.Rows*side))
	// Where the picture is finer than the result, a pixel averages several samples.
	samples := int(l.cellSide()/float64(side) + 0.7)
	samples = max(samples, 1)
	fine := float64(side * samples)
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			var sum [3]float32
			for i := range samples * samples {
				p := l.At((float64(x*samples+i%samples)+0.5)/fine, (float64(y*samples+i/samples)+0.5)/fine)
				addColour(&sum, img, p)
			}
			pixel := out.Pix[out.PixOffset(x, y):]
			for channel, v := range sum {
				pixel[channel] = uint8(v/float32(samples*samples) + 0.5)
			}
			pixel[3] = math.MaxUint8
		}
	}
	return out
}

// addColour adds the colour at p, interpolated between four pixels.
func addColour(sum *[3]float32, img *image.RGBA, p Point) {
	x0, x1, fx := plane.Between(p.X, img.Rect.Dx())
	y0, y1, fy := plane.Between(p.Y, img.Rect.Dy())
	above, below := img.Pix[y0*img.Stride:], img.Pix[y1*img.Stride:]
	for channel := range sum {
		top := (1-fx)*float32(above[4*x0+channel]) + fx*float32(above[4*x1+channel])
		bottom := (1-fx)*float32(below[4*x0+channel]) + fx*float32(below[4*x1+channel])
		sum[channel] += (1-fy)*top + fy*bottom
	}
}

// Find returns the grids of at least four cells each way. Of several in one
// place it keeps one, and prefers nine by nine. It stops early if ctx ends.
func Find(ctx context.Context, luma plane.Plane) []Lattice {
	const smallestPicture = 32 // pixels
	if min(luma.W, luma.H) < smallestPicture {
		return nil
	}
	dark, light := search{pyramid: pyramidOf(luma)}, search{pyramid: pyramidOf(luma.Inverted())}
	var other sync.WaitGroup
	other.Go(func() { light.run(ctx) })
	dark.run(ctx)
	other.Wait()
	for i := range light.found {
		light.found[i].LightLines = true
	}
	return distinct(append(dark.found, light.found...))
}

// distinct drops each lattice that overlaps a better one, and those that are too small.
func distinct(all []Lattice) (kept []Lattice) {
	// Sharpening puts a faint light line beside each dark one, and a mesh may follow those.
	merit := func(l Lattice) float64 {
		merit := (float64(l.Columns*l.Rows) - float64(l.gaps)/2) * math.Sqrt(l.strength)
		if l.IsNineByNine() {
			return 2 * merit
		}
		return merit
	}
	slices.SortStableFunc(all, func(a, b Lattice) int { return cmp.Compare(merit(b), merit(a)) })
	for _, l := range all {
		overlaps := func(k Lattice) bool { return k.contains(l.Centre()) || l.contains(k.Centre()) }
		if l.isRuled && min(l.Columns, l.Rows) >= 4 && !slices.ContainsFunc(kept, overlaps) {
			kept = append(kept, l)
		}
	}
	return kept
}

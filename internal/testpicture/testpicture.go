// Package testpicture draws the pictures of puzzles that the scanner's tests read:
// a page, marks on it, and a photograph of it. It shares no code with the
// scanner's trainer, and its handwriting comes from no font.
package testpicture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Page is a picture with a grid on it. Places are in cells from the grid's top left corner.
type Page struct {
	*image.RGBA
	Cell   float64     // in pixels
	Origin image.Point // of the grid
	Ink    color.Color
	Font   []byte
}

// NewPage returns bare paper with room for a grid of size by size cells, and a margin of one cell.
func NewPage(size, cell int, paper, ink color.Color) Page {
	img := image.NewRGBA(image.Rect(0, 0, (size+2)*cell, (size+2)*cell))
	draw.Draw(img, img.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	return Page{img, float64(cell), image.Pt(cell, cell), ink, gomedium.TTF}
}

// Classic returns a puzzle's 81 cells in black on white.
func Classic(cells string) Page {
	p := NewPage(9, 44, color.White, color.Black)
	p.Rule(9, Boxes(9, 3, 3))
	p.Print(cells)
	return p
}

// In returns the same page, to be drawn on in another ink.
func (p Page) In(ink color.Color) Page {
	p.Ink = ink
	return p
}

// Boxes returns the number of each cell's box.
func Boxes(size, width, height int) func(cell int) int {
	return func(cell int) int { return cell/size/height*size + cell%size/width }
}

// Rule draws a grid's lines, thick between regions.
func (p Page) Rule(size int, region func(cell int) int) {
	width := func(isThick bool) float64 {
		if isThick {
			return 0.075
		}
		return 0.025
	}
	for line := range size + 1 {
		isBorder := line == 0 || line == size
		for i := range size {
			at, from := float64(line), float64(i)
			p.Stroke(width(isBorder || region(i*size+line-1) != region(i*size+line)), at, from, at, from+1)
			p.Stroke(width(isBorder || region((line-1)*size+i) != region(line*size+i)), from, at, from+1, at)
		}
	}
}

// Print draws the cells of a square grid, given row by row with dots for blanks.
func (p Page) Print(cells string) {
	size := int(math.Sqrt(float64(len(cells))))
	for i, char := range cells {
		if char != '.' {
			p.Text(string(char), float64(i%size)+0.5, float64(i/size)+0.5, 0.7)
		}
	}
}

// Text draws text around a point, in a font whose size is in cells.
func (p Page) Text(text string, x, y, size float64) {
	parsed, err := opentype.Parse(p.Font)
	if err != nil {
		panic(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size * p.Cell, DPI: 72})
	if err != nil {
		panic(err)
	}
	x, y = p.pixel(x, y+0.36*size)
	dot := fixed.Point26_6{X: fixed.Int26_6(64*x) - font.MeasureString(face, text)/2, Y: fixed.Int26_6(64 * y)}
	(&font.Drawer{Dst: p.RGBA, Src: image.NewUniform(p.Ink), Face: face, Dot: dot}).DrawString(text)
}

func (p Page) pixel(x, y float64) (_, _ float64) {
	return float64(p.Origin.X) + x*p.Cell, float64(p.Origin.Y) + y*p.Cell
}

// Stroke draws straight lines through points, given as x, y, x, y and so on.
func (p Page) Stroke(width float64, points ...float64) {
	for ; len(points) >= 4; points = points[2:] {
		x0, y0, x1, y1 := points[0], points[1], points[2], points[3]
		dy, dx := math.Sincos(math.Atan2(y1-y0, x1-x0))
		dx, dy = dx*width/2, dy*width/2
		p.Fill(x0-dx+dy, y0-dy-dx, x1+dx+dy, y1+dy-dx, x1+dx-dy, y1+dy+dx, x0-dx-dy, y0-dy+dx)
	}
}

// Shade fills a cell of a 9x9 grid.
func (p Page) Shade(cell int) {
	x, y := float64(cell%9), float64(cell/9)
	p.Fill(x, y, x+1, y, x+1, y+1, x, y+1)
}

// Disc fills a circle.
func (p Page) Disc(x, y, radius float64) {
	var corners []float64
	for i := range 24 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 12)
		corners = append(corners, x+radius*cos, y+radius*sin)
	}
	p.Fill(corners...)
}

// Fill fills a polygon, whose corners are given as x, y, x, y and so on.
func (p Page) Fill(corners ...float64) {
	var bounds image.Rectangle
	for i := 0; i < len(corners); i += 2 {
		x, y := p.pixel(corners[i], corners[i+1])
		bounds = bounds.Union(image.Rect(int(x), int(y), int(x)+1, int(y)+1))
	}
	shape := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	to := shape.MoveTo
	for i := 0; i < len(corners); i += 2 {
		x, y := p.pixel(corners[i], corners[i+1])
		to(float32(x)-float32(bounds.Min.X), float32(y)-float32(bounds.Min.Y))
		to = shape.LineTo
	}
	shape.ClosePath()
	mask := image.NewAlpha(shape.Bounds())
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(p.RGBA, bounds, image.NewUniform(p.Ink), image.Point{}, mask, image.Point{}, draw.Over)
}

// Cage draws a dashed line just inside a rectangle of cells, and a sum in its corner.
func (p Page) Cage(left, top, right, bottom float64, sum string) {
	const inset, dash = 0.09, 0.08
	left, top, right, bottom = left+inset, top+inset, right-inset, bottom-inset
	for x := left; x+dash < right; x += 1.7 * dash {
		p.Stroke(0.02, x, top, x+dash, top)
		p.Stroke(0.02, x, bottom, x+dash, bottom)
	}
	for y := top; y+dash < bottom; y += 1.7 * dash {
		p.Stroke(0.02, left, y, left, y+dash)
		p.Stroke(0.02, right, y, right, y+dash)
	}
	p.Text(sum, left+0.13, top+0.12, 0.2)
}

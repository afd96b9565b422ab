package canvas

import (
	"cmp"
	"fmt"
	"slices"

	"codeberg.org/go-pdf/fpdf"

	"github.com/ninefold/ninefold/internal/sheet/paper"
)

// Ink is a grey level, from 0 for black to 255 for the bare paper.
type Ink uint8

// The inks of all that is not a puzzle's drawing.
const (
	Black    Ink = 0
	DarkGrey Ink = 70
	Grey     Ink = 170
	Shade    Ink = 226 // light enough to write on in pencil
	White    Ink = 255
)

// Cap is the form of a line's ends. Corners are round with RoundCap, and otherwise mitred.
type Cap string

// The caps. A pen without one has SquareCap, so that lines which meet make a full corner.
const (
	SquareCap Cap = "square"
	ButtCap   Cap = "butt"
	RoundCap  Cap = "round"
)

// Pen draws lines. One of no width draws nothing.
type Pen struct {
	Width float64
	Ink   Ink
	Cap   Cap
	// Dash has the lengths of dashes and gaps in turn. A line starts DashOffset into it.
	Dash       []float64
	DashOffset float64
}

// Paint is how a shape is drawn: filled or not, and then outlined by the pen.
type Paint struct {
	Pen    Pen
	Filled bool
	Fill   Ink
}

// Canvas is one page. It restates a pen, a fill or a font only when that changes.
type Canvas struct {
	document *Document
	pdf      *fpdf.Fpdf
	pen      Pen
	fill     Ink
	font     Font
}

func (c *Canvas) usePen(p Pen) {
	p.Width, p.Cap = max(p.Width, c.document.setup.ThinnestLine), cmp.Or(p.Cap, SquareCap)
	if p.Width != c.pen.Width {
		c.pdf.SetLineWidth(p.Width)
	}
	if p.Ink != c.pen.Ink {
		c.pdf.SetDrawColor(int(p.Ink), int(p.Ink), int(p.Ink))
	}
	if p.Cap != c.pen.Cap {
		c.pdf.SetLineCapStyle(string(p.Cap))
		c.pdf.SetLineJoinStyle(string(p.Cap)) // which takes any but "round" for mitred
	}
	if !slices.Equal(p.Dash, c.pen.Dash) || p.DashOffset != c.pen.DashOffset {
		c.pdf.SetDashPattern(p.Dash, p.DashOffset)
	}
	c.pen = p
}

func (c *Canvas) useFill(ink Ink) {
	if ink != c.fill {
		// The library would otherwise switch between these two round every text.
		c.pdf.SetFillColor(int(ink), int(ink), int(ink))
		c.pdf.SetTextColor(int(ink), int(ink), int(ink))
		c.fill = ink
	}
}

// usePaint returns the library's word for what the paint does.
func (c *Canvas) usePaint(p Paint) (style string) {
	if p.Filled {
		c.useFill(p.Fill)
		style = "F"
	}
	if p.Pen.Width > 0 {
		c.usePen(p.Pen)
		style += "D"
	}
	return style
}

// Path receives the outline of a shape.
type Path struct{ pdf *fpdf.Fpdf }

// MoveTo begins a part of the outline.
func (p Path) MoveTo(to Point) { p.pdf.MoveTo(to.X, to.Y) }

// LineTo adds a straight line.
func (p Path) LineTo(to Point) { p.pdf.LineTo(to.X, to.Y) }

// CurveTo adds a cubic Bézier curve.
func (p Path) CurveTo(first, second, to Point) {
	p.pdf.CurveBezierCubicTo(first.X, first.Y, second.X, second.Y, to.X, to.Y)
}

// Close joins the part's end to its start.
func (p Path) Close() { p.pdf.ClosePath() }

// Shape paints the outline that trace gives.
func (c *Canvas) Shape(paint Paint, trace func(Path)) {
	style := c.usePaint(paint)
	trace(Path{c.pdf})
	c.pdf.DrawPath(style)
}

// Circle paints a circle.
func (c *Canvas) Circle(paint Paint, centre Point, radius float64) {
	c.pdf.Circle(centre.X, centre.Y, radius, c.usePaint(paint))
}

// Rule draws a level line.
func (c *Canvas) Rule(pen Pen, fromX, toX, y float64) {
	c.Shape(Paint{Pen: pen}, func(path Path) {
		path.MoveTo(Point{fromX, y})
		path.LineTo(Point{toX, y})
	})
}

// Fill paints the rectangles as one shape, so that no seam shows between them.
func (c *Canvas) Fill(ink Ink, rects ...Rect) {
	c.Shape(Paint{Filled: true, Fill: ink}, func(path Path) {
		for _, r := range rects {
			path.MoveTo(Point{r.X, r.Y})
			path.LineTo(Point{r.Right(), r.Y})
			path.LineTo(Point{r.Right(), r.Bottom()})
			path.LineTo(Point{r.X, r.Bottom()})
		}
	})
}

// Run is some squares side by side in a pattern.
type Run struct{ Column, Row, Length int }

// FillPattern paints runs of squares of a side, counted from a corner. It writes them as
// whole numbers, which take a fraction of the room and the time that [Canvas.Fill] would.
func (c *Canvas) FillPattern(ink Ink, corner Point, side float64, runs []Run) {
	c.useFill(ink)
	// The PDF's own unit is the point, and its y grows upwards (ISO 32000-1, 8.3.2.3).
	scale, left, top := side/paper.Point, corner.X/paper.Point, (c.document.setup.Paper.Height-corner.Y)/paper.Point
	content := fmt.Appendf(nil, "q %.5f 0 0 %.5f %.2f %.2f cm\n", scale, -scale, left, top)
	for _, r := range runs {
		content = fmt.Appendf(content, "%d %d %d 1 re\n", r.Column, r.Row, r.Length)
	}
	c.pdf.RawWriteStr(string(content) + "f Q")
}

// Text draws from x on a baseline, and returns where the text ends.
func (c *Canvas) Text(f Font, x, baseline float64, text string) float64 {
	if text == "" {
		return x
	}
	if f.Face != c.font.Face || f.Size != c.font.Size {
		c.document.embed(f.Face)
		if d := c.document; f.Size < d.smallestType {
			d.smallestType, d.smallestTypePage = f.Size, d.Pages()+1
		}
		c.pdf.SetFont(string(f.Face), "", f.Size)
		c.font = f
	}
	c.useFill(f.Ink)
	c.pdf.Text(x, baseline, text)
	return x + f.Width(text)
}

// TextRight draws text that ends at right.
func (c *Canvas) TextRight(f Font, right, baseline float64, text string) {
	c.Text(f, right-f.Width(text), baseline, text)
}

// TextCentred draws text whose middle is at centre.
func (c *Canvas) TextCentred(f Font, centre, baseline float64, text string) {
	c.Text(f, centre-f.Width(text)/2, baseline, text)
}

// TextAt centres digits or capitals on a point, both ways.
func (c *Canvas) TextAt(f Font, centre Point, text string) {
	c.TextCentred(f, centre.X, centre.Y+CapHeight(f.Size)/2, text)
}

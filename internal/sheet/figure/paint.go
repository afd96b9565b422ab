// Package figure paints the drawings of package draw on a page, in black and grey,
// and QR codes beside them.
package figure

import (
	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/paper"
	"github.com/ninefold/ninefold/sudoku"
)

// painter turns the units of a drawing into millimetres.
type painter struct {
	on     *canvas.Canvas
	origin canvas.Point
	cell   float64 // its side
}

func (p painter) point(at draw.Point) canvas.Point {
	return canvas.Point{X: p.origin.X + at.X*p.cell, Y: p.origin.Y + at.Y*p.cell}
}

func (p painter) paint(shapes ...draw.Shape) {
	for _, shape := range shapes {
		switch shape.Kind {
		case draw.KindText:
			p.on.TextAt(p.fontOf(shape), p.point(shape.At), shape.Text)
		case draw.KindCircle:
			p.on.Circle(p.paintOf(shape), p.point(shape.At), shape.Radius*p.cell)
		case draw.KindPath:
			p.on.Shape(p.paintOf(shape), func(path canvas.Path) { p.trace(path, shape.Path) })
		}
	}
}

func (p painter) fontOf(text draw.Shape) canvas.Font {
	font := canvas.Font{Face: canvas.Regular, Size: text.Size * p.cell / paper.Point, Ink: canvas.Ink(text.Fill.Grey())}
	if text.Bold {
		font.Face = canvas.Bold
	}
	return font
}

// sizeOf returns a type size in cells, rounded up.
func (p painter) sizeOf(points float64) float64 { return 1.0001 * points * paper.Point / p.cell }

func (p painter) paintOf(shape draw.Shape) canvas.Paint {
	paint := canvas.Paint{Filled: shape.Fill != "", Fill: canvas.Ink(shape.Fill.Grey())}
	if shape.Stroke == "" {
		return paint
	}
	paint.Pen = canvas.Pen{
		Width: shape.Width * p.cell, Ink: canvas.Ink(shape.Stroke.Grey()), Cap: canvas.Cap(shape.Cap),
		DashOffset: shape.DashOffset * p.cell,
	}
	for _, length := range shape.Dash {
		paint.Pen.Dash = append(paint.Pen.Dash, length*p.cell)
	}
	return paint
}

func (p painter) trace(path canvas.Path, outline draw.Path) {
	for segment := range outline.Segments() {
		first := p.point(segment.Points[0])
		switch segment.Op {
		case 'M':
			path.MoveTo(first)
		case 'L':
			path.LineTo(first)
		case 'C':
			path.CurveTo(first, p.point(segment.Points[1]), p.point(segment.Points[2]))
		case 'Z':
			path.Close()
		}
	}
}

// HasSample reports whether some mark shows a rule.
func HasSample(rule sudoku.Rule) bool { return len(draw.Sample(rule, draw.Options{}).Shapes) > 0 }

// DrawSample draws a rule's mark, two cells wide and one high. Its text is no
// smaller than a type size.
func DrawSample(on *canvas.Canvas, corner canvas.Point, cell float64, rule sudoku.Rule, symbols draw.Symbols, smallestType float64) {
	p := painter{on, corner, cell}
	for _, shape := range draw.Sample(rule, draw.Options{Symbols: symbols}).Shapes {
		if shape.Kind == draw.KindText && p.fontOf(shape).Size < smallestType {
			shape.Size = p.sizeOf(smallestType)
			if rule == sudoku.RuleCage || rule == sudoku.RuleSum {
				p.clearFor(&shape)
			}
		}
		p.paint(shape)
	}
}

// clearFor moves a sum that has grown into the corner of its sample, and erases the line under it.
func (p painter) clearFor(sum *draw.Shape) {
	const edge = 0.3
	font := p.fontOf(*sum)
	room := canvas.Rect{X: p.origin.X, Y: p.origin.Y, Width: font.Width(sum.Text) + 2*edge, Height: canvas.CapHeight(font.Size) + 2*edge}
	p.on.Fill(canvas.White, room)
	sum.At = draw.Point{X: room.Width / 2 / p.cell, Y: room.Height / 2 / p.cell}
}

// DrawSymbol draws a digit as a given would be in a cell.
func DrawSymbol(on *canvas.Canvas, cell canvas.Rect, d sudoku.Digit, style Style) {
	p := painter{on, canvas.Point{X: cell.X, Y: cell.Y}, cell.Width}
	p.paint(style.Symbols.Shape(d, draw.Point{X: 0.5, Y: 0.5}, style.Digit))
}

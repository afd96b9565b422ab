package svg

import (
	"iter"

	"github.com/ninefold/ninefold/draw"
)

// PathData returns a scaled outline as the value of a path's attribute d.
func PathData(segments iter.Seq[draw.Segment], scale float64) string {
	start, steps := relative(segments, scale)
	return moveTo(start) + steps
}

func moveTo(p draw.Point) string { return "M" + number(p.X) + " " + number(p.Y) }

// relative scales an outline, and returns its first point and the path data that goes on
// from there. That is short, and the same wherever the outline stands.
func relative(segments iter.Seq[draw.Segment], scale float64) (start draw.Point, steps string) {
	var data []byte
	// pen and opened are from the start, and rounded, so that errors do not add up.
	var pen, opened draw.Point
	fromStart := func(p draw.Point) draw.Point {
		return draw.Point{X: tenths(p.X*scale - start.X), Y: tenths(p.Y*scale - start.Y)}
	}
	write := func(op byte, numbers ...float64) {
		data = append(data, op)
		for i, n := range numbers {
			if i > 0 && tenths(n) >= 0 {
				data = append(data, ' ')
			}
			data = append(data, number(n)...)
		}
	}
	isFirst := true
	for s := range segments {
		to := fromStart(s.Points[0])
		switch {
		case isFirst:
			start, isFirst = draw.Point{X: s.Points[0].X * scale, Y: s.Points[0].Y * scale}, false
			continue
		case s.Op == 'Z':
			write('z')
			to = opened
		case s.Op == 'M':
			write('m', to.X-pen.X, to.Y-pen.Y)
			opened = to
		case s.Op == 'C':
			first, second := to, fromStart(s.Points[1])
			to = fromStart(s.Points[2])
			write('c', first.X-pen.X, first.Y-pen.Y, second.X-pen.X, second.Y-pen.Y, to.X-pen.X, to.Y-pen.Y)
		case to.Y == pen.Y:
			write('h', to.X-pen.X)
		case to.X == pen.X:
			write('v', to.Y-pen.Y)
		default:
			write('l', to.X-pen.X, to.Y-pen.Y)
		}
		pen = to
	}
	return start, string(data)
}

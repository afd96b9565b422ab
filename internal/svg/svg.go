// Package svg writes the shapes of package draw as SVG elements, for a picture by itself
// and for the many pictures of one web page. One cell is 100 units.
package svg

import (
	"fmt"
	"hash/fnv"
	"math"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/draw"
)

// unit is the length of a cell.
const unit = 100

// Painter turns shapes into elements. What it defines on the way must be written
// once in the same document: see [Painter.Definitions].
type Painter struct {
	// Grey paints without colour.
	Grey bool
	// Text returns the elements for some texts that have one size and weight. They
	// inherit their fill.
	Text func(texts []draw.Shape) string

	definitions strings.Builder
	defined     map[string]bool
	// seen has each long outline that has been met, wherever it stood.
	seen map[string]bool
}

// Define returns the id of an element, given as its tag and all that follows that, and
// adds it to the definitions if it is new.
// The id follows from the element, so pictures that are pasted into one page cannot
// take each other's.
func (p *Painter) Define(tag, rest string) (id string) {
	hash := fnv.New64a()
	hash.Write([]byte(tag + rest))
	id = "n" + strconv.FormatUint(hash.Sum64()>>23, 36)
	p.DefineAs(id, tag, func() string { return rest })
	return id
}

// DefineAs is Define for an element whose id the caller knows. It calls rest only if that is new.
func (p *Painter) DefineAs(id, tag string, rest func() string) {
	if p.defined == nil {
		p.defined = map[string]bool{}
	}
	if !p.defined[id] {
		p.defined[id] = true
		fmt.Fprintf(&p.definitions, "<%s id=%q%s\n", tag, id, rest())
	}
}

// Definitions returns what has been defined since the last call, as a defs element.
func (p *Painter) Definitions() string {
	if p.definitions.Len() == 0 {
		return ""
	}
	defer p.definitions.Reset()
	return "<defs>\n" + p.definitions.String() + "</defs>\n"
}

// Use returns a copy of a defined element, moved by so many units. Programs that
// predate SVG 2 know only xlink:href.
func Use(id string, x, y float64) string {
	if x == 0 && y == 0 {
		return `<use xlink:href="#` + id + `"/>`
	}
	return `<use xlink:href="#` + id + `" x="` + number(x) + `" y="` + number(y) + `"/>`
}

// Paint returns the elements of some shapes. Neighbours that look alike share a group.
func (p *Painter) Paint(shapes []draw.Shape) string {
	var b strings.Builder
	for len(shapes) > 0 {
		first, n := shapes[0], 1
		style := p.style(first)
		for n < len(shapes) && shapes[n].Size == first.Size && shapes[n].Bold == first.Bold && p.style(shapes[n]) == style {
			n++
		}
		b.WriteString("<g" + style + ">")
		if first.Kind == draw.KindText {
			b.WriteString(p.Text(shapes[:n]))
		} else {
			for _, shape := range shapes[:n] {
				b.WriteString(p.element(shape))
			}
		}
		b.WriteString("</g>\n")
		shapes = shapes[n:]
	}
	return b.String()
}

func (p *Painter) element(s draw.Shape) string {
	if s.Kind == draw.KindCircle {
		return fmt.Sprintf(`<circle cx="%s" cy="%s" r="%s"/>`, Length(s.At.X), Length(s.At.Y), Length(s.Radius))
	}
	const worthDefining = 50 // bytes
	start, steps := relative(s.Path.Segments(), unit)
	if p.seen[steps] {
		return Use(p.Define("path", ` d="M0 0`+steps+`"/>`), start.X, start.Y)
	}
	if len(steps) > worthDefining {
		if p.seen == nil {
			p.seen = map[string]bool{}
		}
		p.seen[steps] = true
	}
	return `<path d="` + moveTo(start) + steps + `"/>`
}

func (p *Painter) style(s draw.Shape) string {
	style := ` fill="` + p.Colour(s.Fill) + `"`
	if s.Stroke == "" {
		return style
	}
	style += ` stroke="` + p.Colour(s.Stroke) + `" stroke-width="` + Length(s.Width) + `"`
	switch s.Cap {
	case draw.CapRound:
		style += ` stroke-linecap="round" stroke-linejoin="round"`
	case draw.CapSquare:
		style += ` stroke-linecap="square"`
	}
	if len(s.Dash) > 0 {
		lengths := make([]string, len(s.Dash))
		for i, length := range s.Dash {
			lengths[i] = Length(length)
		}
		style += ` stroke-dasharray="` + strings.Join(lengths, " ") + `"`
	}
	if s.DashOffset != 0 {
		style += ` stroke-dashoffset="` + Length(s.DashOffset) + `"`
	}
	return style
}

// Colour returns an ink as the value of a fill or a stroke.
func (p *Painter) Colour(ink draw.Ink) string {
	if ink == "" {
		return "none"
	}
	red, green, blue := ink.RGB()
	if p.Grey {
		red, green, blue = ink.Grey(), ink.Grey(), ink.Grey()
	}
	return fmt.Sprintf("#%02x%02x%02x", red, green, blue)
}

// Baseline returns the y, in cells, on which a text stands.
func Baseline(text draw.Shape) float64 { return text.At.Y + 0.35*text.Size }

// Frame returns what a picture of a drawing shows: the grid, its clues and a narrow edge.
func Frame(d draw.Drawing) draw.Rect {
	const edge = 0.1
	m := d.Margins
	return draw.Rect{
		X: -m.Left - edge, Y: -m.Top - edge,
		Width: m.Left + d.Width + m.Right + 2*edge, Height: m.Top + d.Height + m.Bottom + 2*edge,
	}
}

// ViewBox returns a rectangle as the value of that attribute.
func ViewBox(r draw.Rect) string {
	return Length(r.X) + " " + Length(r.Y) + " " + Length(r.Width) + " " + Length(r.Height)
}

// Length writes a length that is given in cells.
func Length(cells float64) string { return number(cells * unit) }

// number writes a number to one decimal at most.
func number(x float64) string { return strconv.FormatFloat(tenths(x), 'f', -1, 64) }

// tenths rounds to one decimal. Adding 0 turns -0 into 0.
func tenths(x float64) float64 { return math.Round(x*10)/10 + 0 }

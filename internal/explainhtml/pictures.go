package explainhtml

import (
	"fmt"
	"html/template"
	"math"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/svg"
	"github.com/ninefold/ninefold/sudoku"
)

// pictures makes the page's SVG elements. What they have in common, such as the grid and
// its rules, is written once. Their digits are type, which takes far less room than
// copies of outlines would.
type pictures struct {
	painter svg.Painter
}

func newPictures() *pictures { return &pictures{svg.Painter{Text: typeset}} }

// board returns a board, with the numbers of its rows and columns.
func (p *pictures) board(board draw.Board, label string) template.HTML {
	drawing := draw.Puzzle(board, draw.Options{})
	coordinates := addCoordinates(&drawing)
	var body strings.Builder
	body.WriteString(p.shared(coordinates))
	for shapes := drawing.Shapes; len(shapes) > 0; {
		n := 1
		for n < len(shapes) && isFixed(shapes[n]) == isFixed(shapes[0]) {
			n++
		}
		if isFixed(shapes[0]) {
			body.WriteString(p.shared(shapes[:n]))
		} else {
			body.WriteString(p.painter.Paint(shapes[:n]))
		}
		shapes = shapes[n:]
	}
	return p.element(`class="board" role="img" aria-label="`+template.HTMLEscapeString(label)+`"`, svg.Frame(drawing), body.String())
}

// isFixed reports whether a shape is in every picture of a puzzle.
func isFixed(s draw.Shape) bool {
	return s.Constraint >= 0 || s.Layer == draw.LayerOver || s.Stroke == draw.InkGrid || s.Fill == draw.InkGiven
}

// addCoordinates makes room for the numbers of rows and columns, and returns them.
func addCoordinates(d *draw.Drawing) (numbers []draw.Shape) {
	const size, room = 0.24, 0.36
	d.Margins.Top += room
	d.Margins.Left += room
	top, left := 0.14-d.Margins.Top, 0.11-d.Margins.Left
	label := func(text string, x, y float64) draw.Shape {
		return draw.Shape{Kind: draw.KindText, Text: text, At: draw.Point{X: x, Y: y}, Size: size, Fill: draw.InkFaint}
	}
	for i := range int(d.Width) {
		// The letters, which are those of a cell's name, tell them from clues outside the grid.
		numbers = append(numbers, label("c"+strconv.Itoa(i+1), float64(i)+0.5, top), label("r"+strconv.Itoa(i+1), left, float64(i)+0.5))
	}
	return numbers
}

// sample returns a rule's mark, or nothing if it has none.
func (p *pictures) sample(rule sudoku.Rule) template.HTML {
	sample := draw.Sample(rule, draw.Options{})
	if len(sample.Shapes) == 0 {
		return ""
	}
	return p.icon(sample.Shapes, draw.Rect{Width: sample.Width, Height: sample.Height})
}

func (p *pictures) icon(shapes []draw.Shape, frame draw.Rect) template.HTML {
	return p.element(`aria-hidden="true"`, frame, p.shared(shapes))
}

// shared returns a copy of some shapes, which are defined when they are first met.
func (p *pictures) shared(shapes []draw.Shape) string {
	return svg.Use(p.painter.Define("g", ">"+p.painter.Paint(shapes)+"</g>"), 0, 0)
}

// element wraps the painter's output, in which there is no text of a user's.
func (p *pictures) element(attributes string, frame draw.Rect, body string) template.HTML {
	return template.HTML(fmt.Sprintf(`<svg %s viewBox="%s">%s%s</svg>`, attributes, svg.ViewBox(frame), p.painter.Definitions(), body))
}

// typeset returns texts of one size and weight. All the numbers on a baseline are one
// element, which lists a place for each of their digits.
func typeset(texts []draw.Shape) string {
	const digitWidth = 0.556 // of the type size
	units := func(cells float64) string { return svg.Length(math.Round(cells*100) / 100) }
	type row struct {
		places []string
		digits string
	}
	var b strings.Builder
	var baselines []string
	rows := map[string]*row{}
	for _, t := range texts {
		baseline := units(svg.Baseline(t))
		// Bold digits that are placed one by one would touch in a wide font.
		if strings.Trim(t.Text, "0123456789") != "" || t.Bold && len(t.Text) > 1 {
			fmt.Fprintf(&b, `<text x="%s" y="%s">%s</text>`, units(t.At.X), baseline, template.HTMLEscapeString(t.Text))
			continue
		}
		if rows[baseline] == nil {
			rows[baseline], baselines = new(row), append(baselines, baseline)
		}
		r := rows[baseline]
		r.digits += t.Text
		for i := range len(t.Text) {
			r.places = append(r.places, units(t.At.X+(float64(i)-float64(len(t.Text)-1)/2)*digitWidth*t.Size))
		}
	}
	for _, baseline := range baselines {
		fmt.Fprintf(&b, `<text x="%s" y="%s">%s</text>`, strings.Join(rows[baseline].places, " "), baseline, rows[baseline].digits)
	}
	weight := ""
	if texts[0].Bold {
		weight = ` font-weight="700"`
	}
	return `<g font-size="` + svg.Length(texts[0].Size) + `"` + weight + ">" + b.String() + "</g>"
}

package sheet

import (
	"strings"
	"unicode/utf8"

	"codeberg.org/go-pdf/fpdf"
)

// ink is a grey level, from 0 for black to 255 for the bare paper.
type ink int

const (
	black    ink = 0
	darkGrey ink = 70
	shade    ink = 226 // light enough to write on in pencil
	white    ink = 255
)

type pen struct {
	width float64
	ink   ink
}

type font struct {
	face typeface
	size float64
	ink  ink
}

const millimetresPerPoint = 25.4 / 72

// capHeight returns the height of a digit or capital at a type size.
func capHeight(size float64) float64 { return 0.7 * size * millimetresPerPoint }

// canvas draws on the latest page of a PDF. The PDF keeps its first error, and
// returns it from Output.
type canvas struct {
	pdf   *fpdf.Fpdf
	added map[typeface]bool
	// current saves restating the font for every digit. A new page keeps it.
	current font
}

func newCanvas(paper size, title string) *canvas {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: fpdf.UnitMillimeter, Size: fpdf.SizeType{Wd: paper.width, Ht: paper.height}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCatalogSort(true)
	pdf.SetCellMargin(0) // SplitText would take it off each line
	if title != "" {
		pdf.SetTitle(title, true)
	}
	pdf.SetCreator("Ninefold", false)
	pdf.SetLang("en")
	return &canvas{pdf: pdf, added: map[typeface]bool{}}
}

func (c *canvas) usePen(p pen) {
	c.pdf.SetLineWidth(p.width)
	c.pdf.SetDrawColor(int(p.ink), int(p.ink), int(p.ink))
}

func (c *canvas) useFill(i ink) { c.pdf.SetFillColor(int(i), int(i), int(i)) }

func (c *canvas) useFont(f font) {
	if !c.added[f.face] {
		c.pdf.AddUTF8FontFromBytes(string(f.face), "", fontFiles[f.face])
		c.added[f.face] = true
	}
	if f != c.current {
		c.pdf.SetFont(string(f.face), "", f.size)
		c.current = f
	}
	c.pdf.SetTextColor(int(f.ink), int(f.ink), int(f.ink))
}

// line draws a line through each pair of points. Its ends are square, so that
// lines which meet make a full corner.
func (c *canvas) line(p pen, ends ...point) {
	if len(ends) == 0 {
		return
	}
	c.usePen(p)
	c.pdf.SetLineCapStyle("square")
	for i := 0; i < len(ends); i += 2 {
		c.pdf.MoveTo(ends[i].x, ends[i].y)
		c.pdf.LineTo(ends[i+1].x, ends[i+1].y)
	}
	c.pdf.DrawPath("D")
}

func (c *canvas) dashedRect(p pen, r rect, dash float64) {
	c.usePen(p)
	c.pdf.SetLineCapStyle("butt")
	c.pdf.SetDashPattern([]float64{dash, dash}, dash/2)
	c.pdf.Rect(r.x, r.y, r.width, r.height, "D")
	c.pdf.SetDashPattern(nil, 0)
}

// fill paints the rectangles as one shape, so that no seam shows between them.
func (c *canvas) fill(i ink, rects ...rect) {
	if len(rects) == 0 {
		return
	}
	c.useFill(i)
	for _, r := range rects {
		c.pdf.MoveTo(r.x, r.y)
		c.pdf.LineTo(r.right(), r.y)
		c.pdf.LineTo(r.right(), r.bottom())
		c.pdf.LineTo(r.x, r.bottom())
	}
	c.pdf.DrawPath("F")
}

// disc draws a circle with a black edge.
func (c *canvas) disc(inside ink, centre point, radius float64) {
	c.usePen(pen{radius / 5, black})
	c.useFill(inside)
	c.pdf.Circle(centre.x, centre.y, radius, "FD")
}

func (c *canvas) width(f font, text string) float64 {
	c.useFont(f)
	return c.pdf.GetStringWidth(text)
}

// text draws from x on a baseline, and returns where the text ends.
func (c *canvas) text(f font, x, baseline float64, text string) float64 {
	width := c.width(f, text)
	c.pdf.Text(x, baseline, text)
	return x + width
}

func (c *canvas) textRight(f font, right, baseline float64, text string) {
	c.text(f, right-c.width(f, text), baseline, text)
}

func (c *canvas) textCentred(f font, centre, baseline float64, text string) {
	c.text(f, centre-c.width(f, text)/2, baseline, text)
}

// textAt centres digits or capitals on a point, both ways.
func (c *canvas) textAt(f font, centre point, text string) {
	c.textCentred(f, centre.x, centre.y+capHeight(f.size)/2, text)
}

// fit makes text fit a width: in smaller type, and failing that cut short.
func (c *canvas) fit(f font, text string, width float64) (font, string) {
	const smallest = 5.5 // points
	if natural := c.width(f, text); natural > width {
		f.size = max(f.size*0.999*width/natural, smallest)
	}
	return f, c.shorten(f, text, width)
}

// shorten cuts text that is too wide, and ends it in an ellipsis.
func (c *canvas) shorten(f font, text string, width float64) string {
	for letters := []rune(text); len(letters) > 0 && c.width(f, text) > width; {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	return text
}

// wrap breaks text into lines of a width: at spaces, and within a longer word.
func (c *canvas) wrap(f font, text string, width float64) []string {
	// SplitText takes a character of no width, such as a loose accent, for wider
	// than any line. So it is given a narrow stand-in, which the real one replaces.
	const standIn = '\''
	letters := []rune(text)
	measured := strings.Map(func(char rune) rune {
		if c.width(f, string(char)) == 0 {
			return standIn
		}
		return char
	}, text)
	c.useFont(f)
	var lines []string
	for _, line := range c.pdf.SplitText(measured, width) {
		length := utf8.RuneCountInString(line)
		lines = append(lines, string(letters[:length]))
		letters = []rune(strings.TrimPrefix(string(letters[length:]), " "))
	}
	return lines
}

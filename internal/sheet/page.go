package sheet

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/paper"
)

// page is a page as planned. The zero value is a blank one.
type page struct {
	// draw fills the area that the margins leave.
	draw func(on *canvas.Canvas, area canvas.Rect)
	// contents says what the page holds, in its heading. A page without it has no heading.
	contents string
	// chapter takes the title's place in the heading of a book's right-hand page.
	chapter   string
	numbered  bool
	bookmarks []bookmark
}

type bookmark struct {
	text  string
	depth int
}

// margins reach to the top of the heading's capitals, and to the baseline of the
// page number. The inner one is on the left of an odd page, and on the right of an even one.
type margins struct{ top, outer, bottom, inner float64 }

func (d *design) chooseMargins() (margins, error) {
	if d.Margin == "" && !d.Book {
		// Every office printer reaches these.
		scale := max(d.scale, 0.6)
		return margins{13 * scale, 16 * scale, 11 * scale, 16 * scale}, nil
	}
	least := 0.5 * paper.Inch
	if d.Margin != "" {
		var err error
		if least, err = paper.ParseLength(d.Margin); err != nil {
			return margins{}, fmt.Errorf("the margin %w", err)
		}
	}
	const smallestArea = 30
	switch {
	case d.Book && least < paper.LeastMargin:
		return margins{}, errors.New("a book is trimmed after it is printed, and needs a margin of at least 0.25in (6.4mm)")
	case min(d.paper.Width, d.paper.Height)-2*least < smallestArea:
		return margins{}, fmt.Errorf("a margin of %.4g mm leaves no room on a page of %.4g by %.4g mm", least, d.paper.Width, d.paper.Height)
	}
	// No ink may enter the margin: not the end of a line, nor an accent, nor the tail of a letter.
	side := least + 0.4
	return margins{least + 0.3*d.headingSize*paper.Point, side, least + 0.25*d.textSize*paper.Point, side}, nil
}

// area returns what the margins leave of a page.
func (d *design) area(number int) canvas.Rect {
	m := d.margins
	left := m.inner
	if !isRightHand(number) {
		left = m.outer
	}
	return canvas.Rect{X: left, Y: m.top, Width: d.paper.Width - m.inner - m.outer, Height: d.paper.Height - m.top - m.bottom}
}

func isRightHand(number int) bool { return number%2 == 1 }

// headingGap is the room between a heading's baseline and the line under it.
const headingGap = 2.6

// body returns the part of an area between the heading and the page number.
func (d *design) body(area canvas.Rect) canvas.Rect {
	body := area.Below(canvas.CapHeight(d.headingSize) + headingGap + 7*d.scale)
	body.Height -= canvas.CapHeight(d.textSize) + 4
	if d.Book {
		body.Height -= 2 // its page number stands under a caption, and not between two
	}
	return body
}

// nextPage returns the number of the page that will be planned next.
func (c *composer) nextPage() int { return len(c.pages) + 1 }

// addBodyPage adds a page with a heading, a number and a bookmark, which in a book
// stands under that of its chapter.
func (c *composer) addBodyPage(contents, chapter string, drawBody func(*canvas.Canvas, canvas.Rect)) {
	mark := bookmark{text: contents}
	if chapter != "" {
		mark.depth = 1
	}
	c.pages = append(c.pages, page{
		draw:     func(on *canvas.Canvas, area canvas.Rect) { drawBody(on, c.body(area)) },
		contents: contents, chapter: chapter, numbered: true, bookmarks: []bookmark{mark},
	})
}

func (c *composer) drawPage(on *canvas.Canvas, p page, number int) {
	area := c.area(number)
	if p.contents != "" {
		c.drawHeading(on, area, p, number)
	}
	if p.numbered {
		c.drawPageNumber(on, area, number)
	}
	if p.draw != nil {
		p.draw(on, area)
	}
}

// drawHeading puts the title on the left, and the contents on the right. A book has
// the contents at the outer edge, where a thumb finds them.
func (c *composer) drawHeading(on *canvas.Canvas, area canvas.Rect, p page, number int) {
	baseline := area.Y + canvas.CapHeight(c.headingSize)
	title := c.title
	if c.Book && isRightHand(number) {
		title = canvas.Phrase{Text: p.chapter, Face: canvas.Bold}
	}
	contentsFont, contents := c.fit(c.quiet(c.textSize), p.contents, area.Width)
	room := area.Width - contentsFont.Width(contents) - 8
	titleFont, text := c.fit(canvas.Font{Face: title.Face, Size: c.headingSize}, title.Text, room)
	if c.Book && !isRightHand(number) {
		on.Text(contentsFont, area.X, baseline, contents)
		on.TextRight(titleFont, area.Right(), baseline, text)
	} else {
		on.TextRight(contentsFont, area.Right(), baseline, contents)
		on.Text(titleFont, area.X, baseline, text)
	}
	on.Rule(rulePen, area.X, area.Right(), baseline+headingGap)
}

func (c *composer) drawPageNumber(on *canvas.Canvas, area canvas.Rect, number int) {
	font, text := c.quiet(c.textSize), strconv.Itoa(number)
	switch {
	case !c.Book:
		on.TextCentred(font, area.Centre().X, area.Bottom(), text)
	case isRightHand(number):
		on.TextRight(font, area.Right(), area.Bottom(), text)
	default:
		on.Text(font, area.X, area.Bottom(), text)
	}
}

package sheet

import (
	"github.com/ninefold/ninefold/internal/sheet/canvas"
)

// block is a piece of a page of prose, such as a paragraph or a picture.
type block struct {
	height float64
	// draw is nil for a gap. Only the top and the width of its place matter.
	draw func(on *canvas.Canvas, place canvas.Rect)
	// keepWithNext keeps a heading from the foot of a page.
	keepWithNext bool
}

func gap(height float64) block { return block{height: height} }

// stackOf returns the blocks as one, each under the last.
func stackOf(blocks []block) block {
	stack := block{draw: func(on *canvas.Canvas, place canvas.Rect) {
		for _, b := range blocks {
			if b.draw != nil {
				b.draw(on, place)
			}
			place = place.Below(b.height)
		}
	}}
	for _, b := range blocks {
		stack.height += b.height
	}
	return stack
}

// drawAt draws a block with a part of the area's spare height above it.
func (b block) drawAt(on *canvas.Canvas, area canvas.Rect, above float64) {
	b.draw(on, area.Below(above*max(0, area.Height-b.height)))
}

// paginate breaks blocks into pages, of which the first has a height of its own. It
// drops a gap at the top of a page. They do not fit if one is higher than a page.
func paginate(blocks []block, firstHeight, height float64) (pages [][]block, fits bool) {
	pages, room := [][]block{nil}, firstHeight
	for i, b := range blocks {
		if b.height > height {
			return nil, false
		}
		needed := b.height
		for j := i; blocks[j].keepWithNext && j+1 < len(blocks); j++ {
			needed += blocks[j+1].height
		}
		if b.draw != nil && needed > room && room < height {
			pages, room = append(pages, nil), height
		}
		last := len(pages) - 1
		if b.draw != nil || len(pages[last]) > 0 {
			pages[last] = append(pages[last], b)
			room -= b.height
		}
	}
	return pages, true
}

func (s *style) proseFont() canvas.Font { return plain(min(s.textSize*1.1, 16)) }

// balanced breaks text into as few lines as a width allows, and makes them about equally long.
func balanced(f canvas.Font, text string, width float64) []string {
	lines, widestWord := f.Wrap(text, width), f.WidestWord(text)
	const step = 0.95
	for width *= step; len(lines) > 1 && width > widestWord; width *= step {
		narrower := f.Wrap(text, width)
		if len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}

// centred returns text in lines of up to a width, each in the middle of its place.
func centred(f canvas.Font, text string, width float64) block {
	lines := balanced(f, text, width)
	leading := canvas.LineHeight(f.Size)
	return block{height: leading * float64(len(lines)), draw: func(on *canvas.Canvas, place canvas.Rect) {
		for i, line := range lines {
			on.TextCentred(f, place.Centre().X, place.Y+leading*(float64(i)+0.75), line)
		}
	}}
}

// wrapping is a text to be broken into lines.
type wrapping struct {
	font  canvas.Font
	text  string
	width float64
}

// wrap remembers its results, since the same rules stand under many puzzles.
func (c *composer) wrap(f canvas.Font, text string, width float64) []string {
	key := wrapping{f, text, width}
	lines, known := c.wrapped[key]
	if !known {
		lines = f.Wrap(text, width)
		c.wrapped[key] = lines
	}
	return lines
}

// lines returns a block for each line of a text, so that a page can end after any but the first.
func (c *composer) lines(f canvas.Font, text string, width float64) (blocks []block) {
	leading := canvas.LineHeight(f.Size)
	for i, line := range c.wrap(f, text, width) {
		draw := func(on *canvas.Canvas, place canvas.Rect) { on.Text(f, place.X, place.Y+0.75*leading, line) }
		blocks = append(blocks, block{height: leading, draw: draw, keepWithNext: i == 0})
	}
	return blocks
}

func (c *composer) paragraph(f canvas.Font, text string, width float64) []block {
	return append(c.lines(f, text, width), gap(canvas.LineHeight(f.Size)/2))
}

// sectionHeading stands at the top of a page, in place of the running head.
func (c *composer) sectionHeading(title string, width float64) block {
	font, title := c.fit(bold(max(30*c.scale, 1.4*c.textSize)), title, width)
	rule := 8*c.scale + canvas.LineHeight(font.Size)
	return block{height: rule + 7*c.scale, keepWithNext: true, draw: func(on *canvas.Canvas, place canvas.Rect) {
		on.Text(font, place.X, place.Y+rule-3.5, title)
		on.Rule(rulePen, place.X, place.Right(), place.Y+rule)
	}}
}

func (c *composer) subheading(title string, width float64) block {
	font, title := c.fit(bold(c.proseFont().Size*1.15), title, width)
	leading := canvas.LineHeight(font.Size)
	return block{height: 1.6 * leading, keepWithNext: true, draw: func(on *canvas.Canvas, place canvas.Rect) {
		on.Text(font, place.X, place.Y+1.15*leading, title)
	}}
}

package sheet

import (
	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/words"
)

// codeRoom is the room that each QR code of a page gets. The zero value is none.
type codeRoom struct {
	side   float64
	quiet  float64 // the white border
	beside bool    // the code stands right of the grid, and not under it
}

func (r codeRoom) width() float64 { return r.quiet + r.side }

// mostOfGrid is the part of a grid's width that a code under it may take.
const mostOfGrid = 0.6

// suits reports whether a code leaves room for the text under a grid of a side.
func (r codeRoom) suits(side float64) bool { return r.beside || r.side <= mostOfGrid*side }

// mostModules returns the side of the largest code that can stand under a grid.
func (c *composer) mostModules() int {
	// A phone's camera begins to fail on codes of more modules than this.
	const readable = 125
	room := mostOfGrid * c.roomiestSpacing().side(c.body(c.area(1)))
	return min(readable, int(room/figure.LeastModule))
}

func (c *composer) roomForCodes(a arrangement, items []*item) (room codeRoom) {
	for _, it := range items {
		if it.codeModules > 0 {
			module := c.moduleSide(a, it.codeModules)
			room.side = max(room.side, module*float64(it.codeModules))
			room.quiet = max(room.quiet, captionGap, module*figure.QuietZone)
		}
	}
	return room
}

// moduleSide returns the side of a code's smallest square. It is larger where a
// short link and a roomy page allow.
func (c *composer) moduleSide(a arrangement, modules int) float64 {
	const shortLink = 73 // modules, which hold any named variant on any site
	switch {
	case modules > shortLink || a.count() > 4:
		return figure.LeastModule
	case a.count() == 1:
		return max(1, 1.5*c.scale) * figure.LeastModule
	}
	return max(1, 1.25*c.scale) * figure.LeastModule
}

func (c *composer) invitation() string { return c.words.Text(words.New("print.scanForHint")) }

func (c *composer) drawCode(on *canvas.Canvas, frame canvas.Rect, it *item, room codeRoom) {
	if it.codeModules == 0 {
		return
	}
	place := canvas.Square(frame.Right()-room.side, frame.Bottom()+room.quiet, room.side)
	if room.beside {
		place = canvas.Square(frame.Right()+room.quiet, frame.Bottom()-room.side, room.side)
		font, text := c.fit(c.captionFont(), c.invitation(), room.side)
		on.Text(font, place.X, place.Y-room.quiet, text)
	}
	figure.DrawCode(on, place, format.Link(c.Link, it.givens()))
}

func (c *composer) noteMissingCodes() {
	var missing []int
	for _, it := range c.items {
		if c.Link != "" && !c.SolutionsOnly && it.codeModules == 0 {
			missing = append(missing, it.number)
		}
	}
	switch len(missing) {
	case 0:
	case 1:
		c.note("puzzle %d has no QR code: its link is too long for one that fits the page and that a phone can read", missing[0])
	default:
		c.note("puzzle %d and %d more have no QR code: their links are too long for one that fits the page and that a phone can read",
			missing[0], len(missing)-1)
	}
}

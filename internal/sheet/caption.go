package sheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format"
)

// captionGap is the room between a grid and the top of its number.
const captionGap = 3.0

// captionSize is the room that every caption of a booklet gets, so that all its
// grids are the same size.
type captionSize struct {
	height float64
	qr     float64 // the side of a QR code, or 0
	quiet  float64 // the white border of a QR code
	beside bool    // the code stands right of the grid, and not under it
}

func (b *booklet) lineHeight() float64 { return 1.35 * b.textSize * millimetresPerPoint }

func (b *booklet) measureCaption() (captionSize, error) {
	c := captionSize{height: b.textHeight(false)}
	if b.Link == "" {
		return c, nil
	}
	linkLength := func(it item) int { return len(format.Link(b.Link, it.givens)) }
	longest := slices.MaxFunc(b.items, func(a, b item) int { return linkLength(a) - linkLength(b) })
	code, err := qrCode(b.Link, longest.givens)
	if err != nil {
		return c, err
	}
	module := b.puzzles.qrModule()
	c.qr, c.quiet = module*float64(code.Bounds().Dx()), max(captionGap, module*quietZone)
	// One grid above another leaves room at the side, but none to spare below.
	spare := b.body().right() - b.puzzles.frames(b.body(), c.height, b.gutter)[0].right()
	c.beside = b.puzzles.columns == 1 && spare >= c.quiet+c.qr
	if !c.beside {
		c.height = max(b.textHeight(true), c.quiet+c.qr)
	}
	return c, nil
}

// textHeight returns the height of the text in the highest caption.
func (b *booklet) textHeight(codeBelow bool) float64 {
	lines := 0
	for _, it := range b.items {
		own := len(it.details(codeBelow))
		if it.title != "" {
			own++
		}
		lines = max(lines, own)
	}
	return captionGap + capHeight(b.numberSize) + float64(lines)*b.lineHeight()
}

const invitation = "Scan for a hint"

// details returns the lines under a puzzle's number. A QR code there leaves a column
// that is high and narrow; without one, a single line saves room for the grid.
func (it item) details(codeBelow bool) []string {
	name, rule := describe(it.givens.Layout())
	switch {
	case codeBelow && rule != "":
		return []string{name, rule, invitation}
	case codeBelow:
		return []string{invitation}
	case rule != "":
		return []string{name + ": " + rule}
	}
	return nil
}

func (b *booklet) drawCaption(frame rect, it item, room captionSize) error {
	right, codeBelow := frame.right(), room.qr > 0 && !room.beside
	small := font{regular, b.textSize * 0.9, b.noteInk}
	if room.qr > 0 {
		code, err := qrCode(b.Link, it.givens)
		if err != nil {
			return err
		}
		if room.beside {
			b.drawQR(code, square(right+room.quiet, frame.bottom()-room.qr, room.qr))
			f, text := b.fit(small, invitation, room.qr)
			b.text(f, right+room.quiet, frame.bottom()-room.qr-room.quiet, text)
		} else {
			b.drawQR(code, square(right-room.qr, frame.bottom()+room.quiet, room.qr))
			right -= room.qr + room.quiet
		}
	}
	baseline := frame.bottom() + captionGap + capHeight(b.numberSize)
	x := b.text(font{bold, b.numberSize, black}, frame.x, baseline, strconv.Itoa(it.number)) + b.numberSize/6
	labelFont, label := b.fit(font{regular, b.textSize * 1.1, black}, it.label(), right-x)
	x = b.text(labelFont, x, baseline, label)
	x += b.textSize / 4
	if it.level.rank > 0 && x+b.pipsWidth() <= right {
		if !codeBelow {
			x = right - b.pipsWidth()
		}
		b.drawPips(point{x, baseline}, it.level.rank)
	}
	if it.title != "" {
		baseline += b.lineHeight()
		f := font{it.titleFace, small.size, black}
		b.text(f, frame.x, baseline, b.shorten(f, it.title, right-frame.x))
	}
	for _, line := range it.details(codeBelow) {
		baseline += b.lineHeight()
		f, line := b.fit(small, line, right-frame.x)
		b.text(f, frame.x, baseline, line)
	}
	return nil
}

// pipPitch is the distance between two pips, in pips.
const pipPitch = 1.45

func (b *booklet) pipSide() float64   { return 0.8 * capHeight(b.textSize) }
func (b *booklet) pipsWidth() float64 { return b.pipSide() * (pipPitch*(levels-1) + 1) }

// drawPips shows a level at a glance, as filled circles out of five: three for hard.
func (b *booklet) drawPips(start point, rank int) {
	side := b.pipSide()
	for i := range levels {
		inside := white
		if i < rank {
			inside = black
		}
		b.disc(inside, point{start.x + side*(0.5+pipPitch*float64(i)), start.y - capHeight(b.textSize)*0.55}, side/2.2)
	}
}

func (b *booklet) solutionCaptionHeight() float64 { return captionGap*0.7 + capHeight(b.textSize) + 1 }

func (b *booklet) drawSolutionCaption(frame rect, it item) {
	baseline := frame.bottom() + b.solutionCaptionHeight() - 1
	x := b.text(font{bold, b.textSize, black}, frame.x, baseline, strconv.Itoa(it.number)) + b.textSize/6
	f, label := b.fit(font{regular, b.textSize * 0.9, b.noteInk}, it.solutionLabel(), frame.right()-x)
	b.text(f, x, baseline, label)
}

// sentenceCase turns "very-hard" into "Very hard".
func sentenceCase(name string) string {
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")
}

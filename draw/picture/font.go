package picture

import (
	"iter"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/svg"
)

// typeface gives the outlines and widths of characters, in ems. Its font is embedded and
// tested, so reading it cannot fail; a character that it lacks is an empty box.
type typeface struct{ font *sfnt.Font }

var (
	regular = sync.OnceValue(func() typeface { return parseFont(liberationsansregular.TTF) })
	bold    = sync.OnceValue(func() typeface { return parseFont(liberationsansbold.TTF) })
)

func parseFont(file []byte) typeface {
	parsed, _ := sfnt.Parse(file)
	return typeface{parsed}
}

func typefaceOf(text draw.Shape) typeface {
	if text.Bold {
		return bold()
	}
	return regular()
}

// em is the size at which glyphs are loaded.
const em fixed.Int26_6 = 2048

func (t typeface) advance(char rune) float64 {
	glyph, _ := t.font.GlyphIndex(nil, char)
	advance, _ := t.font.GlyphAdvance(nil, glyph, em, font.HintingNone)
	return float64(advance) / float64(em)
}

func (t typeface) width(text string) (width float64) {
	for _, char := range text {
		width += t.advance(char)
	}
	return width
}

// outline returns a character whose baseline starts at (0, 0).
func (t typeface) outline(char rune) (outline []draw.Segment) {
	glyph, _ := t.font.GlyphIndex(nil, char)
	segments, _ := t.font.LoadGlyph(nil, glyph, em, nil)
	var pen draw.Point
	for _, s := range segments {
		var points [3]draw.Point
		for i, p := range s.Args {
			points[i] = draw.Point{X: float64(p.X) / float64(em), Y: float64(p.Y) / float64(em)}
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			outline, pen = append(outline, draw.Segment{Op: 'M', Points: points}), points[0]
		case sfnt.SegmentOpLineTo:
			outline, pen = append(outline, draw.Segment{Op: 'L', Points: points}), points[0]
		case sfnt.SegmentOpQuadTo:
			control, end := points[0], points[1]
			handle := func(p draw.Point) draw.Point {
				return draw.Point{X: (p.X + 2*control.X) / 3, Y: (p.Y + 2*control.Y) / 3}
			}
			outline, pen = append(outline, draw.Segment{Op: 'C', Points: [3]draw.Point{handle(pen), handle(end), end}}), end
		case sfnt.SegmentOpCubeTo:
			outline, pen = append(outline, draw.Segment{Op: 'C', Points: points}), points[2]
		}
	}
	return outline
}

// characters yields each character of a text but its spaces, and where its baseline starts.
func characters(text draw.Shape) iter.Seq2[rune, draw.Point] {
	return func(yield func(rune, draw.Point) bool) {
		face := typefaceOf(text)
		at := draw.Point{X: text.At.X - face.width(text.Text)*text.Size/2, Y: svg.Baseline(text)}
		for _, char := range text.Text {
			if !unicode.IsSpace(char) && !yield(char, at) {
				return
			}
			at.X += face.advance(char) * text.Size
		}
	}
}

package picture

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/svg"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// SVG writes a board as an SVG image, with a title and its rules for screen readers. Its
// digits are outlines, each defined once. If the options do not suit the board, nothing
// is written.
func SVG(w io.Writer, board draw.Board, options Options) error {
	p, err := compose(board, options)
	if err != nil {
		return err
	}
	painter := &svg.Painter{Grey: options.Grey}
	painter.Text = func(texts []draw.Shape) string { return outlined(painter, texts) }
	body := painter.Paint(p.shapes)

	layout := board.Givens.Layout()
	kind := p.words.Sentence(layout, rulebook.FullTitle(layout))
	_, err = fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%d" height="%d" viewBox="%s" role="img"%s>
<title>%s</title>
<desc>%s</desc>
%s<rect x="%s" y="%s" width="100%%" height="100%%" fill="%s"/>
%s</svg>
`, p.width, p.height, svg.ViewBox(p.frame), languageAttribute(p.words),
		escaped(cmp.Or(strings.TrimSpace(options.Title), kind)), escaped(rulesOf(layout, p.words)),
		painter.Definitions(), svg.Length(p.frame.X), svg.Length(p.frame.Y), painter.Colour(draw.InkPaper), body)
	return err
}

// languageAttribute names any language but the default.
func languageAttribute(c *words.Catalogue) string {
	if c.IsEnglish() {
		return ""
	}
	return ` xml:lang="` + c.Tag() + `"`
}

func rulesOf(layout *sudoku.Layout, c *words.Catalogue) string {
	var paragraphs []string
	for _, statement := range rulebook.Statements(layout) {
		paragraphs = append(paragraphs, c.Sentence(layout, statement.Text))
	}
	return strings.Join(paragraphs, "\n")
}

// escaped also replaces the characters that XML cannot hold.
func escaped(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}

// outlined returns texts of one size and weight as copies of their characters' outlines.
func outlined(painter *svg.Painter, texts []draw.Shape) string {
	// A glyph is defined with an em of 100 units, which is one cell, and scaled by its group.
	const glyphEm = 100
	size, prefix := math.Round(texts[0].Size*1e4)/1e4, "r"
	if texts[0].Bold {
		prefix = "b"
	}
	var b strings.Builder
	b.WriteString(`<g transform="scale(` + strconv.FormatFloat(size, 'f', -1, 64) + `)">`)
	for _, text := range texts {
		for char, at := range characters(text) {
			id := prefix + strconv.Itoa(int(char))
			painter.DefineAs(id, "path", func() string {
				return ` d="` + svg.PathData(slices.Values(typefaceOf(text).outline(char)), glyphEm) + `"/>`
			})
			b.WriteString(svg.Use(id, math.Round(at.X*glyphEm/size), math.Round(at.Y*glyphEm/size)))
		}
	}
	return b.String() + "</g>"
}

package sheet

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/words"
)

// ruleBlock returns a rule's words, after the sample of its mark if that has a cell's side.
func (c *composer) ruleBlock(r rule, font canvas.Font, sampleCell, width float64) block {
	indent := 0.0
	if sampleCell > 0 {
		indent = 2.4 * sampleCell
	}
	text := stackOf(c.lines(font, r.text, width-indent))
	if r.mark == "" {
		sampleCell = 0
	}
	height := max(text.height, sampleCell)
	return block{height: height, draw: func(on *canvas.Canvas, place canvas.Rect) {
		if r.mark != "" {
			corner := canvas.Point{X: place.X + 0.1, Y: place.Y + (height-sampleCell)/2}
			figure.DrawSample(on, corner, sampleCell, r.mark, c.Symbols, c.smallestType)
		}
		text.draw(on, canvas.Rect{X: place.X + indent, Y: place.Y + (height-text.height)/2})
	}}
}

// ruleList returns each rule of the kinds, under its name and beside its mark.
// A rule can have several wordings, such as for cages with and without sums.
func (c *composer) ruleList(kinds []*kind, width float64) (blocks []block) {
	var names []string
	wordings := map[string][]rule{}
	for _, k := range kinds {
		for _, r := range k.rules {
			if wordings[r.name] == nil {
				names = append(names, r.name)
			}
			wordings[r.name] = withWording(wordings[r.name], r)
		}
	}
	font, sampleCell := c.proseFont(), min(10, width/8)
	for _, name := range names {
		heading := stackOf(append(c.lines(bold(font.Size), name, width), gap(0.6)))
		heading.keepWithNext = true
		blocks = append(blocks, heading)
		for i, r := range wordings[name] {
			if i > 0 {
				r.mark = ""
				r.text = c.words.Text(words.New("print.how.otherWording", "rule", words.Verbatim(r.text)))
			}
			blocks = append(blocks, c.ruleBlock(r, font, sampleCell, width), gap(1.5))
		}
		blocks = append(blocks, gap(1.5))
	}
	return blocks
}

// withWording adds a wording of a rule, and drops any that is part of a fuller one.
func withWording(wordings []rule, r rule) []rule {
	if slices.ContainsFunc(wordings, func(other rule) bool { return strings.Contains(other.text, r.text) }) {
		return wordings
	}
	return append(slices.DeleteFunc(wordings, func(other rule) bool { return strings.Contains(r.text, other.text) }), r)
}

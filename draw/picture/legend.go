package picture

import (
	"strings"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/sudoku"
)

// stateRules adds paragraphs under the grid, and makes room for them.
func (p *picture) stateRules(layout *sudoku.Layout, options Options) {
	// The type keeps in proportion to the picture, since that is seen whole.
	size := 0.03 * max(p.frame.Width, 6)
	lineHeight, sampleScale := 1.3*size, 2.2*size
	left := p.frame.X + 0.1
	y := p.frame.Y + p.frame.Height
	for _, statement := range rulebook.Statements(layout) {
		if !options.Legend && !statement.Unmarked {
			continue
		}
		var sample draw.Drawing
		if options.Legend {
			sample = draw.Sample(statement.Rule, draw.Options{Symbols: options.Symbols})
		}
		indent, height := 0.0, 0.0
		if len(sample.Shapes) > 0 {
			indent, height = sample.Width*sampleScale+size, sample.Height*sampleScale
		}
		lines := wrap(p.words.Sentence(layout, statement.Text), (p.frame.Width-0.2-indent)/size)
		textHeight := float64(len(lines)) * lineHeight
		height = max(height, textHeight)

		y += size / 3
		for _, shape := range sample.Shapes {
			p.shapes = append(p.shapes, placed(shape, draw.Point{X: left, Y: y + (height-sampleScale)/2}, sampleScale))
		}
		for i, line := range lines {
			centre := draw.Point{
				X: left + indent + regular().width(line)*size/2,
				Y: y + (height-textHeight)/2 + (float64(i)+0.5)*lineHeight,
			}
			p.shapes = append(p.shapes, draw.Shape{Kind: draw.KindText, Text: line, At: centre, Size: size, Fill: draw.InkClue})
		}
		y += height
		p.frame.Height = y + size/2 - p.frame.Y
	}
}

// wrap breaks text at ordinary spaces into lines of a width, which is in ems.
func wrap(text string, width float64) (lines []string) {
	for word := range strings.SplitSeq(text, " ") {
		last := len(lines) - 1
		if last >= 0 && regular().width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

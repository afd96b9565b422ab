package sheet

import (
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/words"
)

// captionGap is the room between a grid and the top of its number.
const captionGap = 3.0

// caption is the text under a puzzle, broken into lines.
type caption struct {
	width, height float64
	// headline is the height of the line with the number, or 0 if there is none.
	headline float64
	// pointsInHeadline says that the page of the solution is given there.
	pointsInHeadline bool
	lines            []captionLine
	rules            block
}

type captionLine struct {
	font canvas.Font
	text string
}

func (c *composer) captionFont() canvas.Font { return c.quiet(c.textSize * 0.9) }
func (c *composer) labelFont() canvas.Font   { return plain(c.textSize * 1.1) }

// captionOf lays out a caption and its QR code in a width.
func (c *composer) captionOf(it *item, width float64, code codeRoom) caption {
	result := caption{width: width}
	codeBelow := code.side > 0 && !code.beside
	if codeBelow {
		result.width -= code.width()
	}
	small := c.captionFont()
	addFitted := func(text string) {
		font, text := c.fit(small, text, result.width)
		result.lines = append(result.lines, captionLine{font, text})
	}
	if c.caption.number || c.label(it) != "" {
		result.headline = canvas.CapHeight(c.numberSize)
	}
	if it.title.Text != "" && c.caption.title {
		font := canvas.Font{Face: it.title.Face, Size: small.Size}
		result.lines = append(result.lines, captionLine{font, font.Shorten(it.title.Text, result.width)})
	}
	switch k := it.kind; {
	case k.brief == "" || c.caption.rules && !k.isNamed():
	case c.caption.rules && codeBelow: // which leaves a column that is high and narrow
		addFitted(k.name)
		addFitted(k.brief)
	case c.caption.rules:
		addFitted(c.nameAndBrief(k))
	case c.caption.kind:
		addFitted(k.name)
	}
	if c.caption.solution && !it.lacksSolution() {
		result.pointsInHeadline = result.headline > 0 && c.headlineHoldsPointer(it, result.width)
		if !result.pointsInHeadline {
			addFitted(c.pointer(it.solutionPage))
		}
	}
	result.rules = c.captionRules(it, result.width)
	switch {
	case !codeBelow || it.codeModules == 0:
	case result.rules.height == 0:
		addFitted(c.invitation())
	default:
		result.rules = stackOf(append([]block{result.rules, gap(1)}, c.lines(small, c.invitation(), result.width)...))
	}
	result.height = captionGap + result.headline + float64(len(result.lines))*c.lineHeight() + result.rules.height
	if codeBelow {
		result.height = max(result.height, code.width())
	}
	return result
}

// captionRules states every rule of a puzzle that is no named variant.
func (c *composer) captionRules(it *item, width float64) block {
	k := it.kind
	if !c.caption.rules || k.isNamed() {
		return stackOf(nil)
	}
	font := plain(c.captionFont().Size)
	sampleCell := 0.0
	if slices.ContainsFunc(k.rules, func(r rule) bool { return r.mark != "" }) {
		sampleCell = min(1.5*canvas.LineHeight(font.Size), width/8)
	}
	blocks := append([]block{gap(1.5)}, c.lines(c.captionFont(), c.nameAndBrief(k), width)...)
	if it.rulesFollow {
		return stackOf(append(blocks, c.lines(font, c.words.Text(words.New("print.rulesFollow")), width)...))
	}
	for _, r := range k.rules {
		blocks = append(blocks, gap(1), c.ruleBlock(r, font, sampleCell, width))
	}
	return stackOf(blocks)
}

// noteUnstatedRules warns of a puzzle that cannot be solved from what its page shows.
func (c *composer) noteUnstatedRules() {
	if c.caption.rules || c.SolutionsOnly {
		return
	}
	for _, it := range c.items {
		for _, r := range it.kind.rules {
			if r.unmarked {
				c.note("puzzle %d has a rule that no mark shows (%s), and its caption does not state it: add rules to --caption", it.number, r.name)
				return
			}
		}
	}
}

// pointer says where a solution is.
func (c *composer) pointer(page int) string {
	return c.words.Text(words.New("print.solutionOnPage", "page", page))
}

// headlineHoldsPointer leaves room for any page number, since that is not yet known.
func (c *composer) headlineHoldsPointer(it *item, width float64) bool {
	const gaps = 9
	widestPage := 888
	if len(c.items) > 300 {
		widestPage = 88888
	}
	taken := bold(c.numberSize).Width(strconv.Itoa(it.number)) + c.labelFont().Width(c.label(it)) + c.pipsWidth()
	return taken+gaps+c.captionFont().Width(c.pointer(widestPage)) <= width
}

func (c *composer) drawCaption(on *canvas.Canvas, frame canvas.Rect, it *item, code codeRoom) {
	text := c.captionOf(it, frame.Width, code)
	baseline := frame.Bottom() + captionGap + text.headline
	if text.headline > 0 {
		c.drawHeadline(on, canvas.Point{X: frame.X, Y: baseline}, it, text, text.width == frame.Width)
	}
	for _, line := range text.lines {
		baseline += c.lineHeight()
		on.Text(line.font, frame.X, baseline, line.text)
	}
	text.rules.draw(on, canvas.Rect{X: frame.X, Y: baseline, Width: text.width})
}

// drawHeadline draws the number, the label and the pips. Those stand at the right
// edge of the grid if the caption reaches it and nothing else is there.
func (c *composer) drawHeadline(on *canvas.Canvas, start canvas.Point, it *item, text caption, reachesEdge bool) {
	x, right := start.X, start.X+text.width
	if c.caption.number {
		font, number := c.fit(bold(c.numberSize), strconv.Itoa(it.number), text.width)
		x = on.Text(font, x, start.Y, number) + c.numberSize/6
	}
	beforePips := c.textSize / 4
	font, label := c.fittedLabel(it, right-x, beforePips+c.pipsWidth())
	x = on.Text(font, x, start.Y, label) + beforePips
	if text.pointsInHeadline {
		on.TextRight(c.captionFont(), right, start.Y, c.pointer(it.solutionPage))
	}
	if c.caption.level && it.rank() > 0 && x+c.pipsWidth() <= right {
		if reachesEdge && !c.caption.solution {
			x = right - c.pipsWidth()
		}
		c.drawPips(on, canvas.Point{X: x, Y: start.Y}, it.rank())
	}
}

// fittedLabel sets a translated label smaller, down to the size of the caption, if that
// leaves room for the pips. An English one keeps its size, which is promised.
func (c *composer) fittedLabel(it *item, width, pips float64) (canvas.Font, string) {
	label := c.label(it)
	hasPips := c.caption.level && it.rank() > 0
	if hasPips && !c.words.IsEnglish() {
		if font, fitted := c.labelFont().Fit(label, width-pips, max(c.captionFont().Size, c.smallestType)); fitted == label {
			return font, label
		}
	}
	return c.fit(c.labelFont(), label, width)
}

// label is what stands after a puzzle's number.
func (d *design) label(it *item) string { return d.words.Text(it.label(d.caption)) }

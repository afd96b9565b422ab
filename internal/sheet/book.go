package sheet

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/paper"
	"github.com/ninefold/ninefold/internal/words"
)

// planBook plans the pages with the narrowest gutter that suits their number. A wider
// gutter can only add pages, so it widens until the two agree.
func (c *composer) planBook() error {
	for gutter := 0.0; gutter < paper.Gutter(len(c.pages)); {
		gutter = paper.Gutter(len(c.pages))
		// What the margin has beyond the least, the inner one has beyond the gutter.
		c.margins.inner = gutter + c.margins.outer - paper.LeastMargin
		c.pages = nil
		if err := c.planInterior(); err != nil {
			return err
		}
	}
	c.planEndPages()
	c.noteUnrated()
	if len(c.pages) > paper.MostPages {
		c.note("the book has %d pages, and Amazon KDP binds at most %d: make it several volumes", len(c.pages), paper.MostPages)
	}
	if !c.paper.IsTrimSize() {
		c.note("Amazon KDP cuts a paperback from 4 to 8.5 inches wide and from 6 to 11.69 high, and this paper is outside that")
	}
	return nil
}

// noteUnrated tells of sound puzzles that are missing from the chapters of their levels.
func (c *composer) noteUnrated() {
	first := slices.IndexFunc(c.items, func(it *item) bool { return it.rank() == 0 && it.fault == nil })
	if first >= 0 {
		c.note("the last chapter has puzzles without a level, from number %d on: a longer --timeout may rate them", c.items[first].number)
	}
}

// section is a part of a book that the contents list.
type section struct {
	title, detail string
	page          int
}

func (c *composer) planInterior() error {
	var sections []section
	begin := func(title, detail string) {
		c.turnToRightHandPage()
		sections = append(sections, section{title, detail, c.nextPage()})
	}
	if err := c.planTitleLeaf(); err != nil {
		return err
	}
	c.pages = append(c.pages, page{
		draw:      func(on *canvas.Canvas, area canvas.Rect) { c.drawContents(on, area, sections) },
		bookmarks: []bookmark{{text: c.contentsTitle()}},
	})
	if !c.SolutionsOnly {
		begin(c.howToPlayTitle(), "")
		if err := c.planHowToPlay(); err != nil {
			return err
		}
		for _, items := range c.chapters() {
			title, about := c.chapterWords(items[0])
			begin(title, c.puzzleRange(items))
			c.addOpener(opener{title, items[0].rank(), c.puzzleRange(items), about, c.kindCounts(items)})
			if err := c.planPuzzles(items, title); err != nil {
				return err
			}
		}
	}
	if c.NoSolutions {
		return nil
	}
	title := c.words.Text(words.New("print.book.solutions"))
	begin(title, "")
	c.addOpener(opener{title: title, contents: c.puzzleRange(c.items), about: c.words.Text(words.New("print.book.aboutSolutions"))})
	return c.planSolutions(title)
}

func (c *composer) turnToRightHandPage() {
	if !isRightHand(c.nextPage()) {
		c.pages = append(c.pages, page{})
	}
}

// chapters returns the items of each level.
func (c *composer) chapters() (chapters [][]*item) {
	start := 0
	for i := range c.items {
		if i+1 == len(c.items) || c.items[i+1].chapter() != c.items[i].chapter() {
			chapters = append(chapters, c.items[start:i+1])
			start = i + 1
		}
	}
	return chapters
}

func (c *composer) chapterWords(first *item) (title, about string) {
	if first.rank() == 0 {
		return c.words.Text(words.New("print.book.unrated")), ""
	}
	level := levels[first.rank()-1]
	return c.words.Text(level.name), c.words.Text(level.about)
}

// kindCounts returns a line for each kind of puzzle among the items, the commonest first.
func (c *composer) kindCounts(items []*item) (lines []string) {
	const mostListed = 6
	counts := map[string]int{}
	var names []string
	for _, it := range items {
		if counts[it.kind.name] == 0 {
			names = append(names, it.kind.name)
		}
		counts[it.kind.name]++
	}
	if len(c.kinds) == 1 || len(names) > mostListed {
		return nil
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(counts[b], counts[a]) })
	for _, name := range names {
		lines = append(lines, c.words.Text(words.New("print.book.kindCount", "name", words.Verbatim(name), "count", counts[name])))
	}
	return lines
}

// opener is the first page of a chapter.
type opener struct {
	title           string
	rank            int
	contents, about string
	kinds           []string
}

func (c *composer) addOpener(o opener) {
	draw := func(on *canvas.Canvas, area canvas.Rect) {
		blocks := c.openerBlocks(o, area.Width)
		if stackOf(blocks).height > area.Height {
			blocks = c.openerBlocks(opener{title: o.title, rank: o.rank, contents: o.contents}, area.Width)
		}
		stackOf(blocks).drawAt(on, area, 0.38)
	}
	c.pages = append(c.pages, page{draw: draw, bookmarks: []bookmark{{text: o.title}}})
}

func (c *composer) openerBlocks(o opener, width float64) []block {
	titleFont, title := c.fit(bold(48*c.scale), o.title, width)
	blocks := []block{centred(titleFont, title, width), gap(4 * c.scale)}
	if o.rank > 0 {
		large := style{textSize: 26 * c.scale}
		blocks = append(blocks, block{height: canvas.LineHeight(large.textSize), draw: func(on *canvas.Canvas, place canvas.Rect) {
			start := canvas.Point{X: place.Centre().X - large.pipsWidth()/2, Y: place.Y + canvas.CapHeight(large.textSize)}
			large.drawPips(on, start, o.rank)
		}})
	}
	blocks = append(blocks, gap(5*c.scale), centred(plain(c.textSize*1.35), o.contents, width), gap(2))
	for _, line := range o.kinds {
		blocks = append(blocks, centred(c.quiet(c.textSize), line, width))
	}
	if o.about != "" {
		blocks = append(blocks, gap(7*c.scale), ornament(), gap(6*c.scale), centred(c.proseFont(), o.about, width*0.8))
	}
	return blocks
}

// ornament is a short line that parts two texts.
func ornament() block {
	const reach = 8
	return block{height: rulePen.Width, draw: func(on *canvas.Canvas, place canvas.Rect) {
		on.Rule(rulePen, place.Centre().X-reach, place.Centre().X+reach, place.Y)
	}}
}

func (c *composer) contentsTitle() string { return c.words.Text(words.New("print.book.contents")) }

func (c *composer) drawContents(on *canvas.Canvas, area canvas.Rect, sections []section) {
	heading := c.sectionHeading(c.contentsTitle(), area.Width)
	heading.draw(on, area)
	list := area.Below(heading.height)
	size := c.textSize * 1.3
	pitch := min(2.1*canvas.LineHeight(size), list.Height/float64(len(sections)))
	for i, s := range sections {
		baseline := list.Y + pitch*float64(i) + canvas.LineHeight(size)*0.8
		number := strconv.Itoa(s.page)
		end := list.Right() - plain(size).Width(number) - 2
		font, title := c.fit(bold(size), s.title, end-list.X)
		x := on.Text(font, list.X, baseline, title) + 3
		if detail := c.quiet(c.textSize); s.detail != "" && x+detail.Width(s.detail) < end {
			x = on.Text(detail, x, baseline, s.detail) + 2
		}
		if x < end {
			// Drawn from the right, so that the dots of all lines stand in columns.
			dots := canvas.Pen{Width: 0.35, Ink: c.noteInk, Cap: canvas.RoundCap, Dash: []float64{0.01, 1.6}}
			on.Rule(dots, end, x, baseline)
		}
		on.TextRight(plain(size), list.Right(), baseline, number)
	}
}

// planEndPages makes the book thick enough to bind, and ends it on a left-hand page.
func (c *composer) planEndPages() {
	title := c.words.Text(words.New("print.book.notes"))
	if short := paper.FewestPages - len(c.pages); short > 1 {
		c.note("a book needs %d pages to be bound, so it ends with %d ruled pages for notes", paper.FewestPages, short)
		first := len(c.pages)
		for range short {
			c.pages = append(c.pages, page{draw: c.drawRuledLines, contents: title, numbered: true})
		}
		c.pages[first].bookmarks = []bookmark{{text: title}}
	}
	c.turnToRightHandPage()
}

func (c *composer) drawRuledLines(on *canvas.Canvas, area canvas.Rect) {
	const pitch = 8.0
	body := c.body(area)
	for y := body.Y + pitch; y < body.Bottom(); y += pitch {
		on.Rule(canvas.Pen{Width: 0.2, Ink: canvas.Grey}, body.X, body.Right(), y)
	}
}

package sheet

import (
	"errors"
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/sheet/paper"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// planCover adds a booklet's title page. The rules stand at its foot, or on pages of
// their own if they have marks to show or do not fit.
func (c *composer) planCover() error {
	area := c.area(c.nextPage())
	const inset, footInset = 14.0, 11.0
	column := canvas.Rect{X: area.X + inset*c.scale, Width: area.Width - 2*inset*c.scale}
	title, err := c.titleBlock(column.Width, area.Height)
	if err != nil {
		return err
	}
	column.Y = max(area.Y, min(c.paper.Height*0.11, area.Bottom()-title.height))
	rules := c.coverRules(column.Width)
	foot := column
	foot.Y = area.Bottom() - footInset*c.scale - rules.height
	atFoot := foot.Y >= column.Y+title.height && !slices.ContainsFunc(c.kinds, func(k *kind) bool { return !k.isNamed() })
	c.pages = append(c.pages, page{bookmarks: c.titleBookmark(), draw: func(on *canvas.Canvas, _ canvas.Rect) {
		title.draw(on, column)
		if atFoot && !c.SolutionsOnly {
			rules.draw(on, foot)
		}
	}})
	if !atFoot && !c.SolutionsOnly {
		return c.planHowToPlay()
	}
	return nil
}

// planTitleLeaf adds a book's title page, and its back with the imprint at the foot.
func (c *composer) planTitleLeaf() error {
	area := c.area(c.nextPage())
	title, err := c.titleBlock(area.Width, area.Height)
	if err != nil {
		return err
	}
	var lines []block
	for _, line := range c.imprint {
		font := canvas.Font{Face: line.Face, Size: c.textSize * 0.9}
		lines = append(lines, c.lines(font, line.Text, area.Width)...)
		lines = append(lines, gap(canvas.LineHeight(font.Size)/2))
	}
	imprint := stackOf(lines)
	if imprint.height > area.Height {
		return errors.New("the imprint is longer than a page")
	}
	c.pages = append(c.pages,
		page{bookmarks: c.titleBookmark(), draw: func(on *canvas.Canvas, area canvas.Rect) { title.drawAt(on, area, 0.4) }},
		page{draw: func(on *canvas.Canvas, area canvas.Rect) { imprint.drawAt(on, area, 1) }})
	return nil
}

func (c *composer) titleBookmark() []bookmark {
	if c.Book && c.title.Text != "" {
		return []bookmark{{text: c.title.Text}}
	}
	return []bookmark{{text: c.words.Text(words.New("print.cover.bookmark"))}}
}

// titleBlock returns an emblem, the title, and how many puzzles there are of each level.
// It shrinks, and at last leaves out the levels, until it fits a height.
func (c *composer) titleBlock(width, height float64) (block, error) {
	for scale := c.scale; scale > 0.2; scale -= 0.05 {
		blocks := []block{c.emblem(54 * scale), gap(16 * scale), c.coverTitle(width, scale)}
		lead := max(c.numberSize*0.9*max(scale, 0.75), c.smallestType)
		if c.LargePrint {
			lead = max(22*0.9*scale, c.textSize)
		}
		if c.subtitle.Text != "" {
			blocks = append(blocks, gap(6*scale), centred(canvas.Font{Face: c.subtitle.Face, Size: lead * 1.35}, c.subtitle.Text, width))
		}
		blocks = append(blocks, c.puzzleCount(c.quiet(lead), 12*scale, width))
		if scale > 0.3 {
			blocks = append(blocks, c.levelCounts(16*scale, width))
		}
		if c.author.Text != "" {
			blocks = append(blocks, gap(22*scale), centred(canvas.Font{Face: c.author.Face, Size: lead * 1.35}, c.author.Text, width))
		}
		if title := stackOf(blocks); title.height <= height {
			return title, nil
		}
	}
	return block{}, errors.New("the title page does not fit: use larger paper or shorter titles")
}

// emblem is one box of a grid, its digits a magic square.
func (c *composer) emblem(side float64) block {
	gap := side * 1.6 / 54
	tileSide := (side - 2*gap) / 3
	return block{height: side, draw: func(on *canvas.Canvas, place canvas.Rect) {
		left := place.Centre().X - side/2
		for i, d := range []sudoku.Digit{4, 9, 2, 3, 5, 7, 8, 1, 6} {
			tile := canvas.Square(left+float64(i%3)*(tileSide+gap), place.Y+float64(i/3)*(tileSide+gap), tileSide)
			if c.showsShapes() {
				on.Fill(canvas.Shade, tile)
				figure.DrawSymbol(on, tile, d, c.grid)
				continue
			}
			inside, font := canvas.Shade, bold(0.62*tileSide/paper.Point)
			if i%2 == 0 {
				inside, font.Ink = canvas.Black, canvas.White
			}
			on.Fill(inside, tile)
			on.TextAt(font, tile.Centre(), c.Symbols.Text(d))
		}
	}}
}

// coverTitle returns the title in the largest type that keeps it to a block, which
// ends at its last baseline.
func (c *composer) coverTitle(width, scale float64) block {
	highest := 34 * max(scale, 0.8)
	f := canvas.Font{Face: c.title.Face, Size: max(46*scale, c.headingSize)}
	// Smaller type is better than a broken word, as long as it still looks like a title.
	for f.Size > c.headingSize && f.WidestWord(c.title.Text) > width {
		f.Size--
	}
	leading := func() float64 { return 1.2 * f.Size * paper.Point }
	lines := f.Wrap(c.title.Text, width)
	for float64(len(lines))*leading() > highest && f.Size-1 >= c.smallestType {
		f.Size--
		lines = f.Wrap(c.title.Text, width)
	}
	if c.Book {
		lines = balanced(f, c.title.Text, width)
	}
	first := canvas.CapHeight(f.Size)
	return block{height: first + float64(len(lines)-1)*leading(), draw: func(on *canvas.Canvas, place canvas.Rect) {
		for i, line := range lines {
			on.TextCentred(f, place.Centre().X, place.Y+first+float64(i)*leading(), line)
		}
	}}
}

// puzzleCount says what the document holds, on a baseline some way down.
func (c *composer) puzzleCount(font canvas.Font, down, width float64) block {
	count := words.New("print.cover.count", "count", len(c.items))
	if c.LargePrint {
		count = words.New("print.cover.inLargePrint", "puzzles", count)
	}
	switch {
	case c.SolutionsOnly:
		count = words.New("print.cover.solutionsTo", "puzzles", count)
	case !c.NoSolutions:
		count = words.New("print.cover.withSolutions", "puzzles", count)
	}
	font, text := c.fit(font, c.words.Text(count), width)
	down = max(down, canvas.LineHeight(font.Size))
	return block{height: down, draw: func(on *canvas.Canvas, place canvas.Rect) {
		on.TextCentred(font, place.Centre().X, place.Y+down, text)
	}}
}

// levelCounts has a column, some way down, for each level that the document has.
func (c *composer) levelCounts(down, width float64) block {
	counts := make([]int, len(levels)+1)
	for _, it := range c.items {
		counts[it.rank()]++
	}
	var ranks []int
	const betweenNames = 4
	pitch := 14 + 1.3*c.textSize
	for rank, count := range counts {
		if rank > 0 && count > 0 {
			ranks = append(ranks, rank)
			pitch = max(pitch, plain(c.textSize).Width(c.words.Text(levels[rank-1].name))+betweenNames)
		}
	}
	pitch = min(pitch, width/float64(len(ranks)))
	if len(ranks) == 0 || pitch < c.pipsWidth()+1 {
		return gap(2)
	}
	first := down + canvas.CapHeight(c.numberSize)
	return block{height: first + 2.3*c.lineHeight(), draw: func(on *canvas.Canvas, place canvas.Rect) {
		for i, rank := range ranks {
			x, baseline := place.Centre().X+pitch*(float64(i)-float64(len(ranks)-1)/2), place.Y+first
			on.TextCentred(bold(c.numberSize), x, baseline, strconv.Itoa(counts[rank]))
			font, name := c.fit(plain(c.textSize), c.words.Text(levels[rank-1].name), pitch-1)
			on.TextCentred(font, x, baseline+1.2*c.lineHeight(), name)
			c.drawPips(on, canvas.Point{X: x - c.pipsWidth()/2, Y: baseline + 2.3*c.lineHeight()}, rank)
		}
	}}
}

// coverRules states the rules of the named variants in a paragraph. The block begins
// at the top of its heading, and ends 1 mm above its last baseline.
func (c *composer) coverRules(width float64) block {
	sentences := []words.Message{c.aim()}
	for _, variant := range sudoku.Variants() {
		sentence := variantWords[variant].onCover
		if c.words.Text(sentence) != "" && slices.ContainsFunc(c.kinds, func(k *kind) bool { return k.variant == variant }) {
			sentences = append(sentences, sentence)
		}
	}
	body := plain(min(c.textSize*1.15, 15))
	lines := c.wrap(body, c.prose(append(sentences, c.remarks()...)), width)
	leading, heading := canvas.LineHeight(body.Size), canvas.CapHeight(body.Size)+2.5
	return block{height: heading + float64(len(lines))*leading, draw: func(on *canvas.Canvas, place canvas.Rect) {
		top := place.Y + heading
		on.Text(bold(body.Size), place.X, top-2.5, c.howToPlayTitle())
		on.Rule(rulePen, place.X, place.Right(), top)
		for i, line := range lines {
			on.Text(body, place.X, top+float64(i+1)*leading+1, line)
		}
	}}
}

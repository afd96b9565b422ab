package sheet

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/sheet/paper"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// planTitleLeaf adds a book's title page, and its back with the imprint at the foot.
func (c *composer) planTitleLeaf() error {
	area := c.area(c.nextPage())
	title, err := c.titleBlock(area, area.Width)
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
// It shrinks, and at last leaves out the levels, until it fits an area. Its text
// keeps to a width.
func (c *composer) titleBlock(area canvas.Rect, width float64) (block, error) {
	for scale := c.scale; scale > 0.2; scale -= 0.05 {
		blocks := []block{c.emblem(54 * scale), gap(16 * scale), c.largeTitle(width, scale)}
		lead := max(c.numberSize*0.9*max(scale, 0.75), c.smallestType)
		if c.LargePrint {
			lead = max(22*0.9*scale, c.textSize)
		}
		if c.subtitle.Text != "" {
			blocks = append(blocks, gap(6*scale), centred(canvas.Font{Face: c.subtitle.Face, Size: lead * 1.35}, c.subtitle.Text, width))
		}
		blocks = append(blocks, c.puzzleCount(c.quiet(lead), 12*scale, width))
		if scale > 0.3 {
			blocks = append(blocks, c.levelCounts(16*scale, area.Width))
		}
		if c.author.Text != "" {
			blocks = append(blocks, gap(22*scale), centred(canvas.Font{Face: c.author.Face, Size: lead * 1.35}, c.author.Text, width))
		}
		if title := stackOf(blocks); title.height <= area.Height {
			return title, nil
		}
	}
	return block{}, errors.New("the title page does not fit: use larger paper or shorter titles")
}

// emblem is one box of a grid, its digits a magic square.
func (c *composer) emblem(side float64) block {
	between := side * 1.6 / 54
	tileSide := (side - 2*between) / 3
	return block{height: side, draw: func(on *canvas.Canvas, place canvas.Rect) {
		left := place.Centre().X - side/2
		for i, d := range []sudoku.Digit{4, 9, 2, 3, 5, 7, 8, 1, 6} {
			tile := canvas.Square(left+float64(i%3)*(tileSide+between), place.Y+float64(i/3)*(tileSide+between), tileSide)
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

// largeTitle returns the title in the largest type that keeps it to a block, which
// ends at its last baseline.
func (c *composer) largeTitle(width, scale float64) block {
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

// levelCounts has a column, some way down, for each level that the document has. Columns
// that would run together take two rows, and are left out if that is not enough.
func (c *composer) levelCounts(down, width float64) block {
	const betweenColumns, betweenRows = 4, 7
	counts := map[int]int{}
	for _, it := range c.items {
		counts[it.rank()]++
	}
	delete(counts, 0)
	ranks := slices.Sorted(maps.Keys(counts))
	leastPitch := c.pipsWidth() + betweenColumns
	for _, rank := range ranks {
		leastPitch = max(leastPitch, plain(c.textSize).Width(c.words.Text(levels[rank-1].name))+betweenColumns)
	}
	perRow := len(ranks)
	if float64(perRow)*leastPitch > width {
		perRow = (perRow + 1) / 2
	}
	if perRow == 0 || float64(perRow)*leastPitch > width {
		return gap(2)
	}
	pitch := min(max(14+1.3*c.textSize, leastPitch), width/float64(perRow))
	var blocks []block
	for row := range slices.Chunk(ranks, perRow) {
		blocks = append(blocks, gap(down), c.levelRow(row, counts, pitch))
		down = betweenRows
	}
	return stackOf(blocks)
}

// levelRow has, for each rank, its count above its name and its pips.
func (c *composer) levelRow(ranks []int, counts map[int]int, pitch float64) block {
	countLine := canvas.CapHeight(c.numberSize)
	nameLine, pipsLine := countLine+1.2*c.lineHeight(), countLine+2.3*c.lineHeight()
	return block{height: pipsLine, draw: func(on *canvas.Canvas, place canvas.Rect) {
		for i, rank := range ranks {
			x := place.Centre().X + pitch*(float64(i)-float64(len(ranks)-1)/2)
			on.TextCentred(bold(c.numberSize), x, place.Y+countLine, strconv.Itoa(counts[rank]))
			on.TextCentred(plain(c.textSize), x, place.Y+nameLine, c.words.Text(levels[rank-1].name))
			c.drawPips(on, canvas.Point{X: x - c.pipsWidth()/2, Y: place.Y + pipsLine}, rank)
		}
	}}
}

package sheet

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/sheet/paper"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func (c *composer) howToPlayTitle() string { return c.words.Text(words.New("print.how.title")) }

// planHowToPlay adds the pages that teach the game, and every rule that the puzzles have.
func (c *composer) planHowToPlay() error {
	area, title := c.area(c.nextPage()), c.howToPlayTitle()
	width := area.Width
	say := func(sentences ...words.Message) []block { return c.paragraph(c.proseFont(), c.prose(sentences), width) }
	heading := func(m words.Message) []block { return []block{c.subheading(c.words.Text(m), width)} }

	blocks := say(append([]words.Message{c.aim()}, c.remarks()...)...)
	if c.showsShapes() {
		blocks = append(blocks, c.shapeKey(slices.Max(sizesOf(c.items)), width), gap(3))
	}
	blocks = slices.Concat(blocks, c.housePictures(width),
		heading(words.New("print.how.startTitle")), say(words.New("print.how.start")), say(words.New("print.how.further")))
	if rules := c.ruleList(c.kinds, width); len(rules) > 0 {
		blocks = slices.Concat(blocks, heading(words.New("print.how.rulesTitle")), say(words.New("print.how.rules")), rules)
	}
	if sentences := c.aboutCaptions(); len(sentences) > 0 {
		blocks = slices.Concat(blocks, heading(words.New("print.how.captionsTitle")), say(sentences...))
	}

	top := c.sectionHeading(title, width)
	body := c.body(area)
	pages, fits := paginate(blocks, body.Bottom()-area.Y-top.height, body.Height)
	if !fits {
		return errors.New("the rules do not fit the page on how to play: use larger paper")
	}
	for i, held := range pages {
		p := page{numbered: true}
		if i == 0 {
			p.bookmarks = []bookmark{{text: title}}
			p.draw = stackOf(append([]block{top}, held...)).draw
		} else {
			p.contents = title
			p.draw = func(on *canvas.Canvas, area canvas.Rect) { stackOf(held).draw(on, c.body(area)) }
		}
		c.pages = append(c.pages, p)
	}
	return nil
}

// prose returns sentences as a paragraph.
func (c *composer) prose(sentences []words.Message) string {
	return c.words.Text(words.New("print.paragraph", "sentences", sentences))
}

// aim is the rule that every puzzle has.
func (c *composer) aim() words.Message {
	if sizes := sizesOf(c.items); len(sizes) == 1 {
		return words.New("print.how.aim", "count", words.Count(sizes[0]), "first", sudoku.Digit(1), "last", sudoku.Digit(sizes[0]))
	}
	return words.New("print.how.aimAtAnySize")
}

// remarks are the sentences on what else holds for these puzzles.
func (c *composer) remarks() (sentences []words.Message) {
	if !slices.ContainsFunc(c.items, func(it *item) bool { return it.fault != nil }) {
		sentences = append(sentences, words.New("print.how.oneSolution"))
	}
	if c.Candidates {
		sentences = append(sentences, words.New("print.how.candidates"))
	}
	if slices.ContainsFunc(c.items, func(it *item) bool { return it.codeModules > 0 }) {
		sentences = append(sentences, words.New("print.how.codes"))
	}
	return sentences
}

// aboutCaptions are the sentences on what stands under a puzzle.
func (c *composer) aboutCaptions() (sentences []words.Message) {
	rated := slices.ContainsFunc(c.items, func(it *item) bool { return it.rating != 0 })
	estimated := slices.ContainsFunc(c.items, func(it *item) bool { return it.rating != 0 && it.estimated })
	if c.caption.level && rated {
		sentences = append(sentences, words.New("print.how.level"))
	}
	if c.caption.rating && rated {
		sentences = append(sentences, words.New("print.how.rating"))
	}
	if c.caption.rating && estimated {
		sentences = append(sentences, words.New("print.how.estimate"))
	}
	if c.caption.solution {
		sentences = append(sentences, words.New("print.how.solutionPage"))
	}
	return sentences
}

// housePictures shows a row, a column and a box, if the page is wide enough and the
// smallest puzzles have boxes.
func (c *composer) housePictures(width float64) []block {
	const between, largest = 5.0, 46.0
	size := sizesOf(c.items)[0]
	side := min((width-2*between)/3, largest)
	style := c.grid
	style.Digit = max(style.Digit, 0.72)
	layout, err := sudoku.NewLayout(size, "")
	digitSize := style.Digit * (side - style.Border(side)) / float64(size)
	if err != nil || size > 9 || digitSize < paper.SmallestType*paper.Point {
		return nil
	}
	solution, _ := solve.First(context.Background(), sudoku.NewGrid(layout)) // an empty grid has one
	houses := layout.HousesOf(layout.At(size/2, size/2))
	order := []sudoku.HouseKind{sudoku.Row, sudoku.Column, sudoku.Box}
	small := c.captionFont()
	draw := func(on *canvas.Canvas, place canvas.Rect) {
		for _, house := range houses {
			i := slices.Index(order, house.Kind())
			frame := canvas.Square(place.Centre().X-side/2+float64(i-1)*(side+between), place.Y, side)
			figure.DrawHouse(on, frame, solution, house, style)
			label := c.words.Text(words.New("print.how.house", "kind", house.Kind()))
			on.TextCentred(small, frame.Centre().X, frame.Bottom()+canvas.LineHeight(small.Size), label)
		}
	}
	return []block{gap(1), {height: side + 1.5*canvas.LineHeight(small.Size), draw: draw}}
}

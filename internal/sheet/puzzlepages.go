package sheet

import (
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/words"
)

// smallestCell is the side under which a grid is of no use, even if it was asked for.
const smallestCell = 2.0

// puzzlePage is some puzzles as they stand on a page.
type puzzlePage struct {
	items   []*item
	spacing spacing
	code    codeRoom
	side    float64 // of each grid
}

// noRoom names all the puzzles, since the caption of any can be what crowds out the others.
func (p puzzlePage) noRoom() error {
	first, last := p.items[0].number, p.items[len(p.items)-1].number
	subject := fmt.Sprintf("puzzles %d to %d and their captions", first, last)
	if first == last {
		subject = fmt.Sprintf("puzzle %d and its caption", first)
	}
	return fmt.Errorf("%s do not fit the page: use larger paper, fewer puzzles on a page, or a shorter caption", subject)
}

// planPuzzles adds pages for the items, each with as many as are legible on it.
func (c *composer) planPuzzles(items []*item, chapter string) error {
	for len(items) > 0 {
		p := c.choosePage(items)
		for _, it := range p.items {
			if p.side < smallestCell*it.span {
				return p.noRoom()
			}
			it.puzzlePage = c.nextPage()
		}
		c.addBodyPage(c.puzzleRange(p.items), chapter, func(on *canvas.Canvas, body canvas.Rect) { c.drawPuzzles(on, body, p) })
		if it := p.items[0]; it.rulesFollow {
			if err := c.planRulesOf(it, chapter); err != nil {
				return err
			}
		}
		items = items[len(p.items):]
	}
	return nil
}

// choosePage returns the fullest page that is legible, of the first few items.
func (c *composer) choosePage(items []*item) (p puzzlePage) {
	for _, a := range c.puzzles {
		held := items[:min(a.count(), len(items))]
		for _, it := range held {
			it.rulesFollow = false // an earlier plan may have had less room
		}
		p = c.arrangePuzzles(spacing{arrangement: a, gap: gridGap}, held)
		if c.isLegible(p) {
			return p
		}
	}
	if slices.ContainsFunc(p.items, func(it *item) bool { return !it.kind.isNamed() }) {
		return c.takeRoomFromRules(p)
	}
	return p
}

// roomiestSpacing has the fewest puzzles to a page that the options allow.
func (s *style) roomiestSpacing() spacing {
	return spacing{arrangement: s.puzzles[len(s.puzzles)-1], gap: gridGap}
}

// takeRoomFromRules enlarges the grids of a page that is not legible, if the rules
// under them are much of the cause.
func (c *composer) takeRoomFromRules(p puzzlePage) puzzlePage {
	const worthWidening, worthAPage = 1.05, 1.15
	narrow := c.roomiestSpacing()
	// Rules take fewer lines if they may be wider than their grid.
	wide := narrow
	wide.wideCaptions = true
	if widened := c.arrangePuzzles(wide, p.items); widened.side > worthWidening*max(p.side, 0) {
		p = widened
	}
	// Failing that, the rules of a lone puzzle get a page of their own.
	if it := p.items[0]; p.spacing.count() == 1 && !c.isLegible(p) {
		it.rulesFollow = true
		if freed := c.arrangePuzzles(narrow, p.items); freed.side > worthAPage*max(p.side, 0) {
			return freed
		}
		it.rulesFollow = false
	}
	return p
}

// planRulesOf adds pages for the rules of one puzzle.
func (c *composer) planRulesOf(it *item, chapter string) error {
	body := c.body(c.area(c.nextPage()))
	blocks := append(c.paragraph(c.proseFont(), it.kind.basic, body.Width), c.ruleList([]*kind{it.kind}, body.Width)...)
	pages, fits := paginate(blocks, body.Height, body.Height)
	if !fits {
		return fmt.Errorf("the rules of puzzle %d do not fit the page: use larger paper", it.number)
	}
	for _, held := range pages {
		c.addBodyPage(c.words.Text(words.New("print.rulesOf", "number", it.number)), chapter, stackOf(held).draw)
	}
	return nil
}

func (c *composer) isLegible(p puzzlePage) bool {
	return !slices.ContainsFunc(p.items, func(it *item) bool { return p.side < it.legibleSide }) && p.code.suits(p.side)
}

// arrangePuzzles gives the items the largest grids that leave room for their captions.
// The spacing has no room for those yet.
func (c *composer) arrangePuzzles(bare spacing, items []*item) puzzlePage {
	body := c.body(c.area(c.nextPage()))
	body = body.Below(c.worksheetHead(items, body.Width).height)
	measured := items
	if slices.ContainsFunc(items, func(it *item) bool { return it.kind.isNamed() }) {
		measured = slices.Concat(items, c.usual)
	}
	code := c.roomForCodes(bare.arrangement, measured)
	stacked := bare.columns == 1 && (bare.rows == 1 || c.paper.Height >= c.paper.Width)
	if code.side > 0 && stacked && !bare.wideCaptions {
		// One grid above another leaves room at the side, but none to spare below.
		code.beside = true
		s := c.spaceCaptions(bare, body, measured, code)
		if spare := body.Right() - s.frames(body)[0].Right(); spare >= code.width() {
			return puzzlePage{items, s, code, s.side(body)}
		}
		code.beside = false
	}
	s := c.spaceCaptions(bare, body, measured, code)
	// On a wide page, or under high captions, fewer rows can give larger grids.
	if turned := c.spaceCaptions(bare.turned(), body, measured, code); turned.side(body) > s.side(body) {
		s = turned
	}
	return puzzlePage{items, s, code, s.side(body)}
}

// spaceCaptions makes room for the highest caption. That narrows the grids, which
// may break the captions into more lines, so it goes on until they fit.
func (c *composer) spaceCaptions(s spacing, body canvas.Rect, items []*item, code codeRoom) spacing {
	for s.side(body) > 0 {
		highest := 0.0
		for _, it := range items {
			highest = max(highest, c.captionOf(it, s.captionWidth(body), code).height)
		}
		if highest <= s.caption {
			break
		}
		s.caption = highest
	}
	return s
}

func (c *composer) drawPuzzles(on *canvas.Canvas, body canvas.Rect, p puzzlePage) {
	head := c.worksheetHead(p.items, body.Width)
	head.draw(on, body)
	body = body.Below(head.height)
	frames := p.spacing.frames(body)
	for i, it := range p.items {
		board := draw.Board{Givens: it.givens()}
		if c.Candidates {
			board.Notes = draw.Candidates(board.Givens)
		}
		figure.DrawBoard(on, frames[i], board, c.grid)
		column := frames[i].WithWidth(p.spacing.captionWidth(body))
		c.drawCaption(on, column, it, p.code)
		c.drawCode(on, column, it, p.code)
	}
}

func (c *composer) puzzleRange(items []*item) string {
	return c.words.Text(words.New("print.puzzles", "count", len(items), "first", items[0].number, "last", items[len(items)-1].number))
}

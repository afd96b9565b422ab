package sheet

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/words"
)

// planSolutions adds pages for every solution.
func (c *composer) planSolutions(chapter string) error {
	for rest := c.items; len(rest) > 0; {
		items, s, cell := c.chooseSolutionPage(rest)
		if cell < smallestCell {
			return fmt.Errorf("solution %d does not fit the page: use larger paper", items[0].number)
		}
		for _, it := range items {
			it.solutionPage = c.nextPage()
		}
		c.addBodyPage(c.solutionRange(items), chapter, func(on *canvas.Canvas, body canvas.Rect) {
			for i, frame := range s.frames(body)[:len(items)] {
				figure.DrawSolution(on, frame, items[i].givens(), items[i].solution, c.grid)
				c.drawSolutionCaption(on, frame, items[i])
			}
		})
		rest = rest[len(items):]
	}
	return nil
}

// chooseSolutionPage returns as many of the first items as are legible on a page, how they
// stand, and the side of their smallest cells.
func (c *composer) chooseSolutionPage(items []*item) (held []*item, s spacing, cell float64) {
	body := c.body(c.area(c.nextPage()))
	for _, a := range c.solutions {
		held = items[:min(a.count(), len(items))]
		s = spacing{arrangement: a, caption: c.solutionCaptionHeight(), gap: gridGap * 2 / 3}
		if s.turned().side(body) > s.side(body) {
			s = s.turned()
		}
		cell = s.side(body) / float64(slices.Max(sizesOf(held)))
		if cell >= c.solutionCell {
			break
		}
	}
	return held, s, cell
}

func (c *composer) solutionRange(items []*item) string {
	return c.words.Text(words.New("print.solutions", "count", len(items), "first", items[0].number, "last", items[len(items)-1].number))
}

func (s *style) solutionCaptionHeight() float64 {
	return captionGap*0.7 + canvas.CapHeight(s.textSize) + 1
}

// drawSolutionCaption always has the number. In a book it also points back to the puzzle.
func (c *composer) drawSolutionCaption(on *canvas.Canvas, frame canvas.Rect, it *item) {
	baseline, right := frame.Bottom()+c.solutionCaptionHeight()-1, frame.Right()
	x := on.Text(bold(c.textSize), frame.X, baseline, strconv.Itoa(it.number)) + c.textSize/6
	small, label := c.captionFont(), c.words.Text(it.solutionLabel(c.caption))
	font, fitted := c.fit(small, label, right-x)
	x = on.Text(font, x, baseline, fitted)
	if c.caption.solution && it.puzzlePage > 0 {
		pointer := c.words.Text(words.New("print.puzzleOnPage", "page", it.puzzlePage))
		if x+2+small.Width(pointer) <= right {
			on.TextRight(small, right, baseline, pointer)
		}
	}
}

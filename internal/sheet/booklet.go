package sheet

import (
	"slices"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

func (c *composer) planBooklet() error {
	if c.Cover {
		if err := c.planCover(); err != nil {
			return err
		}
	}
	if !c.SolutionsOnly {
		if err := c.planPuzzles(c.items, ""); err != nil {
			return err
		}
	}
	if c.NoSolutions {
		return nil
	}
	return c.planSolutions("")
}

// planCover adds a booklet's title page. The rules stand at its foot, or on pages of
// their own if they have marks to show or do not fit.
func (c *composer) planCover() error {
	area := c.area(c.nextPage())
	const inset, footInset = 14.0, 11.0
	column := canvas.Rect{X: area.X + inset*c.scale, Width: area.Width - 2*inset*c.scale}
	title, err := c.titleBlock(area, column.Width)
	if err != nil {
		return err
	}
	column.Y = max(area.Y, min(c.paper.Height*0.11, area.Bottom()-title.height))
	rules := c.coverRules(column.Width)
	foot := column
	foot.Y = area.Bottom() - footInset*c.scale - rules.height
	hasMarks := slices.ContainsFunc(c.kinds, func(k *kind) bool { return !k.isNamed() })
	atFoot := !hasMarks && foot.Y >= column.Y+title.height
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

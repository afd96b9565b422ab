package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/sheet/paper"
	"github.com/ninefold/ninefold/sudoku"
)

// item is a puzzle with its place in the document.
type item struct {
	*Puzzle
	kind                     *kind
	number                   int
	puzzlePage, solutionPage int
	codeModules              int  // along a side of its QR code, or 0 if it has none
	rulesFollow              bool // on the next page, for want of room under the grid
	// span is the side of its frame in cells, and legibleSide the least that it should have.
	span, legibleSide float64
}

// addItems numbers the puzzles, and learns what each needs of a page.
func (c *composer) addItems(puzzles []Puzzle) error {
	for i := range puzzles {
		c.items = append(c.items, &item{Puzzle: &puzzles[i]})
	}
	if c.Book {
		slices.SortStableFunc(c.items, func(a, b *item) int { return cmp.Compare(a.chapter(), b.chapter()) })
	}
	type captionForm struct {
		kind                *kind
		titled, hasHeadline bool
		codeModules         int
	}
	kinds, forms, codes := map[string]*kind{}, map[captionForm]bool{}, figure.CodeSizes{}
	for i, it := range c.items {
		it.number = c.FirstNumber + i
		givens := it.givens()
		if err := c.Symbols.Check(givens.Layout()); err != nil {
			return fmt.Errorf("puzzle %d: %w", it.number, err)
		}
		it.kind = c.kindOf(givens.Layout(), kinds)
		c.measure(it, givens.Layout())
		if c.Link != "" {
			if modules := codes.Modules(format.Link(c.Link, givens)); modules <= c.mostModules() {
				it.codeModules = modules
			}
		}
		form := captionForm{it.kind, it.title.Text != "", c.label(it) != "", it.codeModules}
		if it.kind.isNamed() && !forms[form] {
			forms[form] = true
			c.usual = append(c.usual, it)
		}
	}
	return nil
}

// measure finds the room in which a cell can be written in, and its smallest print read.
func (c *composer) measure(it *item, layout *sudoku.Layout) {
	const (
		writableCell = 7.3
		// A booklet does not give up room for labels smaller than a cage's sum, which are rarely read.
		leastLabelOfBooklet = 0.24
	)
	needs := figure.NeedsOf(layout, c.grid)
	label := max(needs.Label, leastLabelOfBooklet) // the smallest type that must be read, in cells
	switch {
	case c.Book && c.Candidates:
		label = min(needs.Label, figure.CandidateSize(layout, c.grid))
	case c.Book:
		label = needs.Label
	case it.kind.isNamed():
		label = 1 // so that only the cell's own size counts
	}
	side := needs.Span * max(writableCell, paper.SmallestType*paper.Point/label)
	it.span, it.legibleSide = needs.Span, side+c.grid.Border(side)*1.05
}

// sizesOf returns the sizes of the items' grids, smallest first and each once.
func sizesOf(items []*item) (sizes []int) {
	for _, it := range items {
		sizes = append(sizes, it.kind.size)
	}
	slices.Sort(sizes)
	return slices.Compact(sizes)
}

// Package sheet lays puzzles out as a printable PDF: a booklet, a worksheet, or the
// interior of a book.
//
// [NewPuzzle] solves and rates a puzzle for its caption, and [Compose] makes the
// document. It plans every page before it draws any, since a page may name a later
// one, and a book's margins depend on how many there are. The plans start in booklet.go
// and book.go.
//
// Package paper has the sizes of pages, canvas writes the PDF, and figure draws a grid
// on it. Lengths are millimetres, from the top left of the page, and type sizes are points.
package sheet

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/paper"
)

// Document is a finished PDF.
type Document struct {
	Pages int
	// Notes tell whoever ordered it of anything that they may not expect.
	Notes []string
	// HardToRead says that some type came out too small, as one of the notes does.
	HardToRead bool

	pdf *canvas.Document
}

// Write writes the PDF.
func (d *Document) Write(w io.Writer) error { return d.pdf.Write(w) }

// Compose lays the puzzles out. A book sorts them by level, and anything else keeps their order.
func Compose(ctx context.Context, puzzles []Puzzle, options Options) (*Document, error) {
	d, err := options.design()
	if err != nil {
		return nil, err
	}
	if len(puzzles) == 0 {
		return nil, errors.New("there is no puzzle to print")
	}
	c := &composer{design: d, wrapped: map[wrapping][]string{}}
	if err := c.addItems(puzzles); err != nil {
		return nil, err
	}
	plan := c.planBooklet
	if c.Book {
		plan = c.planBook
	}
	if err := plan(); err != nil {
		return nil, err
	}
	return c.draw(ctx)
}

// composer makes one document.
type composer struct {
	design
	items []*item
	kinds []*kind // in the order of their first puzzles
	// usual has one item for each form of caption among the named variants. They all
	// get the room of the highest, so that their grids are the same size on every page.
	usual   []*item
	pages   []page
	notes   []string
	wrapped map[wrapping][]string
}

func (c *composer) draw(ctx context.Context) (*Document, error) {
	pdf := canvas.NewDocument(canvas.Setup{
		Paper: c.paper, Title: c.title.Text, Author: c.author.Text, Language: c.words.Tag(),
		FacingPages: c.Book, ThinnestLine: c.grid.ThinnestLine,
	})
	for i, p := range c.pages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		pdf.AddPage(func(on *canvas.Canvas) { c.drawPage(on, p, i+1) })
		if c.NoBookmarks {
			continue
		}
		for _, b := range p.bookmarks {
			pdf.Bookmark(b.text, b.depth)
		}
	}
	c.noteMissingCodes()
	c.noteUnstatedRules()
	smallest, page := pdf.SmallestType()
	c.noteSmallType(smallest, page)
	if err := pdf.Finish(); err != nil {
		return nil, err
	}
	return &Document{Pages: len(c.pages), Notes: c.notes, HardToRead: smallest < hardToRead, pdf: pdf}, nil
}

func (c *composer) note(format string, args ...any) {
	c.notes = append(c.notes, fmt.Sprintf(format, args...))
}

func (c *composer) noteSmallType(smallest float64, page int) {
	const remedy = "put fewer puzzles on a page, or use larger paper"
	switch {
	case c.Book && smallest < paper.SmallestType:
		c.note("the smallest type is %.1f points, on page %d, and Amazon KDP asks for %.0f: %s", roundDown(smallest), page, paper.SmallestType, remedy)
	case smallest < hardToRead:
		c.note("the smallest type is %.1f points, on page %d, which is hard to read: %s", roundDown(smallest), page, remedy)
	}
}

func roundDown(size float64) float64 { return float64(int(size*10)) / 10 }

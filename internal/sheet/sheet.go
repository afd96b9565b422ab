// Package sheet lays puzzles out as a printable PDF booklet.
//
// [NewPuzzle] solves and rates a puzzle for its caption, and [Write] draws the
// booklet. Everything is vector art in black and grey. Lengths are millimetres,
// from the top left of the page, and type sizes are points.
package sheet

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/refuse"
)

// Options are the choices for a booklet. The zero value gives four puzzles to an
// A4 page, with solutions.
type Options struct {
	Title       string // the heading of every page, if not empty
	Paper       string // "a4" or "letter", in any case; empty means A4
	PerPage     int    // 1, 2, 4 or 6; 0 means 4, or 1 in large print
	Link        string // the address of a site: each puzzle gets a QR code that opens it there
	Cover       bool   // begin with a title page that states the rules
	Candidates  bool   // print the candidates of each empty cell
	LargePrint  bool
	NoSolutions bool
}

// Check says what is wrong with the options, so that a caller can learn it
// before preparing any puzzle.
func (o Options) Check() error {
	_, err := o.design()
	return err
}

// design is the options, checked and turned into measurements.
type design struct {
	Options
	style
	paper     size
	titleFace typeface
	puzzles   arrangement
}

func (o Options) design() (design, error) {
	d := design{Options: o, style: regularStyle}
	if o.LargePrint {
		d.style = largeStyle
	}
	switch strings.ToLower(o.Paper) {
	case "", "a4":
		d.paper = size{210, 297}
	case "letter":
		d.paper = size{215.9, 279.4}
	default:
		return d, fmt.Errorf("unknown paper %.40q: use a4 or letter", o.Paper)
	}
	switch o.PerPage {
	case 0:
		d.puzzles = d.usualPuzzles
	case 1, 2:
		d.puzzles = arrangement{1, o.PerPage}
	case 4, 6:
		d.puzzles = arrangement{2, o.PerPage / 2}
	default:
		return d, fmt.Errorf("a page takes 1, 2, 4 or 6 puzzles, not %d", o.PerPage)
	}
	var err error
	if d.Title, d.titleFace, err = prepareTitle(o.Title); err != nil {
		return d, err
	}
	d.Link, err = prepareSite(o.Link)
	return d, err
}

// Write writes the puzzles to w as a PDF, numbered from 1, and returns the number
// of pages. Nothing is written unless the whole booklet could be drawn.
func Write(ctx context.Context, w io.Writer, puzzles []Puzzle, options Options) (pages int, err error) {
	d, err := options.design()
	if err != nil {
		return 0, err
	}
	if len(puzzles) == 0 {
		return 0, errors.New("there is no puzzle to print")
	}
	b := booklet{design: d, canvas: newCanvas(d.paper, d.Title)}
	for i, p := range puzzles {
		if err := refuse.Custom("printing", p.givens.Layout()); err != nil {
			return 0, err
		}
		b.items = append(b.items, item{Puzzle: p, number: i + 1})
	}
	if d.Cover {
		b.drawCover()
	}
	if err := b.drawPuzzles(ctx); err != nil {
		return 0, err
	}
	if !d.NoSolutions {
		if err := b.drawSolutions(ctx); err != nil {
			return 0, err
		}
	}
	return b.pdf.PageCount(), b.pdf.Output(w)
}

type booklet struct {
	design
	*canvas
	items []item
}

// item is a puzzle with its place in the booklet.
type item struct {
	Puzzle
	number int
}

func (b *booklet) drawPuzzles(ctx context.Context) error {
	caption, err := b.measureCaption()
	if err != nil {
		return err
	}
	frames := b.puzzles.frames(b.body(), caption.height, b.gutter)
	// Under high captions, such as those with a QR code, fewer rows can give larger grids.
	turned := arrangement{b.puzzles.rows, b.puzzles.columns}.frames(b.body(), caption.height, b.gutter)
	if turned[0].width > frames[0].width && !caption.beside {
		frames = turned
	}
	for page := range slices.Chunk(b.items, len(frames)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		b.startPage("Puzzle", page)
		for i, it := range page {
			grid := b.newGrid(frames[i], it.givens.Layout(), b.gridStyle)
			grid.drawBoard()
			grid.drawDigits(it.givens, it.givens)
			if b.Candidates {
				grid.drawCandidates(it.givens)
			}
			if err := b.drawCaption(frames[i], it, caption); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *booklet) drawSolutions(ctx context.Context) error {
	frames := b.solutions.frames(b.body(), b.solutionCaptionHeight(), b.gutter*2/3)
	for page := range slices.Chunk(b.items, len(frames)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		b.startPage("Solution", page)
		for i, it := range page {
			grid := b.newGrid(frames[i], it.givens.Layout(), b.gridStyle)
			grid.drawBoard()
			grid.drawDigits(it.solution, it.givens)
			b.drawSolutionCaption(frames[i], it)
		}
	}
	return nil
}

// startPage adds a page with its heading, its number and its entry in the
// reader's outline. kind is what it holds, in the singular.
func (b *booklet) startPage(kind string, items []item) {
	b.pdf.AddPage()
	contents := fmt.Sprintf("%s %d", kind, items[0].number)
	if len(items) > 1 {
		contents = fmt.Sprintf("%ss %d–%d", kind, items[0].number, items[len(items)-1].number)
	}
	left, right := margin, b.paper.width-margin
	baseline := b.headRule() - 2.6

	small := font{regular, b.textSize, b.noteInk}
	b.textRight(small, right, baseline, contents)
	room := right - left - b.width(small, contents) - 8
	heading, title := b.fit(font{b.titleFace, b.headingSize, black}, b.Title, room)
	b.text(heading, left, baseline, title)
	b.line(pen{0.35, black}, point{left, b.headRule()}, point{right, b.headRule()})
	b.textCentred(small, b.paper.width/2, b.paper.height-footMargin, strconv.Itoa(b.pdf.PageNo()))
	b.pdf.Bookmark(contents, 0, 0)
}

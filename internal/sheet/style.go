package sheet

import (
	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/sheet/figure"
	"github.com/ninefold/ninefold/internal/sheet/paper"
)

// hardToRead is the type size under which no text is shrunk.
const hardToRead = 5.5

// style is what differs between regular and large print, and between a booklet and a book.
type style struct {
	grid                              figure.Style
	headingSize, numberSize, textSize float64
	noteInk                           canvas.Ink // for text that matters less
	smallestType                      float64    // down to which text is shrunk to fit
	// scale is 1 on A4 and letter, and less on smaller paper. It sizes headings, gaps and ornaments.
	scale float64
	// The first of these that is legible is used.
	puzzles, solutions []arrangement
	// solutionCell is the least side of a solution's cell.
	solutionCell float64
}

func regularStyle() style {
	return style{
		grid:        figure.Style{Digit: 0.64, Candidate: 0.28, Weight: 1},
		headingSize: 15, numberSize: 15, textSize: 9.5, noteInk: canvas.DarkGrey,
		puzzles:   []arrangement{{2, 2}, {1, 2}, {1, 1}},
		solutions: []arrangement{{3, 4}, {3, 3}, {2, 3}, {2, 2}, {1, 2}, {1, 1}}, solutionCell: 4.6,
	}
}

func largeStyle() style {
	return style{
		grid:        figure.Style{Digit: 0.84, Candidate: 0.31, Weight: 1.35},
		headingSize: 22, numberSize: 24, textSize: 16, noteInk: canvas.Black,
		puzzles:   []arrangement{{1, 1}},
		solutions: []arrangement{{2, 2}, {1, 2}, {1, 1}}, solutionCell: 6.8,
	}
}

func (o Options) styleOn(size paper.Size) style {
	s := regularStyle()
	if o.LargePrint {
		s = largeStyle()
	}
	if o.PerPage != 0 {
		s.puzzles = []arrangement{arrangementOf(o.PerPage)}
	}
	s.grid.Symbols = o.Symbols
	s.scale = min(1, size.Width/210, size.Height/210)
	s.smallestType = hardToRead
	if o.Book {
		s.smallestType = paper.SmallestType
		s.grid.SmallestType, s.grid.ThinnestLine = paper.SmallestType, paper.ThinnestLine
		s.headingSize = s.textSize // a running head
	}
	return s
}

func (s *style) lineHeight() float64 { return canvas.LineHeight(s.textSize) }

func plain(size float64) canvas.Font { return canvas.Font{Face: canvas.Regular, Size: size} }
func bold(size float64) canvas.Font  { return canvas.Font{Face: canvas.Bold, Size: size} }

// quiet returns the font of text that matters less.
func (s *style) quiet(size float64) canvas.Font {
	return canvas.Font{Face: canvas.Regular, Size: size, Ink: s.noteInk}
}

// rulePen draws the line under a heading.
var rulePen = canvas.Pen{Width: 0.35}

// fit makes text fit a width, in type no smaller than the document allows.
func (s *style) fit(f canvas.Font, text string, width float64) (canvas.Font, string) {
	return f.Fit(text, width, s.smallestType)
}

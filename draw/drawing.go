// Package draw describes a puzzle as shapes: paths, circles and short texts, in
// units of one cell. The game's page, the printed booklet and the pictures all
// paint these shapes, and so can any other canvas.
//
// Start with [Puzzle], which draws a whole [Board]. [Rules] gives only the cages,
// lines and clues, for a painter that has its own grid, and [Sample] one rule's mark
// for a legend. Package [github.com/ninefold/ninefold/draw/picture] writes a
// board as SVG or PNG; it stands apart so that this one links no font or encoder.
//
// The shapes of a puzzle may improve from release to release. What their fields
// mean does not change.
package draw

import (
	"github.com/ninefold/ninefold/sudoku"
)

// Drawing is a list of shapes, and the room that they need.
type Drawing struct {
	// Width and Height are those of the grid, in cells. Half of its frame lies outside.
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Margins hold the clues outside the grid.
	Margins Margins `json:"margins"`
	// NoteArea is the part of each cell that sums and other labels leave for notes.
	NoteArea Rect `json:"noteArea"`
	// Shapes are in the order of painting.
	Shapes []Shape `json:"shapes"`
}

// Margins is the room on each side of a grid, in cells.
type Margins struct {
	Top    float64 `json:"top"`
	Right  float64 `json:"right"`
	Bottom float64 `json:"bottom"`
	Left   float64 `json:"left"`
}

// Options adjusts a drawing. The zero value suits a picture on a screen. A width or a
// size that is not above 0 and at most one cell takes its default.
type Options struct {
	// Symbols shows the digits. See [Symbols.Check] for what makes sense.
	Symbols Symbols
	// BorderWidth is that of the frame and the boxes, in cells. The grid's other
	// lines keep in proportion.
	BorderWidth float64
	// DigitSize and NoteSize are type sizes, in cells. They shrink where they would not fit.
	DigitSize, NoteSize float64
	// SumSize is the type size of a cage's sum. Past a third of a cell it crowds the digit.
	SumSize float64
}

const (
	defaultBorderWidth = 0.064
	defaultDigitSize   = 0.64
	defaultNoteSize    = 0.26
	defaultSumSize     = 0.24
)

// Rules draws the constraints of a layout, diagonals and windows included, without
// the grid and the digits. Some rules, such as anti-knight, have no mark. A nil layout
// is the classic one.
func Rules(layout *sudoku.Layout, options Options) Drawing {
	s := newSketch(layout, options)
	s.shadeHouses()
	s.drawRules()
	return s.finish()
}

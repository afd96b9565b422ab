// Package picture writes a board of package draw as an image: [SVG] or [PNG].
//
// Both show the same picture, and neither needs a font to be installed. Rules that no
// mark shows, such as anti-knight, are stated in words under the grid.
package picture

import (
	"cmp"
	"fmt"
	"math"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/svg"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// The limits on a picture's size, in pixels.
const (
	minWidth  = 100
	maxWidth  = 4000
	maxHeight = 8000
)

// Options adjusts a picture. The zero value is a good one.
type Options struct {
	// Symbols shows the digits.
	Symbols draw.Symbols
	// Width is in pixels, from 100 to 4,000, and the height follows from it. The
	// default is 80 to a cell.
	Width int
	// Title names an SVG for screen readers and in a browser's tab, and is not drawn.
	// The default is the kind of puzzle. A PNG has none.
	Title string
	// Legend states every rule under the grid, beside a sample of its mark.
	Legend bool
	// Grey draws in black and grey.
	Grey bool
	// Language is that of the rules and of an SVG's description: "en", "de", "es", "fr", "pl",
	// "sk" or "sv". The default is English, and a later release may add some.
	Language string
}

// Check says what is wrong with the options, whatever the board.
func (o Options) Check() error {
	if o.Width != 0 && (o.Width < minWidth || o.Width > maxWidth) {
		return fmt.Errorf("the width must be from %d to %d pixels, not %d", minWidth, maxWidth, o.Width)
	}
	if _, err := words.Of(o.Language); err != nil {
		return err
	}
	return o.Symbols.Check(sudoku.Classic()) // which all known symbols can show
}

// picture is all that is painted.
type picture struct {
	shapes        []draw.Shape
	frame         draw.Rect // in cells
	width, height int       // in pixels
	words         *words.Catalogue
}

func compose(board draw.Board, options Options) (picture, error) {
	layout := board.Givens.Layout()
	if err := cmp.Or(options.Check(), options.Symbols.Check(layout)); err != nil {
		return picture{}, err
	}
	drawing := draw.Puzzle(board, draw.Options{Symbols: options.Symbols})
	catalogue, _ := words.Of(options.Language) // it has been checked
	p := picture{shapes: drawing.Shapes, frame: svg.Frame(drawing), words: catalogue.WithSymbols(options.Symbols)}
	p.stateRules(layout, options)

	const pixelsPerCell = 80
	p.width = cmp.Or(options.Width, min(int(math.Round(p.frame.Width*pixelsPerCell)), maxWidth))
	p.height = int(math.Ceil(p.frame.Height*p.scale() - 0.01))
	if p.height > maxHeight {
		return picture{}, fmt.Errorf("the picture would be %d pixels high, and the limit is %d: choose a smaller width", p.height, maxHeight)
	}
	// Whole pixels may add a sliver at the bottom.
	p.frame.Height = float64(p.height) / p.scale()
	return p, nil
}

// scale is the number of pixels to a cell.
func (p *picture) scale() float64 { return float64(p.width) / p.frame.Width }

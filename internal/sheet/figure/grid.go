package figure

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/sudoku"
)

// Style is how grids are drawn.
type Style struct {
	Digit, Candidate           float64 // type sizes, as parts of a cell's side
	Weight                     float64 // scales the lines of the grid
	ThinnestLine, SmallestType float64 // that the document allows, or 0
	Symbols                    draw.Symbols
}

// Needs is what a layout asks of its frame.
type Needs struct {
	// Span is the side of the frame in cells, with any clues outside the grid.
	Span float64
	// Label is the smallest type among its marks, as a part of a cell's side, or 1.
	Label float64
}

// NeedsOf measures a layout.
func NeedsOf(layout *sudoku.Layout, style Style) Needs {
	rules := draw.Rules(layout, draw.Options{Symbols: style.Symbols})
	needs := Needs{Span: spanOf(rules), Label: 1}
	for _, shape := range rules.Shapes {
		if shape.Kind == draw.KindText {
			needs.Label = min(needs.Label, shape.Size)
		}
	}
	return needs
}

// CandidateSize returns the type size of a layout's candidates, as a part of a cell's side.
func CandidateSize(layout *sudoku.Layout, style Style) float64 {
	board := draw.Board{Givens: sudoku.NewGrid(layout), Notes: []sudoku.DigitSet{sudoku.DigitsOf(1)}}
	shapes := draw.Puzzle(board, draw.Options{Symbols: style.Symbols, NoteSize: style.Candidate}).Shapes
	return cmp.Or(shapes[len(shapes)-1].Size, style.Candidate) // an outline of draw.Shapes has no type size
}

func spanOf(d draw.Drawing) float64 {
	return d.Width + max(d.Margins.Left+d.Margins.Right, d.Margins.Top+d.Margins.Bottom)
}

// Border returns the width of the heavy lines in a frame of a side. They grow more
// slowly than the grid, so that they print when it is small.
func (s Style) Border(side float64) float64 {
	const contrast = 3 // with the thin lines, where those cannot be as thin as they should
	return max(s.Weight*0.086*math.Sqrt(side), contrast*s.ThinnestLine)
}

// place returns the painter and the options that fit a layout into a square frame.
func (s Style) place(on *canvas.Canvas, frame canvas.Rect, layout *sudoku.Layout) (painter, draw.Options) {
	rules := draw.Rules(layout, draw.Options{Symbols: s.Symbols})
	span, border := spanOf(rules), s.Border(frame.Width)
	// The outer line is drawn inside the frame, flush with the caption.
	cell := (frame.Width - border) / span
	across := rules.Margins.Left + rules.Width + rules.Margins.Right
	origin := canvas.Point{
		X: frame.X + border/2 + ((span-across)/2+rules.Margins.Left)*cell,
		Y: frame.Bottom() - border/2 - (rules.Margins.Bottom+rules.Height)*cell,
	}
	return painter{on, origin, cell}, draw.Options{Symbols: s.Symbols, BorderWidth: border / cell, DigitSize: s.Digit, NoteSize: s.Candidate}
}

// DrawBoard draws a board as large as a square frame allows.
func DrawBoard(on *canvas.Canvas, frame canvas.Rect, board draw.Board, style Style) {
	p, options := style.place(on, frame, board.Givens.Layout())
	for _, shape := range draw.Puzzle(board, options).Shapes {
		// A label that just misses the least size has room to grow to it.
		const growth = 1.25
		if size := p.fontOf(shape).Size; size < style.SmallestType && size*growth >= style.SmallestType {
			shape.Size = p.sizeOf(style.SmallestType)
		}
		p.paint(shape)
	}
}

// DrawSolution draws a solution with its houses. It leaves out the other rules, whose
// marks would crowd so small a grid.
func DrawSolution(on *canvas.Canvas, frame canvas.Rect, givens sudoku.Grid, solution []sudoku.Digit, style Style) {
	if layout := givens.Layout(); layout.Variant() == sudoku.VariantCustom {
		shaded := []sudoku.Rule{sudoku.RuleDiagonal, sudoku.RuleAntidiagonal, sudoku.RuleWindoku}
		kept := slices.DeleteFunc(layout.Constraints(), func(c sudoku.Constraint) bool { return !slices.Contains(shaded, c.Rule) })
		// What is valid stays so with fewer rules.
		houses, _ := sudoku.NewLayout(layout.Size(), layout.Regions(), kept...)
		givens, _ = sudoku.FromDigits(houses, givens.Digits())
	}
	p, options := style.place(on, frame, givens.Layout())
	shapes := draw.Puzzle(draw.Board{Givens: givens, Entries: solution}, options).Shapes
	// Givens come before entries. In reading order, the digits can be copied or read aloud.
	firstDigit := sort.Search(len(shapes), func(i int) bool { return shapes[i].Layer == draw.LayerDigits })
	digits := shapes[firstDigit:]
	slices.SortStableFunc(digits, func(a, b draw.Shape) int { return cmp.Or(cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X)) })
	p.paint(shapes...)
}

// DrawHouse shows what the rules ask of one house: the grid is empty but for that,
// which is shaded and has its digits of a solution.
func DrawHouse(on *canvas.Canvas, frame canvas.Rect, solution sudoku.Grid, house sudoku.House, style Style) {
	layout := solution.Layout()
	p, _ := style.place(on, frame, layout)
	shown := sudoku.NewGrid(layout)
	var cells []canvas.Rect
	for c := range house.Cells().All() {
		_ = shown.Set(c, solution.Get(c)) // part of a solution cannot clash
		corner := p.point(draw.Point{X: float64(layout.Column(c)), Y: float64(layout.Row(c))})
		cells = append(cells, canvas.Square(corner.X, corner.Y, p.cell))
	}
	on.Fill(canvas.Shade, cells...)
	DrawBoard(on, frame, draw.Board{Givens: shown}, style)
}

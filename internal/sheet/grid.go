package sheet

import (
	"math"
	"strconv"

	"github.com/ninefold/ninefold/sudoku"
)

type gridStyle struct {
	digit, candidate float64 // type sizes, as parts of a cell's side
	weight           float64 // scales every line
}

// grid draws one layout in a square. Lines and digits are solid black, which a
// laser printer does not break into dots. Whatever is shaded is also marked by a
// line, because a photocopier may drop the grey.
type grid struct {
	*canvas
	gridStyle
	frame       rect
	layout      *sudoku.Layout
	cell        float64 // its side
	thin, thick pen
}

func (c *canvas) newGrid(frame rect, layout *sudoku.Layout, style gridStyle) grid {
	// Lines grow more slowly than the grid, so that they print when it is small.
	thick := style.weight * 0.086 * math.Sqrt(frame.width)
	// The outer line is drawn inside the frame, flush with the caption.
	frame = square(frame.x+thick/2, frame.y+thick/2, frame.width-thick)
	return grid{
		canvas: c, gridStyle: style, frame: frame, layout: layout,
		cell: frame.width / float64(layout.Size()),
		thin: pen{thick / 4.6, black}, thick: pen{thick, black},
	}
}

// pointIn returns a point of a cell: (0, 0) is its top left corner, (1, 1) its bottom right.
func (g grid) pointIn(c sudoku.Cell, x, y float64) point {
	return point{
		g.frame.x + (float64(g.layout.Column(c))+x)*g.cell,
		g.frame.y + (float64(g.layout.Row(c))+y)*g.cell,
	}
}

// fontOf returns a font whose size is a part of the cell's side.
func (g grid) fontOf(face typeface, part float64, i ink) font {
	return font{face, part * g.cell / millimetresPerPoint, i}
}

// drawBoard draws the cells and houses.
func (g grid) drawBoard() {
	g.shadeExtraHouses()
	g.drawCellLines()
	for _, house := range g.layout.Houses() {
		switch house.Kind() {
		case sudoku.Diagonal:
			g.markDiagonal(house)
		case sudoku.Window:
			g.markWindow(house)
		case sudoku.Region:
			if !isConnected(g.layout, house.Cells()) {
				g.labelRegion(house)
			}
		}
	}
	g.drawBorders()
}

func (g grid) shadeExtraHouses() {
	var shaded []rect
	for _, house := range g.layout.Houses() {
		if house.Kind() == sudoku.Diagonal || house.Kind() == sudoku.Window {
			for c := range house.Cells().All() {
				shaded = append(shaded, rect{g.pointIn(c, 0, 0), size{g.cell, g.cell}})
			}
		}
	}
	g.fill(shade, shaded...)
}

func (g grid) drawCellLines() {
	var ends []point
	for i := 1; i < g.layout.Size(); i++ {
		x, y := g.frame.x+float64(i)*g.cell, g.frame.y+float64(i)*g.cell
		ends = append(ends, point{x, g.frame.y}, point{x, g.frame.bottom()}, point{g.frame.x, y}, point{g.frame.right(), y})
	}
	g.line(g.thin, ends...)
}

// drawBorders draws each edge that has different boxes or regions on its two
// sides. The outside is in none, so that includes the frame.
func (g grid) drawBorders() {
	l := g.layout
	var ends []point
	for c := range sudoku.Cell(l.NumCells()) {
		row, column := l.Row(c), l.Column(c)
		if row == 0 {
			ends = append(ends, g.pointIn(c, 0, 0), g.pointIn(c, 1, 0))
		}
		if column == 0 {
			ends = append(ends, g.pointIn(c, 0, 0), g.pointIn(c, 0, 1))
		}
		if l.Region(l.At(row+1, column)) != l.Region(c) {
			ends = append(ends, g.pointIn(c, 0, 1), g.pointIn(c, 1, 1))
		}
		if l.Region(l.At(row, column+1)) != l.Region(c) {
			ends = append(ends, g.pointIn(c, 1, 0), g.pointIn(c, 1, 1))
		}
	}
	g.line(g.thick, ends...)
}

// markDiagonal draws the diagonal across the corners of its cells only, which
// leaves their middles clear to write in.
func (g grid) markDiagonal(house sudoku.House) {
	const reach = 0.13
	along := func(c sudoku.Cell, t float64) point {
		if house.Number() == 1 {
			return g.pointIn(c, t, t)
		}
		return g.pointIn(c, 1-t, t)
	}
	var ends []point
	for c := range house.Cells().All() {
		ends = append(ends, along(c, 0.01), along(c, reach), along(c, 1-reach), along(c, 0.99))
	}
	g.line(pen{g.thin.width * 1.3, black}, ends...)
}

// markWindow draws a dashed line just inside the window.
func (g grid) markWindow(house sudoku.House) {
	const inset = 0.075
	side := (math.Sqrt(float64(house.Cells().Len())) - 2*inset) * g.cell
	corner := g.pointIn(house.Cells().Min(), inset, inset)
	g.dashedRect(pen{g.thin.width * 1.3, black}, rect{corner, size{side, side}}, side/32)
}

// labelRegion puts the region's letter in each of its cells, since borders alone
// cannot show which pieces of a region belong together.
func (g grid) labelRegion(house sudoku.House) {
	letter := string(rune('a' + house.Number() - 1))
	for c := range house.Cells().All() {
		g.textAt(g.fontOf(bold, 0.22, black), g.pointIn(c, 0.125, 0.14), letter)
	}
}

// isConnected reports whether the cells are in one piece, joined by edges.
func isConnected(l *sudoku.Layout, cells sudoku.CellSet) bool {
	var flood func(row, column int)
	flood = func(row, column int) {
		if c := l.At(row, column); cells.Has(c) {
			cells = cells.Without(c)
			flood(row-1, column)
			flood(row+1, column)
			flood(row, column-1)
			flood(row, column+1)
		}
	}
	flood(l.Row(cells.Min()), l.Column(cells.Min()))
	return cells.IsEmpty()
}

// drawDigits draws the digits of shown, in bold where they are givens.
func (g grid) drawDigits(shown, givens sudoku.Grid) {
	for c := range shown.Filled().All() {
		face := regular
		if givens.Get(c) != sudoku.Blank {
			face = bold
		}
		g.textAt(g.fontOf(face, g.digit, black), g.pointIn(c, 0.5, 0.5), strconv.Itoa(int(shown.Get(c))))
	}
}

// drawCandidates draws each candidate at its own place in the cell, as on a
// telephone's keys.
func (g grid) drawCandidates(givens sudoku.Grid) {
	const pitch = 0.27
	columns := int(math.Ceil(math.Sqrt(float64(g.layout.Size()))))
	rows := (g.layout.Size() + columns - 1) / columns
	offset := func(i, of int) float64 { return 0.5 + pitch*(float64(i)-float64(of-1)/2) }
	small := g.fontOf(regular, g.candidate, black)
	for c := range sudoku.Cell(g.layout.NumCells()) {
		for d := range givens.Candidates(c).All() {
			i := int(d - 1)
			g.textAt(small, g.pointIn(c, offset(i%columns, columns), offset(i/columns, rows)), strconv.Itoa(int(d)))
		}
	}
}

package draw

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// noConstraint is the Constraint of a shape that shows none.
const noConstraint = -1

// sketch is a drawing in progress.
type sketch struct {
	Options
	layout      *sudoku.Layout
	constraints []sudoku.Constraint
	layers      map[Layer][]Shape
	// current is the index of the constraint that is being drawn.
	current int
	margins Margins
	// labelled is how far labels reach into a cell from each of its sides.
	labelled Margins
	// listed is how far a list of allowed digits reaches up into its cell.
	listed map[sudoku.Cell]float64
	// labels is the room taken in each cell by what is written small.
	labels map[sudoku.Cell][]Rect
}

func newSketch(layout *sudoku.Layout, options Options) *sketch {
	layout = cmp.Or(layout, sudoku.Classic())
	options.BorderWidth = partOfCellOr(options.BorderWidth, defaultBorderWidth)
	options.DigitSize = partOfCellOr(options.DigitSize, defaultDigitSize)
	options.NoteSize = partOfCellOr(options.NoteSize, defaultNoteSize)
	options.SumSize = partOfCellOr(options.SumSize, defaultSumSize)
	edge := 0.095
	if layout.Size() > 9 {
		edge = 0.05 // so many notes need all the room
	}
	return &sketch{
		Options: options, layout: layout, constraints: layout.Constraints(),
		layers: map[Layer][]Shape{}, current: noConstraint,
		labelled: Margins{edge, edge, edge, edge},
		listed:   map[sudoku.Cell]float64{}, labels: map[sudoku.Cell][]Rect{},
	}
}

func partOfCellOr(length, fallback float64) float64 {
	if length > 0 && length <= 1 {
		return length
	}
	return fallback
}

// add puts shapes of the current constraint on top of a layer.
func (s *sketch) add(layer Layer, shapes ...Shape) {
	for _, shape := range shapes {
		if shape.Kind == KindPath && shape.Path == "" {
			continue
		}
		shape.Layer, shape.Constraint = layer, s.current
		s.layers[layer] = append(s.layers[layer], shape.rounded())
	}
}

// each draws the constraints of some rules, a rule at a time.
func (s *sketch) each(draw func(sudoku.Constraint), rules ...sudoku.Rule) {
	for _, rule := range rules {
		for i, c := range s.constraints {
			if c.Rule == rule {
				s.current = i
				draw(c)
			}
		}
	}
	s.current = noConstraint
}

// drawRules draws what is wide and pale first, so that it hides nothing.
func (s *sketch) drawRules() {
	s.each(s.drawParity, sudoku.RuleEven, sudoku.RuleOdd)
	s.drawLines()
	s.each(s.markWindows, sudoku.RuleWindoku)
	s.drawPairs()
	s.drawQuads()
	s.drawAllowedDigits()
	s.drawCages()
	s.each(s.markDiagonal, sudoku.RuleDiagonal, sudoku.RuleAntidiagonal)
	s.each(s.labelGroups, sudoku.RuleDisjoint)
	s.drawOutsideClues()
}

func (s *sketch) finish() Drawing {
	size := float64(s.layout.Size())
	tallestList := 0.0
	for _, height := range s.listed {
		tallestList = max(tallestList, height)
	}
	d := Drawing{Width: size, Height: size, Margins: s.margins, NoteArea: s.noteArea(tallestList), Shapes: []Shape{}}
	for _, layer := range []Layer{LayerUnder, LayerGrid, LayerOver, LayerDigits} {
		d.Shapes = append(d.Shapes, s.layers[layer]...)
	}
	return d
}

// reserve keeps later labels out of a part of a cell.
func (s *sketch) reserve(cell sudoku.Cell, room Rect) { s.labels[cell] = append(s.labels[cell], room) }

func (s *sketch) isFree(cell sudoku.Cell, room Rect) bool {
	return !slices.ContainsFunc(s.labels[cell], room.overlaps)
}

// keepNotesIn keeps notes at least so far from every side of their cell.
func (s *sketch) keepNotesIn(clearance float64) {
	m := s.labelled
	s.labelled = Margins{max(m.Top, clearance), max(m.Right, clearance), max(m.Bottom, clearance), max(m.Left, clearance)}
}

// noteArea returns the room for notes in a cell that has a list of that height.
func (s *sketch) noteArea(list float64) Rect {
	m := s.labelled
	m.Bottom = max(m.Bottom, list)
	return Rect{round(m.Left), round(m.Top), round(1 - m.Left - m.Right), round(1 - m.Top - m.Bottom)}
}

// pointIn returns a point of a cell: (0, 0) is its top left corner, (1, 1) its bottom right.
func (s *sketch) pointIn(c sudoku.Cell, x, y float64) Point {
	return Point{float64(s.layout.Column(c)) + x, float64(s.layout.Row(c)) + y}
}

func (s *sketch) centre(c sudoku.Cell) Point { return s.pointIn(c, 0.5, 0.5) }

// beside returns the cell so many rows down and columns across, or -1 outside the grid.
func (s *sketch) beside(c sudoku.Cell, down, across int) sudoku.Cell {
	return s.layout.At(s.layout.Row(c)+down, s.layout.Column(c)+across)
}

// touch reports whether two cells share an edge or a corner.
func (s *sketch) touch(a, b sudoku.Cell) bool { return s.centre(a).distance(s.centre(b)) < 1.5 }

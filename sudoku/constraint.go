package sudoku

import (
	"errors"
	"fmt"
	"slices"
)

// Constraint is one rule of a puzzle beyond its rows, columns and boxes, such as
// one cage. [NewLayout] takes them. What a rule does not use must be left empty.
type Constraint struct {
	Rule Rule
	// Value is the sum, difference or count, up to 99,999. It is 0 for a cage with no sum.
	Value int
	// Digits are those of [RuleOnly] and [RuleQuad].
	Digits []Digit
	// Circle is the one to three cells of [RuleArrow] that are read as a decimal number.
	// Only the first may hold more than 9.
	Circle []Cell
	// Cells are in order along a line, which may meet a cell twice. A rule of the
	// whole grid has none.
	Cells []Cell
}

// The limits on constraints. A 25x25 grid with a mark on every edge and pencil
// marks in every cell has 1,825 of them, on 3,025 cells.
const (
	maxConstraints     = 5_000
	maxConstraintCells = 1_000
	maxCellsInAll      = 50_000
	maxValue           = 99_999
)

var (
	errManyConstraints = fmt.Errorf("the puzzle has more than %d rules", maxConstraints)
	errManyCellsInAll  = fmt.Errorf("the puzzle's rules have more than %d cells in all", maxCellsInAll)
	errManyCells       = fmt.Errorf("it has more than %d cells", maxConstraintCells)
	errValueRange      = fmt.Errorf("its number must be from 0 to %d", maxValue)
)

// constraint is a well-formed Constraint of a layout.
type constraint struct {
	Constraint
	kind *ruleKind
}

func (c Constraint) clone() Constraint {
	// Appending to nil leaves an empty list nil.
	c.Digits = append([]Digit(nil), c.Digits...)
	c.Circle = append([]Cell(nil), c.Circle...)
	c.Cells = append([]Cell(nil), c.Cells...)
	return c
}

func (c *Constraint) cellSet() CellSet { return CellsOf(c.Circle...).Union(CellsOf(c.Cells...)) }

func (c *Constraint) covers(cell Cell) bool {
	return slices.Contains(c.Cells, cell) || slices.Contains(c.Circle, cell)
}

// setConstraints checks and copies the constraints of a layout that has its regions.
func (l *Layout) setConstraints(constraints []Constraint) error {
	if len(constraints) == 0 {
		return nil
	}
	if len(constraints) > maxConstraints {
		return errManyConstraints
	}
	ofCells := make([]constraint, 0, len(constraints))
	var ofGrid []Rule
	cellsInAll := 0
	for _, given := range constraints {
		c := constraint{given, given.Rule.kind()}
		if c.kind == nil {
			return unknownRule(string(c.Rule))
		}
		if err := l.checkShape(&c); err != nil {
			return l.faultOf(&c, err)
		}
		cellsInAll += len(c.Cells) + len(c.Circle)
		if cellsInAll > maxCellsInAll {
			return errManyCellsInAll
		}
		if c.kind.hasCells() {
			ofCells = append(ofCells, constraint{c.clone(), c.kind})
		} else {
			ofGrid = append(ofGrid, c.Rule)
		}
	}
	for i := range ruleKinds {
		kind := &ruleKinds[i]
		if !slices.Contains(ofGrid, kind.name) {
			continue
		}
		l.constraints = append(l.constraints, constraint{Constraint{Rule: kind.name}, kind})
		if kind.houses != nil {
			l.extra = append(l.extra, kind.houses(l.size)...)
		}
	}
	l.constraints = append(l.constraints, ofCells...)
	return nil
}

// checkShape says what is malformed about a constraint.
func (l *Layout) checkShape(c *constraint) error {
	switch {
	case !c.kind.hasCells() && len(c.Cells) > 0:
		return errors.New("it is a rule of the whole grid, and takes no cells")
	case c.kind.hasCells() && len(c.Cells) == 0:
		return errors.New("it has no cells")
	case len(c.Cells) > maxConstraintCells:
		return errManyCells
	}
	if err := l.checkHead(c); err != nil {
		return err
	}
	for _, cells := range [...][]Cell{c.Circle, c.Cells} {
		for _, cell := range cells {
			if !l.Contains(cell) {
				return fmt.Errorf("cell %d is outside the %dx%[2]d grid", cell, l.size)
			}
		}
	}
	if c.kind.shape == nil {
		return nil
	}
	return c.kind.shape(l, &c.Constraint)
}

func (l *Layout) checkHead(c *constraint) error {
	const longestCircle = 3
	head := c.kind.head
	switch {
	case c.Value != 0 && head != numberHead && head != optionalNumberHead:
		return errors.New("it takes no number")
	case len(c.Digits) > 0 && head != digitsHead:
		return errors.New("it takes no digits")
	case len(c.Circle) > 0 && head != circleHead:
		return errors.New("it takes no circle")
	case c.Value < 0 || c.Value > maxValue:
		return errValueRange
	case head == digitsHead && len(c.Digits) == 0:
		return errors.New("it has no digits")
	case len(c.Digits) > maxSize:
		return fmt.Errorf("it lists more than %d digits", maxSize)
	case head == circleHead && (len(c.Circle) == 0 || len(c.Circle) > longestCircle):
		return fmt.Errorf("its circle has %d cells, not 1, 2 or 3", len(c.Circle))
	}
	for _, d := range c.Digits {
		if !l.Digits().Has(d) {
			return fmt.Errorf("%d is not a digit of the %dx%[2]d grid", d, l.size)
		}
	}
	return nil
}

// faultOf returns an error that names a constraint by its field.
func (l *Layout) faultOf(c *constraint, cause error) error {
	return fieldError(string(l.appendField(nil, c)), cause)
}

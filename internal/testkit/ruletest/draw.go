package ruletest

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// draw returns a random constraint, on about so many cells where the rule leaves
// a choice. Its number and digits are taken from the solution. It may be malformed.
func (s *setter) draw(rule sudoku.Rule, length int) sudoku.Constraint {
	c := sudoku.Constraint{Rule: rule, Cells: s.drawCells(rule, length)}
	var values []int
	for _, cell := range c.Cells {
		values = append(values, int(s.solution[cell]))
	}
	if measure := measures[rule]; measure != nil {
		c.Value = measure(values)
	}
	switch rule {
	case sudoku.RuleCage:
		c.Value = pick(s.rng, c.Value, c.Value, c.Value, 0)
	case sudoku.RuleWhisper:
		c.Value = 1 + s.rng.IntN(s.size/2+1)
	case sudoku.RuleArrow:
		c.Circle = s.drawCircle(sum(values))
	case sudoku.RuleOnly:
		for _, value := range append(values, 1+s.rng.IntN(s.size), 1+s.rng.IntN(s.size)) {
			c.Digits = append(c.Digits, sudoku.Digit(value))
		}
		slices.Sort(c.Digits)
		c.Digits = slices.Compact(c.Digits)
	case sudoku.RuleQuad:
		for _, value := range values[:1+s.rng.IntN(len(values))] {
			c.Digits = append(c.Digits, sudoku.Digit(value))
		}
	}
	return c
}

func (s *setter) drawCells(rule sudoku.Rule, length int) []sudoku.Cell {
	start := s.anyCell()
	switch rule {
	case sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleX, sudoku.RuleV, sudoku.RuleGreater:
		rows, columns := s.straightStep()
		run := s.run(start, rows, columns)
		return run[:min(2, len(run))]
	case sudoku.RuleQuad:
		corner := s.layout.At(s.rng.IntN(s.size-1), s.rng.IntN(s.size-1))
		cells := []sudoku.Cell{corner, s.moved(corner, 0, 1), s.moved(corner, 1, 0), s.moved(corner, 1, 1)}
		shuffle(s.rng, cells)
		return cells
	case sudoku.RuleLittleKiller:
		return s.through(start, pick(s.rng, -1, 1), pick(s.rng, -1, 1))
	case sudoku.RuleSandwich, sudoku.RuleXSum, sudoku.RuleSkyscraper:
		rows, columns := s.straightStep()
		return s.through(start, rows, columns)
	case sudoku.RuleBetween:
		return s.walk(start, length+1)
	}
	return s.walk(start, length)
}

// drawCircle returns cells whose digits are those of the number, or failing that any cell.
func (s *setter) drawCircle(number int) (circle []sudoku.Cell) {
	for ; number > 0; number /= 10 {
		cell := s.anyCell()
		for range 8 * s.size {
			if int(s.solution[cell]) != number%10 {
				cell = s.anyCell()
			}
		}
		circle = slices.Insert(circle, 0, cell)
	}
	return circle
}

// walk returns a line of king's moves. Now and then it jumps, or meets a cell again.
func (s *setter) walk(start sudoku.Cell, length int) []sudoku.Cell {
	cells := []sudoku.Cell{start}
	mayCross := s.rng.IntN(5) == 0
	for len(cells) < length {
		last := cells[len(cells)-1]
		next := s.moved(last, s.rng.IntN(3)-1, s.rng.IntN(3)-1)
		if s.rng.IntN(20) == 0 {
			next = s.anyCell()
		}
		if next >= 0 && next != last && (mayCross || !slices.Contains(cells, next)) {
			cells = append(cells, next)
		}
	}
	return cells
}

func (s *setter) anyCell() sudoku.Cell { return sudoku.Cell(s.rng.IntN(len(s.solution))) }

func (s *setter) straightStep() (rows, columns int) {
	step := pick(s.rng, [2]int{0, 1}, [2]int{1, 0}, [2]int{0, -1}, [2]int{-1, 0})
	return step[0], step[1]
}

// moved returns -1 outside the grid.
func (s *setter) moved(c sudoku.Cell, rows, columns int) sudoku.Cell {
	return s.layout.At(s.layout.Row(c)+rows, s.layout.Column(c)+columns)
}

// run returns the cells from c to the edge of the grid.
func (s *setter) run(c sudoku.Cell, rows, columns int) (cells []sudoku.Cell) {
	for ; c >= 0; c = s.moved(c, rows, columns) {
		cells = append(cells, c)
	}
	return cells
}

// through returns the cells from edge to edge, by way of c.
func (s *setter) through(c sudoku.Cell, rows, columns int) []sudoku.Cell {
	back := s.run(c, -rows, -columns)
	return s.run(back[len(back)-1], rows, columns)
}

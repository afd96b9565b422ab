package sudoku

import (
	"errors"
	"fmt"
)

// The rules of lines, other than those about sums.

// noCell is outside every grid, so it reads as [Blank], which is below every digit.
const noCell Cell = -1

func brokenThermo(g *Grid, c *Constraint) error {
	previous := noCell // the last filled cell
	for _, cell := range c.Cells {
		if g.get(cell) == Blank {
			continue
		}
		if g.get(cell) <= g.get(previous) {
			return g.pairError(previous, cell, "do not rise")
		}
		previous = cell
	}
	return nil
}

func brokenWhisper(g *Grid, c *Constraint) error {
	for i, cell := range c.Cells[1:] {
		a, b := g.get(c.Cells[i]), g.get(cell)
		if a != Blank && b != Blank && abs(int(a)-int(b)) < c.Value {
			return g.pairError(c.Cells[i], cell, fmt.Sprintf("differ by less than %d", c.Value))
		}
	}
	return nil
}

// brokenRenban counts a cell that the line meets twice, as a loop's first, once.
func brokenRenban(g *Grid, c *Constraint) error {
	if err := g.checkDifferent(c.Cells); err != nil {
		return err
	}
	lowest, highest := noCell, noCell
	for _, cell := range c.Cells {
		d := g.get(cell)
		if d != Blank && (lowest == noCell || d < g.get(lowest)) {
			lowest = cell
		}
		if d > g.get(highest) {
			highest = cell
		}
	}
	if n := CellsOf(c.Cells...).Len(); int(g.get(highest)-g.get(lowest)) >= n {
		return g.pairError(lowest, highest, fmt.Sprintf("are too far apart for %d consecutive digits", n))
	}
	return nil
}

func brokenPalindrome(g *Grid, c *Constraint) error {
	for i, cell := range c.Cells[:len(c.Cells)/2] {
		mirror := c.Cells[len(c.Cells)-1-i]
		if a, b := g.get(cell), g.get(mirror); a != Blank && b != Blank && a != b {
			return g.pairError(cell, mirror, "differ")
		}
	}
	return nil
}

func hasTwoEnds(_ *Layout, c *Constraint) error {
	if len(c.Cells) < 2 {
		return errors.New("it needs a cell at each end")
	}
	return nil
}

func brokenBetween(g *Grid, c *Constraint) error {
	first, last := c.Cells[0], c.Cells[len(c.Cells)-1]
	low, high := min(g.get(first), g.get(last)), max(g.get(first), g.get(last))
	for _, cell := range c.Cells[1 : len(c.Cells)-1] {
		switch d := g.get(cell); {
		case d == Blank:
		case low != Blank && (d <= low || d >= high):
			return blame(fmt.Errorf("%s is not between %d and %d", g.describe(cell), low, high), cell, first, last)
		case d == high:
			return blame(fmt.Errorf("%s is the same as an end", g.describe(cell)), cell, first, last)
		}
	}
	return nil
}

func hasThirds(l *Layout, _ *Constraint) error {
	if l.size%3 != 0 {
		return fmt.Errorf("the %d digits of the %[1]dx%[1]d grid do not divide into thirds", l.size)
	}
	return nil
}

func brokenEntropic(g *Grid, c *Constraint) error {
	third := Digit(g.Layout().size / 3)
	return g.checkTriples(c.Cells, func(d Digit) Digit { return (d - 1) / third }, "come from the same third of the digits")
}

func brokenModular(g *Grid, c *Constraint) error {
	return g.checkTriples(c.Cells, func(d Digit) Digit { return d % 3 }, "leave the same remainder by 3")
}

// checkTriples names two of three cells in a row whose digits are of one class.
func (g *Grid) checkTriples(cells []Cell, classOf func(Digit) Digit, fault string) error {
	for i, cell := range cells {
		for _, near := range cells[max(i-2, 0):i] {
			if a, b := g.get(near), g.get(cell); a != Blank && b != Blank && classOf(a) == classOf(b) {
				return g.pairError(near, cell, fault)
			}
		}
	}
	return nil
}

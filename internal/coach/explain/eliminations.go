package explain

import (
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// removals lists the eliminations, with the digits that leave the same cells together.
func (w *Draft) removals(item func(sudoku.DigitSet, sudoku.CellSet) words.Message) (items []words.Message) {
	for rest := w.removedDigits(); rest != 0; {
		cells := w.cellsLosing(rest.Min())
		var digits sudoku.DigitSet
		for d := range rest.All() {
			if w.cellsLosing(d) == cells {
				digits = digits.With(d)
			}
		}
		items = append(items, item(digits, cells))
		rest &^= digits
	}
	return items
}

func (w *Draft) removedDigits() (digits sudoku.DigitSet) {
	for _, e := range w.step.Eliminations {
		digits = digits.With(e.Digit)
	}
	return digits
}

// cellsLosing returns the cells that the step takes d from.
func (w *Draft) cellsLosing(d sudoku.Digit) (cells sudoku.CellSet) {
	for _, e := range w.step.Eliminations {
		if e.Digit == d {
			cells = cells.With(e.Cell)
		}
	}
	return cells
}

// narrowedCells returns the cells that the step takes any digit from.
func (w *Draft) narrowedCells() (cells sudoku.CellSet) {
	for _, e := range w.step.Eliminations {
		cells = cells.With(e.Cell)
	}
	return cells
}

// lostBy returns the digits that the step takes from a cell.
func (w *Draft) lostBy(c sudoku.Cell) (digits sudoku.DigitSet) {
	for _, e := range w.step.Eliminations {
		if e.Cell == c {
			digits = digits.With(e.Digit)
		}
	}
	return digits
}

func (w *Draft) lostByAny(cells []sudoku.Cell) (lost sudoku.DigitSet) {
	for _, c := range cells {
		lost |= w.lostBy(c)
	}
	return lost
}

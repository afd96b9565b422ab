package explain

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// equation says that its terms add up to the total.
type equation struct {
	terms []term
	total int
}

type term struct {
	cell   sudoku.Cell
	weight int
}

// equation returns the step's, with the terms in reading order but for a pill's.
func (w *Draft) equation() equation {
	e := equation{total: w.step.Total}
	for _, sum := range w.step.Sums {
		for _, c := range sum.Cells {
			if i := slices.IndexFunc(e.terms, func(t term) bool { return t.cell == c }); i >= 0 {
				e.terms[i].weight += sum.Weight
			} else if sum.Weight != 0 {
				e.terms = append(e.terms, term{c, sum.Weight})
			}
		}
	}
	slices.SortFunc(e.terms, func(a, b term) int {
		return cmp.Or(cmp.Compare(abs(b.weight), abs(a.weight)), cmp.Compare(a.cell, b.cell))
	})
	return e
}

// withoutFilled moves the digits placed into the total.
func (e equation) withoutFilled(grid sudoku.Grid) equation {
	open := equation{total: e.total}
	for _, t := range e.terms {
		if d := grid.Get(t.cell); d != sudoku.Blank {
			open.total -= t.weight * int(d)
		} else {
			open.terms = append(open.terms, t)
		}
	}
	return open
}

// isPlain reports whether the equation shows at most one number, so that it cannot be made simpler.
func (e equation) isPlain(grid sudoku.Grid) bool {
	numbers := 0
	for _, t := range e.terms {
		if grid.Get(t.cell) != sudoku.Blank {
			numbers += abs(t.weight) // a multiple is worth working out
		}
	}
	return numbers == 0 || numbers == 1 && e.total == 0
}

// message writes the equation without a minus sign, and with its digit for each filled cell.
func (e equation) message(grid sudoku.Grid) words.Message {
	return e.filledWith(grid.Get)
}

func (e equation) filledWith(digitOf func(sudoku.Cell) sudoku.Digit) words.Message {
	sign := -1
	if slices.ContainsFunc(e.terms, func(t term) bool { return t.weight > 0 }) {
		sign = 1
	}
	var left, right []any
	for _, t := range e.terms {
		var item any = t.cell
		if d := digitOf(t.cell); d != sudoku.Blank {
			item = d
		}
		if times := abs(t.weight); times > 1 {
			item = words.New("sum.times", "times", times, "item", item)
		}
		if sign*t.weight > 0 {
			left = append(left, item)
		} else {
			right = append(right, item)
		}
	}
	switch total := sign * e.total; {
	case total > 0 || len(right) == 0:
		right = append(right, total)
	case total < 0:
		left = append(left, -total)
	}
	return words.New("sum.equation", "left", left, "right", right)
}

// added writes cells as a sum: r1c1 + r1c2.
func added(cells []sudoku.Cell) words.Message { return words.New("sum.cells", "cells", cells) }

// worked writes an addition or subtraction and its result: 12 + 3 − 5 = 10.
func worked(plus, minus []any, result int) words.Message {
	if len(minus) == 0 {
		return words.New("sum.added", "plus", plus, "total", result)
	}
	return words.New("sum.subtracted", "plus", plus, "minus", minus, "total", result)
}

// spelt writes combinations as sums: 1+2+4.
func spelt(combinations ...sudoku.DigitSet) (list []words.Message) {
	for _, digits := range combinations {
		list = append(list, words.New("sum.combination", "digits", digits))
	}
	return list
}

// totalOf writes a combination's total, with its digits if it has several: 7 (1+2+4).
func totalOf(combination sudoku.DigitSet) words.Message {
	return words.New("sum.totalOf", "digits", combination, "total", digitsum.Of(combination))
}

// inRuns writes rising numbers, with each run of more than three as "5 to 9".
func inRuns(numbers []int) (list []any) {
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		if n > 3 {
			list = append(list, words.New("sum.run", "least", numbers[0], "most", numbers[n-1]))
		} else {
			list, n = append(list, numbers[0]), 1
		}
		numbers = numbers[n:]
	}
	return list
}

func without(cells []sudoku.Cell, c sudoku.Cell) []sudoku.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(other sudoku.Cell) bool { return other == c })
}

func abs(n int) int { return max(n, -n) }

package iss

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/sudoku"
)

// This file reads the items that have a number or digits beside their cells.

// addCage adds a cage. A cell that it lists twice counts twice in its sum.
func (r *reader) addCage(sum int, cells []sudoku.Cell) {
	distinct := puzzle.Distinct(cells)
	if sum > 0 && len(distinct) == len(cells) {
		r.Add(sudoku.RuleCage, sum, cells...)
		return
	}
	r.AddLine(sudoku.RuleCage, 0, distinct)
	if sum > 0 {
		r.Add(sudoku.RuleSum, sum, cells...)
	}
}

// readSum reads a plain sum, or one whose cells have the weights of an arrow.
func (r *reader) readSum(head string, cells []sudoku.Cell) {
	total, weights, isWeighted := strings.Cut(head, "_=")
	if !isWeighted || weights == strings.Repeat("_1", len(cells)) {
		r.Add(sudoku.RuleSum, r.number(total), cells...)
		return
	}
	for circle := 1; circle <= longestPill && circle < len(cells); circle++ {
		if head == arrowWeights(circle, len(cells)-circle) && r.areDecimal(cells[1:circle]) {
			r.addArrow(cells[:circle], cells[circle:])
			return
		}
	}
	r.Lack("Sum with coefficients")
}

// areDecimal reports whether the text so far keeps the cells to digits up to 9.
func (r *reader) areDecimal(cells []sudoku.Cell) bool {
	var decimal sudoku.CellSet
	for _, k := range r.Constraints {
		if k.Rule == sudoku.RuleOnly && sudoku.DigitsOf(k.Digits...)&^decimalDigits == 0 {
			decimal = decimal.Union(sudoku.CellsOf(k.Cells...))
		}
	}
	return r.Size <= 9 || sudoku.CellsOf(cells...).Minus(decimal).IsEmpty()
}

func (r *reader) addArrow(circle, cells []sudoku.Cell) {
	r.Constraints = append(r.Constraints, sudoku.Constraint{Rule: sudoku.RuleArrow, Circle: circle, Cells: cells})
}

// readPillArrow reads the pill in reading order, however its cells are listed.
func (r *reader) readPillArrow(length int, cells []sudoku.Cell) {
	if length < 2 || length > longestPill || len(cells) <= length {
		r.Fail("it needs a pill of 2 or 3 cells, and then a line")
		return
	}
	r.addArrow(slices.Sorted(slices.Values(cells[:length])), cells[length:])
}

func (r *reader) readQuad(topLeft sudoku.Cell, values []string) {
	row, column := r.Place(topLeft)
	if !r.Inside(row+1, column+1) {
		r.Fail("its cells are not all inside the grid")
		return
	}
	quad := sudoku.Constraint{Rule: sudoku.RuleQuad, Cells: r.Block(row, column, 2, 2)}
	for _, value := range values {
		quad.Digits = append(quad.Digits, r.digit(value))
	}
	r.addClue(quad)
}

func (r *reader) readOutside(kind, head string, rest []string) {
	add := func(rule sudoku.Rule, value string, cells []sudoku.Cell) {
		if len(cells) == 0 {
			r.Fail("it names no row, column or diagonal of the grid")
			return
		}
		r.addClue(sudoku.Constraint{Rule: rule, Value: r.number(value), Cells: cells})
	}
	switch {
	case len(rest) == 0:
		r.Fail("it is cut short")
	case kind == "LittleKiller":
		add(sudoku.RuleLittleKiller, head, diagonalFrom(r.Shape, r.cell(rest[0])))
	case kind == "Sandwich":
		add(sudoku.RuleSandwich, head, r.line(rest[0]))
	default:
		if rest[0] != "" {
			add(twoEndedKinds[kind], rest[0], r.line(head))
		}
		if len(rest) > 1 && rest[1] != "" {
			backwards := r.line(head)
			slices.Reverse(backwards)
			add(twoEndedKinds[kind], rest[1], backwards)
		}
	}
}

// line returns the cells of such as "R3" or "C12", from the left or the top, or nil.
func (r *reader) line(name string) []sudoku.Cell {
	if row, err := strconv.Atoi(strings.TrimPrefix(name, "R")); err == nil && name[0] == 'R' {
		return r.Ray(row-1, 0, 0, 1)
	}
	if column, err := strconv.Atoi(strings.TrimPrefix(name, "C")); err == nil && name[0] == 'C' {
		return r.Ray(0, column-1, 1, 0)
	}
	return nil
}

func placeOf(clue sudoku.Constraint) place {
	return place{clue.Rule, puzzle.Pair{clue.Cells[0], clue.Cells[1]}}
}

func (r *reader) addClue(clue sudoku.Constraint) {
	group := r.groups[len(r.groups)-1]
	i, isTaken := group[placeOf(clue)]
	if !isTaken {
		group[placeOf(clue)] = len(r.Constraints)
		r.Constraints = append(r.Constraints, clue)
		return
	}
	if earlier := r.Constraints[i]; earlier.Value != clue.Value || !slices.Equal(earlier.Digits, clue.Digits) {
		r.Notice("two clues of one kind stand at the same place: as in ISS, only the later counts")
	}
	r.Constraints[i] = clue
}

package clues

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

func (b *Board) dot(at sudoku.Cell) (sudoku.Constraint, bool) {
	return b.mark(at, func(low, high int) sudoku.Rule {
		switch high {
		case 2 * low:
			return sudoku.RuleBlack
		case low + 1:
			return sudoku.RuleWhite
		}
		return ""
	})
}

func (b *Board) xv(at sudoku.Cell) (sudoku.Constraint, bool) {
	return b.mark(at, func(low, high int) sudoku.Rule {
		switch low + high {
		case rule.XTotal:
			return sudoku.RuleX
		case rule.VTotal:
			return sudoku.RuleV
		}
		return ""
	})
}

// mark returns a mark on an edge of a cell. ruleOf names the one that two digits take, if any.
func (b *Board) mark(at sudoku.Cell, ruleOf func(low, high int) sudoku.Rule) (sudoku.Constraint, bool) {
	first := b.Random.Below(straightSteps)
	for i := range straightSteps {
		other := b.move(at, steps[(first+i)%straightSteps])
		if other < 0 || b.filled.Has(at) || b.filled.Has(other) || !b.isFree(b.between(at, other)) {
			continue
		}
		if rule := ruleOf(min(b.digit(at), b.digit(other)), max(b.digit(at), b.digit(other))); rule != "" {
			return sudoku.Constraint{Rule: rule, Cells: []sudoku.Cell{min(at, other), max(at, other)}}, true
		}
	}
	return sudoku.Constraint{}, false
}

func (b *Board) parity(at sudoku.Cell) (sudoku.Constraint, bool) {
	rule := sudoku.RuleOdd
	if b.digit(at)%2 == 0 {
		rule = sudoku.RuleEven
	}
	return sudoku.Constraint{Rule: rule, Cells: []sudoku.Cell{at}}, b.IsBare(at) && !b.marked.Has(at)
}

// sandwich returns the clue of a cell's row, on the left, or of its column, at the top.
func (b *Board) sandwich(at sudoku.Cell) (sudoku.Constraint, bool) {
	first := b.Random.Below(2)
	for i := range 2 {
		line := b.runThrough(at, steps[(first+i)%2])
		if !b.isFree(b.before(line, 2)) {
			continue
		}
		isCrust := func(c sudoku.Cell) bool { return b.digit(c) == 1 || b.digit(c) == b.size }
		filling := line[slices.IndexFunc(line, isCrust)+1:]
		filling = filling[:slices.IndexFunc(filling, isCrust)]
		return sudoku.Constraint{Rule: sudoku.RuleSandwich, Value: b.sum(filling), Cells: line}, true
	}
	return sudoku.Constraint{}, false
}

// littleKiller returns the clue of a diagonal through a cell. A long one says
// little, so it takes the shorter of the two if it can.
func (b *Board) littleKiller(at sudoku.Cell) (clue sudoku.Constraint, ok bool) {
	const diagonalSteps = len(steps) - straightSteps
	first := b.Random.Below(diagonalSteps)
	for i := range diagonalSteps {
		line := b.runThrough(at, steps[straightSteps+(first+i)%diagonalSteps])
		if len(line) < 2 || ok && len(line) >= len(clue.Cells) || slices.Contains(b.summed, endsOf(line)) {
			continue
		}
		if b.isFree(b.before(line, 2)) && b.isFree(b.before(line, 1)) {
			clue, ok = sudoku.Constraint{Rule: sudoku.RuleLittleKiller, Value: b.sum(line), Cells: line}, true
		}
	}
	return clue, ok
}

func endsOf(run []sudoku.Cell) [2]sudoku.Cell {
	return [2]sudoku.Cell{slices.Min(run), slices.Max(run)}
}

// runThrough returns the cells from edge to edge that a step passes through.
func (b *Board) runThrough(c sudoku.Cell, forward step) (run []sudoku.Cell) {
	back := step{-forward.down, -forward.right}
	for b.move(c, back) >= 0 {
		c = b.move(c, back)
	}
	for ; c >= 0; c = b.move(c, forward) {
		run = append(run, c)
	}
	return run
}

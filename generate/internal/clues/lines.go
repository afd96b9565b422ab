package clues

import (
	"math/bits"
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

// shortestLine is the fewest cells of a line, an arrow's circle included.
const shortestLine = 3

// A lineRule judges the cells of a line so far, all but the last of which it has
// passed before: whether it could grow into a true line, and whether it is one.
type lineRule func(line []sudoku.Cell) (mayGrow, isTrue bool)

func (b *Board) thermo(at sudoku.Cell) (sudoku.Constraint, bool) {
	// A line is walked from a high digit down to its bulb, and from a low one up.
	falls := 2*b.digit(at) > b.size+1
	// One as long as the grid would only be givens.
	line := b.walk(at, min(b.size-1, 7), func(line []sudoku.Cell) (mayGrow, isTrue bool) {
		before, last := b.lastTwo(line)
		inOrder := falls && last < before || !falls && last > before
		return inOrder, inOrder
	})
	if falls {
		slices.Reverse(line)
	}
	return sudoku.Constraint{Rule: sudoku.RuleThermo, Cells: line}, line != nil && !b.marked.Has(line[0])
}

func (b *Board) arrow(at sudoku.Cell) (sudoku.Constraint, bool) {
	line := b.walk(at, 5, func(line []sudoku.Cell) (mayGrow, isTrue bool) {
		sum := b.sum(line[1:])
		return sum < b.digit(at), sum == b.digit(at)
	})
	if line == nil || b.marked.Has(at) {
		return sudoku.Constraint{}, false
	}
	return sudoku.Constraint{Rule: sudoku.RuleArrow, Circle: line[:1], Cells: line[1:]}, true
}

// whisper returns a German whisper.
func (b *Board) whisper(at sudoku.Cell) (sudoku.Constraint, bool) {
	gap := rule.GermanGap(b.size)
	line := b.walk(at, min(b.size-1, 7), func(line []sudoku.Cell) (mayGrow, isTrue bool) {
		before, last := b.lastTwo(line)
		farApart := max(before-last, last-before) >= gap
		return farApart, farApart
	})
	return sudoku.Constraint{Rule: sudoku.RuleWhisper, Value: gap, Cells: line}, line != nil
}

func (b *Board) renban(at sudoku.Cell) (sudoku.Constraint, bool) {
	longest := min(max(b.size-2, shortestLine), 5)
	line := b.walk(at, longest, func(line []sudoku.Cell) (mayGrow, isTrue bool) {
		digits := b.digitsIn(line)
		span := bits.Len32(uint32(digits)) - int(digits.Min()) + 1
		differ := digits.Len() == len(line)
		return differ && span <= longest, differ && span == len(line)
	})
	return sudoku.Constraint{Rule: sudoku.RuleRenban, Cells: line}, line != nil
}

func (b *Board) lastTwo(line []sudoku.Cell) (before, last int) {
	return b.digit(line[len(line)-2]), b.digit(line[len(line)-1])
}

// A walker searches the lines from one cell for the best looking.
type walker struct {
	*Board
	rule    lineRule
	longest int
	// visits bounds the search.
	visits int

	line      []sudoku.Cell
	best      []sudoku.Cell
	bestScore int
}

// walk returns the best line of at most so many cells that it finds from a cell, or nil.
func (b *Board) walk(from sudoku.Cell, longest int, rule lineRule) []sudoku.Cell {
	if !b.isFree(b.centre(from)) {
		return nil
	}
	w := walker{Board: b, rule: rule, longest: longest, visits: 60}
	w.line = append(make([]sudoku.Cell, 0, longest), from)
	w.extend(step{}, 0)
	return w.best
}

// extend tries each next cell. A line scores by its length, and less for its bends
// and its diagonal steps, which are harder to follow.
func (w *walker) extend(last step, score int) {
	const perCell, perDiagonal, perBend = 6, -3, -1
	choices := len(steps)
	if w.Straight {
		choices = straightSteps
	}
	end, first := w.line[len(w.line)-1], w.Random.Below(straightSteps)
	for i := 0; i < choices && w.visits > 0; i++ {
		s := steps[i/straightSteps*straightSteps+(first+i)%straightSteps]
		next := w.move(end, s)
		if next < 0 || isSharpTurn(last, s) || !w.hasRoom(end, next) {
			continue
		}
		nextScore := score + perCell
		if i >= straightSteps {
			nextScore += perDiagonal
		}
		if s != last {
			nextScore += perBend
		}
		w.line = append(w.line, next)
		mayGrow, isTrue := w.rule(w.line)
		if isTrue && len(w.line) >= shortestLine && nextScore > w.bestScore {
			w.best, w.bestScore = slices.Clone(w.line), nextScore
		}
		if mayGrow && len(w.line) < w.longest {
			w.visits--
			w.extend(s, nextScore)
		}
		w.line = w.line[:len(w.line)-1]
	}
}

// isSharpTurn reports whether a line would double back, or zigzag from one diagonal to the other.
func isSharpTurn(last, next step) bool {
	ahead := last.down*next.down + last.right*next.right
	return ahead < 0 || ahead == 0 && last.down*last.right != 0
}

// hasRoom reports whether a line can go on to a cell without meeting or crossing
// another clue, or itself.
func (w *walker) hasRoom(end, next sudoku.Cell) bool {
	way := w.between(end, next)
	if !w.isFree(way) || !w.isFree(w.centre(next)) {
		return false
	}
	for i, c := range w.line {
		if c == next || i > 0 && w.between(w.line[i-1], c) == way {
			return false
		}
	}
	return true
}

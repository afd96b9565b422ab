package sums

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// working is the equation in hand, and the memory for working on it.
type working struct {
	*wide.Search
	deductions []Deduction
	// finderID and deduction say which of all deductions is being tried.
	finderID  uint64
	deduction int
	memo      memo
	// readsWholeBoard says that a change outside an equation can give it a step.
	readsWholeBoard bool

	equation
	// houses and clues are what the equation was made from.
	houses []*wide.House
	clues  []*clue
	// combined is set in their place for several clues taken together.
	combined *combined
	// open is the terms of the empty cells, which must add up to needed.
	open   []term
	needed int

	// groups shares out the open terms. Their lists lie in cells and candidates.
	groups     []group
	cells      []sudoku.Cell
	candidates []sudoku.DigitSet
	ungrouped  []term
	// Each of these is worked out for an equation when a deduction first asks.
	isGrouped, isMeasured, isShared bool
	canDiffer, canShare             bool

	// combinations are those of the group in hand.
	combinations []sudoku.DigitSet
	spare        []sudoku.DigitSet
	// A house's locked digit, or blockers, may have narrowed them.
	locked   lockedDigit
	blockers []blocker
	denied   []sudoku.DigitSet

	// Each of these serves one finder.
	readings  []reading
	decided   clue
	claimants []claimant
	ofArea    areaEquation
}

// eachUnsettled tries the items of [wide.Search.Unsettled], or else every item if the
// deductions read the whole board, until try says to stop.
func (w *working) eachUnsettled(n int, cellsOf func(int) []sudoku.Cell, try func(int) (stop bool)) {
	if w.readsWholeBoard && n > 0 {
		for i := range n {
			if try(i) {
				return
			}
		}
		return
	}
	for i := range w.Unsettled(n, cellsOf) {
		if try(i) {
			return
		}
	}
}

// tryClue tries the deductions on a clue.
func (w *working) tryClue(c *clue) (stop bool) {
	w.houses, w.clues = nil, append(w.clues[:0], c)
	return w.try(c.equation)
}

// try tries the deductions on an equation, whose houses and clues the caller has set.
func (w *working) try(e equation) (stop bool) {
	w.equation, w.open, w.needed = e, w.open[:0], e.total
	w.isGrouped, w.isMeasured, w.isShared = false, false, false
	for _, t := range e.terms {
		if d := w.Digit[t.cell]; d != sudoku.Blank {
			w.needed -= t.weight * int(d)
		} else {
			w.open = append(w.open, t)
		}
	}
	if len(w.open) == 0 {
		return false
	}
	for i, deduce := range w.deductions {
		w.deduction = i
		if deduce(w) {
			return true
		}
	}
	return false
}

// UpTo returns the deduction that tries another only on equations with so many empty cells or fewer.
func UpTo(cells int, deduce Deduction) Deduction {
	return func(w *working) bool { return len(w.open) <= cells && deduce(w) }
}

// LastCell fills the one empty cell of an equation.
func LastCell(w *working) (stop bool) {
	if len(w.open) != 1 {
		return false
	}
	last := w.open[0]
	digit := digitsum.Only(w.needed / last.weight)
	if w.needed%last.weight == 0 && w.Candidates[last.cell]&digit != 0 {
		w.Put(last.cell, digit.Min())
	} else {
		w.Remove(last.cell, w.Digits)
	}
	return w.Conclude(func(step *proof.Step) {
		w.group()
		w.prove(step, &w.groups[0], nil)
	})
}

// prove writes the equation and where it comes from. Each group is a sum, the core
// first, to which describe may add.
func (w *working) prove(step *proof.Step, core *group, describe func(*group, *proof.Sum)) {
	for _, h := range w.houses {
		step.Base = append(step.Base, h.House)
	}
	for _, c := range w.clues {
		step.Constraints = append(step.Constraints, *c.constraint)
	}
	step.Total = w.total
	addGroup := func(role proof.Role, g *group) {
		sum := proof.Sum{Role: role, Weight: g.weight, Cells: slices.Sorted(slices.Values(g.cells))}
		if describe != nil {
			describe(g, &sum)
		}
		addSum(step, sum, digitsum.Union(g.candidates))
	}
	addGroup(proof.RoleCore, core)
	for i := range w.groups {
		if g := &w.groups[i]; g != core {
			addGroup(proof.RoleSet, g)
		}
	}
	for _, t := range w.terms {
		if d := w.Digit[t.cell]; d != sudoku.Blank {
			step.Sums = append(step.Sums, proof.Sum{Role: proof.RoleFilled, Weight: t.weight, Cells: []sudoku.Cell{t.cell}, Totals: []int{int(d)}})
		}
	}
	if w.combined != nil {
		w.combined.prove(step)
	}
}

// addSum adds a sum to a proof, and its cells to the pattern.
func addSum(step *proof.Step, sum proof.Sum, digits sudoku.DigitSet) {
	step.Sums = append(step.Sums, sum)
	step.AddInOrder(sum.Role, digits, sum.Cells...)
}

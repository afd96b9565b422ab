package inspect_test

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// plain is the definitions of singles, backdoors and trial and error, with no shortcut.
type plain struct {
	size   int
	houses [][]sudoku.Cell
	// forbidden holds what each candidate rules out in the other cells, if the layout is custom.
	forbidden map[[2]int]marks
}

// marks has each cell's candidates. A cell with one is filled.
type marks []sudoku.DigitSet

func newPlain(puzzle sudoku.Grid) (plain, marks) {
	layout := puzzle.Layout()
	p := plain{size: layout.Size()}
	for _, house := range layout.Houses() {
		p.houses = append(p.houses, slices.Collect(house.Cells().All()))
	}
	m := slices.Repeat(marks{layout.Digits()}, layout.NumCells())
	if layout.Variant() == sudoku.VariantCustom {
		p.forbidden = map[[2]int]marks{}
		for c := range m {
			for d := range layout.Digits().All() {
				alone := sudoku.NewGrid(layout)
				if alone.Set(sudoku.Cell(c), d) != nil {
					m[c] = m[c].Without(d)
					continue
				}
				p.forbidden[[2]int{c, int(d)}] = refusedBy(alone)
			}
		}
	}
	for c := range puzzle.Filled().All() {
		m[c] = sudoku.DigitsOf(puzzle.Get(c))
	}
	return p, m
}

// refusedBy returns the digits that a grid does not take in each empty cell.
func refusedBy(grid sudoku.Grid) marks {
	refused := make(marks, grid.Layout().NumCells())
	for c := range sudoku.Cell(len(refused)) {
		for d := range grid.Layout().Digits().All() {
			if trial := grid; grid.Get(c) == sudoku.Blank && trial.Set(c, d) != nil {
				refused[c] = refused[c].With(d)
			}
		}
	}
	return refused
}

func (m marks) isSolved() bool {
	return !slices.ContainsFunc(m, func(digits sudoku.DigitSet) bool { return digits.Len() != 1 })
}

func (m marks) with(c int, d sudoku.Digit) marks {
	next := slices.Clone(m)
	next[c] = sudoku.DigitsOf(d)
	return next
}

// singles returns false at a contradiction.
func (p plain) singles(m marks) bool {
	for before := (marks{}); !slices.Equal(before, m); {
		before = slices.Clone(m)
		for c := 0; p.forbidden != nil && c < len(m); c++ {
			if m[c].Len() == 1 {
				for other, digits := range p.forbidden[[2]int{c, int(m[c].Min())}] {
					m[other] &^= digits
				}
			}
		}
		for _, house := range p.houses {
			for _, c := range house {
				var elsewhere sudoku.DigitSet
				for _, other := range house {
					if other == c {
						continue
					}
					elsewhere |= m[other]
					if m[other].Len() == 1 {
						m[c] &^= m[other]
					}
				}
				hidden := m[c] &^ elsewhere
				if m[c] == 0 || hidden.Len() > 1 || (m[c]|elsewhere).Len() < p.size {
					return false
				}
				if hidden != 0 {
					m[c] = hidden
				}
			}
		}
	}
	return true
}

// trialAndError is T&E(singles, depth). It returns false at a contradiction.
func (p plain) trialAndError(m marks, depth int) bool {
	for before := (marks{}); !slices.Equal(before, m); {
		if !p.singles(m) {
			return false
		}
		before = slices.Clone(m)
		for c := 0; depth > 0 && c < len(m); c++ {
			for d := range m[c].All() {
				if before[c].Len() > 1 && !p.trialAndError(m.with(c, d), depth-1) {
					m[c] = m[c].Without(d)
				}
			}
		}
	}
	return true
}

// hasBackdoor reports whether some size cells, from first on, let singles finish.
func (p plain) hasBackdoor(m marks, solution []sudoku.Digit, first, size int) bool {
	if size == 0 {
		m = slices.Clone(m)
		return p.singles(m) && m.isSolved()
	}
	for c := first; c < len(m); c++ {
		if m[c].Len() > 1 && p.hasBackdoor(m.with(c, solution[c]), solution, c+1, size-1) {
			return true
		}
	}
	return false
}

// Package puzzle is what the forms of other programs are read into and written from.
package puzzle

import (
	"slices"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// Puzzle is a puzzle whose rules have not been checked.
type Puzzle struct {
	Shape
	Givens      []sudoku.Digit
	Regions     string // a label for each cell, or "" for boxes
	Constraints []sudoku.Constraint

	Entries []sudoku.Digit
	Notes   []sudoku.DigitSet

	Title, Author, RulesText string
	// FPuzzles is the JSON that it was read from, if any, with all that the setter drew.
	FPuzzles string
	// Notices tell what was assumed or left out.
	Notices []string
}

// New returns an empty grid, or refuses a size that we lack.
func New(size int) (*Puzzle, error) {
	if !gridsize.IsValid(size) {
		return nil, draft.SizeFault(size)
	}
	cells := size * size
	return &Puzzle{
		Shape:   Shape{size},
		Givens:  make([]sudoku.Digit, cells),
		Entries: make([]sudoku.Digit, cells),
		Notes:   make([]sudoku.DigitSet, cells),
	}, nil
}

// Add adds a constraint, unless it is a rule of the whole grid that the puzzle has.
func (p *Puzzle) Add(rule sudoku.Rule, value int, cells ...sudoku.Cell) {
	if len(cells) > 0 || !p.Has(rule) {
		p.Constraints = append(p.Constraints, sudoku.Constraint{Rule: rule, Value: value, Cells: cells})
	}
}

// AddLine adds a line, unless it is too short to say anything. It reports whether it did.
func (p *Puzzle) AddLine(rule sudoku.Rule, value int, cells []sudoku.Cell) bool {
	isLongEnough := !SaysNothing(sudoku.Constraint{Rule: rule, Cells: cells})
	if isLongEnough {
		p.Add(rule, value, cells...)
	}
	return isLongEnough
}

// SaysNothing reports whether a constraint is a line, or a cage with no sum, that is too short to rule anything out.
func SaysNothing(k sudoku.Constraint) bool {
	switch k.Rule {
	case sudoku.RuleBetween:
		return len(k.Cells) < 3
	case sudoku.RuleRenban:
		return len(Distinct(k.Cells)) < 2
	case sudoku.RuleThermo, sudoku.RuleWhisper, sudoku.RulePalindrome, sudoku.RuleRegionSum, sudoku.RuleEntropic, sudoku.RuleModular, sudoku.RuleZipper:
		return len(k.Cells) < 2
	default:
		return k.Rule == sudoku.RuleCage && k.Value == 0 && len(k.Cells) < 2
	}
}

// Allow limits a cell to some digits. Cells with the same digits share a constraint.
func (p *Puzzle) Allow(c sudoku.Cell, digits sudoku.DigitSet) {
	wanted := sudoku.Constraint{Rule: sudoku.RuleOnly, Digits: slices.Collect(digits.All())}
	switch digits {
	case p.AllDigits():
		return
	case p.OddDigits():
		wanted = sudoku.Constraint{Rule: sudoku.RuleOdd}
	case p.AllDigits() &^ p.OddDigits():
		wanted = sudoku.Constraint{Rule: sudoku.RuleEven}
	}
	i := slices.IndexFunc(p.Constraints, func(k sudoku.Constraint) bool {
		return k.Rule == wanted.Rule && slices.Equal(k.Digits, wanted.Digits)
	})
	if i < 0 {
		i = len(p.Constraints)
		p.Constraints = append(p.Constraints, wanted)
	}
	if k := &p.Constraints[i]; !slices.Contains(k.Cells, c) {
		k.Cells = append(k.Cells, c)
	}
}

// Has reports whether some constraint is of that rule.
func (p *Puzzle) Has(rule sudoku.Rule) bool {
	return slices.ContainsFunc(p.Constraints, func(k sudoku.Constraint) bool { return k.Rule == rule })
}

// Marked returns the pairs of neighbours that have a mark of one of the rules between them.
func (p *Puzzle) Marked(rules ...sudoku.Rule) map[Pair]bool {
	marked := map[Pair]bool{}
	for _, k := range p.Constraints {
		if slices.Contains(rules, k.Rule) {
			marked[PairOf(k.Cells[0], k.Cells[1])] = true
		}
	}
	return marked
}

// Notice adds a notice, once.
func (p *Puzzle) Notice(notice string) {
	if !slices.Contains(p.Notices, notice) {
		p.Notices = append(p.Notices, notice)
	}
}

// Grid checks the rules and the givens.
func (p *Puzzle) Grid() (sudoku.Grid, error) {
	layout, err := sudoku.NewLayout(p.Size, p.Regions, p.Constraints...)
	if err != nil {
		return sudoku.Grid{}, err
	}
	return sudoku.FromDigits(layout, p.Givens)
}

// Distinct returns the cells without those that came before.
func Distinct(cells []sudoku.Cell) (distinct []sudoku.Cell) {
	var seen sudoku.CellSet
	for _, c := range cells {
		if !seen.Has(c) {
			seen = seen.With(c)
			distinct = append(distinct, c)
		}
	}
	return distinct
}

// SameAs reports whether two puzzles are sound, and have the same givens and rules.
func (p *Puzzle) SameAs(other *Puzzle) bool {
	grid, err := p.Grid()
	otherGrid, otherErr := other.Grid()
	return err == nil && otherErr == nil && grid.Equal(otherGrid)
}

// Of returns a sound puzzle, to be written. It leaves out the lines that say nothing, on which other programs fail.
func Of(givens sudoku.Grid) *Puzzle {
	layout := givens.Layout()
	p, _ := New(layout.Size()) // every layout has a size that we have
	p.Givens = givens.Digits()
	p.Constraints = slices.DeleteFunc(layout.Constraints(), SaysNothing)
	if layout.IsJigsaw() {
		p.Regions = layout.Regions()
	}
	return p
}

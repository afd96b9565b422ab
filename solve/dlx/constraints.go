package dlx

import (
	"fmt"
	"math"
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/solve/internal/csp"
	"github.com/ninefold/ninefold/sudoku"
)

// served lists the rules that come down to houses, single cells and pairs, and the cage.
var served = []sudoku.Rule{
	sudoku.RuleDiagonal, sudoku.RuleAntidiagonal, sudoku.RuleWindoku, sudoku.RuleDisjoint,
	sudoku.RuleAntiKnight, sudoku.RuleAntiKing, sudoku.RuleNonConsecutive, sudoku.RuleNoDoubles, sudoku.RuleNoXV,
	sudoku.RuleCage, sudoku.RuleThermo, sudoku.RuleWhisper, sudoku.RuleRenban, sudoku.RulePalindrome,
	sudoku.RuleEntropic, sudoku.RuleModular, sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleX, sudoku.RuleV,
	sudoku.RuleGreater, sudoku.RuleOdd, sudoku.RuleEven, sudoku.RuleOnly,
}

// In a grid past largestSize, the sum of a cage past mostCells can have over 100,000
// combinations, each with a row.
const largestSize, mostCells = 16, 6

// Refuses names the rules of a layout that have no place in the matrix.
func (algorithm) Refuses(layout *sudoku.Layout) error {
	const task = "the algorithm dlx"
	isServed := func(c sudoku.Constraint) bool { return slices.Contains(served, c.Rule) }
	if err := refuse.Rules(task, layout, isServed); err != nil || layout.Size() <= largestSize {
		return err
	}
	isSmall := func(c sudoku.Constraint) bool { return !isCageWithSum(c) || len(c.Cells) <= mostCells }
	if err := refuse.Rules(task, layout, isSmall); err != nil {
		return fmt.Errorf("%w: at this size a cage with a sum may have at most %d cells", err, mostCells)
	}
	return nil
}

func isCageWithSum(c sudoku.Constraint) bool { return c.Rule == sudoku.RuleCage && c.Value != 0 }

// constraintColumns is what constraints add to the matrix.
type constraintColumns struct {
	primary, all int               // the numbers of columns, with those before these
	ofCandidate  map[int32][]int32 // by row
	combinations [][]int32
	ones         int
}

func (m *constraintColumns) add(g sudoku.Grid, relations *csp.Relations, candidates []sudoku.DigitSet) {
	m.ofCandidate = map[int32][]int32{}
	for _, c := range g.Layout().Constraints() {
		if isCageWithSum(c) {
			m.addCage(g, c, candidates)
		}
	}
	m.primary = m.all
	for _, pair := range relations.Pairs {
		m.addPair(pair, candidates)
	}
}

func (m *constraintColumns) newColumn() int32 {
	m.all++
	return int32(m.all)
}

func (m *constraintColumns) mark(c sudoku.Cell, d sudoku.Digit, column int32) {
	m.ofCandidate[rowOf(c, d)] = append(m.ofCandidate[rowOf(c, d)], column)
	m.ones++
}

// addCage gives the cage a column, and one for each digit that it may still take.
// Each combination with its sum is a row, which covers the cage and the digits that
// it leaves out. The candidates of the cage's cells must then cover the rest.
func (m *constraintColumns) addCage(g sudoku.Grid, cage sudoku.Constraint, candidates []sudoku.DigitSet) {
	var open sudoku.DigitSet
	blanks, sum := 0, cage.Value
	for _, c := range cage.Cells {
		open |= candidates[c]
		sum -= int(g.Get(c))
		if g.Get(c) == sudoku.Blank {
			blanks++
		}
	}
	cageColumn := m.newColumn()
	digitColumns := map[sudoku.Digit]int32{}
	for d := range open.All() {
		digitColumns[d] = m.newColumn()
	}
	for _, c := range cage.Cells {
		for d := range candidates[c].All() {
			m.mark(c, d, digitColumns[d])
		}
	}
	for _, combination := range digitsum.Combinations(open, blanks, sum, math.MaxInt) {
		row := []int32{cageColumn}
		for d := range (open &^ combination).All() {
			row = append(row, digitColumns[d])
		}
		m.combinations = append(m.combinations, row)
		m.ones += len(row)
	}
}

// addPair gives each candidate of the first cell a secondary column, which it shares
// with the candidates of the second cell that it rules out.
func (m *constraintColumns) addPair(pair rule.Pair, candidates []sudoku.DigitSet) {
	for a := range candidates[pair.A].All() {
		ruledOut := candidates[pair.B] &^ pair.Table[a-1]
		if ruledOut == 0 {
			continue
		}
		column := m.newColumn()
		m.mark(pair.A, a, column)
		for b := range ruledOut.All() {
			m.mark(pair.B, b, column)
		}
	}
}

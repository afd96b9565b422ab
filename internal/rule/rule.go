// Package rule says what a layout's constraints mean to an engine. [Compile] turns
// every kind of rule into a few primitives, so an engine serves those and never
// needs to know a thermometer from a whisper.
package rule

import (
	"iter"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Primitives is a layout in terms of the simplest constraints. A full grid keeps
// the layout's rules exactly when it keeps all of these.
type Primitives struct {
	Size int
	// Allowed holds the digits that each cell may take.
	Allowed []sudoku.DigitSet
	// Houses hold every digit once: the boxes or regions, the rows, the columns and then any others.
	Houses [][]sudoku.Cell
	// Distinct lists groups of cells whose digits differ, and Runs those whose digits are also consecutive.
	Distinct, Runs [][]sudoku.Cell
	Pairs          []Pair
	Sums           []Sum
	EqualSums      []EqualSums
	Quotas         []Quota
	Paths          []Path
	Choices        []Choice

	layout      *sudoku.Layout
	constraints []sudoku.Constraint
	automata    map[automatonKey]Path
}

// compilers has a function for each rule, which adds the primitives of one constraint.
// It is nil for a rule whose houses the layout lists already.
var compilers = map[sudoku.Rule]func(*Primitives, sudoku.Constraint){
	sudoku.RuleDiagonal:       nil,
	sudoku.RuleAntidiagonal:   nil,
	sudoku.RuleWindoku:        nil,
	sudoku.RuleDisjoint:       nil,
	sudoku.RuleAntiKnight:     antiKnight,
	sudoku.RuleAntiKing:       antiKing,
	sudoku.RuleNonConsecutive: unmarked(consecutive, sudoku.RuleWhite, sudoku.RuleBlack),
	sudoku.RuleNoDoubles:      unmarked(double, sudoku.RuleWhite, sudoku.RuleBlack),
	sudoku.RuleNoXV:           unmarked(fitXOrV, sudoku.RuleX, sudoku.RuleV),
	sudoku.RuleCage:           cage,
	sudoku.RuleSum:            sum,
	sudoku.RuleThermo:         thermo,
	sudoku.RuleArrow:          arrow,
	sudoku.RuleWhisper:        whisper,
	sudoku.RuleRenban:         renban,
	sudoku.RulePalindrome:     palindrome,
	sudoku.RuleBetween:        between,
	sudoku.RuleRegionSum:      regionSum,
	sudoku.RuleEntropic:       entropic,
	sudoku.RuleModular:        modular,
	sudoku.RuleZipper:         zipper,
	sudoku.RuleWhite:          mark(consecutive),
	sudoku.RuleBlack:          mark(double),
	sudoku.RuleX:              mark(fitX),
	sudoku.RuleV:              mark(fitV),
	sudoku.RuleGreater:        mark(func(a, b int) bool { return a > b }),
	sudoku.RuleOdd:            odd,
	sudoku.RuleEven:           even,
	sudoku.RuleOnly:           only,
	sudoku.RuleQuad:           quad,
	sudoku.RuleLittleKiller:   sum,
	sudoku.RuleSandwich:       sandwich,
	sudoku.RuleXSum:           xSum,
	sudoku.RuleSkyscraper:     skyscraper,
}

// Compile returns the primitives of a layout.
func Compile(layout *sudoku.Layout) *Primitives {
	p := withoutRules(layout)
	for _, house := range layout.Houses() {
		p.Houses = append(p.Houses, slices.AppendSeq(make([]sudoku.Cell, 0, p.Size), house.Cells().All()))
	}
	for _, c := range p.constraints {
		if !OnlyAddsHouses(c) {
			compilers[c.Rule](p, c)
		}
	}
	return p
}

// Each yields each constraint that does more than add houses, with the primitives
// that it alone gives.
func Each(layout *sudoku.Layout) iter.Seq2[sudoku.Constraint, *Primitives] {
	return func(yield func(sudoku.Constraint, *Primitives) bool) {
		none := withoutRules(layout)
		for _, c := range none.constraints {
			if OnlyAddsHouses(c) {
				continue
			}
			p := *none
			p.Allowed = slices.Clone(none.Allowed)
			compilers[c.Rule](&p, c)
			if !yield(c, &p) {
				return
			}
		}
	}
}

// Differing returns the groups of cells whose digits differ by the rules, apart from houses.
func (p *Primitives) Differing() [][]sudoku.Cell {
	groups := slices.Concat(p.Distinct, p.Runs)
	for _, pair := range p.Pairs {
		if !pair.Table.AllowsEqual() {
			groups = append(groups, []sudoku.Cell{pair.A, pair.B})
		}
	}
	return groups
}

// Forbids reports whether some pair or group forbids digit da in cell a together with db in b.
func (p *Primitives) Forbids(a sudoku.Cell, da sudoku.Digit, b sudoku.Cell, db sudoku.Digit) bool {
	for _, pair := range p.Pairs {
		if pair.A == a && pair.B == b && !pair.Table[da-1].Has(db) || pair.A == b && pair.B == a && !pair.Table[db-1].Has(da) {
			return true
		}
	}
	hasBoth := func(cells []sudoku.Cell) bool { return slices.Contains(cells, a) && slices.Contains(cells, b) }
	return da == db && (slices.ContainsFunc(p.Distinct, hasBoth) || slices.ContainsFunc(p.Runs, hasBoth))
}

// OnlyAddsHouses reports whether the layout's houses say all that a constraint does, as for a diagonal.
func OnlyAddsHouses(c sudoku.Constraint) bool { return compilers[c.Rule] == nil }

func withoutRules(layout *sudoku.Layout) *Primitives {
	return &Primitives{
		Size:        layout.Size(),
		Allowed:     slices.Repeat([]sudoku.DigitSet{layout.Digits()}, layout.NumCells()),
		layout:      layout,
		constraints: layout.Constraints(),
		automata:    map[automatonKey]Path{},
	}
}

// eachOnce returns the cells of a line, which may meet one twice, in reading order.
func eachOnce(line []sudoku.Cell) []sudoku.Cell {
	cells := slices.Clone(line)
	slices.Sort(cells)
	return slices.Compact(cells)
}

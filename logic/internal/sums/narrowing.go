package sums

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// The deductions here strike out some of a group's combinations for a reason that
// lies outside it. A board does not remember combinations, so each goes straight on to
// the candidates that this removes.

// Whole returns the source that has the same equations as another, but looks at them
// again after a change in any cell. [Locked] and [Blocked] need it.
func Whole(source Source) Source {
	return func(w *working) {
		w.readsWholeBoard = true
		source(w)
		w.readsWholeBoard = false
	}
}

// lockedDigit is a digit whose places in a house all lie in the group in hand.
type lockedDigit struct {
	house *wide.House
	digit sudoku.Digit
}

// Locked keeps only the combinations with a digit that some house needs from the group.
func Locked(w *working) (stop bool) { return w.eachGroup(Any, (*working).tryLockedDigits) }

func (w *working) tryLockedDigits(g *group) (stop bool) {
	if len(w.combinations) < 2 {
		return false
	}
	var room [digitsum.MaxCombinations]sudoku.DigitSet
	all := append(room[:0], w.combinations...)
	for house, digits := range lockedIn(w.Search, g.cells) {
		for d := range digits.All() {
			w.combinations = append(w.combinations[:0], all...)
			w.combinations = slices.DeleteFunc(w.combinations, func(combination sudoku.DigitSet) bool { return !combination.Has(d) })
			w.locked = lockedDigit{house, d}
			if len(w.combinations) < len(all) && w.removeAny(g) {
				return true
			}
		}
	}
	w.locked = lockedDigit{}
	return false
}

// blocker is a cell, or the empty cells of a cage, that would be left with nothing to
// hold by some combination of the group in hand.
type blocker struct {
	cell sudoku.Cell
	cage *clue // nil for a cell
	// digits are those that it cannot have if the group does.
	digits sudoku.DigitSet
}

// maxBlockerOptions is the most candidates, or combinations, of a blocker that is worth a look.
const maxBlockerOptions = 4

// Blocked strikes out the combinations that would leave nothing for a cell or a cage that sees the group.
func Blocked(w *working) (stop bool) { return w.eachGroup(Any, (*working).tryBlockers) }

func (w *working) tryBlockers(g *group) (stop bool) {
	w.blockers = w.blockers[:0]
	if len(w.combinations) < 2 || len(g.cells) < 2 {
		return false
	}
	// denied[c] is the digits that c cannot have if the group does.
	denied := slices.Grow(w.denied[:0], len(w.Digit))[:len(w.Digit)]
	w.denied = denied
	clear(denied)
	var seeing sudoku.CellSet
	for d := range digitsum.Union(w.combinations).All() {
		places := w.PlacesSeeing(g.cells, d)
		seeing = seeing.Union(places)
		for c := range places.All() {
			denied[c] = denied[c].With(d)
		}
	}
	for c := range seeing.All() {
		if candidates := w.Candidates[c]; candidates == denied[c] && candidates.Len() <= maxBlockerOptions {
			w.block(blocker{cell: c, digits: candidates}, func(combination sudoku.DigitSet) bool { return candidates&^combination == 0 })
		}
	}
	if len(w.blockers) > 0 && w.removeAny(g) {
		return true
	}
	byCells := len(w.blockers)
	cages := cagesOf(w.Geometry)
	for i := range cages {
		w.tryBlockingCage(&cages[i], denied)
	}
	return len(w.blockers) > byCells && w.removeAny(g)
}

func (w *working) tryBlockingCage(cage *clue, denied []sudoku.DigitSet) {
	var digits, free sudoku.DigitSet
	for _, c := range cage.cells {
		digits |= denied[c]
		free |= w.Candidates[c] &^ denied[c]
	}
	digits &^= free
	if digits == 0 {
		return
	}
	options, _ := appendCageCombinations(w.spare[:0], w.Search, cage, 3*maxBlockerOptions)
	w.spare = options
	if len(options) == 0 || len(options) > maxBlockerOptions {
		return
	}
	w.block(blocker{cage: cage, digits: digits}, func(combination sudoku.DigitSet) bool {
		return !slices.ContainsFunc(options, func(option sudoku.DigitSet) bool { return option&combination&digits == 0 })
	})
}

// block strikes out the combinations that a blocker rules out, and notes the blocker if there are any.
func (w *working) block(b blocker, rulesOut func(sudoku.DigitSet) bool) {
	before := len(w.combinations)
	w.combinations = slices.DeleteFunc(w.combinations, rulesOut)
	if len(w.combinations) < before {
		w.blockers = append(w.blockers, b)
	}
}

// proveNarrowing adds to a proof the locked digit or the blockers, if there are any.
func (w *working) proveNarrowing(step *proof.Step) {
	if house, d := w.locked.house, w.locked.digit; house != nil {
		step.Cover = []sudoku.House{house.House}
		step.AddPart(proof.RoleLocked, w.PlacesIn(house, d), sudoku.DigitsOf(d))
	}
	for _, b := range w.blockers {
		if b.cage != nil {
			addCage(step, w.Search, proof.RoleExcluder, b.cage, b.digits)
		} else {
			addCell(step, w.Search, proof.RoleExcluder, b.cell)
		}
	}
}

// addCell adds a cell to a proof, as a sum whose combinations are its candidates.
func addCell(step *proof.Step, s *wide.Search, role proof.Role, c sudoku.Cell) {
	sum := proof.Sum{Role: role, Cells: []sudoku.Cell{c}}
	for d := range s.Candidates[c].All() {
		sum.Combinations = append(sum.Combinations, sudoku.DigitsOf(d))
	}
	addSum(step, sum, s.Candidates[c])
}

// addCage adds a cage's empty cells to a proof, with their combinations and the digits that matter.
func addCage(step *proof.Step, s *wide.Search, role proof.Role, cage *clue, digits sudoku.DigitSet) {
	combinations, needed := appendCageCombinations(nil, s, cage, Any)
	cells := slices.Collect(sudoku.CellsOf(cage.cells...).Intersect(s.Empty).All())
	addSum(step, proof.Sum{Role: role, Cells: cells, Totals: []int{needed}, Combinations: combinations}, digits)
	step.Constraints = append(step.Constraints, *cage.constraint)
}

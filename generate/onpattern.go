package generate

import (
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// largestPattern is the largest size at which the solver is sure to refill a grid soon.
const largestPattern = 16

// hasPattern reports whether the order says where the givens go.
func (p *plan) hasPattern() bool { return !p.Pattern.IsEmpty() }

// readPattern turns Order.Pattern into the number of givens and the symmetry that it
// implies, and refuses a pattern that the rest of the order contradicts.
func (p *plan) readPattern() error {
	if !p.hasPattern() {
		return nil
	}
	if last := slices.Max(slices.Collect(p.Pattern.All())); int(last) >= p.Size*p.Size {
		return fmt.Errorf("the pattern has cells outside a %dx%[1]d grid", p.Size)
	}
	isKept := func(s Symmetry) bool { return s.isKeptBy(p.Pattern, p.Size) }
	switch {
	case p.Size > largestPattern:
		return impossible("a pattern can be filled only up to %dx%[1]d", largestPattern)
	case p.Clues != 0 && p.Clues != p.Pattern.Len():
		return impossible("the pattern has %d cells, not %d", p.Pattern.Len(), p.Clues)
	case len(p.Symmetries) > 0 && !slices.ContainsFunc(p.Symmetries, isKept):
		return impossible("the pattern does not have %s symmetry", either(p.Symmetries))
	}
	p.Clues, p.Symmetries = p.Pattern.Len(), []Symmetry{fullestSymmetry(p.Pattern, p.Size)}
	if fewest := p.clueCounts().fewest; p.Clues < fewest {
		return impossible("the pattern has %d cells, and no %s puzzle with fewer than %d clues has just one solution",
			p.Clues, p.rulesName(), fewest)
	}
	if layout := p.sharedLayout(); layout != nil {
		return p.checkPatternHouses(layout)
	}
	return nil
}

func (p *plan) checkPatternHouses(layout *sudoku.Layout) error {
	// Other rules can tell two empty lines apart.
	hasOnlyHouses := p.custom == nil || p.custom.IsPlain()
	var empty []sudoku.House
	for _, house := range layout.Houses() {
		if p.Minimal && house.Cells().Within(p.Pattern) {
			return impossible("the pattern fills %v, so one of its givens could go", house)
		}
		isLine := house.Kind() == sudoku.Row || house.Kind() == sudoku.Column
		if !isLine || !hasOnlyHouses || house.Cells().Overlaps(p.Pattern) {
			continue
		}
		for _, other := range empty {
			if other.Kind() == house.Kind() && canSwap(layout, other, house) {
				return impossible("%v and %v of the pattern are empty, and could change places in any solution", other, house)
			}
		}
		empty = append(empty, house)
	}
	return nil
}

// canSwap reports whether exchanging two rows, or two columns, turns every house into a house.
func canSwap(layout *sudoku.Layout, a, b sudoku.House) bool {
	partner := map[sudoku.Cell]sudoku.Cell{}
	cellsOfB := slices.Collect(b.Cells().All())
	for i, c := range slices.Collect(a.Cells().All()) {
		partner[c], partner[cellsOfB[i]] = cellsOfB[i], c
	}
	houses := layout.Houses()
	for _, house := range houses {
		var image sudoku.CellSet
		for c := range house.Cells().All() {
			if other, moves := partner[c]; moves {
				c = other
			}
			image = image.With(c)
		}
		if !slices.ContainsFunc(houses, func(h sudoku.House) bool { return h.Cells() == image }) {
			return false
		}
	}
	return true
}

package generate

import (
	"slices"

	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// clueCounts is what is known of the number of givens under some rules.
type clueCounts struct {
	// fewest is proven: no puzzle has fewer.
	fewest int
	// symmetric is the fewest that the default symmetry soon reaches.
	symmetric int
	// mostMinimal is a number that no known minimal puzzle exceeds.
	mostMinimal int
}

func (p *plan) clueCounts() clueCounts {
	// Under any rules, two digits that are both missing from the givens could
	// change places, and a full row has a given to spare.
	known := clueCounts{fewest: p.Size - 1, symmetric: 2*p.Size - 2, mostMinimal: p.Size * (p.Size - 1)}
	if p.custom != nil && (len(p.With) > 0 || p.Layout != nil) {
		return clueCounts{fewest: p.fewestWithKinds(), mostMinimal: known.mostMinimal}
	}
	if p.Variant == sudoku.VariantClassic {
		switch p.Size {
		case 9:
			known = clueCounts{fewest: 17, symmetric: 22, mostMinimal: 40}
		case 6:
			known.fewest, known.symmetric = 8, 8
		case 4:
			known = clueCounts{fewest: 4, symmetric: 4, mostMinimal: 6}
		}
	}
	return known
}

// fewestWithKinds returns how many givens it takes to tell the digits apart, where the rules cannot.
func (p *plan) fewestWithKinds() int {
	tellsApart := func(k Kind) bool { return k != AntiKnight && k != AntiKing && k != OddEven }
	switch {
	case p.Layout != nil || slices.ContainsFunc(p.With, tellsApart):
		return 0
	case p.hasAny(OddEven):
		return p.Size - 2 // one odd digit and one even one may be missing
	}
	return p.Size - 1
}

// checkClues refuses a number of givens that no puzzle of the order can have.
func (p *plan) checkClues() error {
	switch cells, known := p.Size*p.Size, p.clueCounts(); {
	case p.Clues == 0:
	case p.Clues > cells:
		return impossible("a %dx%[1]d grid has only %d cells, not %d", p.Size, cells, p.Clues)
	case p.Clues < known.fewest:
		return impossible("no %s puzzle with fewer than %d clues has just one solution", p.rulesName(), known.fewest)
	case p.Minimal && p.Clues > known.mostMinimal:
		return impossible("no minimal %s puzzle with more than %d clues is known", p.rulesName(), known.mostMinimal)
	case len(p.With) > 0 && cells-p.Clues < 4:
		return impossible("a puzzle that needs its rules has 4 or more empty cells, and %d clues leave %d", p.Clues, cells-p.Clues)
	case cells-p.Clues < fewestEmpty(p.low):
		return impossible("a rating of %v needs %d or more empty cells, and %d clues leave %d",
			p.low, fewestEmpty(p.low), p.Clues, cells-p.Clues)
	}
	if err := p.checkFullHouses(); err != nil || p.custom == nil {
		return err
	}
	return p.checkCustomClues()
}

// fewestEmpty returns a number of empty cells that a rating needs. Past a full
// house, no row or column has just one empty cell. Short of six cells that takes
// a rectangle, which hidden singles fill.
func fewestEmpty(low logic.Rating) int {
	switch {
	case low > logic.HiddenSingle.Floor():
		return 6
	case low > logic.FullHouse.Floor():
		return 4
	case low > 0:
		return 1
	}
	return 0
}

// checkFullHouses refuses too sparse a puzzle that is to fall to full houses
// alone. Each step fills a house of its own, and the last step fills three.
func (p *plan) checkFullHouses() error {
	if p.highestRating() != logic.FullHouse.Floor() {
		return nil
	}
	houses := 3*p.Size + len(p.orderedRules()) // with regions of its own, a puzzle's only rules are diagonals
	if layout := p.sharedLayout(); layout != nil {
		houses = len(layout.Houses())
	}
	fewest := p.Size*p.Size - (houses - 2)
	if p.Clues > 0 && p.Clues < fewest || p.Minimal && p.Size > 4 {
		return impossible("a %s puzzle rated %v has %d or more clues, some of them spare", p.rulesName(), p.highestRating(), fewest)
	}
	return nil
}

// fewestGivens returns the number below which no draft is dug. An easy puzzle
// has 36 givens in 81 cells, or the same share of a small grid.
func (p *plan) fewestGivens() int {
	if p.Level == logic.Easy && p.Clues == 0 && !p.Minimal {
		return p.Size * p.Size * 36 / 81
	}
	return 0
}

// firstFloor returns the fewest givens that an attempt's first dig may leave.
func (p *plan) firstFloor(attempt uint64, r *random.Source) int {
	const sparseAttempts = 500
	switch {
	case p.Clues > 0 || p.Minimal:
		return p.Clues
	case p.Size == 4 && attempt >= sparseAttempts:
		// The sparse 4x4 puzzles soon run out, so a long run takes in all the rest.
		return p.fewestGivens() + r.Below(17-p.fewestGivens())
	}
	return p.fewestGivens()
}

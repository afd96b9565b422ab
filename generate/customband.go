package generate

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// defaultCap is the highest rating of a custom puzzle whose order names no difficulty.
// Rules that are new to a player are work enough at the normal level.
const defaultCap logic.Rating = 24

// chooseDefaultBand gives the setter its bounds for an order that has none.
func (p *plan) chooseDefaultBand() {
	switch {
	case p.custom == nil:
	case p.Minimal || p.Clues > 0 || p.Layout != nil:
		p.custom.High = masterCap // there is little choice left
	default:
		p.custom.High = defaultCap
	}
}

// chooseCustomBand checks the ratings and the technique of a custom order, and passes them to the setter.
func (p *plan) chooseCustomBand(asked string) error {
	hardest := p.hardestLevel()
	if _, high := hardest.Band(); !p.narrow(0, high) {
		return impossible("%s, but %s puzzles are set only up to the level %s", asked, p.rulesName(), hardest)
	}
	if p.isMiracle() && p.high.Level() == logic.Easy {
		return impossible("%s, but a %s puzzle with givens enough for that does not need all three rules", asked, p.rulesName())
	}
	p.capMaster()
	if p.Needs != "" {
		if err := p.chooseForms(asked); err != nil {
			return err
		}
	} else if p.boundsRating() {
		switch next, ok := nextCustomRating(p.low, nil); {
		case !ok:
			return impossible("%s, but no step of a %s puzzle is rated so high", asked, p.rulesName())
		case next > p.high:
			return impossible("%s, but the next rating that a step of a %s puzzle can have is %v", asked, p.rulesName(), next)
		}
	}
	p.custom.Low, p.custom.High = p.low, p.high
	if p.Needs != "" {
		asked = fmt.Sprintf("%s is rated %s", p.Needs, either(p.custom.Forms))
	}
	return p.checkStepOfRules(asked)
}

// highestRating returns the highest that the band and the technique allow, or 0 for any.
func (p *plan) highestRating() logic.Rating {
	if p.custom != nil && len(p.custom.Forms) > 0 {
		return slices.Max(p.custom.Forms)
	}
	return p.high
}

// chooseForms lists the ratings within the band that a step of Needs can have.
func (p *plan) chooseForms(asked string) error {
	only := []logic.Technique{p.Needs}
	if !slices.Contains(logic.TechniquesFor(emptyCustomGrid().Layout(), logic.ScaleOrder), p.Needs) {
		return impossible("%s is a technique of the named variants, and is not tried on a %s puzzle", p.Needs, p.rulesName())
	}
	if !p.occurs(p.Needs) {
		return impossible("no %s puzzle needs %s", p.rulesName(), p.Needs)
	}
	var all []logic.Rating
	for r, ok := nextCustomRating(0, only); ok; r, ok = nextCustomRating(r+1, only) {
		all = append(all, r)
	}
	p.custom.Needs = p.Needs
	p.custom.Forms = slices.DeleteFunc(slices.Clone(all), func(r logic.Rating) bool { return r < p.low || r > p.high })
	if hardest := p.hardestLevel(); len(p.custom.Forms) == 0 && p.Level == "" && !p.boundsRating() {
		return impossible("%s is rated %s, but %s puzzles are set only up to the level %s", p.Needs, either(all), p.rulesName(), hardest)
	}
	if len(p.custom.Forms) == 0 {
		return impossible("a puzzle that needs %s is rated %s, but %s", p.Needs, either(all), asked)
	}
	return nil
}

// nextCustomRating returns the lowest rating from low up that a step on a custom layout
// can have, of some techniques or of all. An empty grid has no step, so logic that
// may go no further than just below low stops there, and names that rating.
func nextCustomRating(low logic.Rating, techniques []logic.Technique) (logic.Rating, bool) {
	options := logic.Options{Techniques: techniques, Max: max(low-1, 1)}
	result, err := logic.NewPosition(emptyCustomGrid()).Solve(context.Background(), options)
	return result.ER, errors.Is(err, logic.ErrTooHard)
}

func emptyCustomGrid() sudoku.Grid {
	layout, _ := sudoku.Standard(sudoku.VariantX, 6) // it exists
	return sudoku.NewGrid(layout)
}

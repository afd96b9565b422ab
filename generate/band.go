package generate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	// masterCap is the highest rating of a puzzle that is ordered by level alone.
	masterCap logic.Rating = 85
	// highestKnown is the rating of the hardest puzzles that have been found.
	highestKnown logic.Rating = 119
	// lineSingle is the rating of a hidden single outside a box.
	lineSingle logic.Rating = 15
)

// chooseBand narrows the ratings to those that the level, the bounds, the
// technique and the rules all allow.
func (p *plan) chooseBand() error {
	if p.Level == "" && p.Needs == "" && !p.boundsRating() {
		p.chooseDefaultBand()
		return nil
	}
	p.low, p.high = p.MinRating, cmp.Or(p.MaxRating, logic.MaxRating)
	asked := "the rating is to be " + span(p.low, p.high)
	if p.Level != "" {
		low, high := p.Level.Band()
		level := fmt.Sprintf("level %s is rated %s", p.Level, span(low, high))
		if !p.narrow(low, high) {
			return impossible("%s, but %s", level, asked)
		}
		if !p.boundsRating() {
			asked = level
		}
	}
	if err := p.checkRuleOfNeeds(); err != nil {
		return err
	}
	if p.custom != nil {
		return p.chooseCustomBand(asked)
	}
	if err := p.narrowToRules(asked); err != nil {
		return err
	}
	if p.Needs != "" {
		if err := p.chooseNeeds(asked); err != nil {
			return err
		}
	}
	p.capMaster()
	return nil
}

// boundsRating reports whether the order itself names a lowest or a highest rating.
func (p *plan) boundsRating() bool { return p.MinRating != 0 || p.MaxRating != 0 }

func (p *plan) capMaster() {
	if p.Level == logic.Master && p.MaxRating == 0 && p.low < masterCap {
		p.high = min(p.high, masterCap)
	}
}

func (p *plan) narrow(low, high logic.Rating) bool {
	p.low, p.high = max(p.low, low), min(p.high, high)
	return p.low <= p.high
}

// span reads as in "2.5 to 4.0".
func span(low, high logic.Rating) string {
	switch {
	case low == high:
		return low.String()
	case high >= highestKnown:
		return low.String() + " or more"
	}
	return low.String() + " to " + high.String()
}

// narrowToRules moves both ends of the band to ratings that a step can have.
func (p *plan) narrowToRules(asked string) error {
	ratings := p.possibleRatings()
	first, _ := slices.BinarySearch(ratings, p.low)
	end, _ := slices.BinarySearch(ratings, p.high+1)
	switch {
	case first < end:
		p.narrow(ratings[first], ratings[end-1])
		return nil
	case first == 0:
		return impossible("%s, but the scale starts at %v", asked, ratings[0])
	case first < len(ratings):
		return impossible("%s, but the scale has no step between %v and %v", asked, ratings[first-1], ratings[first])
	}
	return impossible("%s, but no %s puzzle above %v is known", asked, p.rulesName(), ratings[first-1])
}

// possibleRatings returns the ratings that the rules allow, in rising order.
func (p *plan) possibleRatings() []logic.Rating {
	var possible [highestKnown + 1]bool
	for _, t := range logic.Techniques(logic.ScaleOrder) {
		if !p.occurs(t) {
			continue
		}
		for r := t.Floor(); r <= ceiling(t); r++ {
			possible[r] = t != logic.HiddenSingle || r == t.Floor() || r == lineSingle
		}
	}
	var ratings []logic.Rating
	for r := range p.hardestRating() + 1 {
		if possible[r] {
			ratings = append(ratings, r)
		}
	}
	return ratings
}

func (p *plan) hardestRating() logic.Rating {
	if p.custom == nil && p.Size == 4 && p.Variant == sudoku.VariantClassic {
		return logic.HiddenSingle.Floor()
	}
	return highestKnown
}

// ceiling returns the highest rating of a technique of the scale. For chains it
// allows a length far beyond any that occurs.
func ceiling(t logic.Technique) logic.Rating {
	switch t {
	case logic.HiddenSingle:
		return lineSingle
	case logic.UniqueRectangle3:
		return 48
	case logic.UniqueLoop1, logic.UniqueLoop2, logic.UniqueLoop4:
		return 50
	case logic.UniqueLoop3:
		return 53
	case logic.BUG3:
		return 62
	case logic.XCycle, logic.ForcingXChain:
		return t.Floor() + 5 // a chain of 26 facts, all on one digit
	case logic.YCycle, logic.XYCycle, logic.ForcingChain, logic.Nishio:
		return t.Floor() + 13 // 386 facts
	}
	if t.Floor() > logic.Nishio.Floor() {
		return highestKnown
	}
	return t.Floor()
}

// occurs reports whether a technique can be a puzzle's hardest under the rules.
// A subset or fish of n has a complement, which is found first unless it is as
// large: so a house needs 2n cells, and more for a hidden subset.
func (p *plan) occurs(t logic.Technique) bool {
	switch t {
	case logic.DirectClaiming:
		// Where at most three boxes share a line, direct pointing always comes first.
		return p.Variant != sudoku.VariantClassic || !slices.Contains(p.Variant.Sizes(), p.Size)
	case logic.HiddenPair:
		return p.Size >= 5
	case logic.NakedTriple, logic.Swordfish, logic.FinnedSwordfish, logic.SashimiSwordfish:
		return p.Size >= 6
	case logic.HiddenTriple:
		return p.Size >= 7
	case logic.NakedQuad, logic.Jellyfish, logic.FinnedJellyfish, logic.SashimiJellyfish:
		return p.Size >= 8
	case logic.HiddenQuad:
		return p.Size >= 9
	}
	return t.Floor() <= p.hardestRating()
}

// chooseNeeds decides on which paths the technique is to be the hardest, and
// narrows the band to its ratings.
func (p *plan) chooseNeeds(asked string) error {
	if !p.occurs(p.Needs) {
		return impossible("no %s puzzle needs %s", p.rulesName(), p.Needs)
	}
	scale, players := logic.Techniques(logic.ScaleOrder), logic.Techniques(logic.PlayerOrder)
	rank := slices.Index(players, p.Needs)
	low, high := p.Needs.Floor(), ceiling(p.Needs)
	if slices.Contains(scale, p.Needs) {
		p.scaleNeeds = p.Needs
	} else {
		// The puzzle withstands all that ranks lower, so the scale too needs more.
		i := slices.IndexFunc(scale, func(t logic.Technique) bool { return !slices.Contains(players[:rank], t) })
		low, high = scale[i].Floor(), highestKnown
	}
	// The players' chains do the work of the scale's, under other names.
	if p.scaleNeeds == "" || low.Level() != logic.Master {
		p.allowed = players[:rank+1]
	}
	unrated := p.scaleNeeds == "" && p.Level == "" && !p.boundsRating()
	if !p.narrow(low, high) {
		return impossible("a puzzle that needs %s is rated %s, but %s", p.Needs, span(low, high), asked)
	}
	if unrated {
		p.high = 0
	}
	return nil
}

package learn

import (
	"slices"
	"sync"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/logic"
)

// HardestQuick is the last technique before the forcing nets, which are rare and slow to look for.
const HardestQuick = logic.ALSXYWing

// Ranking returns every technique, easiest first. It is the players' order, with
// each technique for variants before the first classic one that is rated higher.
// The caller must not change it.
var Ranking = sync.OnceValue(func() []logic.Technique {
	ranking := logic.Techniques(logic.PlayerOrder)
	afterSingles := slices.Index(ranking, logic.NakedSingle) + 1
	for _, t := range logic.RuleTechniques() {
		place := afterSingles
		for place < len(ranking) && ranking[place].Floor() <= t.Floor() {
			place++
		}
		ranking = slices.Insert(ranking, place, t)
	}
	return ranking
})

// Rank returns the place of a technique in the [Ranking], or -1.
func Rank(t logic.Technique) int { return slices.Index(Ranking(), t) }

// IsQuick reports whether a technique's steps can all be found without a long search.
func IsQuick(t logic.Technique) bool { return Rank(t) <= Rank(HardestQuick) }

// Hardest returns the step whose technique comes last in the [Ranking].
func Hardest(steps []explain.Explanation) (top explain.Explanation) {
	for i, step := range steps {
		if i == 0 || Rank(step.Technique) > Rank(top.Technique) {
			top = step
		}
	}
	return top
}

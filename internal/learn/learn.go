// Package learn turns what the coach finds into what the page shows: a hint for the
// player's board by a [HintJob], every step of a position by a [StepsJob], and a
// puzzle's whole path by a [WalkthroughJob]. Packages practice and review build on its [Scene].
//
// A job is long work that sees no store. It and its result pass through JSON.
package learn

import (
	"slices"
	"sync"
	"time"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// PathLimit bounds the search for a puzzle's path, which then ends with the steps that it has.
const PathLimit = 20 * time.Second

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

// Hardest returns the step whose technique comes last in the players' order.
func Hardest(steps []explain.Explanation) (top explain.Explanation) {
	for i, step := range steps {
		if i == 0 || Rank(step.Technique) > Rank(top.Technique) {
			top = step
		}
	}
	return top
}

// NeedsNotes reports whether a step cannot be seen from the filled cells alone.
func NeedsNotes(t logic.Technique) bool { return t != logic.FullHouse && t != logic.HiddenSingle }

// Scene is a step with the board as it stands before it.
type Scene struct {
	Cells []view.Cell         `json:"cells"`
	Step  explain.Explanation `json:"step"`
	// Single says that the step is a full house, a hidden or naked single, or as plain a step of some rule.
	Single bool `json:"single,omitempty"`
}

// SceneOf shows a step. Its board has notes if they are wanted, or if the step needs them.
func SceneOf(p *logic.Position, step logic.Step, withNotes bool, c *words.Catalogue) Scene {
	return Scene{
		Cells: viewPosition(p, withNotes || NeedsNotes(step.Technique)), Step: explain.Describe(p, step, c),
		Single: explain.IsSingle(step.Technique) || step.Rating.Level() == logic.Easy,
	}
}

// viewPosition draws a position, with its candidates as notes if they are wanted.
func viewPosition(p *logic.Position, withNotes bool) (cells []view.Cell) {
	givens, grid := p.Givens(), p.Grid()
	for c := range sudoku.Cell(p.Layout().NumCells()) {
		shown := view.Cell{Digit: int(grid.Get(c)), Given: givens.Get(c) != sudoku.Blank}
		if withNotes && shown.Digit == 0 {
			shown.Corner = view.Numbers(p.Candidates(c).All())
		}
		cells = append(cells, shown)
	}
	return cells
}

// Package learn turns what the coach finds into what the page shows: a hint for the
// player's board by a [HintJob], every step of a position by a [StepsJob], and a
// puzzle's whole path by a [WalkthroughJob]. Packages practice and review build on its [Scene].
//
// A job is long work that sees no store. It and its result pass through JSON.
package learn

import (
	"slices"
	"time"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// PathLimit bounds the search for a puzzle's path, which then ends with the steps that it has.
const PathLimit = 20 * time.Second

// HardestQuick is the last technique before the forcing nets, which are rare and slow to look for.
const HardestQuick = logic.ALSXYWing

// Rank returns the place of a technique in the players' order, or -1.
func Rank(t logic.Technique) int { return slices.Index(logic.Techniques(logic.PlayerOrder), t) }

// IsSingle reports whether a technique is a full house, or a hidden or naked single.
func IsSingle(t logic.Technique) bool { return t == logic.NakedSingle || !NeedsNotes(t) }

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
	// Single says that the step is a full house, or a hidden or naked single.
	Single bool `json:"single,omitempty"`
}

// SceneOf shows a step. Its board has notes if they are wanted, or if the step needs them.
func SceneOf(p *logic.Position, step logic.Step, withNotes bool) Scene {
	return Scene{
		Cells: viewPosition(p, withNotes || NeedsNotes(step.Technique)), Step: explain.Describe(p, step),
		Single: IsSingle(step.Technique),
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

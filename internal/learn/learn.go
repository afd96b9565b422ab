// Package learn turns what the coach finds into what the page shows: a hint for the
// player's board by a [HintJob], every step of a position by a [StepsJob], and a
// puzzle's whole path by a [WalkthroughJob]. Packages practice and review build on its [Scene].
//
// A job is long work that sees no store. It and its result pass through JSON.
package learn

import (
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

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

package app

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// walkthroughCommand asks for a puzzle's whole path, as long work, in
// Reply.walkthrough. For the puzzle of an unfinished game on show, it is a hint.
type walkthroughCommand struct {
	Puzzle *sudoku.Grid `json:"puzzle,omitempty"` // that of the game on show, unless stated
	// Warn withholds a walkthrough that would be charged, so that the player can be asked first.
	Warn bool `json:"warn,omitempty"`
}

// stepsCommand asks for all the steps available now, as long work, in
// Reply.steps. It is a hint.
type stepsCommand struct{}

// Walkthrough is a puzzle's path in the players' order.
type Walkthrough struct {
	Layout LayoutView `json:"layout"`
	Scenes []Scene    `json:"scenes"`
	// End is the board after the last step.
	End []CellView `json:"end"`
	// Unfinished says that the next step took too long to find, or that there is none.
	Unfinished bool `json:"unfinished,omitempty"`
	// Withheld answers warn: there are no scenes, since they would cost a hint.
	Withheld bool `json:"withheld,omitempty"`
}

// Scene is a step with the board as it stands before it.
type Scene struct {
	Cells []CellView          `json:"cells"`
	Step  explain.Explanation `json:"step"`
	// Single says that the step is a full house, or a hidden or naked single.
	Single bool `json:"single,omitempty"`
}

// StepList is the steps of one position, easiest first.
type StepList struct {
	Layout LayoutView `json:"layout"`
	// Cells leaves out wrong entries, and has the candidates that the steps rest on.
	Cells []CellView            `json:"cells"`
	Steps []explain.Explanation `json:"steps"`
	// Omitted counts the steps beyond the first few of each technique.
	Omitted int `json:"omitted"`
	// Wrong counts the entries that were left out.
	Wrong int `json:"wrong"`
	// Key is that of a hint, by which any of the steps can be applied.
	Key string `json:"key"`
}

const (
	// pathLimit leaves a walkthrough time to hand in the steps that it has.
	pathLimit         = workLimit - 10*time.Second
	stepsPerTechnique = 20
)

var byPlayers = logic.Options{Order: logic.PlayerOrder}

// viewPosition draws a position, with its candidates as notes if they are wanted.
func viewPosition(p *logic.Position, withNotes bool) (cells []CellView) {
	givens, grid := p.Givens(), p.Grid()
	for c := range sudoku.Cell(p.Layout().NumCells()) {
		view := CellView{Digit: int(grid.Get(c)), Given: givens.Get(c) != sudoku.Blank}
		if withNotes && view.Digit == 0 {
			view.Corner = numbers(p.Candidates(c).All())
		}
		cells = append(cells, view)
	}
	return cells
}

// needsNotes reports whether a step cannot be seen from the filled cells alone.
func needsNotes(t logic.Technique) bool { return t != logic.FullHouse && t != logic.HiddenSingle }

func sceneOf(p *logic.Position, step logic.Step, withNotes bool) Scene {
	return Scene{
		Cells: viewPosition(p, withNotes || needsNotes(step.Technique)), Step: explain.Describe(p, step),
		Single: rankOf(step.Technique) <= rankOf(logic.NakedSingle),
	}
}

func (cmd walkthroughCommand) run(c *call) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	puzzle := g.Start().Givens
	inPlay := !g.Over() && (cmd.Puzzle == nil || cmd.Puzzle.Equal(puzzle))
	if cmd.Puzzle != nil {
		puzzle = *cmd.Puzzle
	}
	const key = "walkthrough"
	if _, paid := g.HintStage(key); cmd.Warn && inPlay && !paid {
		c.reply.Walkthrough = &Walkthrough{Layout: viewLayout(puzzle.Layout()), Scenes: []Scene{}, End: []CellView{}, Withheld: true}
		return nil
	}
	walkthrough, err := perform(c, walkthroughJob{puzzle})
	c.reply.Walkthrough = &walkthrough
	if err != nil || !inPlay {
		return err
	}
	return c.charge(game.Hint{Key: key})
}

type walkthroughJob struct{ Puzzle sudoku.Grid }

func (j walkthroughJob) work(ctx context.Context) (Walkthrough, error) {
	w := Walkthrough{Layout: viewLayout(j.Puzzle.Layout()), Scenes: []Scene{}}
	position := logic.NewPosition(j.Puzzle)
	if err := position.ProveUnique(ctx); err != nil {
		return w, err
	}
	limited, cancel := context.WithTimeout(ctx, pathLimit)
	defer cancel()
	path, err := position.Path(limited, byPlayers)
	w.Unfinished = err != nil
	eliminated := false // from then on, singles too may rest on the notes
	for _, step := range path {
		w.Scenes = append(w.Scenes, sceneOf(position, step, eliminated))
		eliminated = eliminated || len(step.Eliminations) > 0
		if err := position.Apply(step); err != nil {
			return w, err
		}
	}
	w.End = viewPosition(position, true)
	return w, ctx.Err()
}

func (stepsCommand) run(c *call) error {
	board, err := c.boardToCoach()
	if err != nil {
		return err
	}
	list, err := perform(c, stepsJob{board})
	if err != nil {
		return err
	}
	c.reply.Steps = &list
	if len(list.Steps) == 0 && list.Wrong == 0 {
		return nil
	}
	// The list is free for as long as it stays the same.
	list.Key = fmt.Sprint("steps ", list.Wrong, len(list.Steps), logHint(hardest(list.Steps).Effect))
	return c.charge(game.Hint{Key: list.Key})
}

type stepsJob struct{ Board hint.Board }

func (j stepsJob) work(ctx context.Context) (StepList, error) {
	list := StepList{Layout: viewLayout(j.Board.Givens.Layout()), Steps: []explain.Explanation{}}
	assessed, err := hint.Assess(ctx, j.Board)
	if err != nil {
		return list, err
	}
	options := byPlayers
	if !assessed.Unique {
		// With several solutions there may be no step, which nested chains take minutes to find out.
		options.Techniques = techniquesUpTo(logic.XYChain)
	}
	steps, err := assessed.Position.Steps(ctx, options)
	list.Cells, list.Wrong = viewPosition(assessed.Position, true), assessed.Wrong.Len()
	listed := map[logic.Technique]int{}
	for _, step := range steps {
		listed[step.Technique]++
		if listed[step.Technique] > stepsPerTechnique {
			list.Omitted++
		} else {
			list.Steps = append(list.Steps, explain.Describe(assessed.Position, step))
		}
	}
	return list, err
}

// techniquesUpTo returns the players' order as far as a technique.
func techniquesUpTo(last logic.Technique) []logic.Technique {
	return slices.Clip(logic.Techniques(logic.PlayerOrder)[:rankOf(last)+1])
}

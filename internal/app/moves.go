package app

import (
	"cmp"
	"context"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
)

// enterCommand puts a digit in cells, or takes it out if all of them hold it.
type enterCommand struct {
	Cells []int `json:"cells"`
	Digit int   `json:"digit"`
	// Stepped says that the digit ends a run of mouse steps through CellView.steps.
	// It is then set whatever the cell holds, and 0 empties the cell.
	Stepped bool `json:"stepped,omitempty"`
}

func (cmd enterCommand) run(c *call) error {
	return c.moveWithSolver(func(ctx context.Context, g *game.Game, rules game.Rules) error {
		cells, badCells := validate.Cells(g.Layout(), cmd.Cells)
		digit, badDigit := validate.Digit(g.Layout(), cmd.Digit, cmd.Stepped)
		if err := cmp.Or(badCells, badDigit); err != nil {
			return err
		}
		enter := g.Enter
		if cmd.Stepped {
			enter = g.Put
		}
		verdict, err := enter(ctx, cells, digit, rules)
		switch {
		case verdict.Refused:
			c.notify(message.OfClash(message.CodeRefused, *verdict.Clash))
		case verdict.Clash != nil:
			c.notify(message.OfClash(message.CodeClash, *verdict.Clash))
		case !verdict.Wrong.IsEmpty():
			c.notify(message.Message{Code: message.CodeWrong, Digit: cmd.Digit, Cell: new(int(verdict.Wrong.Min()))})
		}
		return err
	})
}

// noteCommand notes a digit in the empty ones of cells, or takes it out if all have it.
type noteCommand struct {
	Cells []int         `json:"cells"`
	Digit int           `json:"digit"`
	Kind  game.NoteKind `json:"kind,omitempty"` // corner unless stated
}

func (cmd noteCommand) run(c *call) error {
	return c.move(func(g *game.Game, rules game.Rules) error {
		cells, badCells := validate.Cells(g.Layout(), cmd.Cells)
		digit, badDigit := validate.Digit(g.Layout(), cmd.Digit, false)
		kind, badKind := noteKind(cmd.Kind)
		if err := cmp.Or(badCells, badDigit, badKind); err != nil {
			return err
		}
		return g.Note(cells, digit, kind, rules)
	})
}

// colourCommand paints cells, or clears them if all have that colour.
type colourCommand struct {
	Cells  []int `json:"cells"`
	Colour int   `json:"colour"`          // 1 to 9, or 0 for none
	Digit  int   `json:"digit,omitempty"` // paints this candidate and not the cell
}

func (cmd colourCommand) run(c *call) error {
	if cmd.Colour < 0 || cmd.Colour > game.MaxColour {
		return validate.Errorf("there is no colour %d", cmd.Colour)
	}
	return c.move(func(g *game.Game, rules game.Rules) error {
		cells, badCells := validate.Cells(g.Layout(), cmd.Cells)
		digit, badDigit := validate.Digit(g.Layout(), cmd.Digit, true)
		if err := cmp.Or(badCells, badDigit); err != nil {
			return err
		}
		return g.Colour(cells, digit, uint8(cmd.Colour), rules)
	})
}

// eraseCommand erases the cells' entries; if they have none, their notes; then their colours.
type eraseCommand struct {
	Cells []int `json:"cells"`
}

func (cmd eraseCommand) run(c *call) error {
	return c.move(func(g *game.Game, rules game.Rules) error {
		cells, err := validate.Cells(g.Layout(), cmd.Cells)
		if err != nil {
			return err
		}
		return g.Erase(cells, rules)
	})
}

// fillNotesCommand notes the possible digits of cells, or of every empty cell.
type fillNotesCommand struct {
	Cells []int         `json:"cells,omitempty"`
	Kind  game.NoteKind `json:"kind,omitempty"`
}

func (cmd fillNotesCommand) run(c *call) error {
	return c.move(func(g *game.Game, rules game.Rules) error {
		cells, badCells := validate.Cells(g.Layout(), cmd.Cells)
		if len(cmd.Cells) == 0 {
			cells, badCells = g.Board().Empty(), nil
		}
		kind, badKind := noteKind(cmd.Kind)
		if err := cmp.Or(badCells, badKind); err != nil {
			return err
		}
		return g.FillNotes(cells, kind, rules)
	})
}

// clearNotesCommand erases every note and colour.
type clearNotesCommand struct{}

func (clearNotesCommand) run(c *call) error { return c.move((*game.Game).ClearNotes) }

// undoCommand takes back the last move.
type undoCommand struct{}

func (undoCommand) run(c *call) error {
	return c.move(func(g *game.Game, _ game.Rules) error { return g.Undo() })
}

// redoCommand makes the last undone move again.
type redoCommand struct{}

func (redoCommand) run(c *call) error { return c.move((*game.Game).Redo) }

// checkpointCommand remembers the board as it stands.
type checkpointCommand struct {
	Name string `json:"name,omitempty"`
}

func (cmd checkpointCommand) run(c *call) error {
	return c.move(func(g *game.Game, _ game.Rules) error {
		id, err := g.SetCheckpoint(validate.OneLine(cmd.Name, validate.MaxName))
		c.notify(message.Message{Code: message.CodeCheckpoint, Count: &id})
		return err
	})
}

// returnToCommand brings back a checkpoint's board, as one move.
type returnToCommand struct {
	Checkpoint int `json:"checkpoint"`
}

func (cmd returnToCommand) run(c *call) error {
	return c.move(func(g *game.Game, _ game.Rules) error { return g.ReturnTo(cmd.Checkpoint) })
}

// dropCheckpointCommand forgets a checkpoint.
type dropCheckpointCommand struct {
	Checkpoint int `json:"checkpoint"`
}

func (cmd dropCheckpointCommand) run(c *call) error {
	return c.move(func(g *game.Game, _ game.Rules) error { return g.DropCheckpoint(cmd.Checkpoint) })
}

// restartCommand clears the board, as one move. A game that is won keeps its
// result, and the puzzle begins again as a new, unscored game.
type restartCommand struct{}

func (restartCommand) run(c *call) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	if g.Won() {
		again := g.Start()
		again.Scoring = game.Scoring{}
		return c.begin(again, nil)
	}
	return c.move(func(g *game.Game, _ game.Rules) error { return g.Restart() })
}

// checkCommand says whether the board can still be solved.
type checkCommand struct{}

func (checkCommand) run(c *call) error {
	return c.moveWithSolver(func(ctx context.Context, g *game.Game, _ game.Rules) error {
		wrong, err := g.Check(ctx)
		if wrong.IsEmpty() {
			c.notify(message.Message{Code: message.CodeSolvable})
		} else {
			c.notify(message.Message{Code: message.CodeUnsolvable, Cells: view.Numbers(wrong.All()), Count: new(wrong.Len())})
		}
		return err
	})
}

// makeSolvableCommand undoes just far enough for the board to be solvable.
type makeSolvableCommand struct{}

func (makeSolvableCommand) run(c *call) error {
	return c.moveWithSolver(func(ctx context.Context, g *game.Game, _ game.Rules) error {
		undone, err := g.MakeSolvable(ctx)
		if undone == 0 {
			c.notify(message.Message{Code: message.CodeSolvable})
		} else {
			c.notify(message.Message{Code: message.CodeWentBack, Count: &undone})
		}
		return err
	})
}

// solveCommand fills in the solution, and forfeits the score.
type solveCommand struct{}

func (solveCommand) run(c *call) error {
	return c.moveWithSolver(func(ctx context.Context, g *game.Game, _ game.Rules) error { return g.Solve(ctx) })
}

func noteKind(kind game.NoteKind) (game.NoteKind, error) {
	kind = cmp.Or(kind, game.Corner)
	return kind, validate.OneOf("kind", kind, game.Corner, game.Centre)
}

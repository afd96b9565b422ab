package app

import (
	"cmp"
	"context"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/sudoku"
)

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
			c.notify(clashMessage(CodeRefused, *verdict.Clash))
		case verdict.Clash != nil:
			c.notify(clashMessage(CodeClash, *verdict.Clash))
		case !verdict.Wrong.IsEmpty():
			c.notify(Message{Code: CodeWrong, Digit: cmd.Digit, Cell: new(int(verdict.Wrong.Min()))})
		}
		return err
	})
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

func (cmd eraseCommand) run(c *call) error {
	return c.move(func(g *game.Game, rules game.Rules) error {
		cells, err := validate.Cells(g.Layout(), cmd.Cells)
		if err != nil {
			return err
		}
		return g.Erase(cells, rules)
	})
}

func (cmd fillNotesCommand) run(c *call) error {
	return c.move(func(g *game.Game, rules game.Rules) error {
		var cells sudoku.CellSet
		var badCells error
		if len(cmd.Cells) == 0 {
			cells = g.Board().Empty()
		} else {
			cells, badCells = validate.Cells(g.Layout(), cmd.Cells)
		}
		kind, badKind := noteKind(cmd.Kind)
		if err := cmp.Or(badCells, badKind); err != nil {
			return err
		}
		return g.FillNotes(cells, kind, rules)
	})
}

func (clearNotesCommand) run(c *call) error { return c.move((*game.Game).ClearNotes) }

func (undoCommand) run(c *call) error {
	return c.move(func(g *game.Game, _ game.Rules) error { return g.Undo() })
}

func (redoCommand) run(c *call) error { return c.move((*game.Game).Redo) }

func (cmd checkpointCommand) run(c *call) error {
	return c.move(func(g *game.Game, _ game.Rules) error {
		id, err := g.SetCheckpoint(validate.OneLine(cmd.Name, validate.MaxName))
		c.notify(Message{Code: CodeCheckpoint, Count: &id})
		return err
	})
}

func (cmd returnToCommand) run(c *call) error {
	return c.move(func(g *game.Game, _ game.Rules) error { return g.ReturnTo(cmd.Checkpoint) })
}

func (cmd dropCheckpointCommand) run(c *call) error {
	return c.move(func(g *game.Game, _ game.Rules) error { return g.DropCheckpoint(cmd.Checkpoint) })
}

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

func (checkCommand) run(c *call) error {
	return c.moveWithSolver(func(ctx context.Context, g *game.Game, _ game.Rules) error {
		wrong, err := g.Check(ctx)
		if wrong.IsEmpty() {
			c.notify(Message{Code: CodeSolvable})
		} else {
			c.notify(Message{Code: CodeUnsolvable, Cells: view.Numbers(wrong.All()), Count: new(wrong.Len())})
		}
		return err
	})
}

func (makeSolvableCommand) run(c *call) error {
	return c.moveWithSolver(func(ctx context.Context, g *game.Game, _ game.Rules) error {
		undone, err := g.MakeSolvable(ctx)
		if undone == 0 {
			c.notify(Message{Code: CodeSolvable})
		} else {
			c.notify(Message{Code: CodeWentBack, Count: &undone})
		}
		return err
	})
}

func (solveCommand) run(c *call) error {
	return c.moveWithSolver(func(ctx context.Context, g *game.Game, _ game.Rules) error { return g.Solve(ctx) })
}

func noteKind(kind game.NoteKind) (game.NoteKind, error) {
	kind = cmp.Or(kind, game.Corner)
	return kind, validate.OneOf("kind", kind, game.Corner, game.Centre)
}

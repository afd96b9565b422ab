package app

import (
	"context"
	"errors"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/sudoku"
)

// moveLimit bounds the solver while the lock is held, which only a named variant
// needs. It takes microseconds, except on some puzzles with many solutions.
const moveLimit = 2 * time.Second

// moveWithSolver is [call.move] for a change that may ask the solver, and so gets a context.
// The searches that a custom puzzle with several solutions needs are long work.
func (c *call) moveWithSolver(change func(context.Context, *game.Game, game.Rules) error) error {
	for {
		err := c.move(func(g *game.Game, rules game.Rules) error {
			ctx, cancel := context.WithTimeout(c.ctx, moveLimit)
			defer cancel()
			return change(ctx, g, rules)
		})
		search, needed := errors.AsType[*game.SearchError](err)
		if !needed {
			return err
		}
		c.reply.Notice = nil
		if err := c.search(search.Grid); err != nil {
			return err
		}
	}
}

// searchLimit is how long a move waits for one search.
const searchLimit = 5 * time.Second

// search tells the game on show whether a grid of its puzzle can be solved.
func (c *call) search(grid sudoku.Grid) error {
	solution, err := performWithin(c, searchLimit, supply.SearchJob{Grid: grid})
	if errors.Is(err, context.DeadlineExceeded) {
		return message.TooHard(searchLimit)
	}
	if err != nil {
		return err
	}
	g, err := c.fresh()
	if err == nil {
		g.Learn(grid, solution)
	}
	return err
}

// searchForFlags makes the searches that the flags of the game on show are waiting for.
// What searches have found is not stored, so a game that has been read anew needs them again.
func (c *call) searchForFlags() error {
	deadline := time.Now().Add(searchLimit)
	for time.Now().Before(deadline) {
		chosen, err := c.settings()
		if err != nil || !chosen.FlagWrong {
			return err
		}
		g, err := c.game()
		if err != nil {
			return err
		}
		grid, found := g.NextFlagSearch(c.ctx)
		if !found {
			return nil
		}
		solution, err := performWithin(c, time.Until(deadline), supply.SearchJob{Grid: grid})
		if err != nil {
			return err
		}
		if g, err = c.game(); err != nil {
			return err
		}
		g.Learn(grid, solution)
	}
	return nil
}

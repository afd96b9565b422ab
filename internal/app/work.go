package app

import (
	"context"
	"time"

	"github.com/ninefold/ninefold/internal/work"
)

// perform has a job done without the lock; see [call.unlocked]. If the game is
// to change afterwards, [call.move] or [call.fresh] notices a move made meanwhile.
func perform[R any](c *call, j work.Job[R]) (R, error) { return performWithin(c, work.Limit, j) }

// performWithin is [perform] with a limit of its own.
func performWithin[R any](c *call, limit time.Duration, j work.Job[R]) (result R, err error) {
	err = c.performInto(&result, limit, j)
	return result, err
}

// performInto is not generic, so that the site's engine has one copy of it.
func (c *call) performInto(result any, limit time.Duration, j any) error {
	cellsInWords := c.wordingSettings().CellsInWords
	return c.unlocked(func() error {
		ctx, cancel := context.WithTimeout(c.ctx, limit)
		defer cancel()
		return c.app.options.Worker.Perform(ctx, j, result, c.language.Tag(), cellsInWords)
	})
}

// cancelCommand ends the long work of a request that has not been answered yet.
type cancelCommand struct {
	Request string `json:"request"` // that request's id
}

func (cmd cancelCommand) run(c *call) error {
	c.stateless = true
	for other, cancel := range c.app.running {
		if other.request.ID == cmd.Request {
			cancel()
		}
	}
	return nil
}

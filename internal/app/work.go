package app

import (
	"context"
	"time"

	"github.com/ninefold/ninefold/internal/work"
)

// perform has a job done without the lock; see [call.unlocked]. If the game is
// to change afterwards, [call.move] or [call.fresh] notices a move made meanwhile.
func perform[R any](c *call, j work.Job[R]) (result R, err error) {
	err = c.performWithin(work.Limit, j, &result)
	return result, err
}

// performWithin is [perform] with a limit of its own, and a pointer for the job's result.
func (c *call) performWithin(limit time.Duration, j, result any) error {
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

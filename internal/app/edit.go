package app

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/supply/editor"
	"github.com/ninefold/ninefold/internal/work"
	"github.com/ninefold/ninefold/sudoku"
)

// The editor's commands. The page keeps the draft, so nothing is stored and no state is sent.

// paletteCommand asks what can be set on a grid, in Reply.palette.
type paletteCommand struct {
	Size   int  `json:"size"`
	Jigsaw bool `json:"jigsaw,omitempty"`
}

func (cmd paletteCommand) run(c *call) error {
	c.stateless = true
	palette, err := editor.PaletteOf(cmd.Size, cmd.Jigsaw, c.language)
	c.reply.Palette = &palette
	return err
}

// sketchCommand asks how a draft is drawn, in Reply.sketch. It is quick, unless there
// is a text to read or there are regions to make up: then it is long work.
type sketchCommand struct{ editor.Draft }

func (cmd sketchCommand) run(c *call) (err error) {
	c.stateless = true
	var sketch editor.Sketch
	if cmd.NeedsOpening() {
		sketch, err = perform(c, editor.OpenJob{Draft: cmd.Draft, Seed: rand.Uint64()})
	} else {
		sketch, err = cmd.Sketch(c.language)
	}
	c.reply.Sketch = &sketch
	return err
}

// fullRatingLimit is how long the editor waits for a rating above [supply.QuickRating].
const fullRatingLimit = 3 * time.Second

// patientLimit ends the search of a setter who has asked for a longer one.
// Some browsers drop a request that has waited five minutes.
const patientLimit = 4 * time.Minute

// editCommand judges the editor's grid, as long work, in Reply.editor.
type editCommand struct{ editor.Draft }

func (cmd editCommand) run(c *call) error {
	c.stateless = true
	limit := work.Limit
	if cmd.Patient {
		limit = patientLimit
	}
	verdict, err := performWithin(c, limit, editor.Job{Draft: cmd.Draft, Seed: rand.Uint64()})
	if errors.Is(err, context.DeadlineExceeded) {
		return message.TooHard(limit)
	}
	if err != nil {
		return err
	}
	c.reply.Editor = &verdict
	if givens, err := sudoku.Parse(verdict.Puzzle); err == nil && verdict.AtLeast {
		full, err := performWithin(c, fullRatingLimit, supply.AssessJob{Givens: givens})
		if err != nil {
			return c.ctx.Err() // short of being cancelled, the lower bound will do
		}
		verdict.Describe(full, c.language)
	}
	return nil
}

package app

import (
	"errors"
	"math/rand/v2"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/sudoku"
)

// begin puts a new game on show, with the entries and notes of squares if there
// are any. A retry finds the game that it has begun already.
func (c *call) begin(start game.Start, squares []game.Square) error {
	if err := c.leave(); err != nil {
		return err
	}
	if s, err := c.current(); err == nil {
		if _, done := s.Receipt(c.request.ID); done {
			s.Game.Watch(true)
			return c.show(s)
		}
	}
	g, err := c.newGame(start, squares)
	if err != nil {
		return err
	}
	g.Watch(true)
	s := &saved.Session{ID: saved.NewID(), Game: g}
	s.AddReceipt(c.request.ID, nil)
	return c.show(s)
}

func (c *call) newGame(start game.Start, squares []game.Square) (*game.Game, error) {
	g, err := game.New(start, c.app.options.Now())
	if err != nil {
		return nil, message.BadFile(err)
	}
	if squares != nil {
		if err := g.Import(squares); err != nil && !errors.Is(err, game.ErrNoChange) {
			return nil, err
		}
	}
	return g, nil
}

// beginOrResume is [call.begin], unless there is a game of the puzzle to return to.
func (c *call) beginOrResume(start game.Start, squares []game.Square) error {
	g, err := c.newGame(start, squares)
	if err != nil {
		return err
	}
	var id string
	err = c.unlockedWith(func(library *saved.Library) (err error) {
		id, err = library.Resumable(c.ctx, g)
		return err
	})
	switch {
	case err != nil:
		return err
	case id != "":
		return c.resume(id)
	}
	return c.begin(start, squares)
}

// newCommand begins a generated puzzle, as long work. Give a level or a number
// of givens; with neither, the puzzle is of the same kind as the one on show.
type newCommand struct {
	Level   game.Level      `json:"level,omitempty"`
	Givens  int             `json:"givens,omitempty"`  // one of State.givenCounts; classic 9x9 only
	Variant sudoku.Variant  `json:"variant,omitempty"` // classic unless stated
	Size    int             `json:"size,omitempty"`    // 9 unless stated
	With    []generate.Kind `json:"with,omitempty"`
}

func (cmd newCommand) run(c *call) error {
	recipe := supply.Recipe{Variant: cmd.Variant, Size: cmd.Size, With: cmd.With}
	order := supply.GenerateJob{Recipe: recipe, Level: cmd.Level, Givens: cmd.Givens}
	if cmd.Level == "" && cmd.Givens == 0 {
		var last *game.Start
		if g, err := c.game(); err == nil {
			last = new(g.Start())
		}
		order = recipe.After(last)
	}
	order.Recipe, order.Seed = order.OrClassic(), rand.Uint64()
	if err := order.Check(); err != nil {
		return err
	}
	puzzle, err := perform(c, order)
	if err != nil {
		return err
	}
	return c.begin(puzzle.Start(game.Origin{Source: game.Generated, Givens: order.Givens}), nil)
}

// choicesCommand asks what a recipe can reach and be mixed with, in Reply.choices.
type choicesCommand struct{ supply.Recipe }

func (cmd choicesCommand) run(c *call) error {
	c.stateless = true
	recipe := cmd.OrClassic()
	if err := recipe.Check(); err != nil {
		return err
	}
	c.reply.Choices = new(recipe.Choices())
	return nil
}

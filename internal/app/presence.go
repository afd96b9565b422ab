package app

import (
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/validate"
)

// stateCommand asks for the state. It begins a first game if there is none.
type stateCommand struct{}

func (stateCommand) run(*call) error { return nil }

// tickCommand says whether the page is in view. The page sends it on loading,
// when that changes, and every 4 seconds while the clock runs: without word
// from the page, the clock stops by itself.
type tickCommand struct {
	Visible bool `json:"visible"`
}

func (cmd tickCommand) run(c *call) error {
	g, err := c.game()
	if err == nil {
		g.Watch(cmd.Visible)
	}
	return err
}

// pauseCommand pauses the game, or lets it go on.
type pauseCommand struct {
	Paused bool `json:"paused"`
}

func (cmd pauseCommand) run(c *call) error {
	g, err := c.game()
	if err == nil {
		g.Pause(cmd.Paused)
	}
	return err
}

// exitCommand stops the clock, and then the program.
type exitCommand struct{}

func (exitCommand) run(c *call) error {
	c.stateless = true
	if c.app.options.Exit == nil {
		return validate.Errorf("there is no program to stop")
	}
	// Every move is saved already, and a clock that cannot be stopped runs out by
	// itself, so a failing disk does not keep the player from leaving.
	_ = c.leave()
	c.notify(message.Message{Code: message.CodeExited})
	c.app.options.Exit()
	return nil
}

package app

import "github.com/ninefold/ninefold/internal/validate"

func (stateCommand) run(*call) error { return nil }

func (cmd tickCommand) run(c *call) error {
	g, err := c.game()
	if err == nil {
		g.Watch(cmd.Visible)
	}
	return err
}

func (cmd pauseCommand) run(c *call) error {
	g, err := c.game()
	if err == nil {
		g.Pause(cmd.Paused)
	}
	return err
}

func (exitCommand) run(c *call) error {
	c.stateless = true
	if c.app.options.Exit == nil {
		return validate.Errorf("there is no program to stop")
	}
	// Every move is saved already, and a clock that cannot be stopped runs out by
	// itself, so a failing disk does not keep the player from leaving.
	_ = c.leave()
	c.notify(Message{Code: CodeExited})
	c.app.options.Exit()
	return nil
}

package app

import "github.com/ninefold/ninefold/internal/settings"

func (c *call) settings() (settings.Settings, error) {
	if c.chosen == nil {
		chosen, err := c.app.library.Settings(c.ctx)
		if err != nil {
			return chosen, err
		}
		c.chosen = &chosen
	}
	return *c.chosen, nil
}

func (c *call) setSettings(chosen settings.Settings) error {
	if err := c.app.library.SetSettings(c.ctx, chosen); err != nil {
		return err
	}
	c.chosen = &chosen
	return nil
}

func (cmd settingsCommand) run(c *call) error {
	chosen, err := c.settings()
	if err != nil {
		return err
	}
	if cmd.Preset != "" {
		chosen = chosen.Picking(cmd.Preset, cmd.KeepOwn)
	}
	if chosen, err = chosen.With(cmd.Change); err != nil {
		return err
	}
	return c.setSettings(chosen)
}

package app

import (
	"encoding/json"

	"github.com/ninefold/ninefold/internal/settings"
)

func (c *call) settings() (settings.Settings, error) {
	if c.chosen == nil {
		library, err := c.library()
		if err != nil {
			return settings.Settings{}, err
		}
		chosen, err := library.Settings(c.ctx)
		if err != nil {
			return chosen, err
		}
		c.chosen = &chosen
	}
	return *c.chosen, nil
}

func (c *call) setSettings(chosen settings.Settings) error {
	library, err := c.library()
	if err != nil {
		return err
	}
	if err := library.SetSettings(c.ctx, chosen); err != nil {
		return err
	}
	c.chosen = &chosen
	return nil
}

// settingsCommand changes settings: first to a preset's defaults, then those named.
type settingsCommand struct {
	Preset settings.Preset `json:"preset,omitempty"`
	// KeepOwn spares from the preset what the player has chosen by hand, and lists that in Settings.own.
	KeepOwn bool            `json:"keepOwn,omitempty"`
	Change  json.RawMessage `json:"change,omitempty" ts:"Partial<Settings>"`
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

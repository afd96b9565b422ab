package app

import (
	"cmp"
	"errors"
	"time"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/validate"
)

func (cmd backupCommand) run(c *call) error {
	name := "ninefold-backup-" + c.app.options.Now().Format(time.DateOnly)
	if cmd.From != "" {
		if !gamefile.IsID(cmd.From) {
			return validate.Errorf("%.70q is not the id of a game", cmd.From)
		}
		name += "-from-" + cmd.From
	}
	var current string
	if s, err := c.session(); err == nil && saved.ShelfFor(s.Game) != saved.ShelfUntouched {
		current = s.ID
	}
	return c.unlocked(func() error {
		backup, err := c.app.library.Backup(c.ctx, current, cmd.From, c.app.backupLimit)
		c.reply.File, c.reply.Rest = &File{name + ".json", backup.Text}, backup.Rest
		switch {
		case backup.LeftOut > 0:
			c.notify(Message{Code: CodeLeftOut, Count: &backup.LeftOut})
		case backup.Rest != "":
			c.notify(Message{Code: CodeOversized, Count: new(c.app.backupLimit >> 20)})
		}
		return err
	})
}

// restore merges a backup's games with those that are stored, and takes its settings.
func (c *call) restore(data []byte) error {
	var backup saved.CheckedBackup
	var restored saved.Restored
	err := c.unlocked(func() (err error) {
		if backup, err = saved.CheckBackup(c.ctx, data); err != nil {
			return cmp.Or(c.ctx.Err(), unreadableFile(err))
		}
		restored, err = c.app.library.Restore(c.ctx, backup)
		return err
	})
	if err != nil {
		return err
	}
	chosen, err := c.settings()
	if err != nil {
		return err
	}
	if err := c.setSettings(chosen.Restoring(backup.Settings)); err != nil {
		return err
	}
	c.notify(Message{Code: CodeRestored, Count: &restored.Changed, Forks: restored.Forks})
	g, err := c.game()
	inPlay := err == nil && g.Touched() && !g.Over()
	if inPlay || restored.Current == "" {
		return nil
	}
	if err := c.resume(restored.Current); !errors.Is(err, saved.ErrNotFound) {
		return err
	}
	return nil
}

package app

import (
	"cmp"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/internal/gamefile"
)

// checkedBackup is a backup in which nothing is damaged.
type checkedBackup struct {
	*gamefile.Backup
	settings Settings
	// order lists the indices of the games as they were begun, so that the end
	// of a first attempt at a puzzle is known when a second one is merged.
	order []int
}

// checkBackup checks all of a backup, so that a damaged one changes nothing. It
// keeps no game folded, since there may be thousands.
func (c *call) checkBackup(data []byte) (b checkedBackup, err error) {
	if b.Backup, err = gamefile.ReadBackup(data); err != nil {
		return b, unreadableFile(err)
	}
	if b.settings, err = readSettings(b.Settings); err != nil {
		return b, badFile("the settings are damaged: %v", err)
	}
	began := make([]int64, len(b.Games))
	for i := range b.Games {
		if err := c.ctx.Err(); err != nil {
			return b, err
		}
		g, err := b.Game(i)
		if err != nil {
			return b, unreadableFile(err)
		}
		began[i], b.order = g.Log()[0].At, append(b.order, i)
	}
	slices.SortStableFunc(b.order, func(i, j int) int { return cmp.Compare(began[i], began[j]) })
	return b, nil
}

// restore merges a backup's games with those that are stored, and takes its settings.
// If it is cut short, doing it again completes it.
func (c *call) restore(data []byte) error {
	var backup checkedBackup
	var current string
	var changed, forks int
	err := c.merging(func(m *merger) (err error) {
		if backup, err = c.checkBackup(data); err != nil {
			return err
		}
		for _, i := range backup.order {
			file, err := backup.Game(i)
			if err = cmp.Or(err, c.ctx.Err()); err != nil {
				return err
			}
			result, err := m.merge(file, backup.Games[i].Played)
			if err != nil {
				return err
			}
			if result.changed {
				changed++
			}
			if result.forked {
				forks++
			}
			if file.ID == backup.Current {
				current = result.id
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := c.restoreSettings(backup.settings); err != nil {
		return err
	}
	c.notify(Message{Code: CodeRestored, Count: &changed, Forks: forks})
	if g, err := c.game(); current == "" || err == nil && g.Touched() && !g.Over() {
		return nil
	}
	if err := c.resume(current); !errors.Is(err, ErrNotFound) {
		return err
	}
	return nil
}

// restoreSettings takes a backup's settings, but erases nothing that it was
// never told: the site has no need of a site address, for one.
func (c *call) restoreSettings(restored Settings) error {
	own, err := c.settings()
	if err != nil {
		return err
	}
	restored.SiteAddress = cmp.Or(restored.SiteAddress, own.SiteAddress)
	restored.Player = cmp.Or(restored.Player, own.Player)
	restored.Chosen = restored.Chosen || own.Chosen
	return c.setSettings(restored)
}

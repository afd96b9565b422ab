package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ninefold/ninefold/internal/gamefile"
)

func (cmd backupCommand) run(c *call) error {
	settings, err := c.settings()
	if err != nil {
		return err
	}
	var current string
	if s, err := c.session(); err == nil && shelfFor(s.game) != shelfUntouched {
		current = s.id
	}
	return c.unlocked(func() error {
		backup, err := gamefile.NewBackupWriter(marshal(settings), current, c.app.backupLimit)
		if err != nil {
			return err
		}
		rest, leftOut, err := c.gather(backup, cmd.From)
		if err != nil {
			return err
		}
		name := "ninefold-backup-" + c.app.options.Now().Format(time.DateOnly)
		if cmd.From != "" {
			name = fmt.Sprintf("%s-from-%s", name, cmd.From)
		}
		c.reply.File, c.reply.Rest = &File{name + ".json", backup.Finish()}, rest
		switch {
		case leftOut > 0:
			c.notify(Message{Code: CodeLeftOut, Count: &leftOut})
		case rest != "":
			c.notify(Message{Code: CodeOversized, Count: new(c.app.backupLimit >> 20)})
		}
		return nil
	})
}

// gather adds games in the order of their ids, beginning at from. It returns the
// id of the first for which there was no room, and how many no backup can hold.
func (c *call) gather(backup *gamefile.BackupWriter, from string) (rest string, leftOut int, err error) {
	if from != "" && !gamefile.IsID(from) {
		return "", 0, badRequest("%.70q is not the id of a game", from)
	}
	records, err := c.records(playedGames)
	if err != nil {
		return "", 0, err
	}
	records = slices.DeleteFunc(records, func(r Record) bool { return r.ID < from })
	slices.SortStableFunc(records, func(a, b Record) int { return cmp.Compare(a.ID, b.ID) })
	for _, record := range records {
		s, err := c.readApart(record.ID)
		if err == nil {
			err = backup.Add(gamefile.Game{ID: s.id, Game: s.game}, s.played)
		}
		switch {
		case errors.Is(err, gamefile.ErrTooLarge) && backup.Len() > 0:
			return record.ID, leftOut, nil
		case errors.Is(err, gamefile.ErrTooLarge), errors.Is(err, ErrDamaged):
			leftOut++
		case err != nil && !errors.Is(err, ErrNotFound):
			return "", 0, err
		}
	}
	return "", leftOut, nil
}

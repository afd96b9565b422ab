package app

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/ninefold/ninefold/internal/cause"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/validate"
)

// File is a JSON document for the page to offer as a download.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// saveCommand asks for the game on show as a game file, in Reply.file.
type saveCommand struct{}

func (saveCommand) run(c *call) error {
	s, err := c.session()
	if err != nil {
		return err
	}
	// Moves made meanwhile only add to the log, and leave these events alone.
	id, log, clock := s.ID, s.Game.Log(), s.Game.Clock()
	return c.unlocked(func() error {
		text, err := gamefile.WriteGame(id, log, clock)
		day := time.UnixMilli(log[0].At).Format(time.DateOnly)
		c.reply.File = &File{fmt.Sprintf("ninefold-%s-%s.json", day, log[0].Start.Level), text}
		if errors.Is(err, gamefile.ErrTooLarge) {
			return message.TooLarge(gamefile.MaxSize)
		}
		return err
	})
}

// unreadableFile says why a game file or backup is refused.
func unreadableFile(err error) error {
	if newer, ok := errors.AsType[*gamefile.NewerError](err); ok {
		return &message.Message{Code: message.CodeNewerFile, Count: &newer.Version}
	}
	return message.BadFile(cause.Mark(err, "cause.fileDamaged"))
}

// loadGame stores the game of a game file, and shows it as far as it has been played.
func (c *call) loadGame(data []byte) error {
	var file gamefile.Game
	err := c.unlocked(func() (err error) {
		if file, err = gamefile.ReadGame(data); err != nil {
			return unreadableFile(err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := c.checkSolvable(file.Start()); err != nil {
		return err
	}
	var result saved.Merged
	err = c.unlockedWith(func(library *saved.Library) (err error) {
		result, err = library.Merge(c.ctx, file)
		return err
	})
	if err != nil {
		return err
	}
	notice := message.Message{Code: message.CodeLoaded, Behind: result.Behind}
	if result.Forked {
		notice.Forks = 1
	}
	c.notify(notice)
	return c.resume(result.ID)
}

// checkSolvable refuses a saved game whose puzzle has no solution.
func (c *call) checkSolvable(start game.Start) error {
	if start.IsCustom() {
		return nil // its solution is in the file, and has been checked
	}
	puzzle, err := perform(c, supply.AssessJob{Givens: start.Givens, Max: 1})
	if err == nil && puzzle.Solutions == supply.SolutionsNone {
		err = &message.Message{Code: message.CodeNoSolution}
	}
	return err
}

// backupCommand asks for every player's games, scores and settings, in Reply.file. Games that
// do not fit in one file are left for the next; see Reply.rest.
type backupCommand struct {
	From string `json:"from,omitempty"`
}

func (cmd backupCommand) run(c *call) error {
	name := "ninefold-backup-" + c.app.options.Now().Format(time.DateOnly)
	if cmd.From != "" {
		if !saved.IsPosition(cmd.From) {
			return validate.Errorf("%.70q is not the id of a game", cmd.From)
		}
		name += "-from-" + cmd.From
	}
	player, err := c.player()
	if err != nil {
		return err
	}
	order := saved.BackupOrder{Player: player.ID, From: cmd.From, Limit: c.app.backupLimit}
	if s, err := c.session(); err == nil && saved.ShelfFor(s.Game) != saved.ShelfUntouched {
		order.Current = s.ID
	}
	return c.unlocked(func() error {
		backup, err := c.app.household.Backup(c.ctx, order)
		c.reply.File, c.reply.Rest = &File{name + ".json", backup.Text}, backup.Rest
		switch {
		case backup.LeftOut > 0:
			c.notify(message.Message{Code: message.CodeLeftOut, Count: &backup.LeftOut})
		case backup.Rest != "":
			c.notify(message.Message{Code: message.CodeOversized, Count: new(c.app.backupLimit >> 20)})
		}
		return err
	})
}

// restore merges a backup's players and games with those that are stored, and takes its settings.
func (c *call) restore(data []byte) error {
	player, err := c.player()
	if err != nil {
		return err
	}
	var restored saved.Restored
	err = c.unlocked(func() error {
		backup, err := saved.CheckBackup(c.ctx, data)
		if err != nil {
			return cmp.Or(c.ctx.Err(), unreadableFile(err))
		}
		restored, err = c.app.household.Restore(c.ctx, backup, player.ID)
		return err
	})
	if err != nil {
		return err
	}
	c.notify(message.Message{Code: message.CodeRestored, Count: &restored.Changed, Forks: restored.Forks, Player: restored.Other})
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

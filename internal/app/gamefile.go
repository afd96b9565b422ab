package app

import (
	"errors"
	"fmt"
	"time"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/supply"
)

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
			return TooLarge(gamefile.MaxSize)
		}
		return err
	})
}

// unreadableFile says why a game file or backup is refused.
func unreadableFile(err error) error {
	if newer, ok := errors.AsType[*gamefile.NewerError](err); ok {
		return &Message{Code: CodeNewerFile, Count: &newer.Version}
	}
	return badFile("%v", err)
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
	puzzle, err := perform(c, supply.AssessJob{Givens: file.Start().Givens, Max: 1})
	if err == nil && puzzle.Solutions == supply.SolutionsNone {
		err = &Message{Code: CodeNoSolution}
	}
	if err != nil {
		return err
	}
	var result saved.Merged
	err = c.unlocked(func() (err error) {
		result, err = c.app.library.Merge(c.ctx, file)
		return err
	})
	if err != nil {
		return err
	}
	notice := Message{Code: CodeLoaded, Behind: result.Behind}
	if result.Forked {
		notice.Forks = 1
	}
	c.notify(notice)
	return c.resume(result.ID)
}

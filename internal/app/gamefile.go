package app

import (
	"errors"
	"fmt"
	"time"

	"github.com/ninefold/ninefold/internal/gamefile"
)

func (saveCommand) run(c *call) error {
	s, err := c.session()
	if err != nil {
		return err
	}
	// Moves made meanwhile only add to the log, and leave these events alone.
	id, log, clock := s.id, s.game.Log(), s.game.Clock()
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
func unreadableFile(err error) *Message {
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
	puzzle, err := perform(c, assessJob{file.Start().Givens, 1})
	if err == nil && puzzle.Solutions == SolutionsNone {
		err = &Message{Code: CodeNoSolution}
	}
	if err != nil {
		return err
	}
	var result mergeResult
	err = c.merging(func(m *merger) (err error) {
		result, err = m.merge(file, c.app.options.Now().UnixMilli())
		return err
	})
	if err != nil {
		return err
	}
	notice := Message{Code: CodeLoaded, Behind: result.behind}
	if result.forked {
		notice.Forks = 1
	}
	c.notify(notice)
	return c.resume(result.id)
}

package app

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/internal/work"
	"github.com/ninefold/ninefold/sudoku"
)

// call is one request while it is being answered.
type call struct {
	app     *App
	request Request
	reply   Reply
	// language is the catalogue of the request's language.
	language *words.Catalogue

	// ctx ends if the request is cancelled.
	ctx context.Context

	// stateless leaves the state out of the reply.
	stateless bool
	// played is the layout of the game that the command has read, whose cells its messages name.
	played *sudoku.Layout
	// changed is the cells that the command changed.
	changed sudoku.CellSet
	// shown, chosen and players are the game on show, the settings and the roster, once
	// they have been read. They hold only until the lock is released.
	shown   *saved.Session
	chosen  *settings.Settings
	players *saved.Roster
}

func (c *call) answer(ctx context.Context, cmd command) Reply {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c.ctx = ctx

	c.app.mu.Lock()
	defer c.app.mu.Unlock()
	c.app.running[c] = cancel
	defer delete(c.app.running, c)

	if err := work.Guarded(func() error { return c.run(cmd) }); err != nil {
		c.forget()
		c.reply = Reply{Error: message.For(err)}
		c.changed = sudoku.CellSet{}
	}
	if !c.stateless {
		_ = work.Guarded(c.searchForFlags) // a board with some flags missing is better than none
		if err := work.Guarded(c.addState); err != nil && c.reply.Error == nil {
			c.reply.Error = message.For(err)
		}
	}
	_ = work.Guarded(c.wordReply) // the page can still act on a code that has no text
	return c.reply
}

func (c *call) run(cmd command) error {
	if err := cmd.run(c); err != nil {
		return err
	}
	return c.save()
}

// unlocked saves the game on show and runs f without the lock, so that moves go
// on meanwhile. A game read before must not be used during or after f.
func (c *call) unlocked(f func() error) error {
	if err := c.save(); err != nil {
		return err
	}
	c.shown, c.chosen, c.players = nil, nil, nil
	c.app.mu.Unlock()
	defer c.app.mu.Lock()
	return f()
}

// notify says what came of the command.
func (c *call) notify(m message.Message) { c.reply.Notice = &m }

// game returns the game on show, to read.
func (c *call) game() (*game.Game, error) {
	s, err := c.session()
	if err != nil {
		return nil, err
	}
	c.played = s.Game.Layout()
	return s.Game, nil
}

// fresh returns the game on show, unless its board is not the one that the page
// had before it when it asked.
func (c *call) fresh() (*game.Game, error) {
	g, err := c.game()
	if err == nil && (g.MovedSince(c.request.Revision) || c.request.Revision > g.Revision()) {
		return nil, &message.Message{Code: message.CodeStale}
	}
	return g, err
}

// move changes the game on show, if it is fresh. It does so once however often
// the request is sent: a retry gets the first notice again.
func (c *call) move(change func(*game.Game, game.Rules) error) error {
	s, err := c.session()
	if err != nil {
		return err
	}
	c.played = s.Game.Layout()
	if notice, done := s.Receipt(c.request.ID); done {
		_ = json.Unmarshal(notice, &c.reply.Notice) // there may have been none
		return nil
	}
	g, err := c.fresh()
	if err != nil {
		return err
	}
	chosen, err := c.settings()
	if err != nil {
		return err
	}
	before, wonBefore := g.Board(), g.Won()
	if err := change(g, chosen.Rules()); errors.Is(err, game.ErrNoChange) {
		c.notify(message.Message{Code: message.CodeNoChange})
	} else if err != nil {
		return err
	}
	if g.Won() && !wonBefore {
		if err := c.signWin(g); err != nil {
			return err
		}
	}
	g.Watch(true)
	c.reportChange(before, g)
	var notice json.RawMessage
	if c.reply.Notice != nil {
		notice = marshal(c.reply.Notice)
	}
	s.AddReceipt(c.request.ID, notice)
	return nil
}

func (c *call) reportChange(before game.Board, g *game.Game) {
	after := g.Board()
	for cell := range sudoku.Cell(g.Layout().NumCells()) {
		if before.Square(cell) != after.Square(cell) {
			c.changed = c.changed.With(cell)
		}
	}
	switch {
	case c.changed.IsEmpty() || !after.IsFull():
	case g.Status() == game.Solved:
		c.notify(message.Message{Code: message.CodeSolved})
	case g.Status() == game.Playing && c.reply.Notice == nil:
		c.notify(message.Message{Code: message.CodeFullButWrong})
	}
}

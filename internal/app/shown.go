package app

import (
	"cmp"
	"errors"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/supply"
)

// maxSessions bounds the games that are kept folded in memory.
const maxSessions = 8

// maxLockedFold is the most events that are folded with the lock held: a few milliseconds' work.
const maxLockedFold = 1000

// sessionKey names a game in memory. Two players may each have one of the same id.
type sessionKey struct{ player, game string }

// keyOf is for use once [call.library] has found the player.
func (c *call) keyOf(gameID string) sessionKey { return sessionKey{c.request.Player, gameID} }

// take removes a game's session from memory while it is read, so that half a fold is never kept.
func (c *call) take(id string) *saved.Session {
	s := cmp.Or(c.app.sessions[c.keyOf(id)], &saved.Session{ID: id})
	delete(c.app.sessions, c.keyOf(id))
	return s
}

// load returns a stored game as it stands now, which has another id if it has been
// merged. To fold a long game it releases the lock; see [call.unlocked].
func (c *call) load(id string) (*saved.Session, error) {
	library, err := c.library()
	if err != nil {
		return nil, err
	}
	record, err := library.Record(c.ctx, id)
	if err != nil {
		return nil, err
	}
	s := c.take(record.ID)
	for s.Unread(record) > maxLockedFold {
		if err := c.unlocked(func() error { return library.Refresh(c.ctx, s, record) }); err != nil {
			return nil, err
		}
		if record, err = library.Record(c.ctx, id); err != nil {
			return nil, err
		}
		if record.ID != s.ID {
			s = c.take(record.ID)
		}
	}
	if err := library.Refresh(c.ctx, s, record); err != nil {
		return nil, err
	}
	if len(c.app.sessions) >= maxSessions {
		clear(c.app.sessions)
	}
	c.app.sessions[c.keyOf(s.ID)] = s
	return s, nil
}

// session returns the game on show: the request's, or else the last one played.
func (c *call) session() (s *saved.Session, err error) {
	if c.shown != nil {
		return c.shown, nil
	}
	if c.request.Game != "" {
		c.shown, err = c.load(c.request.Game)
		if err == nil && c.shown.ID != c.request.Game {
			// The page's revision counts the events of another log, so any move is stale.
			c.request.Game, c.request.Revision = c.shown.ID, 0
		}
		return c.shown, err
	}
	c.shown, err = c.current()
	if errors.Is(err, saved.ErrNotFound) {
		return c.showAnother()
	}
	if err == nil {
		c.request.Game = c.shown.ID
	}
	return c.shown, err
}

func (c *call) current() (*saved.Session, error) {
	library, err := c.library()
	if err != nil {
		return nil, err
	}
	id, err := library.Current(c.ctx)
	if err != nil {
		return nil, err
	}
	if id == "" {
		return nil, saved.ErrNotFound
	}
	return c.load(id)
}

// save makes the changes to the game on show durable.
func (c *call) save() error {
	s := c.shown
	if s == nil || !s.Unsaved() {
		return nil
	}
	library, err := c.library()
	if err != nil {
		return err
	}
	err = library.Save(c.ctx, s)
	if errors.Is(err, saved.ErrConflict) && !s.Moved() {
		// Only the clock was to be saved, and whoever came between has done that.
		c.forget()
		return nil
	}
	return err
}

// forget drops what has not been saved: the game is read again when next needed.
func (c *call) forget() {
	if c.shown != nil && c.shown.Unsaved() {
		delete(c.app.sessions, c.keyOf(c.shown.ID))
	}
	c.shown, c.chosen = nil, nil
}

// show puts a game on show, for this page and for the next to open.
func (c *call) show(s *saved.Session) error {
	c.shown = s
	s.Revisit()
	if err := c.save(); err != nil {
		return err
	}
	library, err := c.library()
	if err != nil {
		return err
	}
	if err := library.SetCurrent(c.ctx, s.ID); err != nil {
		return err
	}
	c.request.Game = s.ID
	return nil
}

// leave stops the clock of the game on show, if there is one that can be read.
func (c *call) leave() error {
	if c.request.Game == "" {
		return nil
	}
	if s, err := c.session(); err == nil {
		s.Game.Watch(false)
	}
	err := c.save()
	c.forget()
	return err
}

// showAnother shows the last unfinished game that can be read, or else a new one.
func (c *call) showAnother() (*saved.Session, error) {
	library, err := c.library()
	if err != nil {
		return nil, err
	}
	records, err := library.Records(c.ctx, maxSessions, saved.ShelfUnfinished)
	if err != nil {
		return nil, err
	}
	for _, record := range records {
		if s, err := c.load(record.ID); err == nil {
			return s, c.show(s)
		}
	}
	g, err := game.New(supply.First(), c.app.options.Now())
	if err != nil {
		return nil, err
	}
	s := &saved.Session{ID: saved.NewID(), Game: g}
	return s, c.show(s)
}

package app

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/ninefold/ninefold/internal/game"
)

// The keys of the store's values.
const (
	keySettings = "settings"
	keyCurrent  = "current" // the id of the game that was put on show last, in JSON
	// keySuccessor, and the id of a game that was merged into another, has the other's id in JSON.
	keySuccessor = "successor:"
)

// maxSessions bounds the games that are kept folded in memory.
const maxSessions = 8

// readApart returns a stored game in a session of its own, which needs no lock.
func (c *call) readApart(id string) (*session, error) {
	if err := c.ctx.Err(); err != nil {
		return nil, err
	}
	record, err := c.app.options.Store.Record(c.storeCtx, id)
	if err != nil {
		return nil, storeError{err}
	}
	s := &session{id: id}
	return s, s.read(c.storeCtx, c.app.options, record)
}

// storedID returns the id of a game that is kept under a key, or "".
func (c *call) storedID(key string) (id string, err error) {
	value, err := c.app.options.Store.Value(c.storeCtx, key)
	if err != nil {
		return "", storeError{err}
	}
	_ = json.Unmarshal(value, &id) // what is unset or damaged names no game
	return id, nil
}

// record returns a game's record, or that of the game into which it was merged.
func (c *call) record(id string) (Record, error) {
	for seen := map[string]bool{}; !seen[id]; {
		seen[id] = true
		record, err := c.app.options.Store.Record(c.storeCtx, id)
		if err == nil {
			return record, nil
		}
		if !errors.Is(err, ErrNotFound) {
			return record, storeError{err}
		}
		successor, err := c.storedID(keySuccessor + id)
		if err != nil {
			return record, err
		}
		id = cmp.Or(successor, id)
	}
	return Record{}, ErrNotFound
}

// maxLockedFold is the most events that are folded with the lock held: a few milliseconds' work.
const maxLockedFold = 1000

// take removes a game's session from memory while it is read, so that half a fold is never kept.
func (a *App) take(id string) *session {
	s := cmp.Or(a.sessions[id], &session{id: id})
	delete(a.sessions, id)
	return s
}

// load returns a stored game as it stands now, which has another id if it has been
// merged. To fold a long game it releases the lock; see [call.unlocked].
func (c *call) load(id string) (*session, error) {
	record, err := c.record(id)
	if err != nil {
		return nil, err
	}
	s := c.app.take(record.ID)
	for record.Revision-s.savedRevision > maxLockedFold {
		if err := c.unlocked(func() error { return s.read(c.storeCtx, c.app.options, record) }); err != nil {
			return nil, err
		}
		if record, err = c.record(id); err != nil {
			return nil, err
		}
		if record.ID != s.id {
			s = c.app.take(record.ID)
		}
	}
	if err := s.read(c.storeCtx, c.app.options, record); err != nil {
		return nil, err
	}
	if len(c.app.sessions) >= maxSessions {
		clear(c.app.sessions)
	}
	c.app.sessions[s.id] = s
	return s, nil
}

// session returns the game on show: the request's, or else the last one played.
func (c *call) session() (s *session, err error) {
	if c.shown != nil {
		return c.shown, nil
	}
	if c.request.Game != "" {
		c.shown, err = c.load(c.request.Game)
		if err == nil && c.shown.id != c.request.Game {
			// The page's revision counts the events of another log, so any move is stale.
			c.request.Game, c.request.Revision = c.shown.id, 0
		}
		return c.shown, err
	}
	if c.shown, err = c.current(); errors.Is(err, ErrNotFound) {
		return c.showAnother()
	}
	if err == nil {
		c.request.Game = c.shown.id
	}
	return c.shown, err
}

func (c *call) current() (*session, error) {
	id, err := c.storedID(keyCurrent)
	if err != nil {
		return nil, err
	}
	if id == "" {
		return nil, ErrNotFound
	}
	return c.load(id)
}

// save makes the changes to the game on show durable.
func (c *call) save() error {
	s := c.shown
	if s == nil || !s.unsaved() {
		return nil
	}
	moved := s.game.Revision() != s.savedRevision
	if moved || s.revisited {
		s.played = s.game.Clock().At
	}
	err := s.write(c.storeCtx, c.app.options.Store)
	if errors.Is(err, ErrConflict) && !moved {
		// Only the clock was to be saved, and whoever came between has done that.
		c.forget()
		return nil
	}
	return err
}

// forget drops what has not been saved: the game is read again when next needed.
func (c *call) forget() {
	if c.shown != nil && c.shown.unsaved() {
		delete(c.app.sessions, c.shown.id)
	}
	c.shown, c.chosen = nil, nil
}

// show puts a game on show, for this page and for the next to open.
func (c *call) show(s *session) error {
	c.shown, s.revisited = s, true
	if err := c.save(); err != nil {
		return err
	}
	if err := c.app.options.Store.SetValue(c.storeCtx, keyCurrent, marshal(s.id)); err != nil {
		return storeError{err}
	}
	c.request.Game = s.id
	return nil
}

// leave stops the clock of the game on show, if there is one that can be read.
func (c *call) leave() error {
	if c.request.Game == "" {
		return nil
	}
	if s, err := c.session(); err == nil {
		s.game.Watch(false)
	}
	err := c.save()
	c.forget()
	return err
}

// showAnother shows the last unfinished game that can be read, or else a new one.
func (c *call) showAnother() (*session, error) {
	records, err := c.app.options.Store.List(c.storeCtx, shelfUnfinished, maxSessions)
	if err != nil {
		return nil, storeError{err}
	}
	for _, record := range records {
		if s, err := c.load(record.ID); err == nil {
			return s, c.show(s)
		}
	}
	g, err := game.New(firstPuzzle(), c.app.options.Now())
	if err != nil {
		return nil, err
	}
	s := &session{id: newID(), game: g}
	return s, c.show(s)
}

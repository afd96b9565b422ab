package saved

import (
	"context"
	"errors"
)

// Store keeps games and a few named values. It understands none of their
// bytes, which are JSON. Its methods may be called at the same time, and other
// processes or tabs may share what it keeps. Package storetest checks all that
// is promised here.
type Store interface {
	// Record returns a game's record, or [ErrNotFound].
	Record(ctx context.Context, id string) (Record, error)

	// Events returns a game's events in order, without the first skip of them.
	// An unknown game has none.
	Events(ctx context.Context, id string, skip int) ([][]byte, error)

	// Append adds events, perhaps none, to a game and replaces its record: all of
	// that or nothing, and durably before it returns. The game must be at revision
	// record.Revision-len(events), an unknown game being at 0, or else the error
	// is [ErrConflict].
	Append(ctx context.Context, record Record, events [][]byte) error

	// List returns the records on a shelf by falling Played, then falling ID: the
	// first limit of them, or all if limit is 0.
	List(ctx context.Context, shelf string, limit int) ([]Record, error)

	// Delete removes a game and its events, if there is one.
	Delete(ctx context.Context, id string) error

	// DeleteAt is Delete for a game that must be at a revision, an unknown game
	// being at 0. Otherwise the error is [ErrConflict].
	DeleteAt(ctx context.Context, id string, revision int) error

	// Value returns what was last set for a key, or nil.
	Value(ctx context.Context, key string) ([]byte, error)

	// SetValue sets a key, durably.
	SetValue(ctx context.Context, key string, value []byte) error

	// SwapValue is SetValue for a key that must have the old value, or none if that is nil.
	// Otherwise the error is [ErrConflict], unless the key has the new value already.
	SwapValue(ctx context.Context, key string, old, value []byte) error

	// DeleteValues unsets every key that begins with prefix, which is in ASCII.
	DeleteValues(ctx context.Context, prefix string) error

	// Upgrade raises the store's version of the format, durably, unless it is as high
	// already. A store begins at version 1, and an older release refuses a higher one.
	Upgrade(ctx context.Context, version int) error
}

// Record is what a [Store] keeps about a game beside its events.
type Record struct {
	ID       string
	Revision int    // the number of events
	Shelf    string // the list that the game is in
	Played   int64  // when it was last played, in milliseconds since 1970
	Summary  []byte // enough to list the game without reading its events
}

// The errors of a [Store] that the player is told apart. They may be wrapped.
var (
	ErrNotFound = errors.New("no such game")
	ErrConflict = errors.New("the game has changed elsewhere")
	ErrFull     = errors.New("the disk is full")
	ErrDamaged  = errors.New("the stored data is damaged")
	ErrLost     = errors.New("the connection to the stored games is lost")
	ErrBlocked  = errors.New("another tab is holding the stored games")
)

// StoreError marks an error as the store's.
type StoreError struct{ error }

func (e StoreError) Unwrap() error { return e.error }

// storeError marks err, unless it is nil.
func storeError(err error) error {
	if err == nil {
		return nil
	}
	return StoreError{err}
}

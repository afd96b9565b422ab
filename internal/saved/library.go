// Package saved is the stored format: how players, games and settings are laid out in a
// [Store], and how games from files are merged with them. Begin with [NewHousehold].
// docs/storage.md describes the format.
package saved

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamelog"
	"github.com/ninefold/ninefold/internal/settings"
)

// Library is one player's games, settings and practice. It is safe for concurrent use.
//
// A context cancels its work only between two games. The store is never cancelled,
// so a move that has begun is saved even if the page has gone.
type Library struct {
	store Store
	now   func() time.Time
	// merging is the household's.
	merging *sync.Mutex
}

// The keys of a player's values.
const (
	keySettings = "settings"
	keyPractice = "practice"
	keyCurrent  = "current" // the id of the game that was put on show last, in JSON
	// keySuccessor, and the id of a game that was merged into another, has the other's id in JSON.
	keySuccessor = "successor:"
)

func (l *Library) value(ctx context.Context, key string) ([]byte, error) {
	value, err := l.store.Value(context.WithoutCancel(ctx), key)
	return value, storeError(err)
}

func (l *Library) setValue(ctx context.Context, key string, value any) error {
	return storeError(l.store.SetValue(context.WithoutCancel(ctx), key, marshal(value)))
}

// storedID returns the id of a game that is kept under a key, or "".
func (l *Library) storedID(ctx context.Context, key string) (id string, err error) {
	value, err := l.value(ctx, key)
	_ = json.Unmarshal(value, &id) // what is unset or damaged names no game
	return id, err
}

// Settings returns the player's settings.
func (l *Library) Settings(ctx context.Context) (settings.Settings, error) {
	data, err := l.value(ctx, keySettings)
	// Settings that are absent or unreadable must not keep the player from the games.
	chosen, _ := settings.Read(data)
	return chosen, err
}

// SetSettings stores the player's settings.
func (l *Library) SetSettings(ctx context.Context, chosen settings.Settings) error {
	return l.setValue(ctx, keySettings, chosen)
}

// BeginLike gives a player who has no settings yet the defaults, with the language and site address of another.
func (l *Library) BeginLike(ctx context.Context, other settings.Settings) error {
	if stored, err := l.value(ctx, keySettings); err != nil || stored != nil {
		return err
	}
	return l.SetSettings(ctx, other.ForNewPlayer())
}

// Current returns the id of the game that was put on show last, or "".
func (l *Library) Current(ctx context.Context) (string, error) { return l.storedID(ctx, keyCurrent) }

// SetCurrent stores the id of the game on show.
func (l *Library) SetCurrent(ctx context.Context, id string) error {
	return l.setValue(ctx, keyCurrent, id)
}

// currentRecord returns the record of the game on show, or an empty one if that is gone, damaged or untouched.
func (l *Library) currentRecord(ctx context.Context) (Record, error) {
	id, err := l.Current(ctx)
	if err != nil {
		return Record{}, err
	}
	record, err := l.Record(ctx, id)
	if errors.Is(err, ErrNotFound) || errors.Is(err, ErrDamaged) || record.Shelf == ShelfUntouched {
		return Record{}, nil
	}
	return record, err
}

// countStored returns how many of some games are stored, under their ids or merged into others.
func (l *Library) countStored(ctx context.Context, ids []string) (count int, err error) {
	for _, id := range ids {
		_, err := l.Record(ctx, id)
		if err == nil {
			count++
		} else if !errors.Is(err, ErrNotFound) && !errors.Is(err, ErrDamaged) {
			return 0, err
		}
	}
	return count, nil
}

func (l *Library) record(ctx context.Context, id string) (Record, error) {
	record, err := l.store.Record(context.WithoutCancel(ctx), id)
	return record, storeError(err)
}

// Record returns a game's record, or that of the game into which it was merged.
func (l *Library) Record(ctx context.Context, id string) (Record, error) {
	for seen := map[string]bool{}; !seen[id]; {
		seen[id] = true
		record, err := l.record(ctx, id)
		if !errors.Is(err, ErrNotFound) {
			return record, err
		}
		successor, err := l.storedID(ctx, keySuccessor+id)
		if err != nil {
			return record, err
		}
		id = cmp.Or(successor, id)
	}
	return Record{}, ErrNotFound
}

// read returns a stored game in a session of its own.
func (l *Library) read(ctx context.Context, id string) (*Session, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	record, err := l.record(ctx, id)
	if err != nil {
		return nil, err
	}
	s := &Session{ID: id}
	return s, l.Refresh(ctx, s, record)
}

// Delete removes a game, if there is one, and returns the shelf that it was on.
func (l *Library) Delete(ctx context.Context, id string) (shelf string, err error) {
	record, err := l.record(ctx, id)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return "", err
	}
	return record.Shelf, storeError(l.store.Delete(context.WithoutCancel(ctx), id))
}

// erase deletes every game and value.
func (l *Library) erase(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx)
	records, err := l.Records(ctx, 0, ShelfUntouched, ShelfUnfinished, ShelfFinished)
	if err != nil {
		return err
	}
	for _, record := range records {
		if err := l.store.Delete(ctx, record.ID); err != nil {
			return storeError(err)
		}
	}
	for _, key := range []string{keySettings, keyPractice, keyCurrent, keySuccessor} {
		if err := l.store.DeleteValues(ctx, key); err != nil {
			return storeError(err)
		}
	}
	return nil
}

// Records lists the games on each shelf, last played first: limit of them, or all if it is 0.
func (l *Library) Records(ctx context.Context, limit int, shelves ...string) (records []Record, err error) {
	for _, shelf := range shelves {
		onShelf, err := l.store.List(context.WithoutCancel(ctx), shelf, limit)
		if err != nil {
			return nil, storeError(err)
		}
		records = append(records, onShelf...)
	}
	return records, nil
}

// Summaries reads those of [Library.Records]. It leaves out any that is damaged, so
// that one game does not hide the rest.
func (l *Library) Summaries(ctx context.Context, limit int, shelves ...string) (sums []*Summary, err error) {
	records, err := l.Records(ctx, limit, shelves...)
	for _, record := range records {
		if sum, err := readSummary(record); err == nil {
			sums = append(sums, sum)
		}
	}
	return sums, err
}

// Resumable returns the id of the game to return to in place of a new one, or "". That
// is the last unfinished game of the same puzzle that began with the same entries. A daily
// puzzle is its day's one game, finished or not, and so is a file whose entries complete its puzzle.
func (l *Library) Resumable(ctx context.Context, g *game.Game) (string, error) {
	start, shelves := g.Start(), []string{ShelfUnfinished}
	isDaily := start.Origin.Source == game.Daily
	if isDaily || g.Over() {
		shelves = append(shelves, ShelfFinished)
	}
	sums, err := l.Summaries(ctx, 0, shelves...)
	for _, sum := range sums {
		if !sum.Start.Givens.Equal(start.Givens) || isDaily && sum.Start.Origin != start.Origin {
			continue
		}
		s, err := l.read(ctx, sum.ID)
		if err == nil && gamelog.LineOf(s.Game).BeginsWith(gamelog.LineOf(g)) {
			return s.ID, nil
		}
		if err != nil && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNotFound) {
			return "", err
		}
	}
	return "", err
}

func marshal(v any) []byte {
	data, _ := json.Marshal(v) // what is stored is plain data, which always has a JSON form
	return data
}

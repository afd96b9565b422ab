package saved

import (
	"context"
	"strings"
)

// playerSeparator ends a player's prefix. No id of a game or of a player has it.
const playerSeparator = "."

// prefixOf returns what stands before the ids, shelves and keys of a player. The first
// player has nothing there, so what was stored before there were players is theirs as it lies.
func prefixOf(playerID string) string {
	if playerID == FirstPlayer {
		return ""
	}
	return playerID + playerSeparator
}

// playerStore is one player's part of a [Store]. Two players may each have a game of the same id.
type playerStore struct {
	shared Store
	prefix string
}

// idOf returns a game's id in the shared store. A request may name any game at all,
// so an id with a prefix in it is turned into one that no game has.
func (s playerStore) idOf(game string) string {
	if strings.Contains(game, playerSeparator) {
		return playerSeparator
	}
	return s.prefix + game
}

func (s playerStore) withoutPrefix(record Record) Record {
	record.ID = strings.TrimPrefix(record.ID, s.prefix)
	record.Shelf = strings.TrimPrefix(record.Shelf, s.prefix)
	return record
}

func (s playerStore) Record(ctx context.Context, id string) (Record, error) {
	record, err := s.shared.Record(ctx, s.idOf(id))
	return s.withoutPrefix(record), err
}

func (s playerStore) Events(ctx context.Context, id string, skip int) ([][]byte, error) {
	return s.shared.Events(ctx, s.idOf(id), skip)
}

func (s playerStore) Append(ctx context.Context, record Record, events [][]byte) error {
	record.ID, record.Shelf = s.idOf(record.ID), s.prefix+record.Shelf
	return s.shared.Append(ctx, record, events)
}

func (s playerStore) List(ctx context.Context, shelf string, limit int) ([]Record, error) {
	records, err := s.shared.List(ctx, s.prefix+shelf, limit)
	for i, record := range records {
		records[i] = s.withoutPrefix(record)
	}
	return records, err
}

func (s playerStore) Delete(ctx context.Context, id string) error {
	return s.shared.Delete(ctx, s.idOf(id))
}

func (s playerStore) DeleteAt(ctx context.Context, id string, revision int) error {
	return s.shared.DeleteAt(ctx, s.idOf(id), revision)
}

func (s playerStore) Value(ctx context.Context, key string) ([]byte, error) {
	return s.shared.Value(ctx, s.prefix+key)
}

func (s playerStore) SetValue(ctx context.Context, key string, value []byte) error {
	return s.shared.SetValue(ctx, s.prefix+key, value)
}

func (s playerStore) SwapValue(ctx context.Context, key string, old, value []byte) error {
	return s.shared.SwapValue(ctx, s.prefix+key, old, value)
}

func (s playerStore) DeleteValues(ctx context.Context, prefix string) error {
	return s.shared.DeleteValues(ctx, s.prefix+prefix)
}

func (s playerStore) Upgrade(ctx context.Context, version int) error {
	return s.shared.Upgrade(ctx, version)
}

//go:build js && wasm

package main

import (
	"bytes"
	"context"
	"math"
	"slices"
	"syscall/js"

	"github.com/ninefold/ninefold/cmd/ninefold-wasm/internal/bridge"
	"github.com/ninefold/ninefold/internal/saved"
)

// The tables, and what a row of each holds.
const (
	// {id, revision, shelf, played, summary}, indexed by shelf.
	gamesTable = "games"
	// The events of one Append, at [id, the revision after them]. A loaded game is
	// thus one row however long it is, and a move is one small row more.
	eventsTable = "events"
	// Bytes, at their key.
	valuesTable = "values"

	shelfIndex = "shelf"
)

// migrations[n] takes the database from version n to n+1. Players hold every
// version there has been, so add to the list and never edit it.
var migrations = []func(connection js.Value){
	func(connection js.Value) {
		games := connection.Call("createObjectStore", gamesTable, map[string]any{"keyPath": "id"})
		games.Call("createIndex", shelfIndex, []any{"shelf", "played", "id"})
		connection.Call("createObjectStore", eventsTable)
		connection.Call("createObjectStore", valuesTable)
	},
	func(js.Value) {}, // version 2 has the same tables, and may hold custom puzzles
	func(js.Value) {}, // so has version 3, which may hold several players
}

// indexedStore is a [saved.Store] on IndexedDB.
type indexedStore struct{ db *database }

func (s indexedStore) Record(ctx context.Context, id string) (record saved.Record, err error) {
	err = s.db.read(ctx, gamesTable, func(games js.Value) error {
		row := result(games.Call("get", id))
		if row.IsUndefined() {
			return saved.ErrNotFound
		}
		record = recordOf(row)
		return nil
	})
	return record, err
}

func (s indexedStore) Events(ctx context.Context, id string, skip int) (events [][]byte, err error) {
	err = s.db.read(ctx, eventsTable, func(table js.Value) error {
		events = nil
		wanted := keysFrom(id, skip+1)
		first := result(table.Call("getKey", wanted))
		if first.IsUndefined() {
			return nil
		}
		rows := result(table.Call("getAll", wanted))
		skippedInFirst := skip - (first.Index(1).Int() - rows.Index(0).Length())
		all := rows.Call("flat")
		for i, n := max(skippedInFirst, 0), all.Length(); i < n; i++ {
			events = append(events, bridge.FromJS(all.Index(i)))
		}
		return nil
	})
	return events, err
}

func (s indexedStore) Append(ctx context.Context, record saved.Record, events [][]byte) error {
	return s.db.write(ctx, []any{gamesTable, eventsTable}, func(tx js.Value) error {
		games := tx.Call("objectStore", gamesTable)
		if revisionOf(games, record.ID) != record.Revision-len(events) {
			return saved.ErrConflict
		}
		games.Call("put", rowOf(record))
		if len(events) > 0 {
			row := make([]any, len(events))
			for i, event := range events {
				row[i] = bridge.ToJS(event)
			}
			tx.Call("objectStore", eventsTable).Call("add", row, []any{record.ID, record.Revision})
		}
		return nil
	})
}

func (s indexedStore) List(ctx context.Context, shelf string, limit int) (records []saved.Record, err error) {
	err = s.db.read(ctx, gamesTable, func(games js.Value) error {
		records = nil
		index, onShelf := games.Call("index", shelfIndex), keysFrom(shelf, math.Inf(-1))
		if limit == 0 {
			// One request is far quicker than a cursor, but cannot run backwards.
			rows := result(index.Call("getAll", onShelf))
			for i := range rows.Length() {
				records = append(records, recordOf(rows.Index(i)))
			}
			slices.Reverse(records)
			return nil
		}
		request := index.Call("openCursor", onShelf, "prev")
		for cursor := result(request); !cursor.IsNull(); cursor = result(request) {
			records = append(records, recordOf(cursor.Get("value")))
			if len(records) == limit {
				break
			}
			cursor.Call("continue")
		}
		return nil
	})
	return records, err
}

func (s indexedStore) Delete(ctx context.Context, id string) error {
	return s.db.write(ctx, []any{gamesTable, eventsTable}, func(tx js.Value) error {
		deleteGame(tx, id)
		return nil
	})
}

func (s indexedStore) DeleteAt(ctx context.Context, id string, revision int) error {
	return s.db.write(ctx, []any{gamesTable, eventsTable}, func(tx js.Value) error {
		if revisionOf(tx.Call("objectStore", gamesTable), id) != revision {
			return saved.ErrConflict
		}
		deleteGame(tx, id)
		return nil
	})
}

func revisionOf(games js.Value, id string) int {
	if row := result(games.Call("get", id)); !row.IsUndefined() {
		return row.Get("revision").Int()
	}
	return 0
}

func deleteGame(tx js.Value, id string) {
	tx.Call("objectStore", gamesTable).Call("delete", id)
	tx.Call("objectStore", eventsTable).Call("delete", keysFrom(id, 0))
}

func (s indexedStore) Value(ctx context.Context, key string) (value []byte, err error) {
	err = s.db.read(ctx, valuesTable, func(values js.Value) error {
		value = valueOf(values, key)
		return nil
	})
	return value, err
}

func valueOf(values js.Value, key string) []byte {
	if row := result(values.Call("get", key)); !row.IsUndefined() {
		return bridge.FromJS(row)
	}
	return nil
}

func (s indexedStore) SetValue(ctx context.Context, key string, value []byte) error {
	return s.db.write(ctx, []any{valuesTable}, func(tx js.Value) error {
		tx.Call("objectStore", valuesTable).Call("put", bridge.ToJS(value), key)
		return nil
	})
}

func (s indexedStore) SwapValue(ctx context.Context, key string, old, value []byte) error {
	return s.db.write(ctx, []any{valuesTable}, func(tx js.Value) error {
		values := tx.Call("objectStore", valuesTable)
		if stored := valueOf(values, key); !bytes.Equal(stored, old) && !bytes.Equal(stored, value) {
			return saved.ErrConflict
		}
		values.Call("put", bridge.ToJS(value), key)
		return nil
	})
}

func (s indexedStore) DeleteValues(ctx context.Context, prefix string) error {
	const afterAnyKey = "\uffff"
	return s.db.write(ctx, []any{valuesTable}, func(tx js.Value) error {
		keys := js.Global().Get("IDBKeyRange").Call("bound", prefix, prefix+afterAnyKey)
		tx.Call("objectStore", valuesTable).Call("delete", keys)
		return nil
	})
}

func (s indexedStore) Upgrade(_ context.Context, version int) error { return s.db.upgrade(version) }

// keysFrom is the range of the keys [name, n, ...] in which n is least or more.
func keysFrom[N int | float64](name string, least N) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{name, least}, []any{name, math.Inf(1)})
}

func rowOf(r saved.Record) map[string]any {
	return map[string]any{"id": r.ID, "revision": r.Revision, "shelf": r.Shelf, "played": r.Played, "summary": bridge.ToJS(r.Summary)}
}

func recordOf(row js.Value) saved.Record {
	return saved.Record{
		ID:       row.Get("id").String(),
		Revision: row.Get("revision").Int(),
		Shelf:    row.Get("shelf").String(),
		Played:   int64(row.Get("played").Float()),
		Summary:  bridge.FromJS(row.Get("summary")),
	}
}

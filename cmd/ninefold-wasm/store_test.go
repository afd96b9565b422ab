//go:build js && wasm

// These tests need IndexedDB, so web/tests/site/storage.spec.ts runs them in Chromium.

package main

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"syscall/js"
	"testing"

	"github.com/ninefold/ninefold/cmd/ninefold-wasm/internal/bridge"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/saved/storetest"
)

// storeOf returns a store on the test's own database.
func storeOf(t *testing.T) indexedStore { return indexedStore{&database{name: t.Name()}} }

func TestStoreKeepsItsPromises(t *testing.T) {
	storetest.Run(t, func(t *testing.T) saved.Store { return storeOf(t) })
}

func TestANewerBuildMayUpgradeAndItsGamesAreLeftAlone(t *testing.T) {
	store := storeOf(t)
	if err := store.SetValue(t.Context(), "key", []byte("old")); err != nil {
		t.Fatal(err)
	}
	// This would wait for ever if the store held on to its connection.
	newer := result(js.Global().Get("indexedDB").Call("open", t.Name(), len(migrations)+1))

	if err := store.SetValue(t.Context(), "key", []byte("new")); !errors.Is(err, errNewer) {
		t.Errorf("error = %v, want %v", err, errNewer)
	}
	values := newer.Call("transaction", valuesTable).Call("objectStore", valuesTable)
	if got := string(bridge.FromJS(result(values.Call("get", "key")))); got != "old" {
		t.Errorf("value = %q, want it as it was", got)
	}
}

func TestAConnectionLostWithoutAWordIsMadeAgain(t *testing.T) {
	store := storeOf(t)
	if err := store.SetValue(t.Context(), "key", []byte("old")); err != nil {
		t.Fatal(err)
	}
	store.db.connection.Call("close") // this fires no event
	if got, err := store.Value(t.Context(), "key"); err != nil || string(got) != "old" {
		t.Errorf("value = %q, error = %v; want what was set", got, err)
	}
}

func TestAnOlderBuildIsShutOutOnlyByAnUpgrade(t *testing.T) {
	openAsVersion1 := func() error {
		return try(func() error {
			result(js.Global().Get("indexedDB").Call("open", t.Name(), 1)).Call("close")
			return nil
		})
	}
	store, otherTab := storeOf(t), storeOf(t)
	if err := errors.Join(otherTab.SetValue(t.Context(), "key", []byte("old")), openAsVersion1()); err != nil {
		t.Fatal(err)
	}
	if err := store.Upgrade(t.Context(), 2); err != nil {
		t.Fatal(err)
	}
	if err := openAsVersion1(); !errors.Is(err, errNewer) {
		t.Errorf("error = %v, want %v", err, errNewer)
	}
	if got, err := otherTab.Value(t.Context(), "key"); err != nil || string(got) != "old" {
		t.Errorf("in another tab, value = %q, error = %v; want what was set", got, err)
	}
}

func TestABlockedUpgradeSaysSoAndGoesOnOnceItCan(t *testing.T) {
	stubborn, err := storeOf(t).db.connect()
	if err != nil {
		t.Fatal(err)
	}
	stubborn.Set("onversionchange", js.Null())

	store := storeOf(t)
	if err := store.Upgrade(t.Context(), 2); !errors.Is(err, saved.ErrBlocked) {
		t.Fatalf("error = %v, want %v", err, saved.ErrBlocked)
	}
	opened := store.db.opening.done
	stubborn.Call("close")
	<-opened
	if err := store.SetValue(t.Context(), "key", []byte("new")); err != nil {
		t.Error(err)
	}
}

// The rows are spelt out as the first release wrote them, and must never change.
func TestAVersion1DatabaseOpensWhole(t *testing.T) {
	_, err := bridge.Await(js.Global().Call("Function", "name", `
		const bytes = (text) => new TextEncoder().encode(text);
		const request = indexedDB.open(name, 1);
		request.onupgradeneeded = () => {
			const games = request.result.createObjectStore("games", { keyPath: "id" });
			games.createIndex("shelf", ["shelf", "played", "id"]);
			games.put({ id: "g", revision: 3, shelf: "unfinished", played: 1798189239900, summary: bytes("{}") });
			const events = request.result.createObjectStore("events");
			events.put([bytes("1"), bytes("2")], ["g", 2]);
			events.put([bytes("3")], ["g", 3]);
			request.result.createObjectStore("values").put(bytes('"g"'), "current");
		};
		return new Promise((done) => (request.onsuccess = () => done(request.result.close())));
	`).Invoke(t.Name()))

	store := storeOf(t)
	records, listErr := store.List(t.Context(), "unfinished", 0)
	events, eventsErr := store.Events(t.Context(), "g", 0)
	current, valueErr := store.Value(t.Context(), "current")
	want := []saved.Record{{ID: "g", Revision: 3, Shelf: "unfinished", Played: 1798189239900, Summary: []byte("{}")}}
	if err := errors.Join(err, listErr, eventsErr, valueErr); err != nil ||
		!reflect.DeepEqual(records, want) || string(bytes.Join(events, nil)) != "123" || string(current) != `"g"` {
		t.Errorf("records %+v, events %q, current %s, error %v", records, events, current, err)
	}
}

func TestAWriteThatFailsHalfWayChangesNothing(t *testing.T) {
	store := storeOf(t)
	put(t, store, eventsTable, []any{}, []any{"game", 1}) // in the way of the append's second write

	if err := store.Append(t.Context(), saved.Record{ID: "game", Revision: 1}, [][]byte{{1}}); err == nil || !strings.Contains(err.Error(), "ConstraintError") {
		t.Errorf("error = %v, want a ConstraintError", err)
	}
	if _, err := store.Record(t.Context(), "game"); !errors.Is(err, saved.ErrNotFound) {
		t.Errorf("the record was written: error = %v", err)
	}
}

func TestARowOfTheWrongShapeIsDamage(t *testing.T) {
	store := storeOf(t)
	put(t, store, gamesTable, map[string]any{"id": "no revision"})
	put(t, store, gamesTable, map[string]any{"id": "no bytes", "revision": 1, "played": 1, "summary": []any{}})
	for _, id := range []string{"no revision", "no bytes"} {
		if _, err := store.Record(t.Context(), id); !errors.Is(err, saved.ErrDamaged) {
			t.Errorf("%s: error = %v, want %v", id, err, saved.ErrDamaged)
		}
	}
}

func put(t *testing.T, store indexedStore, table string, rowAndKey ...any) {
	t.Helper()
	err := store.db.write(t.Context(), []any{table}, func(tx js.Value) error {
		tx.Call("objectStore", table).Call("put", rowAndKey...)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

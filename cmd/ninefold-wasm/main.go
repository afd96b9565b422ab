//go:build js && wasm

// Ninefold-wasm is the engine of the offline site: package app in a browser
// worker, with its games in IndexedDB.
//
// Go cannot be interrupted in a worker, so the program runs twice. One copy
// is asked to open the games and answers the page. The other is only ever
// asked to work, and is thrown away to cancel.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"syscall/js"

	"github.com/ninefold/ninefold/cmd/ninefold-wasm/internal/bridge"
	"github.com/ninefold/ninefold/cmd/ninefold-wasm/internal/language"
	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/work"
)

func main() {
	bridge.Serve(map[string]any{"open": bridge.Async(open), "work": bridge.Async(doJob), "loadWords": language.LoadWords})
}

// open starts the controller.
func open(options js.Value) any {
	store, canSave := openStore()
	controller := app.New(app.Options{
		Store:       store,
		Worker:      worker(options.Get("runJob")),
		SiteAddress: options.Get("siteAddress").String(),
	})
	handle := func(message js.Value) any {
		var file []byte
		if attached := message.Get("file"); attached.Truthy() {
			file = bridge.FromJS(attached)
		}
		return string(controller.DoWithFile(context.Background(), []byte(message.Get("request").String()), file).JSON())
	}
	return map[string]any{"handle": bridge.Async(handle), "canSave": canSave}
}

// openStore falls back on memory where the browser keeps nothing, so that the
// game can still be played for as long as the page lasts.
func openStore() (store saved.Store, canSave bool) {
	db := &database{name: "ninefold"}
	_, err := db.connect()
	if errors.Is(err, saved.ErrLost) {
		_, err = db.connect()
	}
	// The games are there to be played after a reload, or once another tab is closed: each command says so.
	if err != nil && !errors.Is(err, errNewer) && !errors.Is(err, saved.ErrBlocked) {
		fmt.Println("cannot save:", err)
		return saved.NewMemoryStore(), false
	}
	return indexedStore{db}, true
}

// worker adapts runJob(job, abortSignal) to what the controller asks for.
func worker(runJob js.Value) work.Worker {
	return func(ctx context.Context, job []byte) ([]byte, error) {
		abort := js.Global().Get("AbortController").New()
		stop := context.AfterFunc(ctx, func() { abort.Call("abort") })
		defer stop()
		result, err := bridge.Await(runJob.Invoke(bridge.ToJS(job), abort.Get("signal")))
		if err != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
		return bridge.FromJS(result), nil
	}
}

func doJob(job js.Value) any {
	return bridge.ToJS(work.Do(context.Background(), bridge.FromJS(job)))
}

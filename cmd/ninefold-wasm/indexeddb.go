//go:build js && wasm

package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall/js"

	"github.com/ninefold/ninefold/cmd/ninefold-wasm/internal/bridge"
	"github.com/ninefold/ninefold/internal/saved"
)

// A database is IndexedDB in blocking style.
//
// A transaction takes requests only until control returns to the event loop.
// Blocking on one is safe because Go hands control back only when every
// goroutine is blocked: the next request is made within the last one's callback.
type database struct {
	name string

	mu         sync.Mutex
	connection js.Value // undefined until connected, and again once closed
	opening    *opening // nil unless the browser has yet to answer
	upgradeTo  int      // the version that the next connection asks for, or 0 for whichever there is
}

// read runs body on one consistent view of a table.
func (db *database) read(ctx context.Context, table string, body func(table js.Value) error) error {
	return db.transact(ctx, "readonly", []any{table}, func(tx js.Value) error {
		return body(tx.Call("objectStore", table))
	})
}

// write runs body on the tables, and returns once all that it did is on disk.
// If it fails, nothing has changed.
func (db *database) write(ctx context.Context, tables []any, body func(tx js.Value) error) error {
	return db.transact(ctx, "readwrite", tables, body)
}

// transact tries once more on a new connection if the browser has lost this one,
// as WebKit does in the background without a close event. So body may run twice.
// A write that was made after all is not made twice: its revision has passed.
func (db *database) transact(ctx context.Context, mode string, tables []any, body func(tx js.Value) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	err := db.transactOnce(mode, tables, body)
	if errors.Is(err, saved.ErrLost) {
		err = db.transactOnce(mode, tables, body)
	}
	return err
}

func (db *database) transactOnce(mode string, tables []any, body func(tx js.Value) error) (err error) {
	connection, err := db.connect()
	if err != nil {
		return err
	}
	defer func() {
		if errors.Is(err, saved.ErrLost) {
			db.drop(connection)
		}
	}()
	defer catch(&err)
	tx := connection.Call("transaction", tables, mode, map[string]any{"durability": "strict"})
	if err := try(func() error { return body(tx) }); err != nil {
		// A request that failed may have aborted it already.
		_ = try(func() error { tx.Call("abort"); return nil })
		return err
	}
	if _, ok := bridge.Either(func(yes, no js.Func) { tx.Set("oncomplete", yes); tx.Set("onabort", no) }); !ok {
		return explain(tx.Get("error"))
	}
	return nil
}

// result waits for a request. Like every call of syscall/js, it panics with
// what JavaScript threw, for catch to turn into an error.
func result(request js.Value) js.Value {
	if _, ok := bridge.Either(func(yes, no js.Func) { request.Set("onsuccess", yes); request.Set("onerror", no) }); !ok {
		panic(js.Error{Value: request.Get("error")})
	}
	return request.Get("result")
}

func try(f func() error) (err error) {
	defer catch(&err)
	return f()
}

// catch, deferred, turns a JavaScript exception into an error, and likewise a
// stored value of the wrong type.
func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = explain(thrown.Value)
	case *js.ValueError:
		*err = fmt.Errorf("%w: %w", saved.ErrDamaged, thrown)
	default:
		panic(thrown)
	}
}

var errNewer = errors.New("the games were saved by a newer Ninefold; reload the page to get it")

// explain turns a DOMException into the error that the player is told.
func explain(exception js.Value) error {
	if !exception.Truthy() {
		return fmt.Errorf("%w: the browser gave up saving", saved.ErrLost)
	}
	text := js.Global().Call("String", exception).String()
	switch exception.Get("name").String() {
	case "QuotaExceededError":
		return fmt.Errorf("%w: %s", saved.ErrFull, text)
	case "NotReadableError":
		return fmt.Errorf("%w: %s", saved.ErrDamaged, text)
	case "UnknownError", "InvalidStateError", "AbortError":
		return fmt.Errorf("%w: %s", saved.ErrLost, text)
	case "VersionError":
		return errNewer
	}
	return errors.New(text)
}

//go:build js && wasm

// Package bridge joins the site's three programs to JavaScript: calls and promises one
// way, and bytes and JSON the other.
package bridge

import (
	"encoding/json"
	"errors"
	"syscall/js"
)

// Serve sets the global "ninefold" to a program's functions, and waits for ever to be
// called. Their types are in web/src/site/engine.ts.
func Serve(functions map[string]any) {
	js.Global().Set("ninefold", functions)
	select {}
}

// JSON returns the text of a value that is plain data, and so always has one.
func JSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// Async wraps f as a JavaScript function of one argument that returns a
// promise. A callback that blocked would stop the event loop, so f gets a
// goroutine of its own.
func Async(f func(js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		executor := js.FuncOf(func(_ js.Value, settle []js.Value) any {
			go func() { settle[0].Invoke(f(args[0])) }()
			return nil
		})
		defer executor.Release()
		return js.Global().Get("Promise").New(executor)
	})
}

// Await blocks until the promise settles.
func Await(promise js.Value) (js.Value, error) {
	value, ok := Either(func(yes, no js.Func) { promise.Call("then", yes, no) })
	if !ok {
		return js.Undefined(), errors.New(js.Global().Call("String", value).String())
	}
	return value, nil
}

// Either hands two callbacks to listen, and blocks until one is called. It
// returns that call's argument, and whether it was the first callback.
func Either(listen func(yes, no js.Func)) (js.Value, bool) {
	type call struct {
		argument js.Value
		ok       bool
	}
	calls := make(chan call, 1)
	callback := func(ok bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			calls <- call{args[0], ok}
			return nil
		})
	}
	yes, no := callback(true), callback(false)
	defer yes.Release()
	defer no.Release()
	listen(yes, no)
	first := <-calls
	return first.argument, first.ok
}

var uint8Array = js.Global().Get("Uint8Array")

// ToJS copies bytes into a Uint8Array.
func ToJS(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// FromJS copies the bytes of a Uint8Array. Like the methods of [js.Value], it panics for another type.
func FromJS(array js.Value) []byte {
	if !array.InstanceOf(uint8Array) {
		panic(&js.ValueError{Method: "CopyBytesToGo", Type: array.Type()})
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

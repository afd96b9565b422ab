//go:build js && wasm

// Scanner reads puzzles in pictures for the offline site. It is a program of its
// own so that a game can begin before it is downloaded. It sets the global
// "ninefold", whose type is in web/src/site/engine.ts, and waits to be called.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/ninefold/ninefold/internal/scanning"
)

func main() {
	js.Global().Set("ninefold", map[string]any{"scan": js.FuncOf(scan)})
	select {}
}

// scan takes a file's bytes, and answers in JSON. It has its worker to itself,
// which the page stops to cancel it.
func scan(_ js.Value, args []js.Value) any {
	picture := make([]byte, args[0].Length())
	js.CopyBytesToGo(picture, args[0])
	answer, _ := json.Marshal(scanning.Read(context.Background(), bytes.NewReader(picture))) // plain values only
	return string(answer)
}

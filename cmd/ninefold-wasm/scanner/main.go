//go:build js && wasm

// Scanner reads puzzles in pictures for the offline site. It is a program of its
// own so that a game can begin before it is downloaded.
package main

import (
	"bytes"
	"context"
	"syscall/js"

	"github.com/ninefold/ninefold/cmd/ninefold-wasm/internal/bridge"
	"github.com/ninefold/ninefold/internal/scanning"
)

func main() {
	bridge.Serve(map[string]any{"scan": js.FuncOf(scan)})
}

// scan takes a file's bytes, and answers in JSON. It has its worker to itself,
// which the page stops to cancel it.
func scan(_ js.Value, args []js.Value) any {
	picture := bytes.NewReader(bridge.FromJS(args[0]))
	return bridge.JSON(scanning.Read(context.Background(), picture))
}

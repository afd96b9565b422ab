//go:build js && wasm

// Printer makes PDFs of new puzzles for the offline site. It is a program of its
// own so that only those who print download it, with its fonts.
package main

import (
	"context"
	"syscall/js"

	"github.com/ninefold/ninefold/cmd/ninefold-wasm/internal/bridge"
	"github.com/ninefold/ninefold/cmd/ninefold-wasm/internal/language"
	"github.com/ninefold/ninefold/internal/printing"
)

func main() {
	bridge.Serve(map[string]any{"print": js.FuncOf(fill), "loadWords": language.LoadWords})
}

// fill takes an order, and a function to call with each report. Both are JSON.
// It has its worker to itself, which the page stops to cancel it.
func fill(_ js.Value, args []js.Value) any {
	printing.Fill(context.Background(), []byte(args[0].String()), func(report printing.Report) {
		args[1].Invoke(bridge.JSON(report))
	})
	return nil
}

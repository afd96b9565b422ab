//go:build js && wasm

// Package language lets the page hand a translation to the site's programs, which embed none.
package language

import (
	"syscall/js"

	"github.com/ninefold/ninefold/internal/words"
)

// LoadWords takes a language's tag and the text of its catalogue. It returns why
// it could not, or else an empty string.
var LoadWords = js.FuncOf(func(_ js.Value, args []js.Value) any {
	if _, err := words.Load(args[0].String(), []byte(args[1].String())); err != nil {
		return err.Error()
	}
	return ""
})

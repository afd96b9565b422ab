//go:build js && wasm

package main

import (
	"runtime"
	"testing"
)

// The site's engine, and these tests with it, go through internal/tools/wasmjoin, which
// drops part of the runtime's table of functions. What the runtime does need must remain.

func TestAPanicIsStillRecovered(t *testing.T) {
	var (
		cells   []int
		nothing *struct{ digit int }
	)
	for name, fault := range map[string]func(){
		"an index":      func() { cells[len(t.Name())] = 1 },
		"a nil pointer": func() { nothing.digit = 1 },
		"a call":        func() { panic("on purpose") },
	} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%s did not panic", name)
				}
			}()
			fault()
		}()
	}
}

// sumDeep adds the numbers up to n, each held only by its frame while the stack grows and is collected.
func sumDeep(n int) int {
	if n == 0 {
		runtime.GC()
		return 0
	}
	held := make([]int, n%64+8)
	held[0] = n
	return sumDeep(n-1) + held[0]
}

func TestAStackStillGrowsAndIsScanned(t *testing.T) {
	const depth = 1000
	if got, want := sumDeep(depth), depth*(depth+1)/2; got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

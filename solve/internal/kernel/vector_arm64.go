//go:build !purego

package kernel

// Every arm64 CPU has NEON.
func builtKernels() []*Kernel {
	return []*Kernel{{Name: "neon", supported: true, words: 2, planes: planesNEON, lanes: lanesNEON}}
}

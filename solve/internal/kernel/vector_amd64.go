//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// The avx512 kernel is opt-in. On Zen 4 it is faster than avx2 on long lists, but
// slower on the small batches of the generator; see docs/solver.md.
func vectorKernels() []*Kernel {
	return []*Kernel{{
		Name: "avx512", needs: needsAVX512, optIn: true, words: 8,
		supported: cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ,
		planes:    planesAVX512, lanes: lanesAVX512,
	}, {
		Name: "avx2", needs: needsAVX2, words: 4,
		supported: cpu.X86.HasAVX2,
		planes:    planesAVX2, lanes: lanesAVX2,
	}}
}

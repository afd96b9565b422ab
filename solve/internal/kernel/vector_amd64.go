//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func builtKernels() []*Kernel {
	return []*Kernel{{
		Name: "avx512", supported: cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ,
		words: 8, planes: planesAVX512, lanes: lanesAVX512,
	}, {
		Name: "avx2", supported: cpu.X86.HasAVX2,
		words: 4, planes: planesAVX2, lanes: lanesAVX2,
	}}
}

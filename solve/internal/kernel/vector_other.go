//go:build !(amd64 || arm64) || purego

package kernel

func builtKernels() []*Kernel { return nil }

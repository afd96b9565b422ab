//go:build !amd64 || purego

package celltext

const hasVectors = false

func readGroupAVX2(_, _ *[GroupSize]*Line, _ *[GroupSize]uint8, _ []House) { panic("no AVX2") }

func writeAVX2(_, _ *Line) { panic("no AVX2") }

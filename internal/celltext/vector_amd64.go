//go:build !purego

package celltext

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

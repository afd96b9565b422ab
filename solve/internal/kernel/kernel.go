// Package kernel solves classic 9x9 puzzles side by side in vector registers.
// docs/solver.md explains how, and why that is fast.
//
// There are two engines. [Planes] gives each puzzle one bit of a vector, and is
// the faster once there are some hundreds of puzzles. [Lanes] gives each search
// state a 32-bit lane, and can spend all lanes on one puzzle. Either may give a
// puzzle up, and the caller then passes it to the next solver in line.
//
// The drivers here decide what happens when. The arithmetic is generated, for
// every instruction set, from the description in the module gen.
package kernel

//go:generate go -C gen run .

import (
	"fmt"
	"unsafe"
)

// routine is a generated piece of straight-line code. None runs for more than
// microseconds, so a goroutine in a kernel can always be preempted soon.
type routine func(memory, moving *uint64)

type planeRoutines struct {
	sweep, diagonals, windows, count    routine
	scoreRows, scoreColumns, rank, lead routine
	pick, turn, shift, apply            routine
	unload, load                        routine
}

type laneRoutines struct{ pass, guess, pop routine }

// Kernel is the engines' code for one instruction set.
type Kernel struct {
	// Name is the kernel's value of NINEFOLD_KERNEL.
	Name string

	needs     string // what the CPU must have, for an error message
	supported bool
	// optIn keeps a kernel out of automatic selection.
	optIn  bool
	words  int // 64-bit words in a vector
	planes planeRoutines
	lanes  laneRoutines // empty in plain Go
}

var plain = Kernel{Name: "go", supported: true, words: 1, planes: planesGo}

// all lists the kernels, widest first.
func all() []*Kernel { return append(vectorKernels(), &plain) }

// Supported returns the kernels that this CPU can run.
func Supported() (kernels []*Kernel) {
	for _, k := range all() {
		if k.supported {
			kernels = append(kernels, k)
		}
	}
	return kernels
}

// Choose returns the kernel of that name, or for "" the best for this CPU.
func Choose(name string) (*Kernel, error) {
	for _, k := range all() {
		switch {
		case k.Name == name && !k.supported:
			return nil, fmt.Errorf("the %s kernel needs %s, which this machine or build lacks", name, k.needs)
		case k.Name == name, name == "" && k.supported && !k.optIn:
			return k, nil
		}
	}
	return nil, fmt.Errorf("unknown kernel %q: use avx512, avx2 or go", name)
}

// Slots returns how many puzzles a [Planes] engine works on at once.
func (k *Kernel) Slots() int { return 64 * k.words }

// HasLanes reports whether the kernel has a [Lanes] engine.
func (k *Kernel) HasLanes() bool { return k.lanes.pass != nil }

// allocate returns zeroed words that start on a cache line. Tests replace it to
// put guard pages around them.
var allocate = func(words int) []uint64 {
	const line = 8
	room := make([]uint64, words+line)
	skip := -uintptr(unsafe.Pointer(&room[0])) / 8 % line
	return room[skip:][:words:words]
}

// halves views memory as 32-bit words.
func halves(memory []uint64) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(&memory[0])), 2*len(memory))
}

const (
	needsAVX2   = "an x86-64 CPU with AVX2"
	needsAVX512 = "an x86-64 CPU with AVX-512 F, BW and DQ"
)

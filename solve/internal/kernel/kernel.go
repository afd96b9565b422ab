// Package kernel solves classic, X and windoku 9x9 puzzles side by side in vector registers.
// docs/solver.md explains how, and why that is fast.
//
// There are two engines. [Planes] gives each puzzle one bit of a vector, and is
// the faster once there are some hundreds of puzzles. [Lanes] gives each search
// state a 32-bit lane, and can spend all lanes on one classic puzzle. Either may give a
// puzzle up, and the caller then passes it to the next solver in line.
//
// The drivers here decide what happens when. The arithmetic is generated, for
// every instruction set, from the description in the module gen.
package kernel

//go:generate go -C gen run .

import (
	"fmt"
	"slices"
	"unsafe"
)

// routine is a generated piece of straight-line code. None runs for more than
// microseconds, so a goroutine in a kernel can always be preempted soon.
type routine func(memory, moving *uint64)

type planeRoutines struct {
	sweep, diagonals, windows, count    routine
	scoreRows, scoreColumns, rank, lead routine
	favourDiagonals, favourTwo          routine
	pick, turn, shift, apply            routine
	unload, load, forget                routine
}

type laneRoutines struct{ pass, guess, pop routine }

// Kernel is the engines' code for one instruction set.
type Kernel struct {
	// Name is the kernel's value of NINEFOLD_KERNEL.
	Name string

	supported bool
	words     int // 64-bit words in a vector
	planes    planeRoutines
	lanes     laneRoutines // empty in plain Go
}

var plain = Kernel{Name: "go", supported: true, words: 1, planes: planesGo}

// needs says what each kernel needs of a CPU, for an error message.
var needs = map[string]string{
	"avx512": "an x86-64 CPU with AVX-512 F, BW and DQ",
	"avx2":   "an x86-64 CPU with AVX2",
	"neon":   "an arm64 CPU",
}

// Supported returns the kernels that this CPU can run, widest first.
func Supported() []*Kernel {
	return slices.DeleteFunc(append(builtKernels(), &plain), func(k *Kernel) bool { return !k.supported })
}

// Choose returns the kernel of that name, or for "" the widest for this CPU.
func Choose(name string) (*Kernel, error) {
	for _, k := range Supported() {
		if name == "" || k.Name == name {
			return k, nil
		}
	}
	if need, known := needs[name]; known {
		return nil, fmt.Errorf("the %s kernel needs %s, which this machine or build lacks", name, need)
	}
	return nil, fmt.Errorf("unknown kernel %q: use avx512, avx2, neon or go", name)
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

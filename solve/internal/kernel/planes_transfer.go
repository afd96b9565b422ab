package kernel

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/ninefold/ninefold/internal/rawgrid"
)

// exchange writes out the waiting solutions and fills the free slots. It
// returns how many slots must now backtrack to look for a second solution.
func (e *Planes) exchange() (backtracking int) {
	backtracking = e.writeSolutions()
	if !e.drained {
		e.refill()
	}
	return backtracking
}

func (e *Planes) writeSolutions() (backtracking int) {
	if e.solved == (slots{}) {
		return 0
	}
	e.unload(&e.memory[0], nil)
	for w := range e.words {
		solved := e.solved[w]
		e.unpackWord(w, solved)
		e.solved[w] = 0
		e.counting[w] |= solved
		e.countSolutions(w, solved)
		anyGuess, _ := e.levels(w)
		e.release(w, solved&^anyGuess, nil)
		e.plane(planeBacktracking)[w] |= solved & e.live[w]
		backtracking += bits.OnesCount64(solved & e.live[w])
	}
	return backtracking
}

func (e *Planes) refill() {
	free := 0
	for _, live := range e.live[:e.words] {
		free += bits.OnesCount64(^live)
	}
	from, to := e.Take(free)
	e.drained = to == len(e.Jobs)
	if from == to {
		return
	}
	anyLeftGuessing := false
	for w := range e.words {
		before := e.live[w]
		e.banning[w] &= before
		taken := min(to-from, bits.OnesCount64(^before))
		e.packWord(w, e.Jobs[from:from+taken])
		from += taken
		fresh := e.live[w] &^ before
		e.plane(planeFresh)[w] = fresh
		e.plane(planeDead)[w] &^= fresh
		if anyGuess, _ := e.levels(w); anyGuess&fresh != 0 {
			anyLeftGuessing = true
			for bit := range planeLevelBits {
				*e.word(planeLevel+bit, w) &^= fresh
			}
		}
		e.counting[w] &^= fresh
		if !e.keepsSolution() {
			e.counting[w] |= fresh
		}
	}
	if anyLeftGuessing {
		e.forget(&e.memory[0], nil)
	}
	e.load(&e.memory[0], nil)
	for w, fresh := range e.plane(planeFresh) {
		e.ban(w, fresh)
	}
}

// transferArea is a slot's words in the transfer area, as gen/planes_transfer.go lays them
// out. A long list spends a twentieth of its time here, so there are no bounds checks and no loops.
type transferArea struct {
	first  unsafe.Pointer
	stride uintptr // the bytes of a vector
}

func (e *Planes) transferArea() transferArea {
	return transferArea{unsafe.Pointer(&e.memory[planeTransfer*e.words]), 8 * uintptr(e.words)}
}

// of returns the area of a slot, given that of the first.
func (t transferArea) of(slot int) transferArea {
	vector, lane := uintptr(slot)%32, uintptr(slot)/32
	if cpu.IsBigEndian {
		lane ^= 1
	}
	return transferArea{unsafe.Add(t.first, vector*planeSlotWords*t.stride+4*lane), t.stride}
}

func (t transferArea) word(i uintptr) *uint32 { return (*uint32)(unsafe.Add(t.first, i*t.stride)) }

// highCells is the first cell that goes in the high half of a byte.
const highCells = 40

// packWord starts jobs in the lowest free slots of a word, and puts their givens in the transfer area.
func (e *Planes) packWord(w int, jobs []*Job) {
	area, free := e.transferArea(), ^e.live[w]
	for _, job := range jobs {
		slot := 64*w + bits.TrailingZeros64(free)
		e.job[slot] = job
		e.start(job)
		if job.BannedDigit != 0 {
			e.banning[w] |= free & -free
		}
		free &= free - 1
		t, cells := area.of(slot), rawgrid.Of(&job.Givens)
		t.pack(cells, 0)
		t.pack(cells, 2)
		t.pack(cells, 4)
		t.pack(cells, 6)
		t.pack(cells, 8)
		*t.word(10) = uint32(cells[80])
	}
	e.live[w] = ^free
}

// unpackWord gives some slots' jobs their solutions from the transfer area.
func (e *Planes) unpackWord(w int, solved uint64) {
	area := e.transferArea()
	for ; solved != 0; solved &= solved - 1 {
		slot := 64*w + bits.TrailingZeros64(solved)
		t, cells := area.of(slot), &e.job[slot].Solution
		t.unpack(cells, 0)
		t.unpack(cells, 2)
		t.unpack(cells, 4)
		t.unpack(cells, 6)
		t.unpack(cells, 8)
		cells[80] = uint8(*t.word(10))
	}
}

// pack writes word i and the next, and unpack reads them.
func (t transferArea) pack(cells *rawgrid.Cells, i uintptr) {
	both := binary.LittleEndian.Uint64(cells[4*i:]) | binary.LittleEndian.Uint64(cells[highCells+4*i:])<<4
	*t.word(i), *t.word(i + 1) = uint32(both), uint32(both>>32)
}

func (t transferArea) unpack(cells *rawgrid.Cells, i uintptr) {
	both := uint64(*t.word(i)) | uint64(*t.word(i + 1))<<32
	binary.LittleEndian.PutUint64(cells[4*i:], both&(0x0F*eachByte))
	binary.LittleEndian.PutUint64(cells[highCells+4*i:], both>>4&(0x0F*eachByte))
}

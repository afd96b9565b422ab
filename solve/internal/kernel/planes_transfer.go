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
		for rest := solved; rest != 0; rest &= rest - 1 {
			slot := 64*w + bits.TrailingZeros64(rest)
			e.transferArea(slot).unpack(&e.job[slot].Solution)
		}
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
	for w := range e.words {
		before := e.live[w]
		e.banning[w] &= before
		for ; e.live[w] != ^uint64(0) && from < to; from++ {
			slot := 64*w + bits.TrailingZeros64(^e.live[w])
			e.live[w] |= e.live[w] + 1 // sets the lowest 0 bit
			job := e.Jobs[from]
			e.job[slot] = job
			e.start(job)
			e.transferArea(slot).pack(rawgrid.Of(&job.Givens))
			if job.BannedDigit != 0 {
				e.banning[w] |= 1 << (slot % 64)
			}
		}
		fresh := e.live[w] &^ before
		e.plane(planeFresh)[w] = fresh
		e.plane(planeDead)[w] &^= fresh
		for bit := range planeLevelBits {
			e.plane(planeLevel + bit)[w] &^= fresh
		}
		e.counting[w] &^= fresh
		if !e.keepsSolution() {
			e.counting[w] |= fresh
		}
	}
	e.load(&e.memory[0], nil)
	for w, fresh := range e.plane(planeFresh) {
		e.ban(w, fresh)
	}
}

// transferArea is a slot's words in the transfer area: one for each group of
// eight cells, and one for the last cell. A long list spends a tenth of its time
// here, so there are no bounds checks.
type transferArea struct {
	first  unsafe.Pointer
	stride int // in bytes
}

func (e *Planes) transferArea(slot int) transferArea {
	vector, lane := uint(slot)%32, uint(slot)/32
	if cpu.IsBigEndian {
		lane ^= 1
	}
	first := &e.memory[(planeTransfer+int(vector))*e.words]
	return transferArea{unsafe.Add(unsafe.Pointer(first), 4*lane), 32 * 8 * e.words}
}

// next returns a group's word, and the area from the following group on.
func (t transferArea) next() (*uint32, transferArea) {
	return (*uint32)(t.first), transferArea{unsafe.Add(t.first, t.stride), t.stride}
}

func (t transferArea) packGroup(cells []uint8) (rest transferArea) {
	word, rest := t.next()
	eight := binary.LittleEndian.Uint64(cells)
	*word = uint32(eight | eight>>28)
	return rest
}

func (t transferArea) unpackGroup(cells []uint8) (rest transferArea) {
	word, rest := t.next()
	halves := uint64(*word)
	binary.LittleEndian.PutUint64(cells, (halves|halves<<28)&(0x0F*eachByte))
	return rest
}

// pack and unpack have no loop, which would double their instructions.
func (t transferArea) pack(cells *rawgrid.Cells) {
	t = t.packGroup(cells[0:]).packGroup(cells[8:]).packGroup(cells[16:]).packGroup(cells[24:]).packGroup(cells[32:])
	t = t.packGroup(cells[40:]).packGroup(cells[48:]).packGroup(cells[56:]).packGroup(cells[64:]).packGroup(cells[72:])
	*(*uint32)(t.first) = uint32(cells[80])
}

func (t transferArea) unpack(cells *rawgrid.Cells) {
	t = t.unpackGroup(cells[0:]).unpackGroup(cells[8:]).unpackGroup(cells[16:]).unpackGroup(cells[24:]).unpackGroup(cells[32:])
	t = t.unpackGroup(cells[40:]).unpackGroup(cells[48:]).unpackGroup(cells[56:]).unpackGroup(cells[64:]).unpackGroup(cells[72:])
	cells[80] = uint8(*(*uint32)(t.first) & 0x0F)
}

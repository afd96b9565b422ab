package kernel

import (
	"math/bits"
	"unsafe"
)

const (
	// Each poll adds to a job the lanes that it holds. Past laneBudget it is given
	// up: after about 16,000 passes on one lane, or 2,000 on eight.
	passesPerLanePoll = 64
	laneBudget        = 256

	jobWord = laneWords - 1
)

// Lanes is the engine for short lists and single puzzles. It belongs to one
// goroutine.
type Lanes struct {
	laneRoutines
	progress
	width  int // lanes in a vector
	memory []uint64
	words  []uint32 // the same memory

	live    uint32 // a bit for each lane that holds a state
	top     int    // states on the stack
	drained bool   // the queue is empty
}

// NewLanes returns an engine that can run any number of queues in turn.
func (k *Kernel) NewLanes() *Lanes {
	memory := allocate(laneMemory * k.words)
	return &Lanes{laneRoutines: k.lanes, width: 2 * k.words, memory: memory, words: halves(memory)}
}

// Run works on the queue's jobs, which must be classic, until none is left.
func (e *Lanes) Run(q *Queue) {
	e.progress, e.live, e.top, e.drained = progress{Queue: q}, 0, 0, false
	for passes := 1; e.refill(); passes++ {
		e.pass(&e.memory[0], nil)
		e.live &= e.mask(laneAlive)
		stalled := e.mask(laneStalled)
		if solved := e.live & stalled & e.mask(laneSolved); solved != 0 {
			e.countSolutions(solved)
		}
		if guessing := e.live & stalled & e.mask(laneOpen); guessing != 0 {
			e.branch(guessing)
		}
		if passes%passesPerLanePoll == 0 && !e.poll() {
			return
		}
	}
	e.report()
}

func (e *Lanes) mask(at int) uint32 { return e.words[at*e.width] }

// state returns a word of a lane's state, and stacked one of a waiting state.
func (e *Lanes) state(word, lane int) uint32 { return e.words[(laneState+word)*e.width+lane] }

func (e *Lanes) stacked(word, index int) *uint32 {
	return &e.words[(laneStack+word*laneStackStride)*e.width+index]
}

func (e *Lanes) stackTop() *uint64 { return (*uint64)(unsafe.Pointer(e.stacked(0, e.top))) }

// refill fills idle lanes from the stack, and the stack from the queue. It
// reports whether any lane has work.
func (e *Lanes) refill() bool {
	idle := ^e.live & (1<<e.width - 1)
	wanted := bits.OnesCount32(idle)
	if e.top < wanted && !e.drained {
		from, to := e.Take(e.width)
		e.drained = to == len(e.Jobs)
		for number := to - 1; number >= from; number-- {
			e.pushJob(number)
		}
	}
	for ; wanted > e.top; wanted-- {
		idle &= idle - 1
	}
	if idle != 0 {
		e.top -= wanted
		e.live |= idle
		e.setRanks(laneOrder, idle)
		e.pop(&e.memory[0], e.stackTop())
	}
	return e.live != 0
}

func (e *Lanes) countSolutions(solved uint32) {
	for ; solved&e.live != 0; solved &= solved - 1 {
		solved &= e.live
		lane := bits.TrailingZeros32(solved)
		e.live &^= 1 << lane
		number := e.state(jobWord, lane)
		job := e.Jobs[number]
		if job.Count == 0 && e.keepsSolution() {
			e.readSolution(lane, &job.Solution)
		}
		if e.record(job) {
			e.evict(number)
		}
	}
}

// branch makes the lanes guess, which pushes a state for each. Only stalled lanes
// do: guessing early to fill the idle lanes gains nothing, even on one puzzle.
func (e *Lanes) branch(guessing uint32) {
	// A push writes a whole vector, and new jobs need room too.
	if e.top > (laneStackStride-3)*e.width {
		e.abandon(e.state(jobWord, bits.TrailingZeros32(guessing)))
		return
	}
	e.setRanks(laneChosen, guessing)
	e.setMembers(laneOrder, guessing)
	e.guess(&e.memory[0], e.stackTop())
	e.top += bits.OnesCount32(guessing)
}

// poll gives up the jobs that have used their budget, and says whether to go on.
func (e *Lanes) poll() bool {
	for lane := range e.width {
		if e.live>>lane&1 == 0 {
			continue
		}
		number := e.state(jobWord, lane)
		e.Jobs[number].polls++
		if e.Jobs[number].polls > laneBudget {
			e.abandon(number)
		}
	}
	return e.report()
}

func (e *Lanes) abandon(number uint32) {
	e.giveUp(e.Jobs[number])
	e.evict(number)
}

// evict removes a job's states from the lanes and the stack.
func (e *Lanes) evict(number uint32) {
	for lane := range e.width {
		if e.state(jobWord, lane) == number {
			e.live &^= 1 << lane
		}
	}
	for i := e.top - 1; i >= 0; i-- {
		if *e.stacked(jobWord, i) != number {
			continue
		}
		e.top--
		for word := 0; word < laneWords && i != e.top; word++ {
			*e.stacked(word, i) = *e.stacked(word, e.top)
		}
	}
}

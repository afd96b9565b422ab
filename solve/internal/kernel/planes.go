package kernel

import (
	"math/bits"

	"github.com/ninefold/ninefold/sudoku"
)

const (
	maxWords = 8
	// A job that is still at work after planeBudget polls is given up.
	passesPerPlanePoll = 256
	planeBudget        = 16
)

// A turn (guessing or backtracking) and an exchange (moving puzzles in and out)
// cost the same for one slot as for all. So slots wait until their idle passes add
// up to a share of that cost, given here in sixteenths of a pass. With 256 slots at
// work a turn is due after 160 idle slot-passes, so 40 stalled slots get theirs after
// four passes. Hard puzzles then guess at every other pass and rarely exchange, and
// easy ones the other way round.
const (
	turnCost     = 10
	exchangeCost = 12
	// With fewer than one slot in tailShare left at work, another solver is faster.
	// Only classic puzzles have the lane engine for that; the portable solver is slower.
	tailShare        = 8
	variantTailShare = 32
)

// slots is a set of slots, as long as the widest vector.
type slots [maxWords]uint64

// Planes is the engine for long lists. It belongs to one goroutine.
type Planes struct {
	planeRoutines
	progress
	words  int
	memory []uint64
	// digits points to the candidates of each digit, in rising and in falling order.
	digits [2][9]*uint64
	// moreHouses follows each sweep in a layout that is not classic.
	moreHouses routine
	isX        bool

	job       [64 * maxWords]*Job
	live      slots // holds a job
	counting  slots // wants no more solutions written, only counted
	solved    slots // waits for its solution to be written
	banning   slots // has a job with a banned candidate
	direction int   // of the next pass
	drained   bool  // the queue is empty
}

// NewPlanes returns an engine that can run any number of queues in turn.
func (k *Kernel) NewPlanes() *Planes {
	e := &Planes{planeRoutines: k.planes, words: k.words, memory: allocate(planeMemory * k.words)}
	for d := range 9 {
		candidates := &e.plane(planeCandidates + d*planeDigitStride)[0]
		e.digits[0][d], e.digits[1][8-d] = candidates, candidates
	}
	return e
}

func (e *Planes) plane(index int) []uint64 { return e.memory[index*e.words:][:e.words] }

// word returns 64 slots of a plane.
func (e *Planes) word(plane, w int) *uint64 { return &e.memory[plane*e.words+w] }

// Run works on the queue's jobs until few are left. There must be one at least,
// and all must be classic, or all X, or all windoku.
func (e *Planes) Run(q *Queue) {
	e.moreHouses, e.isX = nil, false
	switch q.Jobs[0].Givens.Layout() {
	case sudoku.X():
		e.moreHouses, e.isX = e.diagonals, true
	case sudoku.Windoku():
		e.moreHouses = e.windows
	}
	tail := 64 * e.words / tailShare
	if e.moreHouses != nil {
		tail = 64 * e.words / variantTailShare
	}
	e.progress, e.drained = progress{Queue: q}, false
	e.live, e.solved = slots{}, slots{}
	e.exchange()
	var turnIdle, exchangeIdle int
	for passes := 1; ; passes++ {
		e.pass()
		if passes%passesPerPlanePoll == 0 && !e.poll() {
			return
		}
		live, solved, turning := e.classify()
		if e.drained && live-solved <= tail {
			break
		}
		exchangeIdle += solved
		if !e.drained {
			exchangeIdle += 64*e.words - live
		}
		if 16*exchangeIdle >= exchangeCost*live || solved > 0 && solved+turning == live {
			turning += e.exchange()
			exchangeIdle = 0
		}
		turnIdle += turning
		if turning > 0 && (16*turnIdle >= turnCost*live || turning >= live) {
			e.takeTurn()
			turnIdle = 0
		}
	}
	e.writeSolutions()
	e.classify()
	for w := range e.words {
		e.release(w, e.live[w], e.giveUp)
	}
	e.report()
}

// pass sweeps every digit once, in the opposite order to the pass before.
func (e *Planes) pass() {
	memory := &e.memory[0]
	for _, digit := range &e.digits[e.direction] {
		e.sweep(memory, digit)
		if e.moreHouses != nil {
			e.moreHouses(memory, digit)
		}
	}
	e.direction ^= 1
	clear(e.memory[planeProgress*e.words : (planeUnfinished+1)*e.words]) // and planeBrisk between them
	e.count(memory, nil)
}

// classify acts on what the last pass showed. It releases the jobs that have ended,
// and marks the slots that are to guess or to backtrack.
func (e *Planes) classify() (live, solved, turning int) {
	for w := range e.words {
		anyGuess, deepest := e.levels(w)
		alive := e.live[w] &^ *e.word(planeDead, w)
		stalled, unfinished := alive&^*e.word(planeProgress, w), *e.word(planeUnfinished, w)
		full := stalled &^ unfinished
		e.solved[w] = full &^ e.counting[w]
		if counted := full & e.counting[w]; counted != 0 {
			e.countSolutions(w, counted)
		}

		// Once a puzzle has needed a guess, a pass that settles only one cell is
		// seldom followed by more. Not waiting to see saves 3% of the passes.
		slow := alive & anyGuess &^ *e.word(planeBrisk, w)
		guessing, dead := (stalled|slow)&unfinished, *e.word(planeDead, w)
		e.live[w] &^= dead &^ anyGuess
		if tooDeep := guessing & deepest; tooDeep != 0 {
			e.release(w, tooDeep, e.giveUp)
		}
		*e.word(planeGuessing, w), *e.word(planeBacktracking, w) = e.live[w]&guessing, e.live[w]&dead

		live += bits.OnesCount64(e.live[w])
		solved += bits.OnesCount64(e.solved[w])
		turning += bits.OnesCount64(e.live[w] & (guessing | dead))
	}
	return live, solved, turning
}

// levels returns the slots of a word with a guess in force, and those that have
// no room for another.
func (e *Planes) levels(w int) (anyGuess, deepest uint64) {
	level := func(bit int) uint64 { return *e.word(planeLevel+bit, w) }
	ones, twos, fours, eights := level(0), level(1), level(2), level(3)
	return ones | twos | fours | eights, ones & twos & fours & eights
}

// countSolutions records a solution for each of the slots, which then search on
// as from a contradiction.
func (e *Planes) countSolutions(w int, full uint64) {
	e.plane(planeDead)[w] |= full
	for ; full != 0; full &= full - 1 {
		if e.record(e.job[64*w+bits.TrailingZeros64(full)]) {
			e.live[w] &^= full & -full
		}
	}
}

// release frees slots of a word, after passing their jobs to last if it is set.
func (e *Planes) release(w int, ended uint64, last func(*Job)) {
	e.live[w] &^= ended
	for ; last != nil && ended != 0; ended &= ended - 1 {
		last(e.job[64*w+bits.TrailingZeros64(ended)])
	}
}

// takeTurn lets the marked slots guess or backtrack.
func (e *Planes) takeTurn() {
	memory := &e.memory[0]
	if e.InOrder {
		e.lead(memory, nil)
	} else {
		e.scoreRows(memory, nil)
		e.scoreColumns(memory, nil)
		if e.isX {
			e.favourDiagonals(memory, nil)
		}
		if e.Parts {
			e.favourTwo(memory, nil)
		}
		e.rank(memory, nil)
	}
	e.pick(memory, nil)
	e.turn(memory, nil)
	e.shift(memory, nil)
	e.apply(memory, nil)
	for w, backtracking := range e.plane(planeBacktracking) {
		e.plane(planeDead)[w] &^= backtracking
		e.ban(w, backtracking)
	}
}

// ban removes the banned candidates of some slots of a word. Loading and
// backtracking both bring them back.
func (e *Planes) ban(w int, reopened uint64) {
	for rest := reopened & e.banning[w]; rest != 0; rest &= rest - 1 {
		job := e.job[64*w+bits.TrailingZeros64(rest)]
		e.plane(planeCandidates + int(job.BannedDigit-1)*planeDigitStride + int(job.BannedCell))[w] &^= rest & -rest
	}
}

// poll gives up the jobs that have used their budget, and says whether to go on.
func (e *Planes) poll() bool {
	for w := range e.words {
		for rest := e.live[w]; rest != 0; rest &= rest - 1 {
			job := e.job[64*w+bits.TrailingZeros64(rest)]
			job.polls++
			if job.polls > planeBudget {
				e.release(w, rest&-rest, e.giveUp)
			}
		}
	}
	return e.report()
}

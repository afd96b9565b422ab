package sums

import (
	"sync/atomic"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
)

// memo remembers the equations from which a deduction got nothing. A search for a
// contradiction tries hundreds of suppositions for each step, and most of them bring
// an equation to a state that it has been in before.
type memo struct {
	// noStep is a table of hashes, each in the slot that it names. Two states with one
	// hash would cost a step, and could never make a false one.
	noStep []uint64
	// uses counts the questions while there is no table. An easy puzzle never needs one.
	uses   int
	layout uint64
	// mayHaveStep says that the deduction in hand is not to be remembered.
	mayHaveStep bool
}

const (
	memoSlots      = 1 << 17
	usesBeforeMemo = 5000
)

// nextID numbers finders and layouts, for the hashes.
var nextID atomic.Uint64

var idOfLayout = wide.Derived(func(*wide.Geometry) uint64 { return nextID.Add(1) })

// memoised runs a deduction that reads only the equation's own cells, unless that has given nothing before.
func (w *working) memoised(deduce func() (stop bool)) (stop bool) {
	m := &w.memo
	if layout := idOfLayout(w.Geometry); layout != m.layout {
		m.layout, m.uses = layout, 0
	}
	if m.uses < usesBeforeMemo {
		m.uses++
		return deduce()
	}
	if m.noStep == nil {
		m.noStep = make([]uint64, memoSlots)
	}
	hash := w.hash()
	slot := &m.noStep[hash%memoSlots]
	if *slot == hash {
		return false
	}
	m.mayHaveStep = false
	stop = deduce()
	if !m.mayHaveStep {
		*slot = hash
	}
	return stop
}

// hash covers all that such a deduction reads.
func (w *working) hash() uint64 {
	hash := mix(mix(mix(0, w.memo.layout), w.finderID<<8|uint64(w.deduction)), uint64(w.needed))
	if w.combined != nil {
		hash = mix(hash, uint64(w.combined.seat))
	}
	for _, t := range w.open {
		hash = mix(hash, uint64(t.weight)<<48|uint64(t.cell)<<32|uint64(w.Candidates[t.cell]))
	}
	return hash
}

// mix adds a word to a hash, by Fibonacci hashing.
func mix(hash, word uint64) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15
	hash = (hash ^ word) * goldenRatio
	return hash ^ hash>>32
}

// Conclude is [wide.Search.Conclude]. It tells the memo of the step, even if the search prefers another.
func (w *working) Conclude(prove func(*proof.Step)) (stop bool) {
	if w.Pending.IsEmpty() {
		return false
	}
	w.memo.mayHaveStep = true
	return w.Search.Conclude(prove)
}

package scale

import (
	"hash/maphash"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// chainCache keeps the chains found on the copies of runs. Assumptions that
// imply each other reach the same copy, and so, a step later, does each run that
// had made that step's elimination for itself. Nothing here names a vertex,
// since those are numbered afresh for each graph.
type chainCache struct {
	byHash  map[uint64]int
	boards  []cachedBoard
	steps   []chainStep
	victims []smallCandidate
	reasons []group
}

// The cache starts afresh when it passes either limit, at about 20 MB.
const (
	maxCachedBoards = 1 << 14
	maxCachedSteps  = 1 << 18
)

var cacheSeed = maphash.MakeSeed()

// boardKey is all that the search for inner chains reads.
type boardKey struct {
	geometry    *board.Geometry
	rules       *forcingRules
	places      [rawgrid.MaxSize + 1]rawgrid.CellSet
	empty       rawgrid.CellSet
	filledTimes [rawgrid.MaxSize + 1]uint8
}

type cachedBoard struct {
	key                boardKey
	firstStep, endStep int
}

// chainStep is a chain step as a run needs it.
type chainStep struct {
	length int
	// signature is a hash of the listings of its branches, which the scale
	// compares to tell whether two steps are the same.
	signature              uint64
	firstVictim, endVictim uint32
	// Its reasons are the groups that must have lost members for it to stand.
	firstReason, endReason uint32
}

type smallCandidate struct {
	cell  uint8
	digit sudoku.Digit
}

// findInnerChains ranks all the steps of a family on the run's copy.
func (c *chainSearch) findInnerChains(t innerTechnique) []chainProof {
	if c.inner == nil {
		c.inner = new(chainSearch)
	}
	c.inner.start(c.ctx, &c.forcing.copied, true)
	if t.rules == nil {
		c.inner.findSimple(nil)
	} else {
		c.inner.findForcing(t.rules, c.source.Digits)
	}
	return c.inner.ranked()
}

// cachedInnerChains is findInnerChains through the cache.
func (c *chainSearch) cachedInnerChains(t innerTechnique) []chainStep {
	m, b := &c.forcing.cache, &c.forcing.copied
	key := boardKey{b.Geometry, t.rules, b.Places, b.Empty, b.TimesPlaced}
	hash := maphash.Comparable(cacheSeed, key)
	if i, ok := m.byHash[hash]; ok && m.boards[i].key == key {
		return m.steps[m.boards[i].firstStep:m.boards[i].endStep]
	}
	proofs := c.findInnerChains(t)
	if c.ctx.Err() != nil {
		return nil // the list may be cut short
	}
	if m.byHash == nil {
		m.byHash = map[uint64]int{}
	}
	if len(m.boards) > maxCachedBoards || len(m.steps) > maxCachedSteps {
		clear(m.byHash)
		m.boards, m.steps, m.victims, m.reasons = m.boards[:0], m.steps[:0], m.victims[:0], m.reasons[:0]
	}
	first := len(m.steps)
	for i := range proofs {
		m.add(c.inner, &proofs[i])
	}
	m.byHash[hash] = len(m.boards)
	m.boards = append(m.boards, cachedBoard{key, first, len(m.steps)})
	return m.steps[first:]
}

func (m *chainCache) add(c *chainSearch, p *chainProof) {
	step := chainStep{length: p.length, firstVictim: uint32(len(m.victims)), firstReason: uint32(len(m.reasons))}
	victims, concluded := p.victims, [...]vertex{p.conclusion.vertex()}
	if p.form != proof.FormCycle {
		victims = concluded[:]
		if p.conclusion.isOn() {
			victims = c.conflictsOf(concluded[0], true)[:c.cellSize(concluded[0])-1]
		}
	}
	for _, v := range victims {
		m.victims = append(m.victims, smallCandidate{c.info[v].cell, c.info[v].digit})
	}
	if p.pass != nil {
		step.signature = m.addSimpleReasons(c, p)
	} else {
		step.signature = m.addForcingReasons(c, p)
	}
	step.endVictim, step.endReason = uint32(len(m.victims)), uint32(len(m.reasons))
	m.steps = append(m.steps, step)
}

// addSimpleReasons adds the group of each strong link, from the last to the
// first. A cycle is read both ways, so its weak links must be strong too.
func (m *chainCache) addSimpleReasons(c *chainSearch, p *chainProof) (signature uint64) {
	path, isCycle := c.simplePath(p), p.form == proof.FormCycle
	if isCycle {
		signature = c.sign(signature, path[0])
		m.reasons = append(m.reasons, c.linkReason(path[len(path)-1], path[0]))
	}
	for i := len(path) - 1; i >= board.OneIf(isCycle); i-- {
		signature = c.sign(signature, path[i])
		if i > 0 && path[i].isOn() {
			m.reasons = append(m.reasons, c.linkReason(path[i-1], path[i]))
		}
	}
	for i := 1; isCycle && i < len(path); i += 2 {
		m.reasons = append(m.reasons, c.linkReason(path[i-1], path[i]))
	}
	return mix(signature, endOfBranch)
}

// addForcingReasons adds the group of each fact that is on. That of an
// assumption is the group that was split into cases, if any.
func (m *chainCache) addForcingReasons(c *chainSearch, p *chainProof) (signature uint64) {
	for _, last := range c.endsOf(c.forcing.ends[:0], p) {
		c.eachFact(last, func(e branchEnd) {
			signature = c.sign(signature, e.fact())
			if !e.origin.isOn() {
				return
			}
			if reason := group(e.origin.detail()); reason != noGroup {
				m.reasons = append(m.reasons, reason)
			} else {
				m.reasons = append(m.reasons, p.cases)
			}
		})
		signature = mix(signature, endOfBranch)
	}
	return signature
}

const endOfBranch = 1 << 20

// sign adds a fact to a signature, by a name that holds in every graph.
func (g *graph) sign(signature uint64, f fact) uint64 {
	info := &g.info[f.vertex()]
	const cellShift, digitShift = 8, 1
	return mix(signature, uint64(info.cell)<<cellShift|uint64(info.digit)<<digitShift|uint64(board.OneIf(f.isOn())))
}

// mix is a multiplicative hash, by the golden ratio.
func mix(hash, value uint64) uint64 {
	hash = (hash ^ value) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}

package scale

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
)

// run is what follows from one assumption. Facts that are on are expanded before
// any that are off, each kind first in, first out, and the run stops at its
// first contradiction. That order decides the length of every forcing chain.
type run struct {
	// origins says of each vertex whether it is on or off, and why.
	origins []origin
	// ons and offs are the facts in the order in which they became known.
	ons, offs []vertex
	// A contradiction is a fact that arose, for clashOrigin, though the opposite
	// was known of the vertex clash. Without one clashOrigin is 0.
	clash       vertex
	clashOrigin origin
	lemmas      []lemma
	done        bool
}

// origin is how a run came to know a fact, packed in one word:
//
//	| size: 10 bits | detail: 10 bits | parent: 10 bits | flags: 2 bits |
//
// The parent is the vertex whose expansion gave the fact; an assumption is its
// own. The size is that of the fact's branch, or a lower bound on it. The detail
// of a fact that is on is its group; of one that is off, one more than the index
// of its lemma, or 0.
type origin uint32

const (
	isOff origin = 1
	isOn  origin = 2
	// isMeasured marks a fact that is on and whose size is exact.
	isMeasured        = isOn | 1
	flagBits   origin = 1<<parentShift - 1

	parentShift, detailShift, sizeShift = 2, 12, 22
	sizeBits                            = ^origin(1<<sizeShift - 1)
)

func (o origin) isOn() bool     { return o&isOn != 0 }
func (o origin) isOff() bool    { return o&flagBits == isOff }
func (o origin) parent() vertex { return vertex(o>>parentShift) % maxVertices }
func (o origin) detail() int    { return int(o>>detailShift) % maxVertices }
func (o origin) size() int      { return int(o >> sizeShift) }

func parentField(v vertex) origin { return origin(v) << parentShift }
func detailField(n int) origin    { return origin(n) << detailShift }
func sizeField(n int) origin      { return origin(n) << sizeShift }

// child returns the origin, but for flags and detail, of what the fact v gives:
// its parent is v, and its branch one fact longer.
func (o origin) child(v vertex) origin { return ((o & sizeBits) + sizeField(1)) | parentField(v) }

// measured returns the origin of a fact that is on, with its exact size.
func (o origin) measured(size int) origin { return (o &^ sizeBits) | sizeField(size) | isMeasured }

// runner is the state of the run in progress.
type runner struct {
	origins   [maxVertices]origin
	ons, offs [maxVertices]vertex
	// The first numOns of ons are known, and the first doneOns of those are
	// expanded. The same goes for offs.
	numOns, numOffs, doneOns, doneOffs int
	// remainders is the graph's, less the candidates that a dynamic run has deleted.
	remainders  [maxGroups]remainder
	clash       vertex
	clashOrigin origin
}

// solvedGroup is what remains of a group that has a member on. Its size cannot fall
// to 1, so it never gives that member again.
const solvedGroup = (rawgrid.MaxSize + 2) * oneMember

func (r *runner) assume(g *graph, f fact) {
	clear(r.origins[:g.count])
	copy(r.remainders[:g.numGroups()], g.remainders[:])
	r.numOns, r.numOffs, r.doneOns, r.doneOffs, r.clashOrigin = 0, 0, 0, 0, 0
	v := f.vertex()
	self := origin(0).child(v)
	if f.isOn() {
		r.turnOn(v, self|isMeasured|detailField(int(noGroup)))
	} else {
		r.turnOff(v, self|isOff)
	}
}

// turnOn makes a fact known, unless it is. It returns false at a contradiction.
func (r *runner) turnOn(v vertex, why origin) bool {
	switch known := r.origins[v%maxVertices]; {
	case known == 0:
		r.origins[v%maxVertices], r.ons[r.numOns%maxVertices] = why, v
		r.numOns++
	case !known.isOn():
		r.clash, r.clashOrigin = v, why
		return false
	}
	return true
}

// turnOff is turnOn's counterpart.
func (r *runner) turnOff(v vertex, why origin) bool {
	switch known := r.origins[v%maxVertices]; {
	case known == 0:
		r.origins[v%maxVertices], r.offs[r.numOffs%maxVertices] = why, v
		r.numOffs++
	case known.isOn():
		r.clash, r.clashOrigin = v, why
		return false
	}
	return true
}

// propagate empties both queues. It returns false at a contradiction.
func (r *runner) propagate(g *graph, rules *forcingRules) bool {
	for {
		for ; r.doneOns < r.numOns; r.doneOns++ {
			if !r.expandOn(g, r.ons[r.doneOns%maxVertices], rules.cellLinks) {
				return false
			}
		}
		if !r.expandOffs(g, rules) {
			return false
		}
		if r.doneOns == r.numOns {
			return true
		}
	}
}

// expandOn is turnOff for each conflict of v, written without the branches that
// a CPU could not predict.
func (r *runner) expandOn(g *graph, v vertex, cellLinks bool) bool {
	why, n := r.origins[v%maxVertices].child(v)|isOff, uint(r.numOffs)
	for _, u := range g.conflictsOf(v, cellLinks) {
		known := r.origins[u%maxVertices]
		if known.isOn() {
			r.numOffs, r.clash, r.clashOrigin = int(n), u, why
			return false
		}
		isNew := board.OneIf(known == 0)
		r.origins[u%maxVertices] = known | onlyIf(isNew, why)
		r.offs[n%maxVertices] = u // overwritten by the next, unless it is new
		n += uint(isNew)
	}
	r.numOffs = int(n)
	for _, in := range g.groupsOf(v, true) {
		r.remainders[in%maxGroups] = solvedGroup
	}
	return true
}

// expandOffs expands facts that are off until one of them turns something on.
func (r *runner) expandOffs(g *graph, rules *forcingRules) bool {
	cellLinks, dynamic := rules.cellLinks, rules.dynamic
	for r.doneOffs < r.numOffs && r.doneOns == r.numOns {
		v := r.offs[uint(r.doneOffs)%maxVertices]
		r.doneOffs++
		for _, in := range g.groupsOf(v, cellLinks) {
			rest := r.remainders[in%maxGroups].without(v)
			if dynamic {
				r.remainders[in%maxGroups] = rest
			}
			if rest.size() == 1 && !r.turnOn(rest.last(), r.origins[v%maxVertices].child(v)|isOn|detailField(int(in))) {
				return false
			}
		}
	}
	return true
}

// runFrom returns the run from an assumption, making it the first time.
func (c *chainSearch) runFrom(assumed fact) *run {
	f := &c.forcing
	result, r := &f.runs[assumed], &f.runner
	if result.done {
		return result
	}
	result.lemmas = result.lemmas[:0]
	r.assume(&c.graph, assumed)
	if r.propagate(&c.graph, f.rules) && len(f.rules.inner) > 0 {
		c.continueWithLemmas(result)
	}
	result.origins = append(result.origins[:0], r.origins[:c.count]...)
	result.ons = append(result.ons[:0], r.ons[:r.numOns]...)
	result.offs = append(result.offs[:0], r.offs[:r.numOffs]...)
	result.clash, result.clashOrigin, result.done = r.clash, r.clashOrigin, true
	return result
}

// onlyIf returns the value for a flag of 1, and 0 for a flag of 0, with no branch.
func onlyIf[T ~uint32](flag int, value T) T { return value & -T(flag) }

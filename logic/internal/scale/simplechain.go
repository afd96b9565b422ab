package scale

import (
	"math/bits"
	"slices"

	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
)

// A simple chain or cycle alternates weak and strong links on a board that never
// changes. The scale finds them by a breadth-first search from each candidate.
// Such a search gives a shortest path, so a chain's rank is known from distances
// alone, and those are measured for 64 starts at once, a bit each. The ordered
// search is kept for the few starts that can be on a useful cycle, and for
// spelling a chain out.

// pass is one choice of links.
type pass struct {
	order int
	// weakInCell, strongInCell and strongInHouse allow those links. Weak links in
	// a house are always allowed.
	weakInCell, strongInCell, strongInHouse bool
	cycle, chain                            proof.Technique // a pass may have no chains
	cycleBase, chainBase                    proof.Rating
}

const (
	xPass = iota
	yPass
	xyPass
)

var passes = [...]pass{
	{order: xPass, strongInHouse: true, cycle: XCycle, cycleBase: 65, chain: ForcingXChain, chainBase: 66},
	{order: yPass, weakInCell: true, strongInCell: true, cycle: YCycle, cycleBase: 65},
	{
		order: xyPass, weakInCell: true, strongInCell: true, strongInHouse: true,
		cycle: XYCycle, cycleBase: 70, chain: ForcingChain, chainBase: 70,
	},
}

// The order of the three searches from one start.
const (
	cyclePhase = iota
	onPhase
	offPhase
)

// rank orders by rating, length, pass, and then the order of the scale's scan.
// It rises with the length.
func (p *pass) rank(length int, start vertex, phase int) uint64 {
	rating, late := p.cycleBase+lengthPenalty(length), 1
	if phase != cyclePhase {
		rating = p.chainBase + lengthPenalty(length)
		// Sudoku Explainer's floating-point sums put these just below their equals.
		if p.order == xPass && (rating == 72 || rating == 74 || rating == 77 || rating == 79) {
			late = 0
		}
	}
	// The lowest 16 bits are left to number the cycles of one search.
	const ratingShift, lateShift, lengthShift, passShift, startShift, phaseShift = 48, 47, 32, 30, 18, 16
	return uint64(rating)<<ratingShift | uint64(late)<<lateShift | uint64(length)<<lengthShift |
		uint64(p.order)<<passShift | uint64(start)<<startShift | uint64(phase)<<phaseShift
}

type link struct{ from, to fact }

// links is those of one pass that can be inside a chain: only a vertex with a
// strong link can pass a fact on.
type links struct {
	*pass
	version uint64 // of the graph
	linked  []vertex
	// all is the strong links and then the weak, each in the order of the scale.
	all       []link
	numStrong int
	// at says where in all the links from each fact are.
	at [maxFacts]struct{ start, end uint16 }
}

func (l *links) from(f fact) []link {
	at := l.at[f%maxFacts]
	return l.all[at.start:at.end]
}

func (l *links) isLinked(v vertex) bool {
	at := l.at[off(v)%maxFacts]
	return at.start != at.end
}

func (l *links) build(g *graph, p *pass) {
	if l.version == g.version {
		return
	}
	l.pass, l.version = p, g.version
	clear(l.at[:2*g.count])
	room := len(g.conflicts) + g.count*len(g.info[0].groups) + 1
	all, n := slices.Grow(l.all[:0], room)[:room], 0
	linked, numLinked := slices.Grow(l.linked[:0], g.count)[:g.count], 0
	for v := range vertex(g.count) {
		groups, start := g.groupsOf(v, p.strongInCell), n
		if !p.strongInHouse {
			groups = groups[:1]
		}
		for _, in := range groups {
			rest := g.remainders[in%maxGroups].without(v)
			all[n] = link{off(v), on(rest.last())}
			n += board.OneIf(rest.size() == 1)
		}
		at := &l.at[off(v)%maxFacts]
		at.start, at.end = uint16(start), uint16(n)
		linked[numLinked] = v
		numLinked += board.OneIf(n > start)
	}
	l.linked, l.numStrong = linked[:numLinked], n
	for _, v := range l.linked {
		at := &l.at[on(v)%maxFacts]
		at.start = uint16(n)
		for _, u := range g.conflictsOf(v, p.weakInCell) {
			all[n] = link{on(v), off(u)}
			n += board.OneIf(l.isLinked(u))
		}
		at.end = uint16(n)
	}
	l.all = all[:n]
}

// simpleSearch is the working memory of the search.
type simpleSearch struct {
	links [len(passes)]links
	// These have a bit for each start in hand: conflicting if it conflicts with the
	// vertex, and follows if it has been found to give the fact.
	conflicting [maxVertices]uint64
	follows     [maxFacts]uint64
	tree        chainTree
	components  components
}

func findSimpleChains(s *search.Search) {
	c := chainSearchOf(s)
	c.findSimple(s.Stage.Wanted)
	proposeProofs(s, c)
}

// findSimple ranks the chains and cycles of the wanted techniques, nil for all.
func (c *chainSearch) findSimple(wanted []proof.Technique) {
	for i := range passes {
		p, l := &passes[i], &c.simple.links[i]
		cycles := wanted == nil || slices.Contains(wanted, p.cycle)
		chains := p.chain != "" && (wanted == nil || slices.Contains(wanted, p.chain))
		if !cycles && !chains || p.rank(4, 0, cyclePhase) >= c.toBeat {
			continue
		}
		l.build(&c.graph, p)
		if !chains {
			c.findCycles(l)
			continue
		}
		shortest := unbounded
		for first := 0; first < c.count; first += 64 {
			shortest = min(shortest, c.searchFrom64(l, vertex(first)))
		}
		// A cycle's victim has a chain to its own opposite along part of the cycle.
		if cycles && shortest < unbounded && p.rank(shortest-2, 0, cyclePhase) < c.toBeat {
			c.findCycles(l)
		}
	}
}

const unbounded = 1 << 14

// searchFrom64 assumes each of the 64 vertices from first on, and follows a strong and
// a weak link at a time for as long as a chain or cycle could be the best. It
// returns the length of the shortest chain from one of them to its opposite.
func (c *chainSearch) searchFrom64(l *links, first vertex) (shortest int) {
	s := &c.simple
	s.assume(&c.graph, l, first)
	shortest = unbounded
	var refuted uint64
	for length := 4; l.rank(max(length-2, 4), 0, cyclePhase) < c.toBeat; length += 2 {
		grew, refuting := s.advance(l)
		if !grew {
			break
		}
		if refuting != 0 {
			shortest = min(shortest, length)
			c.keepChains(l, first, refuting&^refuted, refuting, length)
		}
		refuted = refuting
	}
	return shortest
}

// assume takes in hand the 64 starts from first, and follows their weak links.
func (s *simpleSearch) assume(g *graph, l *links, first vertex) {
	clear(s.conflicting[:g.count])
	for v := first; v < min(first+64, vertex(g.count)); v++ {
		bit := uint64(1) << ((v - first) % 64)
		for _, u := range g.conflictsOf(v, l.weakInCell) {
			s.conflicting[u%maxVertices] |= bit
		}
	}
	for _, v := range l.linked {
		s.follows[off(v)%maxFacts], s.follows[on(v)%maxFacts] = s.conflicting[v%maxVertices], 0
	}
}

// advance follows each strong link and then each weak one. It returns the
// starts that have by now turned on a vertex that they conflict with.
func (s *simpleSearch) advance(l *links) (grew bool, refuted uint64) {
	var fresh uint64
	for _, strong := range l.all[:l.numStrong] {
		starts, known := s.follows[strong.from%maxFacts], &s.follows[strong.to%maxFacts]
		fresh |= starts &^ *known
		refuted |= starts & s.conflicting[strong.to.vertex()]
		*known |= starts
	}
	if fresh == 0 {
		return false, refuted
	}
	for _, weak := range l.all[l.numStrong:] {
		s.follows[weak.to%maxFacts] |= s.follows[weak.from%maxFacts]
	}
	return true, refuted
}

// keepChains ranks the chains of one length: from each newly refuted start on,
// and from a vertex off whose strong partner, then on, turns it on.
func (c *chainSearch) keepChains(l *links, first vertex, newly, refuted uint64, length int) {
	for ; refuted != 0; refuted &= refuted - 1 {
		bit := refuted & -refuted
		v := first + vertex(bits.TrailingZeros64(bit))
		if newly&bit != 0 {
			c.keepChain(l, on(v), length)
		}
		for _, strong := range l.from(off(v)) {
			if c.simple.follows[strong.to]&bit != 0 {
				c.keepChain(l, strong.to.opposite(), length)
			}
		}
	}
}

func (c *chainSearch) keepChain(l *links, assumed fact, length int) {
	v := assumed.vertex()
	phase := offPhase
	if assumed.isOn() {
		phase = onPhase
	}
	rank := l.rank(length, v, phase)
	if rank < c.ceiling(assumed.opposite()) && c.cellSize(v) >= 2 {
		c.keep(&chainProof{
			rank: rank, technique: l.chain, rating: l.chainBase + lengthPenalty(length), length: length,
			form: proof.FormChain, assumed: assumed, conclusion: assumed.opposite(), pass: l.pass,
		})
	}
}

// markUsefulGroups marks the groups whose members, by simple chains, all turn some
// vertex off. Each link also holds in reverse, so those are the groups that some
// vertex, if on, would empty.
func (c *chainSearch) markUsefulGroups(useful *[maxGroups]uint64) {
	s, l := &c.simple, &c.simple.links[xyPass]
	l.build(&c.graph, &passes[xyPass])
	clear(useful[:])
	for first := 0; first < c.count; first += 64 {
		s.assume(&c.graph, l, vertex(first))
		for grew := true; grew; {
			grew, _ = s.advance(l)
		}
		turnsOff := &s.conflicting
		for _, v := range l.linked {
			starts := s.follows[on(v)%maxFacts]
			for _, u := range c.conflictsOf(v, true) {
				turnsOff[u%maxVertices] |= starts
			}
		}
		var spares [maxGroups]uint64
		for v := range vertex(c.count) {
			for _, in := range c.groupsOf(v, true) {
				spares[in%maxGroups] |= ^turnsOff[v%maxVertices]
			}
		}
		for in, starts := range spares[:c.numGroups()] {
			useful[in] |= ^starts
		}
	}
}

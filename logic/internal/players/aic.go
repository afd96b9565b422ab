package players

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// linkRules choose the strong links of an alternating chain: those in houses
// give X-Chains, those in cells XY-Chains, and both the general chain.
type linkRules struct {
	inHouses, inCells bool
	// groups lets a link end in all the places of a digit where two houses cross.
	groups bool
}

// linkGraph holds strong links, and which may follow which.
type linkGraph struct {
	links []strongLink
	// sees holds, by link, the cells that see all of its end.
	sees []sudoku.CellSet
	// next holds, by link, the links whose start its end excludes.
	next [][]int
}

// The finders of the alternating inference chains.
var (
	FindXChains     = alternatingChains(linkRules{inHouses: true})
	FindXYChains    = alternatingChains(linkRules{inCells: true})
	FindAICs        = alternatingChains(linkRules{inHouses: true, inCells: true})
	FindGroupedAICs = alternatingChains(linkRules{inHouses: true, inCells: true, groups: true})
)

func alternatingChains(rules linkRules) wide.Finder {
	return func(s *wide.Search) {
		mixed := rules.inHouses && rules.inCells
		graph := newLinkGraph(s, strongLinks(s, rules), mixed)
		graph.explore(s, func(start, end int) bool {
			first, last := &graph.links[start].from, &graph.links[end].to
			if !mixed && (first.digit != last.digit || first.is(last)) {
				return false
			}
			concludeEither(s, first, last, &graph.sees[reverseOf(start)], &graph.sees[end])
			return true
		}, func(chain alternatingChain) bool {
			return !rules.groups || slices.ContainsFunc(chain, strongLink.isGrouped)
		})
	}
}

func (l strongLink) isGrouped() bool { return l.from.count+l.to.count > 2 }

// concludeEither draws what follows from one of two nodes being true: whatever
// each of them excludes is false.
func concludeEither(s *wide.Search, a, b *node, seesA, seesB *sudoku.CellSet) {
	aIsCell, bIsCell := a.count == 1, b.count == 1
	switch {
	case a.is(b) && aIsCell:
		s.Put(a.first, a.digit)
	case a.digit == b.digit:
		if seesA.Overlaps(*seesB) {
			s.RemoveFrom(seesA.Intersect(*seesB), sudoku.DigitsOf(a.digit))
		}
	case aIsCell && bIsCell && a.first == b.first:
		s.RemoveFrom(a.cells, ^sudoku.DigitsOf(a.digit, b.digit))
	default:
		if aIsCell && s.Candidates[a.first].Has(b.digit) && seesB.Has(a.first) {
			s.RemoveFrom(a.cells, sudoku.DigitsOf(b.digit))
		}
		if bIsCell && s.Candidates[b.first].Has(a.digit) && seesA.Has(b.first) {
			s.RemoveFrom(b.cells, sudoku.DigitsOf(a.digit))
		}
	}
}

// reverseOf returns the index of link i reversed: 1 for 0, 0 for 1, 3 for 2...
func reverseOf(i int) int { return i ^ 1 }

// strongLinks lists each link and then its reverse.
func strongLinks(s *wide.Search, rules linkRules) (links []strongLink) {
	if rules.inCells {
		links = cellLinks(s, s.Bivalue())
	}
	if !rules.inHouses {
		return links
	}
	for d := range s.Digits.All() {
		start := len(links)
		for _, link := range conjugates(s, d) {
			links = appendNewLink(links, start, link)
		}
		if rules.groups {
			links = appendGroupLinks(s, links, start, d)
		}
	}
	return links
}

func cellLinks(s *wide.Search, bivalue sudoku.CellSet) (links []strongLink) {
	for c := range bivalue.All() {
		link := cellLink(s, c, s.Candidates[c].Min())
		links = append(links, link, link.reversed())
	}
	return links
}

// appendNewLink adds a link both ways, unless another house has given it since start.
func appendNewLink(links []strongLink, start int, link strongLink) []strongLink {
	for i := start; i < len(links); i++ {
		if links[i].from.is(&link.from) && links[i].to.is(&link.to) {
			return links
		}
	}
	return append(links, link, link.reversed())
}

// appendGroupLinks splits the places of d in a house into those in a crossing
// house and the rest, if the rest too lie in one cell or one crossing.
func appendGroupLinks(s *wide.Search, links []strongLink, start int, d sudoku.Digit) []strongLink {
	for _, x := range s.Crossings {
		places := s.Positions(x.Base, d)
		if (places&x.InBase).Len() < 2 || places&^x.InBase == 0 {
			continue
		}
		group, rest := x.Base.CellsAt(places&x.InBase), x.Base.CellsAt(places&^x.InBase)
		if s.SeenByAll(rest).Overlaps(s.AllCells.Minus(x.Base.Cells)) {
			links = appendNewLink(links, start, strongLink{nodeOf(group, d), nodeOf(rest, d), x.Base})
		}
	}
	return links
}

// newLinkGraph joins links by weak links in houses and, if asked, in cells.
func newLinkGraph(s *wide.Search, links []strongLink, inCells bool) *linkGraph {
	g := &linkGraph{links, make([]sudoku.CellSet, len(links)), make([][]int, len(links))}
	var byDigit [wide.MaxSize + 1][]int
	byCell := make([][]int, len(s.Digit))
	for i, link := range links {
		byDigit[link.from.digit] = append(byDigit[link.from.digit], i)
		if c := link.from.first; inCells && link.from.count == 1 {
			byCell[c] = append(byCell[c], i)
		}
	}
	for i := range links {
		end := &links[i].to
		g.sees[i] = s.SeenByAll(end.cells).Intersect(s.Empty)
		for _, j := range byDigit[end.digit] {
			if start := &links[j].from; s.SeesAll(end.first, []sudoku.Cell{start.first}) && shareHouse(s, start, end) {
				g.next[i] = append(g.next[i], j)
			}
		}
		for _, j := range byCell[end.first] {
			if start := &links[j].from; end.count == 1 && start.digit != end.digit {
				g.next[i] = append(g.next[i], j)
			}
		}
	}
	return g
}

// shareHouse reports whether two nodes, whose first cells are peers, lie apart in one house.
func shareHouse(s *wide.Search, a, b *node) bool {
	return a.count+b.count == 2 || !a.cells.Overlaps(b.cells) && s.HouseHolding(a.cells.Union(b.cells)) != nil
}

// explore goes breadth first from each link, and so meets the shortest chain to
// each other link. It offers the chain if conclude, given its first and last links,
// concludes something, and accept likes it.
func (g *linkGraph) explore(s *wide.Search, conclude func(start, end int) bool, accept func(alternatingChain) bool) {
	const unreached = 0
	length, parent := make([]int, len(g.links)), make([]int, len(g.links))
	var queue []int
	var chain alternatingChain
	for start := 0; start < len(g.links) && !s.Cancelled(); start++ {
		clear(length)
		queue = append(queue[:0], start)
		length[start] = 1
		for head := 0; head < len(queue) && s.MayPrefer(length[queue[head]]); head++ {
			end := queue[head]
			for _, next := range g.next[end] {
				if length[next] == unreached {
					length[next], parent[next] = length[end]+1, end
					queue = append(queue, next)
				}
			}
			if end == start || !conclude(start, end) || s.Pending.IsEmpty() {
				continue
			}
			chain = slices.Grow(chain[:0], length[end])[:length[end]]
			for i, at := len(chain)-1, end; i >= 0; i, at = i-1, parent[at] {
				chain[i] = g.links[at]
			}
			if chain.doublesBack() || !accept(chain) {
				s.Pending.Clear()
			}
			s.Offer(len(chain), func(step *proof.Step) { chain.prove(&s.Board, step) })
		}
	}
}

// doublesBack reports whether the chain takes a node other than its ends as
// both true and false. It is then sound, but a part of it says more, and clearer.
func (a alternatingChain) doublesBack() bool {
	for i := range a {
		for j := range a {
			if a[i].from.is(&a[j].to) && (i != 0 || j != len(a)-1) {
				return true
			}
		}
	}
	return false
}

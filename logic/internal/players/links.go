package players

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// node says that a digit is in one of some cells: a candidate, or a group.
type node struct {
	cells sudoku.CellSet
	digit sudoku.Digit
	// first and count stand in for cells in quick tests.
	first sudoku.Cell
	count int
}

func nodeAt(c sudoku.Cell, d sudoku.Digit) node { return node{sudoku.CellsOf(c), d, c, 1} }

func nodeOf(cells sudoku.CellSet, d sudoku.Digit) node {
	return node{cells, d, cells.Min(), cells.Len()}
}

// is reports whether two nodes say the same.
func (n *node) is(other *node) bool {
	return n.first == other.first && n.digit == other.digit && n.cells == other.cells
}

// strongLink is two nodes of which at least one is true, because they are all
// the candidates of a cell or, if house is set, all the places there of a digit.
type strongLink struct {
	from, to node
	house    *wide.House
}

func (l strongLink) reversed() strongLink { return strongLink{l.to, l.from, l.house} }

// alternatingChain is strong links, each of whose ends excludes the start of the
// next. If its first node is false its last is true, so one of the two holds.
type alternatingChain []strongLink

func (a alternatingChain) prove(b *wide.Board, step *proof.Step) {
	var nodes []proof.Node
	add := func(c node, link proof.Link, h *wide.House) {
		fact := proof.Node{Cells: slices.Collect(c.cells.All()), Digit: c.digit, On: link == proof.LinkStrong, Link: link}
		if link != "" {
			fact.From = []int{len(nodes) - 1}
		}
		if h != nil {
			fact.House = new(h.House)
		}
		nodes = append(nodes, fact)
	}
	for i, link := range a {
		switch {
		case i == 0:
			add(link.from, "", nil)
		case a[i-1].to.digit != link.from.digit:
			add(link.from, proof.LinkWeak, nil)
		default:
			add(link.from, proof.LinkWeak, b.HouseHolding(a[i-1].to.cells.Union(link.from.cells)))
		}
		add(link.to, proof.LinkStrong, link.house)
		if link.house != nil {
			step.Base = append(step.Base, link.house.House)
		}
	}
	step.Form, step.Digits = proof.FormAlternating, sudoku.DigitsOf(a[0].from.digit, a[len(a)-1].to.digit)
	step.Chains, step.Length = []proof.Chain{{Nodes: nodes}}, len(nodes)
}

// conjugates returns, both ways round, a link for each house in which d has two
// places. Lines come before boxes.
func conjugates(s *wide.Search, d sudoku.Digit) []strongLink {
	houses := make([]*wide.House, 0, 32)
	for i := range s.Houses {
		if h := &s.Houses[(i+s.Size)%len(s.Houses)]; s.Positions(h, d).Len() == 2 {
			houses = append(houses, h)
		}
	}
	links := make([]strongLink, 0, 2*len(houses))
	for _, h := range houses {
		positions := s.Positions(h, d)
		first := positions.Min()
		second := (positions &^ (1 << first)).Min()
		link := strongLink{nodeAt(h.At[first], d), nodeAt(h.At[second], d), h}
		links = append(links, link, link.reversed())
	}
	return links
}

// cellLink returns the link from d to the other candidate of the bivalue cell c.
func cellLink(s *wide.Search, c sudoku.Cell, d sudoku.Digit) strongLink {
	return strongLink{from: nodeAt(c, d), to: nodeAt(c, s.Candidates[c].Without(d).Min())}
}

// offerChain offers the chain whose two ends have one digit, which every
// cell that sees both ends loses.
func offerChain(s *wide.Search, chain ...strongLink) {
	first, last := chain[0].from, chain[len(chain)-1].to
	ends := first.cells.Union(last.cells)
	s.RemoveFrom(s.SeenByAll(ends), sudoku.DigitsOf(first.digit))
	s.Offer(ends.Len(), func(step *proof.Step) { alternatingChain(chain).prove(&s.Board, step) })
}

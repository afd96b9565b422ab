package scale

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// Chains see a board as a graph. Each candidate is a vertex, and belongs to some
// groups, of which exactly one member is true: its cell, and its digit in each
// of its houses. A vertex that is on turns the rest of its groups off, and the
// last member left in a group is on. Taking the groups in order, and the members
// of each in order, gives the scale's order of links on any layout.

// vertex numbers the candidates of one graph, by cell and then digit.
type vertex uint16

// group is a cell's index, or above those a digit in a house.
type group uint16

// Tables have these sizes, powers of two, so that masking an index proves it in range.
const (
	maxVertices = 1024
	maxFacts    = 2 * maxVertices
	maxGroups   = 512

	noGroup group = maxGroups - 1
)

// These compile only while every candidate and every group has room.
const (
	_ uint  = maxVertices - rawgrid.MaxCells*rawgrid.MaxSize
	_ group = noGroup - rawgrid.MaxCells - rawgrid.MaxHouses*rawgrid.MaxSize
)

func houseGroup(house uint8, d sudoku.Digit) group {
	return rawgrid.MaxCells + group(house)*rawgrid.MaxSize + group(d-1)
}

// fact says that a vertex is on or off: it is twice the vertex, plus 1 for on.
type fact uint16

func on(v vertex) fact  { return fact(v)<<1 | 1 }
func off(v vertex) fact { return fact(v) << 1 }

func (f fact) vertex() vertex { return vertex(f>>1) % maxVertices }
func (f fact) isOn() bool     { return f&1 != 0 }
func (f fact) opposite() fact { return f ^ 1 }

// remainder is the members that a group has left: their number in the high bits,
// and their XOR in the low. Once one is left, the XOR is that member. From {3, 5, 6}
// (XOR 0), taking out 3 and 6 leaves a size of 1 and the XOR 5.
type remainder uint16

const oneMember remainder = maxVertices

func (c remainder) size() int                  { return int(c / oneMember) }
func (c remainder) with(v vertex) remainder    { return (c ^ remainder(v)) + oneMember }
func (c remainder) without(v vertex) remainder { return (c ^ remainder(v)) - oneMember }
func (c remainder) last() vertex               { return vertex(c % oneMember) }

type graph struct {
	// source is the board that the graph was built from.
	source board.Board
	// version changes with the candidates.
	version    uint64
	count      int
	info       [maxVertices]vertexInfo
	remainders [maxGroups]remainder
	members    [maxGroups][rawgrid.MaxSize]vertex
	// conflicts holds, vertex after vertex, the others of its groups, none twice.
	conflicts []vertex
}

type vertexInfo struct {
	cell      uint8
	digit     sudoku.Digit
	numGroups uint8
	// cellMates is the number of the cell's other candidates, which lead its conflicts.
	cellMates  uint8
	groups     [1 + rawgrid.MaxHousesOfCell]group
	start, end uint32 // of its conflicts
}

// build makes the graph that of b, unless it already is.
func (g *graph) build(b *board.Board) {
	same := g.source.Geometry == b.Geometry && g.source.Places == b.Places
	g.source = *b
	if same {
		return
	}
	clear(g.remainders[:])
	g.count = 0
	g.version++
	for c := range b.Empty.All() {
		for d := range b.Candidates[c].All() {
			g.addVertex(c, d)
		}
	}
	g.listConflicts()
}

func (g *graph) addVertex(c sudoku.Cell, d sudoku.Digit) {
	v := vertex(g.count) % maxVertices
	g.count++
	houses := g.source.HousesOf[c]
	info := &g.info[v]
	info.cell, info.digit, info.numGroups = uint8(c), d, uint8(1+len(houses))
	info.groups[0] = group(c)
	for i, h := range houses {
		info.groups[1+i] = houseGroup(h, d)
	}
	for _, in := range info.groups[:info.numGroups] {
		in %= maxGroups
		g.members[in][g.remainders[in].size()] = v
		g.remainders[in] = g.remainders[in].with(v)
	}
}

func (g *graph) listConflicts() {
	const mostConflicts = (1 + rawgrid.MaxHousesOfCell) * rawgrid.MaxSize
	if cap(g.conflicts) < g.count*mostConflicts {
		g.conflicts = make([]vertex, 2*g.count*mostConflicts)
	}
	list, n := g.conflicts[:cap(g.conflicts)], 0
	var listedFor [maxVertices]vertex // one more than the vertex that last listed each
	for v := range vertex(g.count) {
		info := &g.info[v%maxVertices]
		info.start, info.cellMates = uint32(n), uint8(g.size(info.groups[0])-1)
		listedFor[v%maxVertices] = v + 1
		for _, in := range info.groups[:info.numGroups] {
			for _, u := range g.membersOf(in) {
				list[n] = u
				n += board.OneIf(listedFor[u%maxVertices] != v+1)
				listedFor[u%maxVertices] = v + 1
			}
		}
		info.end = uint32(n)
	}
	g.conflicts = list[:n]
}

func (g *graph) numGroups() int { return rawgrid.MaxCells + len(g.source.Houses)*rawgrid.MaxSize }

func (g *graph) size(in group) int { return g.remainders[in%maxGroups].size() }

func (g *graph) membersOf(in group) []vertex { return g.members[in%maxGroups][:g.size(in)] }

// groupsOf returns the groups of v, without its cell unless inCell.
func (g *graph) groupsOf(v vertex, inCell bool) []group {
	info := &g.info[v%maxVertices]
	return info.groups[board.OneIf(!inCell):info.numGroups]
}

// conflictsOf returns the vertices that v turns off, without those of its cell
// unless inCell.
func (g *graph) conflictsOf(v vertex, inCell bool) []vertex {
	info := &g.info[v%maxVertices]
	return g.conflicts[int(info.start)+board.OneIf(!inCell)*int(info.cellMates) : info.end]
}

// cellSize returns the number of candidates in the cell of v.
func (g *graph) cellSize(v vertex) int { return int(g.info[v%maxVertices].cellMates) + 1 }

func (g *graph) cellGroup(v vertex) group { return g.info[v%maxVertices].groups[0] }

func (g *graph) candidate(v vertex) proof.Candidate {
	info := &g.info[v%maxVertices]
	return proof.Candidate{Cell: sudoku.Cell(info.cell), Digit: info.digit}
}

// vertexOf returns the vertex of a candidate that the graph has.
func (g *graph) vertexOf(c sudoku.Cell, d sudoku.Digit) vertex {
	lowerDigits := board.Only(d) - 1
	return g.members[c][0] + vertex((g.source.Candidates[c] & lowerDigits).Len())
}

// sharedGroup returns the first group of both u and v that has no more than most
// members.
func (g *graph) sharedGroup(u, v vertex, most int) group {
	for _, in := range g.groupsOf(u, true) {
		for _, other := range g.groupsOf(v, true) {
			if in == other && g.size(in) <= most {
				return in
			}
		}
	}
	return noGroup
}

// houseOf returns the house of a group, or nil for a cell or no group.
func (g *graph) houseOf(in group) *sudoku.House {
	if in < rawgrid.MaxCells || in == noGroup {
		return nil
	}
	return new(g.source.Houses[(in-rawgrid.MaxCells)/rawgrid.MaxSize].House)
}

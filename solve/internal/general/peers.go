package general

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

// findPeers works out which cells must differ, and which groups of them are houses.
func (b *builder) findPeers(p *rule.Primitives) {
	b.peers, b.housesOf = make([]sudoku.CellSet, b.cells), make([][]int, b.cells)
	for _, group := range slices.Concat(p.Houses, p.Distinct, p.Runs) {
		b.makePeers(group...)
		switch {
		case len(group) == b.size:
			for _, c := range group {
				b.housesOf[c] = append(b.housesOf[c], len(b.houses))
			}
			b.houses = append(b.houses, variablesOf(group))
		case len(group) > 2:
			b.groups = append(b.groups, variablesOf(group))
		}
	}
	for _, pair := range p.Pairs {
		if !allowsEqual(pair.Table) {
			b.makePeers(pair.A, pair.B)
		}
	}
	for _, pair := range p.Pairs {
		if demandsEqual(pair.Table) {
			b.sharePeers(pair.A, pair.B)
			b.sharePeers(pair.B, pair.A)
		}
	}

	var all []variable
	for c := range b.cells {
		b.peers[c] = b.peers[c].Without(sudoku.Cell(c))
		all = slices.Grow(all[len(all):], b.peers[c].Len())
		for peer := range b.peers[c].All() {
			all = append(all, variable(peer))
		}
		b.SetDifferent(variable(c), all)
	}
}

// makePeers leaves each cell among its own peers, for findPeers to take out.
func (b *builder) makePeers(cells ...sudoku.Cell) {
	group := sudoku.CellsOf(cells...)
	for _, c := range cells {
		b.peers[c] = b.peers[c].Union(group)
	}
}

// sharePeers gives a cell the peers of another that holds the same digit.
func (b *builder) sharePeers(from, to sudoku.Cell) {
	for peer := range b.peers[from].Without(from).All() {
		b.makePeers(peer, to)
	}
}

func allowsEqual(table rule.Table) bool {
	for value, partners := range table {
		if partners&(1<<value) != 0 {
			return true
		}
	}
	return false
}

func demandsEqual(table rule.Table) bool {
	for value, partners := range table {
		if partners&^(1<<value) != 0 {
			return false
		}
	}
	return true
}

// differ reports whether two variables are cells that cannot hold the same digit.
func (b *builder) differ(u, v variable) bool {
	return int(u) < b.cells && b.peers[u].Has(sudoku.Cell(v))
}

// commonPeers returns the cells that differ from all the given ones.
func (b *builder) commonPeers(cells []variable) sudoku.CellSet {
	common := b.peers[cells[0]]
	for _, c := range cells[1:] {
		common = common.Intersect(b.peers[c])
	}
	return common
}

// distinctGroups splits variables into a few groups, in each of which all differ.
// Greedily, each group is the largest that grows from one of the variables left.
func (b *builder) distinctGroups(vars []variable) (groups [][]variable) {
	left := slices.Clone(vars)
	var best, group []variable
	for len(left) > 0 {
		best = best[:0]
		for seed := range left {
			group = group[:0]
			for i := range left {
				v := left[(seed+i)%len(left)]
				if len(group) < b.size && !slices.ContainsFunc(group, func(u variable) bool { return !b.differ(u, v) }) {
					group = append(group, v)
				}
			}
			if len(group) > len(best) {
				best, group = group, best
			}
			if len(best) == min(len(left), b.size) {
				break
			}
		}
		groups = append(groups, slices.Clone(best))
		left = slices.DeleteFunc(left, func(v variable) bool { return slices.Contains(best, v) })
	}
	return groups
}

// witness is some cells outside a group that see the same two or more of its cells.
// They lose a digit that the group must hold, once none of the others can hold it.
type witness struct {
	cells, unseen []variable
}

func (b *builder) witnessesOf(group []variable) (witnesses []witness) {
	var once, twice sudoku.CellSet
	for _, c := range group {
		twice = twice.Union(once.Intersect(b.peers[c]))
		once = once.Union(b.peers[c])
	}
	for _, c := range group {
		twice = twice.Without(sudoku.Cell(c))
	}
	var unseen []variable
	for outsider := range twice.All() {
		unseen = unseen[:0]
		for _, c := range group {
			if !b.peers[c].Has(outsider) {
				unseen = append(unseen, c)
			}
		}
		i := slices.IndexFunc(witnesses, func(w witness) bool { return slices.Equal(w.unseen, unseen) })
		if i < 0 {
			i, witnesses = len(witnesses), append(witnesses, witness{unseen: slices.Clone(unseen)})
		}
		witnesses[i].cells = append(witnesses[i].cells, variable(outsider))
	}
	return witnesses
}

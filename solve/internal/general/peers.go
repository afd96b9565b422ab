package general

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

// findPeers works out which cells must differ, and which groups of them are houses.
func (b *builder) findPeers(p *rule.Primitives) {
	b.peers, b.housesOf = make([]sudoku.CellSet, b.cells), make([][]int, b.cells)
	// A cage or the like with every digit serves as a house, but thousands of those would slow each step.
	mostHouses := len(p.Houses) + 2*b.size
	for _, group := range slices.Concat(p.Houses, p.Distinct, p.Runs) {
		b.makePeers(group...)
		if len(group) < b.size || len(b.houses) == mostHouses {
			b.hasPeersByRule = true
			continue
		}
		for _, c := range group {
			b.housesOf[c] = append(b.housesOf[c], len(b.houses))
		}
		b.houses = append(b.houses, variablesOf(group))
	}
	for _, pair := range p.Pairs {
		if !pair.Table.AllowsEqual() {
			b.makePeers(pair.A, pair.B)
		}
	}
	for _, pair := range p.Pairs {
		if pair.Table.DemandsEqual() {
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
	for peer := range b.peers[from].Minus(b.peers[to]).Without(from).All() {
		b.makePeers(peer, to)
	}
}

// differ reports whether two variables are cells that cannot hold the same digit.
func (b *builder) differ(u, v variable) bool {
	return int(u) < b.cells && b.peers[u].Has(sudoku.Cell(v))
}

func (b *builder) housesOfVar(v variable) []int {
	if int(v) >= b.cells {
		return nil
	}
	return b.housesOf[v]
}

// gatherDistinct moves to the front a large group of the variables that all differ, and returns
// its size. It starts from the house that has most of them.
func (b *builder) gatherDistinct(vars []variable) (size int) {
	counts := make([]int, len(b.houses))
	best := 0
	for _, v := range vars {
		for _, h := range b.housesOfVar(v) {
			counts[h]++
			if counts[h] > counts[best] {
				best = h
			}
		}
	}
	take := func(i int) {
		vars[size], vars[i] = vars[i], vars[size]
		size++
	}
	for i, v := range vars {
		if slices.Contains(b.housesOfVar(v), best) {
			take(i)
		}
	}
	for i := size; i < len(vars) && size < b.size; i++ {
		if !slices.ContainsFunc(vars[:size], func(u variable) bool { return !b.differ(u, vars[i]) }) {
			take(i)
		}
	}
	return size
}

package generate

import (
	"slices"

	"github.com/ninefold/ninefold/internal/cellset"
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// A partition is a symmetry at one size: it divides the cells into orbits, the sets
// that are given together or not at all.
type partition struct {
	symmetry Symmetry
	cells    [][]sudoku.Cell
	// orbits has the same as sets, unless the grid is too large for those.
	orbits []rawgrid.CellSet
}

func newPartition(s Symmetry, size int) *partition {
	p := &partition{symmetry: s}
	transforms := s.transforms()
	var done sudoku.CellSet
	for first := range sudoku.Cell(size * size) {
		if done.Has(first) {
			continue
		}
		orbit := []sudoku.Cell{first}
		for i := 0; i < len(orbit); i++ {
			for _, apply := range transforms {
				if image := apply.to(orbit[i], size); !slices.Contains(orbit, image) {
					orbit = append(orbit, image)
				}
			}
		}
		p.cells, done = append(p.cells, orbit), done.Union(sudoku.CellsOf(orbit...))
		if size <= rawgrid.MaxSize {
			p.orbits = append(p.orbits, cellset.Of(orbit...))
		}
	}
	return p
}

// holds reports whether the givens are made of whole orbits.
func (p *partition) holds(givens rawgrid.CellSet) bool {
	return !slices.ContainsFunc(p.orbits, func(orbit rawgrid.CellSet) bool {
		part := orbit.Intersect(givens)
		return !part.IsEmpty() && part != orbit
	})
}

// canSum reports whether some of the orbits that lie in among have n cells in all.
func (p *partition) canSum(among rawgrid.CellSet, n int) bool {
	if n < 0 {
		return false
	}
	var ofSize [9]int
	for _, orbit := range p.orbits {
		if among.Has(orbit.Min()) {
			ofSize[orbit.Len()]++
		}
	}
	return canAddUp(&ofSize, n)
}

// allows reports whether some of the orbits have n cells in all.
func (p *partition) allows(n int) bool {
	var ofSize [9]int
	for _, orbit := range p.cells {
		ofSize[len(orbit)]++
	}
	return canAddUp(&ofSize, n)
}

// canAddUp reports whether so many orbits of each size can make up n cells.
func canAddUp(ofSize *[9]int, n int) bool {
	// Orbits have 8, 4, 2 or 1 cells. Each size divides the one before, so taking
	// the largest first never spoils a sum.
	for size := 8; size > 0; size /= 2 {
		n -= size * min(ofSize[size], n/size)
	}
	return n == 0
}

// choosePartitions keeps the order's symmetries that allow its number of givens.
func (p *plan) choosePartitions() error {
	symmetries := p.Symmetries
	if len(symmetries) == 0 {
		symmetries = []Symmetry{p.defaultSymmetry()}
	}
	for _, s := range symmetries {
		if partition := newPartition(s, p.Size); partition.allows(p.Clues) {
			p.partitions = append(p.partitions, partition)
		}
	}
	switch {
	case len(p.partitions) > 0:
		return nil
	case len(symmetries) > 1:
		return impossible("the givens of %s symmetry come in groups that cannot sum to %d", either(symmetries), p.Clues)
	}
	return impossible("the givens of %s symmetry come in groups that cannot sum to %d: try %s",
		symmetries[0], p.Clues, either(p.nearestCounts(newPartition(symmetries[0], p.Size))))
}

func (p *plan) defaultSymmetry() Symmetry {
	needsCentre := p.Clues%2 == 1 && p.Size%2 == 0
	// The few 4x4 jigsaws that take more than singles have three or four givens.
	sparse := p.Clues > 0 && p.Clues < p.clueCounts().symmetric || p.Size == 4 && p.low > lineSingle
	if p.Minimal || needsCentre || sparse {
		return NoSymmetry
	}
	return Rotate180
}

// nearestCounts returns the counts next below and above Clues that a partition allows.
func (p *plan) nearestCounts(partition *partition) []int {
	var counts []int
	for _, step := range [...]int{-1, 1} {
		for n := p.Clues; n >= p.clueCounts().fewest && n <= p.Size*p.Size; n += step {
			if partition.allows(n) {
				counts = append(counts, n)
				break
			}
		}
	}
	return counts
}

package scale

import (
	"math/bits"
	"sync"

	"github.com/ninefold/ninefold/internal/cellset"
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// Aligned exclusion lists the fillings of a group of two or three cells. A filling
// is impossible if it gives one digit to two peers, or takes every candidate of
// an excluder, a cell that sees the whole group. A candidate that is in no
// possible filling is eliminated.

// fillings is a set of fillings of two cells, kept as a 9x9 grid is: a row for each
// digit of the first cell, and a column for each digit of the second. So that no
// row straddles two words, seven are in the first word and two in the second.
type fillings = rawgrid.CellSet

const rowsInLo = 64 / rawgrid.MaxSize

// fillingOf returns the filling with the digits x+1 and y+1.
func fillingOf(x, y int) fillings {
	word, row := x/rowsInLo, x%rowsInLo
	return cellset.Of(sudoku.Cell(64*word + row*rawgrid.MaxSize + y))
}

// numDigits counts the digits that the fillings give to the first cell, and those
// that they give to the second: the rows and the columns that are not empty.
func numDigits(w fillings) int {
	const width = rawgrid.MaxSize
	lo, hi := w.Words()
	rows := nonEmptyRows(lo) | nonEmptyRows(hi)>>1
	columns := lo | hi
	columns |= columns >> (4 * width)
	columns |= columns >> (2 * width)
	columns |= columns >> width
	return bits.OnesCount64(rows) + bits.OnesCount64(columns%(1<<width))
}

// nonEmptyRows sets the top bit of each nine-bit row that has any bit set. Adding
// 0xFF to a row's other bits carries into the top unless they are all 0.
func nonEmptyRows(word uint64) uint64 {
	const eachRow = 0x0040201008040201
	const topBits, otherBits = 0x100 * eachRow, 0xFF * eachRow
	return (((word & otherBits) + otherBits) | word) & topBits
}

// fillingTables holds sets of fillings, by a set of digits.
type fillingTables struct {
	// first and second are the fillings that give that cell one of the digits, and
	// using those that use up all the digits.
	first, second, using [1 << rawgrid.MaxSize]fillings
	same                 fillings
}

var sharedFillingTables = sync.OnceValue(func() *fillingTables {
	t := new(fillingTables)
	for x := range rawgrid.MaxSize {
		for y := range rawgrid.MaxSize {
			way := fillingOf(x, y)
			t.first[1<<x], t.second[1<<y] = t.first[1<<x].Union(way), t.second[1<<y].Union(way)
			for _, used := range [...]int{0, 1 << x, 1 << y, 1<<x | 1<<y} {
				t.using[used] = t.using[used].Union(way)
			}
		}
		t.same = t.same.Union(fillingOf(x, x))
	}
	for digits := 1; digits < len(t.first); digits++ {
		lowest := digits & -digits
		t.first[digits] = t.first[lowest].Union(t.first[digits-lowest])
		t.second[digits] = t.second[lowest].Union(t.second[digits-lowest])
	}
	return t
})

// alignedPair is the first two cells of a group, in cell order.
type alignedPair struct {
	*search.Search
	*fillingTables
	a, b sudoku.Cell
	// excluders are the cells with few enough candidates that see both.
	excluders rawgrid.CellSet
	// open is the fillings that give no digit to two peers.
	open fillings
}

// eachAlignedPair visits, by later and then earlier cell, the pairs that see two
// or more of the small cells, until visit returns true. It leaves out those that
// no change can have touched.
func eachAlignedPair(s *search.Search, small rawgrid.CellSet, visit func(alignedPair) bool) {
	p := alignedPair{Search: s, fillingTables: sharedFillingTables()}
	changed := s.Changes().Cells
	touched := changed.Union(s.SeenByAny(changed.Intersect(small)))
	var earlier rawgrid.CellSet
	for b := range s.WithAtLeast()[2].All() {
		partners := s.SeenTwice(s.Peers[b].Intersect(small)).Intersect(earlier)
		if !touched.Has(b) {
			partners = partners.Intersect(touched)
		}
		p.b = b
		if p.withEach(partners, small, visit) {
			return
		}
		earlier = earlier.Union(s.Only[b])
	}
}

func (p *alignedPair) withEach(partners, small rawgrid.CellSet, visit func(alignedPair) bool) (stop bool) {
	for a := range partners.All() {
		p.a, p.excluders = a, p.Peers[a].Intersect(p.Peers[p.b]).Intersect(small)
		p.open = p.first[p.Candidates[a]].Intersect(p.second[p.Candidates[p.b]])
		if p.HouseMask[a]&p.HouseMask[p.b] != 0 {
			p.open = p.open.Minus(p.same)
		}
		if visit(*p) {
			return true
		}
	}
	return false
}

func findAlignedPairs(s *search.Search) {
	eachAlignedPair(s, s.Bivalue(), func(p alignedPair) bool {
		possible := p.open
		for e := range p.excluders.All() {
			possible = possible.Minus(p.using[s.Candidates[e]])
		}
		return p.removeUnused(possible) && concludeAligned(p.Search, cellset.Of(p.a, p.b), p.excluders)
	})
}

func findAlignedTriples(s *search.Search) {
	atLeast, changed := s.WithAtLeast(), s.Changes().Cells
	small := atLeast[2].Minus(atLeast[4])
	eachAlignedPair(s, small, func(p alignedPair) bool {
		pair := s.Only[p.a].Union(s.Only[p.b])
		thirds := s.Peers[p.a].Union(s.Peers[p.b]).Intersect(small).Minus(pair)
		if pair.Union(p.excluders).Intersect(changed).IsEmpty() {
			thirds = thirds.Intersect(changed)
		}
		thirds = thirds.Intersect(s.SeenTwice(p.excluders))
		return !thirds.IsEmpty() && p.tryThirds(thirds, small.Has(p.b))
	})
}

// tryThirds goes by the peer order of a, and then of b.
func (p *alignedPair) tryThirds(thirds rawgrid.CellSet, bIsSmall bool) (stop bool) {
	for _, of := range [...]sudoku.Cell{p.a, p.b} {
		for _, h := range p.HousesOf[of] {
			for c := range thirds.Intersect(p.Houses[h].Cells).All() {
				// The same group may have come before, with b as its third cell.
				tried := bIsSmall && c < p.b && p.HouseMask[p.b]&(p.HouseMask[p.a]|p.HouseMask[c]) != 0
				if !tried && p.tryThird(c) {
					return true
				}
			}
			thirds = thirds.Minus(p.Houses[h].Cells)
			if thirds.IsEmpty() {
				return false
			}
		}
	}
	return false
}

func (p *alignedPair) tryThird(c sudoku.Cell) (stop bool) {
	excluders, digits := p.excluders.Intersect(p.Peers[c]), p.Candidates[c]
	// z holds the cell's digits, the last twice if it has only two.
	lowest := lowestOf(digits)
	z := [...]sudoku.DigitSet{lowest, lowestOf(digits &^ lowest), highestOf(digits)}
	// These are all digits if c sees that cell of the pair, and otherwise none.
	seesA := -sudoku.DigitSet(board.OneIf(p.HouseMask[c]&p.HouseMask[p.a] != 0))
	seesB := -sudoku.DigitSet(board.OneIf(p.HouseMask[c]&p.HouseMask[p.b] != 0))
	var with [len(z)]fillings
	for i := range z {
		with[i] = p.open.Minus(p.first[z[i]&seesA]).Minus(p.second[z[i]&seesB])
	}
	for e := range excluders.All() {
		for i := range z {
			with[i] = with[i].Minus(p.using[p.Candidates[e]&^z[i]])
		}
	}
	for i := range z {
		if with[i].IsEmpty() {
			p.Remove(p.Only[c], z[i])
		}
	}
	p.removeUnused(with[0].Union(with[1]).Union(with[2]))
	return !p.Pending.IsEmpty() && concludeAligned(p.Search, cellset.Of(p.a, p.b, c), excluders)
}

func lowestOf(digits sudoku.DigitSet) sudoku.DigitSet { return digits & -digits }

func highestOf(digits sudoku.DigitSet) sudoku.DigitSet { return 1 << (bits.Len32(uint32(digits)) - 1) }

// removeUnused removes the candidates of the pair that are in no possible filling,
// and reports whether there are any.
func (p *alignedPair) removeUnused(possible fillings) bool {
	ofA, ofB := p.Candidates[p.a], p.Candidates[p.b]
	if numDigits(possible) == ofA.Len()+ofB.Len() {
		return false
	}
	for d := range (ofA | ofB).All() {
		if possible.Intersect(p.first[board.Only(d)]).IsEmpty() {
			p.Remove(p.Only[p.a], board.Only(d))
		}
		if possible.Intersect(p.second[board.Only(d)]).IsEmpty() {
			p.Remove(p.Only[p.b], board.Only(d))
		}
	}
	return true
}

func concludeAligned(s *search.Search, group, excluders rawgrid.CellSet) (stop bool) {
	return s.ConcludeOwn(func(step *proof.Step) {
		step.Digits = s.CandidatesIn(group)
		step.AddPart(proof.RoleCore, group, step.Digits)
		for e := range excluders.All() {
			// A cell with a candidate that the group lacks rules out nothing.
			if s.Candidates[e]&^step.Digits == 0 {
				step.AddPart(proof.RoleExcluder, s.Only[e], s.Candidates[e])
			}
		}
	})
}

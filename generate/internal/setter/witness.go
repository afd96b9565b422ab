package setter

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/generate/internal/clues"
	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/sudoku"
)

// A witness shows that a puzzle needs a kind of rule. It is a second full grid, close
// to the solution, that only this kind rules out: no given and no clue of another kind
// may tell the two apart. Left to chance, one kind of a mix would often be spare.
type witness struct {
	kind *clues.Kind
	swap
}

// A swap is the solution with two digits changing places in some cells, such as the
// corners of a rectangle, so that each house still holds every digit.
type swap struct {
	cells   []sudoku.Cell
	changed sudoku.CellSet
	digits  []sudoku.Digit
}

// allows reports whether a clue is true of the witnesses of all other kinds.
func (a *attempt) allows(clue sudoku.Constraint) bool {
	return !slices.ContainsFunc(a.witnesses, func(w witness) bool { return !w.kind.Has(clue) && !a.holds(clue, w.swap) })
}

func (a *attempt) allowsGivens(cells []sudoku.Cell) bool {
	return !slices.ContainsFunc(a.witnesses, func(w witness) bool { return slices.ContainsFunc(cells, w.changed.Has) })
}

// holds reports whether a constraint that is true of the solution is true after a swap too.
func (a *attempt) holds(c sudoku.Constraint, s swap) bool {
	if len(c.Cells) > 0 && !slices.ContainsFunc(clues.CellsOf(c), s.changed.Has) {
		return true
	}
	_, err := sudoku.FromDigits(a.layoutOf([]sudoku.Constraint{c}), s.digits)
	return err == nil
}

// chooseWitnesses finds a witness for as many kinds as it can, and returns the clues that go with them.
func (a *attempt) chooseWitnesses() (list []sudoku.Constraint) {
	// One kind is all but sure to be needed, once the givens are few.
	if len(a.Kinds) == 0 || len(a.Kinds) == 1 && a.EasyGivens == 0 && a.Givens == 0 {
		return nil
	}
	// Under tight rules a witness may keep givens from cells that logic cannot do without.
	if len(a.drawn) == 0 && a.random.Below(2) == 0 {
		return nil
	}
	swaps := a.smallSwaps()
	for _, i := range random.Order[int](a.random, len(a.Kinds)) {
		kind := a.Kinds[i]
		if kind == clues.Killer && a.coversGrid() && a.Givens == 0 {
			continue
		}
		for j := range swaps {
			if added, ok := a.makeWitness(kind, a.withDigits(&swaps[j]), list); ok {
				a.witnesses = append(a.witnesses, witness{kind, swaps[j]})
				list = append(list, added...)
				a.board.Reset(list)
				break
			}
		}
	}
	return list
}

// makeWitness reports whether a swap can be a kind's witness beside the clues so far,
// and returns the clues that this takes.
func (a *attempt) makeWitness(kind *clues.Kind, s swap, list []sudoku.Constraint) ([]sudoku.Constraint, bool) {
	for _, c := range slices.Concat(list, a.Rules) {
		if a.holds(c, s) == kind.Has(c) {
			return nil, false
		}
	}
	switch {
	case kind.IsDrawn():
		for _, c := range s.cells {
			if clue, ok := kind.Draw(&a.board, c); ok && !a.holds(clue, s) && a.allows(clue) {
				return []sudoku.Constraint{clue}, true
			}
		}
		return nil, false
	case a.coversGrid():
		return a.cagePairs(s, list)
	}
	return nil, true
}

// cagePairs puts the cells of a swap in cages of two neighbours, whose sums it then keeps.
func (a *attempt) cagePairs(s swap, list []sudoku.Constraint) (cages []sudoku.Constraint, ok bool) {
	left := slices.Clone(s.cells)
	for _, cage := range list {
		left = slices.DeleteFunc(left, func(c sudoku.Cell) bool { return slices.Contains(cage.Cells, c) })
	}
	for len(left) > 0 {
		i := slices.IndexFunc(left, func(c sudoku.Cell) bool { return a.board.Touch(left[:1], []sudoku.Cell{c}) })
		if i < 0 {
			return nil, false
		}
		cage := a.board.Cage(left[0], left[i])
		if !a.allows(cage) {
			return nil, false
		}
		cages = append(cages, cage)
		left = slices.Delete(left, i, i+1)[1:]
	}
	return cages, true
}

// smallSwaps returns the swaps that change the fewest cells, and none of a pattern, without their digits.
func (a *attempt) smallSwaps() (swaps []swap) {
	const enough = 100
	if a.swaps != nil {
		return slices.Clone(a.swaps)
	}
	layout := a.board.Layout
	places := make([]sudoku.CellSet, a.Size+1)
	peers := make([]sudoku.CellSet, a.numCells())
	for c := range sudoku.Cell(a.numCells()) {
		d := a.board.Digits[c]
		places[d], peers[c] = places[d].With(c), layout.Peers(c)
	}
	for low := 1; low < a.Size; low++ {
		for high := low + 1; high <= a.Size; high++ {
			// A cell's digit can change only along with the other digit in each of its houses.
			for left := places[low].Union(places[high]); !left.IsEmpty(); {
				cells := []sudoku.Cell{left.Min()}
				left = left.Without(cells[0])
				for i := 0; i < len(cells); i++ {
					cells = slices.AppendSeq(cells, left.Intersect(peers[cells[i]]).All())
					left = left.Minus(peers[cells[i]])
				}
				if changed := sudoku.CellsOf(cells...); !changed.Overlaps(a.Pattern) {
					swaps = append(swaps, swap{cells: cells, changed: changed})
				}
			}
		}
	}
	random.Shuffle(a.random, swaps)
	slices.SortStableFunc(swaps, func(s, t swap) int { return cmp.Compare(len(s.cells), len(t.cells)) })
	a.swaps = swaps[:min(len(swaps), enough)]
	return slices.Clone(a.swaps)
}

// withDigits gives a swap its full grid, and returns it.
func (a *attempt) withDigits(s *swap) swap {
	if s.digits == nil {
		s.digits = slices.Clone(a.board.Digits)
		both := s.digits[s.cells[0]] + s.digits[s.cells[1]]
		for _, c := range s.cells {
			s.digits[c] = both - s.digits[c]
		}
	}
	return *s
}

// needsEveryKind reports whether the draft has each kind, and several solutions without any one of them.
func (a *attempt) needsEveryKind(d draft) bool {
	all := slices.Concat(a.Rules, d.clues)
	for _, kind := range a.Kinds {
		if !slices.ContainsFunc(all, kind.Has) {
			return false
		}
		// With no givens and no other rule, any two digits could change places.
		isAlone := d.givens.IsEmpty() && len(a.Kinds) == 1 && len(a.Rules) == 0
		if isAlone || slices.ContainsFunc(a.witnesses, func(w witness) bool { return w.kind == kind }) {
			continue
		}
		rest := draft{givens: d.givens, layout: a.layoutOf(slices.DeleteFunc(slices.Clone(all), kind.Has))}
		if a.countSolutions(a.puzzleOf(rest)) < 2 {
			return false
		}
	}
	return true
}

package players

import (
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// rectangle is four corners in order round it, none a given, such that every
// house holds two neighbouring corners or none. If a solution had just two digits
// there, swapping them would give another. So with one solution that is deadly,
// whichever candidates the corners have lost and whichever are filled by now.
type rectangle struct {
	corners [4]sudoku.Cell
	cells   sudoku.CellSet
	// pair is the two digits. roof is the corners that have others, the extras.
	pair, extras sudoku.DigitSet
	roof         sudoku.CellSet
}

// eachRectangle visits the rectangles whose corners are all among the cells, and swappable.
func eachRectangle(s *wide.Search, among sudoku.CellSet, visit func(rectangle)) {
	var isAmong [wide.MaxSize * wide.MaxSize]bool
	for c := range among.Intersect(s.Swappable()).All() {
		isAmong[c] = true
	}
	for _, corners := range rectanglesOf(s.Geometry) {
		if isAmong[corners[0]] && isAmong[corners[1]] && isAmong[corners[2]] && isAmong[corners[3]] {
			visit(rectangle{corners: corners, cells: sudoku.CellsOf(corners[:]...)})
		}
	}
}

// rectanglesOf lists the corners of the rectangles that a layout's houses allow.
var rectanglesOf = wide.Derived(func(g *wide.Geometry) (rectangles [][4]sudoku.Cell) {
	size := sudoku.Cell(g.Size)
	for a := range g.Unruled.All() {
		for b := a + 1; b%size != 0; b++ {
			for down := size; b+down < size*size; down += size {
				if corners := [...]sudoku.Cell{a, b, b + down, a + down}; housesHoldSides(g, corners) {
					rectangles = append(rectangles, corners)
				}
			}
		}
	}
	return rectangles
})

// housesHoldSides reports whether each house of a corner has just one other, and that a neighbour.
func housesHoldSides(g *wide.Geometry, corners [4]sudoku.Cell) bool {
	for i, c := range corners {
		for _, seat := range g.HousesOf[c] {
			house := &g.Houses[seat.House].Cells
			if house.Has(corners[(i+1)%4]) == house.Has(corners[(i+3)%4]) || house.Has(corners[(i+2)%4]) {
				return false
			}
		}
	}
	return true
}

// The finders of the unique rectangles.
var (
	FindUniqueRectangles1 = uniqueRectangles(findLoneRoof)
	FindUniqueRectangles2 = uniqueRectangles(findType2)
	FindUniqueRectangles3 = uniqueRectangles(findRoofSubsets)
	FindUniqueRectangles4 = uniqueRectangles(findLockedRoof)
	FindUniqueRectangles5 = uniqueRectangles(findType5)
	FindUniqueRectangles6 = uniqueRectangles(findRectangleXWing)
	FindHiddenRectangles  = uniqueRectangles(findHiddenRectangle)
)

// uniqueRectangles gives find each empty rectangle that has a bivalue corner,
// and one or both digits of that pair in every other corner.
func uniqueRectangles(find func(*wide.Search, *rectangle)) wide.Finder {
	return func(s *wide.Search) {
		eachRectangle(s, s.Empty, func(r rectangle) {
			// The corners go round the rectangle, so the last two are not in reading order.
			for _, c := range [...]sudoku.Cell{r.corners[0], r.corners[1], r.corners[3], r.corners[2]} {
				if s.Candidates[c].Len() == 2 && r.fit(&s.Board, s.Candidates[c]) {
					find(s, &r)
				}
			}
		})
	}
}

// fit sets the pair, and reports whether the corners could yet hold nothing else.
func (r *rectangle) fit(b *wide.Board, pair sudoku.DigitSet) bool {
	r.pair, r.extras, r.roof = pair, b.CandidatesIn(r.cells)&^pair, sudoku.CellSet{}
	var diagonals [2]sudoku.DigitSet
	for i, c := range r.corners {
		diagonals[i%2] |= pair &^ b.Candidates[c]
		if b.Candidates[c] != pair {
			r.roof = r.roof.With(c)
		}
		if b.Candidates[c].Len() < 2 {
			return false
		}
	}
	// Each diagonal would hold one digit twice, so it must not lack both.
	return diagonals[0] != pair && diagonals[1] != pair && diagonals[0]&diagonals[1] == 0
}

// roofHouses returns the houses that hold the roof, if it is two neighbouring corners.
func (r *rectangle) roofHouses(g *wide.Geometry) []*wide.House {
	if r.roof.Len() != 2 {
		return nil
	}
	return g.SharedHouses(r.roof)
}

// offer ranks a rectangle by the cells that it needs besides its corners. more
// adds to the proof, and may be nil.
func (r *rectangle) offer(s *wide.Search, helpers int, more func(*proof.Step)) {
	s.Offer(len(r.corners)+helpers, func(step *proof.Step) {
		step.Digits = r.pair
		step.AddInOrder(proof.RoleCore, r.pair, r.corners[:]...)
		for c := range r.roof.All() {
			step.AddPart(proof.RoleExtra, sudoku.CellsOf(c), s.Candidates[c]&r.extras)
		}
		if more != nil {
			more(step)
		}
	})
}

// offerLocked offers a rectangle in which x has no other place in some houses.
func (r *rectangle) offerLocked(s *wide.Search, x sudoku.Digit, more func(*proof.Step), houses ...*wide.House) {
	var places sudoku.CellSet
	for _, in := range houses {
		places = places.Union(s.PlacesIn(in, x))
		if s.PlacesIn(in, x).Len() != 2 || !places.Within(r.cells) {
			s.Pending.Clear()
			return
		}
	}
	r.offer(s, 0, func(step *proof.Step) {
		for _, in := range houses {
			step.Base = append(step.Base, in.House)
		}
		step.AddPart(proof.RoleLocked, places, sudoku.DigitsOf(x))
		if more != nil {
			more(step)
		}
	})
}

// findLoneRoof is type 1: the only corner with extras must hold one.
func findLoneRoof(s *wide.Search, r *rectangle) {
	if r.roof.Len() == 1 {
		s.RemoveFrom(r.roof, r.pair)
		r.offer(s, 0, nil)
	}
}

// findType2 has one extra digit, in two neighbouring corners.
func findType2(s *wide.Search, r *rectangle) {
	if r.extras.Len() == 1 && r.roofHouses(s.Geometry) != nil {
		r.offerCommonExtra(s)
	}
}

// findType5 has one extra digit, in two opposite corners or in three.
func findType5(s *wide.Search, r *rectangle) {
	if r.extras.Len() == 1 && r.roof.Len() >= 2 && r.roofHouses(s.Geometry) == nil {
		r.offerCommonExtra(s)
	}
}

// offerCommonExtra concludes that the only extra digit is somewhere in the roof.
func (r *rectangle) offerCommonExtra(s *wide.Search) {
	s.RemoveFrom(s.SeenByAll(r.roof), r.extras)
	r.offer(s, 0, nil)
}

// findRoofSubsets is type 3: the roof holds an extra, so it counts as one cell
// with the extras as candidates, in a naked subset of its house.
func findRoofSubsets(s *wide.Search, r *rectangle) {
	if r.extras.Len() < 2 {
		return
	}
	for _, in := range r.roofHouses(s.Geometry) {
		candidates, others := candidatesAt(s, in, r.roof)
		for n := r.extras.Len(); n <= others.Len() && n-1 <= largestSet(s); n++ {
			pattern.EachCombination(candidates[:], others, n-1, wide.Mask(r.extras), n, func(positions, digits wide.Mask) bool {
				cells := in.CellsAt(positions)
				if digits.Len() == n {
					s.RemoveFrom(in.Cells.Minus(r.roof).Minus(cells), sudoku.DigitSet(digits))
				}
				r.offer(s, n-1, func(step *proof.Step) {
					step.Form, step.Base = proof.FormNaked, []sudoku.House{in.House}
					step.AddPart(proof.RoleSubset, cells, sudoku.DigitSet(digits))
				})
				return false
			})
		}
	}
}

// findLockedRoof is type 4: one roof corner holds x, so the other may not hold y.
func findLockedRoof(s *wide.Search, r *rectangle) {
	for _, in := range r.roofHouses(s.Geometry) {
		for x := range r.pair.All() {
			s.RemoveFrom(r.roof, r.pair.Without(x))
			r.offerLocked(s, x, nil, in)
		}
	}
}

// findRectangleXWing is type 6: x takes one diagonal, and if that were the roof,
// the two bivalue corners would be left with y.
func findRectangleXWing(s *wide.Search, r *rectangle) {
	if r.roof.Len() != 2 || r.roofHouses(s.Geometry) != nil {
		return
	}
	rowA, columnA := s.LinesOf(r.corners[0])
	rowB, columnB := s.LinesOf(r.corners[2])
	for x := range r.pair.All() {
		for _, lines := range [...][2]*wide.House{{rowA, rowB}, {columnA, columnB}} {
			s.RemoveFrom(r.roof, sudoku.DigitsOf(x))
			r.offerLocked(s, x, nil, lines[:]...)
		}
	}
}

// findHiddenRectangle looks opposite a bivalue corner. If x is confined to the
// rectangle in both lines there, y in that cell would force x, x and then y.
func findHiddenRectangle(s *wide.Search, r *rectangle) {
	for i, pivot := range r.corners {
		opposite := r.corners[(i+2)%4]
		if r.roof.Has(pivot) || r.roof.Len() < 2 {
			continue
		}
		row, column := s.LinesOf(opposite)
		for x := range r.pair.All() {
			s.RemoveFrom(sudoku.CellsOf(opposite), r.pair.Without(x))
			r.offerLocked(s, x, func(step *proof.Step) { step.AddPart(proof.RolePivot, sudoku.CellsOf(pivot), r.pair) }, row, column)
		}
	}
}

package lines

import (
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

var quadsOf = wide.ConstraintsOf(sudoku.RuleQuad)

// wants counts, by digit, how often a quadruple has yet to get it.
type wants struct {
	digits sudoku.DigitSet
	times  [wide.MaxSize + 1]uint8
}

func wantsOf(s *wide.Search, quad *sudoku.Constraint) (w wants) {
	for _, d := range quad.Digits {
		w.times[d]++
	}
	for _, c := range quad.Cells {
		if d := s.Digit[c]; w.times[d] > 0 {
			w.times[d]--
		}
	}
	for _, d := range quad.Digits {
		if w.times[d] > 0 {
			w.digits = w.digits.With(d)
		}
	}
	return w
}

// count returns the number of cells that some of the digits need.
func (w *wants) count(digits sudoku.DigitSet) (n int) {
	for d := range digits.All() {
		n += int(w.times[d])
	}
	return n
}

func placesInQuad(s *wide.Search, quad *sudoku.Constraint, digits sudoku.DigitSet) (places sudoku.CellSet) {
	for _, c := range quad.Cells {
		if s.Candidates[c]&digits != 0 {
			places = places.With(c)
		}
	}
	return places
}

func proveQuad(s *wide.Search, step *proof.Step, quad *sudoku.Constraint, digits sudoku.DigitSet) {
	cite(step, quad)
	step.Digits = digits
	step.AddPart(proof.RoleLocked, placesInQuad(s, quad, digits), digits)
}

// QuadFill finds a digit with one place in a quadruple, or digits that need all its empty cells.
func QuadFill(s *wide.Search) {
	scan(s, quadsOf(s.Geometry), func(s *wide.Search, quad *sudoku.Constraint) bool {
		w := wantsOf(s, quad)
		for d := range w.digits.All() {
			if places := placesInQuad(s, quad, sudoku.DigitsOf(d)); places.Len() == int(w.times[d]) {
				s.Put(places.Min(), d)
				if s.Conclude(func(step *proof.Step) { proveQuad(s, step, quad, sudoku.DigitsOf(d)) }) {
					return true
				}
			}
		}
		empty := placesInQuad(s, quad, s.Digits)
		if empty.Len() > w.count(w.digits) {
			return false
		}
		s.RemoveFrom(empty, ^w.digits)
		return s.Conclude(func(step *proof.Step) {
			cite(step, quad)
			step.Digits = w.digits
			step.AddPart(proof.RoleAllowed, empty, w.digits)
		})
	})
}

// QuadSubset finds some of a quadruple's digits that have only as many places there as they need.
func QuadSubset(s *wide.Search) {
	scan(s, quadsOf(s.Geometry), func(s *wide.Search, quad *sudoku.Constraint) bool {
		w := wantsOf(s, quad)
		for subset := w.digits; subset != 0; subset = (subset - 1) & w.digits {
			places := placesInQuad(s, quad, subset)
			if places.Len() != w.count(subset) {
				continue
			}
			s.RemoveFrom(places, ^subset)
			if s.Conclude(func(step *proof.Step) { proveQuad(s, step, quad, subset) }) {
				return true
			}
		}
		return false
	})
}

// QuadPointing takes a quadruple's digit from the cells that see it wherever it goes.
// A digit that is wanted twice goes in two cells that do not see each other.
func QuadPointing(s *wide.Search) {
	scan(s, quadsOf(s.Geometry), func(s *wide.Search, quad *sudoku.Constraint) bool {
		w := wantsOf(s, quad)
		for d := range w.digits.All() {
			seen, isPossible := s.Places[d], false
			eachPlacing(s, quad, d, w.times[d] > 1, func(a, b sudoku.Cell) {
				seen, isPossible = seen.Intersect(s.Sees[a].Union(s.Sees[b])), true
			})
			if !isPossible { // a dead end, which emptying the cells shows
				seen = placesInQuad(s, quad, s.Digits)
				s.RemoveFrom(seen, s.Digits)
			}
			s.RemoveFrom(seen, sudoku.DigitsOf(d))
			if s.Conclude(func(step *proof.Step) {
				proveQuad(s, step, quad, sudoku.DigitsOf(d))
				eachPlacing(s, quad, d, w.times[d] > 1, func(a, b sudoku.Cell) {
					step.AddPart(proof.RoleWay, sudoku.CellsOf(a, b), step.Digits)
				})
			}) {
				return true
			}
		}
		return false
	})
}

// eachPlacing visits each two cells that can both hold d or, unless it is wanted twice, each one cell as both.
func eachPlacing(s *wide.Search, quad *sudoku.Constraint, d sudoku.Digit, isTwice bool, visit func(a, b sudoku.Cell)) {
	for i, a := range quad.Cells {
		if !s.Candidates[a].Has(d) {
			continue
		}
		if !isTwice {
			visit(a, a)
			continue
		}
		for _, b := range quad.Cells[i+1:] {
			if s.Candidates[b].Has(d) && !s.Sees[a].Has(b) {
				visit(a, b)
			}
		}
	}
}

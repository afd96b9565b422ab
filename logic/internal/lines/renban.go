package lines

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// renban is a line with each of its cells once.
type renban struct {
	constraint *sudoku.Constraint
	cells      []sudoku.Cell
}

var renbansOf = wide.Derived(func(g *wide.Geometry) (list []renban) {
	for i, primitives := range g.Primitives {
		for _, cells := range primitives.Runs {
			if len(cells) > 1 {
				list = append(list, renban{&g.Constraints[i], cells})
			}
		}
	}
	return list
})

func scanRenbans(s *wide.Search, find func(*wide.Search, *renban) (stop bool)) {
	list := renbansOf(s.Geometry)
	for i := range s.Unsettled(len(list), func(i int) []sudoku.Cell { return list[i].cells }) {
		if find(s, &list[i]) {
			return
		}
	}
}

// RenbanReach keeps on a renban line the digits within reach of those placed on it, and repeats none.
func RenbanReach(s *wide.Search) {
	scanRenbans(s, func(s *wide.Search, line *renban) bool {
		placed := s.PlacedIn(line.cells)
		if placed == 0 {
			return false
		}
		reach := len(line.cells) - 1
		allowed := span(highest(placed)-reach, min(lowest(placed)+reach, s.Size)) &^ placed
		prove := func(step *proof.Step) {
			cite(step, line.constraint)
			addPlaced(s, step, line.cells...)
			step.AddPart(proof.RoleAllowed, s.Empty.Intersect(sudoku.CellsOf(line.cells...)), allowed)
		}
		for _, c := range line.cells {
			if settles(s, c, allowed) {
				s.Put(c, (s.Candidates[c] & allowed).Min())
				if s.Conclude(prove) {
					return true
				}
			}
		}
		for _, c := range line.cells {
			keep(s, c, allowed)
		}
		return s.Conclude(prove)
	})
}

// eachRange visits the runs of digits that the line can still hold: those in which
// every digit has a cell, and every cell a digit.
func (line *renban) eachRange(s *wide.Search, visit func(sudoku.DigitSet)) {
	for digits := digitsum.UpTo(len(line.cells)); digits <= s.Digits; digits <<= 1 {
		var held sudoku.DigitSet
		for _, c := range line.cells {
			if s.Options(c)&digits == 0 {
				held = 0
				break
			}
			held |= s.Options(c) & digits
		}
		if held == digits {
			visit(digits)
		}
	}
}

func (line *renban) prove(s *wide.Search, step *proof.Step) {
	cite(step, line.constraint)
	addSources(s, step, line.cells...)
	line.eachRange(s, func(digits sudoku.DigitSet) { step.AddInOrder(proof.RoleWay, digits, line.cells...) })
}

// RenbanRange removes the candidates that lie in none of the runs that a renban line can still hold.
func RenbanRange(s *wide.Search) {
	scanRenbans(s, func(s *wide.Search, line *renban) bool {
		var inAny sudoku.DigitSet
		line.eachRange(s, func(digits sudoku.DigitSet) { inAny |= digits })
		for _, c := range line.cells {
			keep(s, c, inAny)
		}
		return s.Conclude(func(step *proof.Step) { line.prove(s, step) })
	})
}

// RenbanDigit finds a digit that is in every run that a renban line can hold. It goes
// in its only place there, or else leaves the cells that see all its places.
func RenbanDigit(s *wide.Search) {
	scanRenbans(s, func(s *wide.Search, line *renban) bool {
		inEvery, isPossible := s.Digits, false
		line.eachRange(s, func(digits sudoku.DigitSet) { inEvery, isPossible = inEvery&digits, true })
		if !isPossible {
			return false
		}
		cells := sudoku.CellsOf(line.cells...)
		for d := range (inEvery &^ s.PlacedIn(line.cells)).All() {
			if places := s.Places[d].Intersect(cells); places.Len() == 1 {
				s.Put(places.Min(), d)
			} else {
				s.RemoveFrom(s.PlacesSeeing(line.cells, d), sudoku.DigitsOf(d))
			}
			if s.Conclude(func(step *proof.Step) {
				step.Digits = sudoku.DigitsOf(d)
				line.prove(s, step)
			}) {
				return true
			}
		}
		return false
	})
}

package players

import (
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// FindSueDeCoq finds a core of cells in both a line and a box, with a set of
// helpers in each house, where no digit of the core is in both sets. Count a
// digit that both sets have twice, and any other once, for no more will fit. If
// that gives as many as there are cells, every one of them is used.
func FindSueDeCoq(s *wide.Search) {
	for _, x := range s.Crossings {
		line, box := x.Base, x.Cover
		if line.IsBlock() || !box.IsBlock() {
			continue
		}
		for n := 2; n <= x.InBase.Len(); n++ {
			mostDigits := wide.MaxSize
			if s.Size > 9 {
				mostDigits = n + 4 // a core with more has too many sets of helpers to try
			}
			eachChoiceOfCells(s, line, line.Cells.Minus(box.Cells), n, mostDigits, func(core subset) {
				if core.Digits.Len() < n+2 {
					return
				}
				if inLine := helpersOf(s, core, line); len(inLine) > 0 {
					joinHelpers(s, core, inLine, helpersOf(s, core, box))
				}
			})
		}
	}
}

// helpersOf returns the sets of a house that bring more cells than new digits,
// and leave two of the core's digits for the other side.
func helpersOf(s *wide.Search, core subset, h *wide.House) (sets []subset) {
	candidates, others := candidatesAt(s, h, core.Cells)
	for n := 1; n < others.Len() && n <= largestSet(s); n++ {
		mostDigits := core.Digits.Len() + n - 3
		pattern.EachCombination(candidates[:], others, n, 0, mostDigits, func(positions, union wide.Mask) bool {
			if digits := sudoku.DigitSet(union); (digits&^core.Digits).Len() < n && (core.Digits&^digits).Len() >= 2 {
				sets = append(sets, subset{h, h.CellsAt(positions), digits})
			}
			return false
		})
	}
	return sets
}

func joinHelpers(s *wide.Search, core subset, inLine, inBox []subset) {
	for _, a := range inLine {
		for _, b := range inBox {
			if a.Digits&b.Digits&core.Digits != 0 {
				continue
			}
			cells := core.Cells.Len() + a.Cells.Len() + b.Cells.Len()
			room := a.Digits.Len() + b.Digits.Len() + (core.Digits &^ (a.Digits | b.Digits)).Len()
			if room != cells || a.Cells.Overlaps(b.Cells) {
				continue
			}
			s.RemoveFrom(a.House.Cells.Minus(core.Cells).Minus(a.Cells), a.Digits|core.Digits&^b.Digits)
			s.RemoveFrom(b.House.Cells.Minus(core.Cells).Minus(b.Cells), b.Digits|core.Digits&^a.Digits)
			s.Offer(cells, func(step *proof.Step) {
				step.Digits = core.Digits | a.Digits | b.Digits
				step.Base = []sudoku.House{a.House.House, b.House.House}
				step.AddPart(proof.RoleCore, core.Cells, core.Digits)
				step.AddPart(proof.RoleSet, a.Cells, a.Digits)
				step.AddPart(proof.RoleSet, b.Cells, b.Digits)
			})
		}
	}
}

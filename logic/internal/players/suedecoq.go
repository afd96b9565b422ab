package players

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// FindSueDeCoq finds a core of cells in both a line and a box, with a set of
// helpers in each house, where no digit of the core is in both sets. Count a
// digit that both sets have twice, and any other once, for no more will fit. If
// that gives as many as there are cells, every one of them is used.
func FindSueDeCoq(s *Search) {
	for _, x := range s.Crossings {
		line, box := x.Base, x.Cover
		if line.IsBlock() || !box.IsBlock() {
			continue
		}
		for n := 2; n <= len(x.Shared); n++ {
			s.eachChoiceOfCells(line, line.Cells.Minus(box.Cells), n, rawgrid.MaxSize, func(core pattern.Subset) {
				if core.Digits.Len() >= n+2 {
					s.joinHelpers(core, s.helpersOf(core, line), s.helpersOf(core, box))
				}
			})
		}
	}
}

// helpersOf returns the sets of a house that bring more cells than new digits,
// and leave two of the core's digits for the other side.
func (s *Search) helpersOf(core pattern.Subset, h *board.House) (sets []pattern.Subset) {
	for n := 1; n < int(s.NumEmpty[h.Index])-core.Cells.Len(); n++ {
		s.eachChoiceOfCells(h, core.Cells, n, rawgrid.MaxSize, func(set pattern.Subset) {
			if (set.Digits&^core.Digits).Len() < n && (core.Digits&^set.Digits).Len() >= 2 {
				sets = append(sets, set)
			}
		})
	}
	return sets
}

func (s *Search) joinHelpers(core pattern.Subset, inLine, inBox []pattern.Subset) {
	for _, a := range inLine {
		for _, b := range inBox {
			cells := core.Cells.Len() + a.Cells.Len() + b.Cells.Len()
			room := a.Digits.Len() + b.Digits.Len() + (core.Digits &^ (a.Digits | b.Digits)).Len()
			if room != cells || a.Digits&b.Digits&core.Digits != 0 || a.Cells.Overlaps(b.Cells) {
				continue
			}
			s.Remove(a.House.Cells.Minus(core.Cells).Minus(a.Cells), a.Digits|core.Digits&^b.Digits)
			s.Remove(b.House.Cells.Minus(core.Cells).Minus(b.Cells), b.Digits|core.Digits&^a.Digits)
			s.offer(cells, func(step *proof.Step) {
				step.Digits = core.Digits | a.Digits | b.Digits
				step.Base = []sudoku.House{a.House.House, b.House.House}
				step.AddPart(proof.RoleCore, core.Cells, core.Digits)
				step.AddPart(proof.RoleSet, a.Cells, a.Digits)
				step.AddPart(proof.RoleSet, b.Cells, b.Digits)
			})
		}
	}
}

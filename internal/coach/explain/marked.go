package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// allowedDigits explains odd and even cells, and those with a list of digits.
func (w *Draft) allowedDigits() {
	allowed := w.part(logic.RoleAllowed)
	kind := w.step.Constraints[0].Rule
	w.Look = words.New("marked.look", "rule", kind)
	w.Focus.AddCell(RoleCore, allowed.Cells...)
	w.Marks.AddCell(RoleCore, allowed.Cells...)
	w.Say("marked.allows", "rule", kind, "cells", allowed.Cells, "digits", anyOf(allowed.Digits))
}

// sayQuadNeeds opens the proof about a quadruple with those of its digits that matter.
func (w *Draft) sayQuadNeeds() {
	quad := w.step.Constraints[0]
	wanted := slices.DeleteFunc(slices.Sorted(slices.Values(quad.Digits)), func(d sudoku.Digit) bool { return !w.step.Digits.Has(d) })
	for _, c := range quad.Cells {
		if i := slices.Index(wanted, w.grid.Get(c)); i >= 0 {
			wanted = slices.Delete(wanted, i, i+1)
		}
	}
	w.lookAtRules()
	w.draw(RoleCore, w.parts(logic.RoleLocked)...)
	w.Say("quad.needs", "constraint", quad, "digits", wanted)
}

func (w *Draft) quadFill() {
	w.sayQuadNeeds()
	if allowed := w.part(logic.RoleAllowed); len(allowed.Cells) > 0 {
		w.draw(RoleCore, allowed)
		w.Say("quad.takesAll", "cells", allowed.Cells)
		return
	}
	places := w.part(logic.RoleLocked)
	w.Say("quad.places", "cells", places.Cells, "digits", places.Digits)
	if len(w.step.Placements) == 0 {
		w.Say("quad.fills")
	}
}

func (w *Draft) quadPointing() {
	d, ways := w.step.Digits.Min(), w.parts(logic.RoleWay)
	w.sayQuadNeeds()
	switch {
	case len(ways) == 0:
		w.Say("quad.noRoom")
	case len(ways[0].Cells) == 1:
		w.sayHeldAmong(sudoku.CellsOf(w.step.Constraints[0].Cells...), d)
	default:
		var pairs []words.Message
		for _, way := range ways {
			pairs = append(pairs, words.New("quad.pair", "cells", way.Cells))
		}
		w.Say("quad.twice", "digit", d, "pairs", pairs)
		w.Say("quad.seesOne", "count", len(ways), "digit", d, "cells", w.narrowedCells())
	}
}

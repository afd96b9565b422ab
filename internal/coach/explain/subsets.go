package explain

import (
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

func (w *Draft) sayPlaces(house sudoku.House, d sudoku.Digit) {
	w.Say("subset.canOnlyGo", "house", house, "digit", d, "cells", PlacesOf(w.position, d, house.Cells()))
}

func (w *Draft) lockedCandidates() {
	base, d := w.step.Base[0], w.step.Digits.Min()
	w.lookForDigit(d, base)
	w.drawBlockers(base, d, nil)
	w.draw(RoleCore, w.part(logic.RoleCore))
	w.sayPlaces(base, d)
	w.Say("subset.lockedInCover", "cover", w.step.Cover[0], "digit", d)
	w.sayDirectSingle(w.step.Cover[len(w.step.Cover)-1])
}

// sayDirectSingle ends a direct step, whose pattern leaves a single in a house.
func (w *Draft) sayDirectSingle(house sudoku.House) {
	for _, placed := range w.step.Placements {
		excluded := w.part(logic.RoleExcluded)
		w.Marks.AddHouse(RoleBase, house)
		w.drawBlockers(house, placed.Digit, nil)
		w.DrawCandidates(RoleOff, excluded)
		w.Say("subset.rulesOutLeaves", "cells", excluded.Cells, "cell", placed.Cell, "digit", placed.Digit, "house", house)
	}
}

func (w *Draft) nakedSubset() {
	core := w.part(logic.RoleCore)
	w.Look = words.New("look.notes", "place", w.step.Base[0])
	w.Focus.AddHouse(RoleBase, w.step.Base[0])
	w.draw(RoleCore, core)
	w.Say("subset.naked", "cells", core.Cells, "digits", core.Digits)
	w.Say("subset.nakedUsesUp", "count", words.Count(len(core.Cells)), "houses", w.step.Base, "digits", core.Digits)
}

func (w *Draft) hiddenSubset() {
	house, core := w.step.Base[0], w.part(logic.RoleCore)
	w.lookAtHouse(house)
	w.draw(RoleCore, core)
	w.Say("subset.hidden", "house", house, "digits", core.Digits, "cells", core.Cells)
	w.Say("subset.hiddenFills", "count", words.Count(len(core.Cells)))
	w.sayDirectSingle(house)
}

func (w *Draft) fish() {
	bases, covers, d := w.step.Base, w.step.Cover, w.step.Digits.Min()
	fins := w.part(logic.RoleFin)
	w.lookForDigit(d, bases...)
	w.draw(RoleCore, w.part(logic.RoleCore))
	w.draw(RoleExtra, fins)
	for _, base := range bases {
		w.sayPlaces(base, d)
	}
	if len(fins.Cells) == 0 {
		w.Say("fish.fits", "covers", covers)
		w.Say("fish.serves", "bases", bases, "digit", d, "kind", covers[0].Kind(), "covers", covers)
		w.Say("fish.clears", "covers", covers, "digit", d)
		return
	}
	w.Say("fish.finsAside", "fins", fins.Cells, "covers", covers)
	w.Say("fish.finless", "digit", d, "bases", bases, "covers", covers)
	w.Say("fish.finnedClears", "digit", d, "victims", w.cellsLosing(d))
}

package coach

import "github.com/ninefold/ninefold/sudoku"

func (w *writer) lookAtHouse(h sudoku.House) {
	w.look(lookAt, h)
	w.Focus.house(RoleBase, h)
}

func (w *writer) fullHouse() {
	house, placed := w.step.Base[0], w.step.Placements[0]
	w.lookAtHouse(house)
	w.say(fullHouse, house, placed.Cell, placed.Digit)
}

func (w *writer) hiddenSingle() {
	house, placed := w.step.Base[0], w.step.Placements[0]
	w.lookAtHouse(house)
	w.say(houseNeeds, house, placed.Digit)
	unexplained := w.drawBlockers(house, placed.Digit, func(blocker sudoku.Cell, blocked sudoku.CellSet) {
		w.say(blockerRulesOut, placed.Digit, blocker, blocked)
		for c := range blocked.All() {
			w.Marks.candidate(RoleOff, placed.Digit, c)
		}
	})
	if !unexplained.IsEmpty() {
		w.say(goneFromCells, placed.Digit, unexplained)
		w.Marks.candidate(RoleOff, placed.Digit, listOf(unexplained)...)
	}
	w.say(leavesCell, placed.Cell)
}

// drawBlockers marks a few placed d's that keep d out of a house's empty cells,
// the most telling first, and gives each to visit if that is not nil. It returns
// the cells that have lost d for another reason.
func (w *writer) drawBlockers(house sudoku.House, d sudoku.Digit, visit func(blocker sudoku.Cell, blocked sudoku.CellSet)) sudoku.CellSet {
	filled := w.grid.Filled()
	closed := house.Cells().Minus(filled).Minus(placesOf(w.position, d, house.Cells()))
	for {
		var best sudoku.Cell
		var most sudoku.CellSet
		for c := range holdersOf(&w.grid, d, filled).All() {
			if blocked := closed.Intersect(w.layout.Peers(c)); blocked.Len() > most.Len() {
				best, most = c, blocked
			}
		}
		if most.IsEmpty() {
			return closed
		}
		w.Marks.cell(RoleBlocker, best)
		if closed = closed.Minus(most); visit != nil {
			visit(best, most)
		}
	}
}

func (w *writer) nakedSingle() {
	placed := w.step.Placements[0]
	box := boxOf(w.layout, placed.Cell)
	w.look(lookAtEmpty, box)
	w.Focus.house(RoleBase, box)

	others := w.layout.Digits().Without(placed.Digit)
	var seen []string
	for _, house := range w.layout.HousesOf(placed.Cell) {
		var digits sudoku.DigitSet
		for c := range house.Cells().All() {
			if d := w.grid.Get(c); others.Has(d) {
				digits, others = digits.With(d), others.Without(d)
				w.Marks.cell(RoleBlocker, c)
			}
		}
		if digits != 0 {
			seen = append(seen, w.fill(digitsIn, digits, house))
			w.Marks.house(RoleBase, house)
		}
	}
	if len(seen) > 0 {
		w.say(cellSees, placed.Cell, w.joinLists(seen))
	}
	if others != 0 {
		w.say(goneFromCells, others, placed.Cell)
		for d := range others.All() {
			w.Marks.candidate(RoleOff, d, placed.Cell)
		}
	}
	w.say(leavesDigit, placed.Digit)
}

package setter

import (
	"slices"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// harden turns a draft that is too easy, though logic up to a bound needs all that
// it says, into one that meets the order.
func (a *attempt) harden(t trial, bound logic.Rating) trial {
	weakenings := slices.Concat(a.givensToErase(t.draft), a.cluesToErase(t.draft))
	if !a.takesGivens() || a.Givens > 0 || a.Minimal || a.EasyGivens > 0 {
		if bound == a.High && !a.coversGrid() {
			return t
		}
		return a.weaken(t, a.High, weakenings)
	}
	var stuck []trial
	for _, weaken := range weakenings {
		d, ok := weaken(t.draft)
		if !ok {
			continue
		}
		weaker := a.try(d, a.High)
		switch {
		case a.meets(weaker) || weaker.position == nil:
			return weaker
		case weaker.isSolved():
			t = weaker
		default:
			stuck = append(stuck, weaker)
		}
	}
	for _, s := range stuck {
		if hard, ok := a.unstickBarely(s); ok {
			return a.tidy(hard)
		}
	}
	return t
}

// unstickBarely looks for givens that free a stuck draft, and yet leave it a step of
// the difficulty ordered. A step that is needed from a stuck position on is needed from
// the start too, so each try has only the rest of the puzzle to solve.
func (a *attempt) unstickBarely(stuck trial) (trial, bool) {
	d, position, unsolved := stuck.draft, stuck.position, stuck.result.Unsolved
	for _, orbit := range a.bareOrbitsFirst() {
		isOpen := func(c sudoku.Cell) bool { return position.Candidates(c) != 0 }
		if !slices.ContainsFunc(orbit, isOpen) || !a.allowsGivens(orbit) {
			continue
		}
		more, next := d, position.Clone()
		more.givens = d.givens.Union(sudoku.CellsOf(orbit...))
		switch result := a.give(next, orbit, a.High); {
		case next.IsSolved() && result.ER >= a.Low && (a.Needs == "" || result.Hardest == a.Needs):
			if t := a.try(more, a.High); a.meets(t) {
				return t, true
			}
		case 4*result.Unsolved >= 3*unsolved:
			// These givens leave most of the puzzle standing, and the next have less to do.
			d, position, unsolved = more, next, result.Unsolved
		}
	}
	return trial{}, false
}

// tidy erases the givens and clues without which easy logic still gets just as far.
// The hard part of the puzzle stays as it is, and need not be solved each time.
func (a *attempt) tidy(t trial) trial {
	if !a.isPolished() {
		return t
	}
	bound := min(a.Low-1, quickLogic)
	d, goal := t.draft, a.try(t.draft, bound)
	for _, weaken := range slices.Concat(a.givensToErase(d), a.cluesToErase(d)) {
		if weaker, ok := weaken(d); ok && a.getsAsFar(a.try(weaker, bound), goal) {
			d = weaker
		}
	}
	// A clue may have mattered only after the hard step.
	if tidier := a.try(d, a.High); a.meets(tidier) {
		return tidier
	}
	return t
}

func (a *attempt) getsAsFar(t, goal trial) bool {
	if t.position == nil || t.result.Unsolved != goal.result.Unsolved {
		return false
	}
	for c := range sudoku.Cell(a.numCells()) {
		if t.position.Candidates(c) != goal.position.Candidates(c) {
			return false
		}
	}
	return true
}

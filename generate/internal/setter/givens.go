package setter

import (
	"slices"

	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// takesGivens is false for a killer above the easy level, unless givens were ordered.
func (a *attempt) takesGivens() bool {
	return !a.hasCages() || a.Givens > 0 || a.High.Level() == logic.Easy
}

// fewestGivens returns the number below which no givens are erased. An easy puzzle
// has fewer to spare where other rules help.
func (a *attempt) fewestGivens() int {
	switch {
	case a.EasyGivens == 0:
		return a.Givens
	case a.IsPlain():
		return a.EasyGivens
	case a.hasCages() || len(a.Kinds) > 2:
		return 0
	}
	return a.numCells() / (4 + len(a.Kinds))
}

// bareOrbitsFirst returns the orbits in random order, but with those last where a
// given would hide part of a clue.
func (a *attempt) bareOrbitsFirst() [][]sudoku.Cell {
	var bare, covered [][]sudoku.Cell
	for _, i := range random.Order[int](a.random, len(a.orbits)) {
		if orbit := a.orbits[i]; a.isBare(orbit) {
			bare = append(bare, orbit)
		} else {
			covered = append(covered, orbit)
		}
	}
	return append(bare, covered...)
}

func (a *attempt) isBare(cells []sudoku.Cell) bool {
	return !slices.ContainsFunc(cells, func(c sudoku.Cell) bool { return !a.board.IsBare(c) })
}

// topUp adds random orbits to the givens for as long as they stay within a number.
func (a *attempt) topUp(givens sudoku.CellSet, most int) sudoku.CellSet {
	room := most - givens.Len()
	if room <= 0 {
		return givens
	}
	for _, orbit := range a.bareOrbitsFirst() {
		if len(orbit) <= room && !givens.Has(orbit[0]) && a.allowsGivens(orbit) {
			givens, room = givens.Union(sudoku.CellsOf(orbit...)), room-len(orbit)
		}
	}
	return givens
}

// addGivens gives digits wherever logic sticks, and solves on from there. It
// returns the draft once that is solved, or no cell may be given.
func (a *attempt) addGivens(t trial, bound logic.Rating) draft {
	position := t.position.Clone()
	for !position.IsSolved() && a.ctx.Err() == nil {
		orbit := a.mostOpenOrbit(position)
		if orbit == nil {
			break
		}
		t.givens = t.givens.Union(sudoku.CellsOf(orbit...))
		a.give(position, orbit, bound)
	}
	return t.draft
}

// give fills some cells of a position, and solves on from there.
func (a *attempt) give(position *logic.Position, cells []sudoku.Cell, bound logic.Rating) logic.Result {
	for _, c := range cells {
		_ = position.Place(c, a.board.Digits[c]) // it fails only if logic has filled the cell
	}
	return a.solveOn(position, bound)
}

// mostOpenOrbit returns an orbit that may be given, and that has about the most
// candidates for its size, or nil if none has any.
func (a *attempt) mostOpenOrbit(position *logic.Position) (best []sudoku.Cell) {
	bestScore := 0
	for _, orbit := range a.orbits {
		candidates := 0
		for _, c := range orbit {
			candidates += position.Candidates(c).Len()
		}
		if candidates == 0 {
			continue
		}
		score := 8*candidates/len(orbit) + a.random.Below(8)
		if a.isBare(orbit) {
			score *= 2
		}
		if score > bestScore && a.allowsGivens(orbit) {
			best, bestScore = orbit, score
		}
	}
	return best
}

// meetGivens brings a draft to the exact number of givens. Clues make up for those that it erases.
func (a *attempt) meetGivens(t trial, bound logic.Rating) trial {
	if len(a.drawn) == 0 && t.givens.Len() > a.Givens {
		// Only harder logic can make up for them.
		bound = a.High
		t = a.weaken(t, bound, a.givensToErase(t.draft))
		if t.givens.Len() > a.Givens+1 {
			return trial{}
		}
	}
	d := t.draft
	for _, i := range random.Order[int](a.random, len(a.orbits)) {
		if d.givens.Len() > a.Givens {
			d.givens = d.givens.Minus(sudoku.CellsOf(a.orbits[i]...))
		}
	}
	d.givens = a.topUp(d.givens, a.Givens)
	if d.givens.Len() != a.Givens {
		return trial{}
	}
	return a.complete(d, bound, false)
}

// makeMinimal erases the givens that the solver can do without. Clues make up for
// them, which may leave other givens spare in turn.
func (a *attempt) makeMinimal(t trial) trial {
	for t.isSolved() {
		d := t.draft
		for _, i := range random.Order[int](a.random, len(a.orbits)) {
			less := d
			less.givens = d.givens.Minus(sudoku.CellsOf(a.orbits[i]...))
			if less.givens != d.givens && a.countSolutions(a.puzzleOf(less)) == 1 {
				d = less
			}
		}
		if d.givens == t.givens {
			break
		}
		t = a.complete(d, a.High, false)
	}
	return t
}

// isMinimal reports whether each single given is needed for there to be one solution.
func (a *attempt) isMinimal(d draft) bool {
	return !slices.ContainsFunc(slices.Collect(d.givens.All()), func(c sudoku.Cell) bool { return a.isSpare(d, c) })
}

func (a *attempt) isSpare(d draft, given sudoku.Cell) bool {
	d.givens = d.givens.Without(given)
	return a.countSolutions(a.puzzleOf(d)) == 1
}

package setter

import (
	"slices"

	"github.com/ninefold/ninefold/generate/internal/clues"
	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/sudoku"
)

// firstDraft draws plenty of clues of each kind, to be thinned out later.
func (a *attempt) firstDraft() draft {
	list := a.chooseWitnesses()
	if a.hasCages() {
		list = a.addCages(list)
	}
	a.board.Reset(list)
	// The kinds take turns, so that none is left with no room.
	var turns []*clues.Kind
	for _, kind := range a.drawn {
		if kind != clues.Killer {
			turns = append(turns, slices.Repeat([]*clues.Kind{kind}, a.plentyOf(kind))...)
		}
	}
	random.Shuffle(a.random, turns)
	cells := random.Order[sudoku.Cell](a.random, a.numCells())
	for _, kind := range turns {
		if clue, ok := a.drawClue(kind, cells); ok {
			a.board.Add(clue)
			list = append(list, clue)
		}
	}
	d := a.withClues(draft{givens: a.Pattern}, list)
	if a.IsPlain() {
		// Logic gets nowhere with fewer, and to learn that given by given would be slow.
		d.givens = a.topUp(d.givens, a.numCells()*min(2*a.Size, 35)/100)
	}
	d.givens = a.topUp(d.givens, a.fewestGivens())
	return d
}

// plentyOf returns how many clues of a kind the first draft may have.
func (a *attempt) plentyOf(kind *clues.Kind) int {
	return 1 + kind.Plenty*a.numCells()/100*2/(1+len(a.drawn))
}

// drawClue returns a clue at one of some cells that has room, and that the
// witnesses allow. Of lines it takes the longest of a few. It shuffles the cells.
func (a *attempt) drawClue(kind *clues.Kind, cells []sudoku.Cell) (best sudoku.Constraint, ok bool) {
	wanted := 1
	if kind.IsLine {
		wanted = 5
	}
	random.Shuffle(a.random, cells)
	for i := 0; i < len(cells) && wanted > 0; i++ {
		clue, found := kind.Draw(&a.board, cells[i])
		if !found || !a.allows(clue) {
			continue
		}
		wanted--
		if len(clue.Cells) > len(best.Cells) {
			best, ok = clue, true
		}
	}
	return best, ok
}

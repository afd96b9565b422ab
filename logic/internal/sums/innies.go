package sums

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// The rule of 45: an area's total is known, so taking away the clues that cover most of
// it leaves an equation about the few cells where they differ. A cell that they leave
// uncovered is an innie, and has a positive weight. A cell where they stick out is an
// outie, and has a negative one.

// side says which of those an equation is to have among its empty cells.
type side int

const (
	innies side = 1 << iota
	outies
	bothSides = innies | outies
)

// Innies returns the source of equations about innies alone, with at most so many empty cells.
func Innies(areas Areas, cells int) Source { return areasSource(areas, innies, cells) }

// Outies is the same for outies.
func Outies(areas Areas, cells int) Source { return areasSource(areas, outies, cells) }

// Differences is the same for equations that have both.
func Differences(areas Areas, cells int) Source { return areasSource(areas, bothSides, cells) }

func areasSource(table Areas, wanted side, limit int) Source {
	return func(w *working) {
		areas := table(w.Geometry)
		cellsOf := func(i int) []sudoku.Cell { return areas[i].watched }
		w.eachUnsettled(len(areas), cellsOf, func(i int) bool { return w.tryArea(&areas[i], wanted, limit) })
	}
}

// areaEquation is the equation of an area while it is made. Between uses its weights are 0.
type areaEquation struct {
	// weights has an entry for each cell of the grid.
	weights []int
	terms   []term
}

func (w *working) tryArea(a *area, wanted side, limit int) (stop bool) {
	if w.hasTooMany(a, wanted, limit) {
		return false
	}
	if len(w.ofArea.weights) < len(w.Digit) {
		w.ofArea.weights = make([]int, len(w.Digit))
	}
	weights, total := w.ofArea.weights, a.total
	for _, c := range a.rest {
		weights[c] = 1
	}
	w.houses, w.clues = a.houses, append(w.clues[:0], a.inside...)
	for _, cover := range a.crossing {
		if !w.helps(cover, wanted) {
			continue
		}
		w.clues = append(w.clues, cover)
		total -= cover.total
		for _, t := range cover.terms {
			weights[t.cell] -= t.weight
		}
	}
	terms, numEmpty, sides := w.ofArea.terms[:0], 0, side(0)
	for _, c := range a.watched {
		if weights[c] == 0 {
			continue
		}
		terms = append(terms, term{c, weights[c]})
		if w.Digit[c] == sudoku.Blank {
			numEmpty++
			sides |= sideOf(weights[c])
		}
		weights[c] = 0
	}
	w.ofArea.terms = terms
	if numEmpty > limit || sides != wanted || !slices.ContainsFunc(w.clues, w.isUnfinished) {
		return false
	}
	return w.try(equation{terms, total})
}

// hasTooMany reports whether the area's equation is sure to have more empty cells than
// the limit. Most have, and this finds that out after a few cells.
func (w *working) hasTooMany(a *area, wanted side, limit int) bool {
	if wanted == outies && w.countEmpty(a.bare, 1) > 0 {
		return true
	}
	count := w.countEmpty(a.bare, limit+1)
	for i := 0; i < len(a.borders) && count <= limit; i++ {
		inside, outside := w.countEmpty(a.borders[i].inside, limit+1), w.countEmpty(a.borders[i].outside, limit+1)
		switch {
		case inside == 0 || outside == 0:
		case wanted == innies:
			count += inside
		case wanted == outies:
			count += outside
		default:
			count += min(inside, outside)
		}
	}
	return count > limit
}

// countEmpty counts the empty cells, and stops at enough.
func (w *working) countEmpty(cells []sudoku.Cell, enough int) (count int) {
	for i := 0; i < len(cells) && count < enough; i++ {
		if w.Digit[cells[i]] == sudoku.Blank {
			count++
		}
	}
	return count
}

func sideOf(weight int) side {
	if weight > 0 {
		return innies
	}
	return outies
}

func (w *working) isUnfinished(c *clue) bool {
	return slices.ContainsFunc(c.cells, func(cell sudoku.Cell) bool { return w.Digit[cell] == sudoku.Blank })
}

// helps reports whether taking a clue away from the area's equation brings it nearer to the kind of equation wanted.
func (w *working) helps(cover *clue, wanted side) bool {
	cleared, added, overshoots := 0, 0, false
	for _, t := range cover.terms {
		if w.Digit[t.cell] != sudoku.Blank {
			continue
		}
		switch weight := w.ofArea.weights[t.cell]; weight {
		case t.weight:
			cleared++
		case 0:
			added++
			overshoots = overshoots || t.weight > 0
		}
	}
	switch wanted {
	case innies:
		return cleared > added && !overshoots
	case outies:
		return cleared > 0
	}
	return cleared > added
}

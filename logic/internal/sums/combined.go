package sums

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// Two diagonals that cross a box compete there for its low digits, so together they can
// leave less slack than they do apart. The same goes for any clues, and for whole houses.

// combined is the sum of several clues and houses, some of them negated.
type combined struct {
	equation
	cells   []sudoku.Cell // those of the terms, which are in the order of their houses
	addends []*addend
	// seat says which of a cell's houses to group it by: its box, its row or its column.
	seat int
	// slack is how far its total is from the least that an empty grid allows.
	slack int
}

// addend is a clue or a house as an equation, or its negative.
type addend struct {
	equation
	clue  *clue       // nil for a house
	house *wide.House // nil for a clue
}

// Combined is the source of the sums of several clues that leave little slack.
func Combined(w *working) {
	all := combinedOf(w.Geometry)
	w.houses, w.clues = nil, w.clues[:0]
	cellsOf := func(i int) []sudoku.Cell { return all[i].cells }
	w.eachUnsettled(len(all), cellsOf, func(i int) bool {
		w.combined = &all[i]
		return w.try(all[i].equation)
	})
	w.combined = nil
}

// maxTightSlack is the most slack with which [Tight] lists a group's combinations.
const maxTightSlack = 4

// Tight is [Bounds] for a [Combined] sum, which has little slack on one side only. With
// very little, it also goes through the combinations that keep each group within it.
func Tight(w *working) (stop bool) { return w.memoised(w.tight) }

func (w *working) tight() (stop bool) {
	w.group()
	slack := w.needed
	for i := range w.groups {
		g := &w.groups[i]
		extremeOf := digitsum.Lowest
		if g.weight < 0 {
			extremeOf = digitsum.Highest
		}
		extreme, _ := extremeOf(g.candidates)
		slack -= g.weight * digitsum.Of(extreme)
	}
	if len(w.open) < 2 || slack >= w.Size-1 || !w.measure() {
		return false
	}
	for i := range w.groups {
		if w.bound(&w.groups[i], 1, slack) {
			return true
		}
	}
	if slack < 0 || slack > maxTightSlack {
		return false
	}
	w.locked, w.blockers = lockedDigit{}, w.blockers[:0]
	for i := range w.groups {
		g := &w.groups[i]
		if len(g.cells) < 2 || g.most-g.least <= slack {
			continue
		}
		g.allowed = digitsum.Between(g.least, g.least+slack)
		if g.weight < 0 {
			g.allowed = digitsum.Between(g.most-slack, g.most)
		}
		var ok bool
		w.combinations, ok = appendFitting(w.combinations[:0], g.candidates, g.allowed, Any)
		if ok && (w.removeUnused(g) || w.removeRequired(g)) {
			return true
		}
	}
	return false
}

// groupInLayers makes groups of weight 1 or -1 in each house of one kind. A cell that
// counts twice is in two of them, so that it is known to differ from those that count once.
func (w *working) groupInLayers() {
	houseOf := func(t term) int { return w.HousesOf[t.cell][w.combined.seat].House }
	for rest := w.open; len(rest) > 0; {
		n := 1
		for n < len(rest) && houseOf(rest[n]) == houseOf(rest[0]) {
			n++
		}
		for _, sign := range [...]int{1, -1} {
			for layer := 1; layer <= maxWeight; layer++ {
				start := len(w.cells)
				for _, t := range rest[:n] {
					if sign*t.weight >= layer {
						w.take(t.cell)
					}
				}
				if len(w.cells) > start {
					w.endGroup(start, sign)
				}
			}
		}
		rest = rest[n:]
	}
}

// prove adds the addends to a proof.
func (c *combined) prove(step *proof.Step) {
	for _, a := range c.addends {
		switch {
		case a.clue != nil:
			step.Constraints = append(step.Constraints, *a.clue.constraint)
			step.Sums = append(step.Sums, a.side(1), a.side(-1))
		case a.total > 0:
			step.Base = append(step.Base, a.house.House)
		default:
			step.Cover = append(step.Cover, a.house.House)
		}
	}
}

// side returns the cells that have a weight.
func (a *addend) side(weight int) proof.Sum {
	sum := proof.Sum{Role: proof.RoleAddend}
	for _, t := range a.terms {
		if t.weight == weight {
			sum.Cells = append(sum.Cells, t.cell)
		}
	}
	return sum
}

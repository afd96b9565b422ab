package coach

import (
	"slices"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// trail is steps taken one after another. It remembers which step removed each
// candidate, and so can tell which of them a later conclusion rests on.
type trail struct {
	position *logic.Position // after the steps
	steps    []logic.Step
	// restsOn holds, by step, the earlier steps that it needs directly.
	restsOn   [][]int
	removedBy map[logic.Candidate]int
}

func newTrail(start *logic.Position) *trail {
	return &trail{position: start.Clone(), removedBy: map[logic.Candidate]int{}}
}

func (t *trail) take(step logic.Step) error {
	before := t.position.Clone()
	if err := t.position.Apply(step); err != nil {
		return err
	}
	t.restsOn = append(t.restsOn, t.causes(premisesOf(t.position.Layout(), step)))
	for c := range sudoku.Cell(before.Layout().NumCells()) {
		for d := range (before.Candidates(c) &^ t.position.Candidates(c)).All() {
			t.removedBy[logic.Candidate{Cell: c, Digit: d}] = len(t.steps)
		}
	}
	t.steps = append(t.steps, step)
	return nil
}

// causes returns the steps that removed a candidate within the premises.
func (t *trail) causes(premises []premise) (steps []int) {
	for _, p := range premises {
		for c := range p.cells.All() {
			for d := range p.digits.All() {
				if i, ok := t.removedBy[logic.Candidate{Cell: c, Digit: d}]; ok && !slices.Contains(steps, i) {
					steps = append(steps, i)
				}
			}
		}
	}
	return steps
}

// support returns, in order, the given steps and all that they rest on.
func (t *trail) support(steps ...int) (all []int) {
	needed := make([]bool, len(t.steps))
	for _, i := range steps {
		needed[i] = true
	}
	for i := range slices.Backward(needed) {
		if needed[i] {
			all = append(all, i)
			for _, earlier := range t.restsOn[i] {
				needed[earlier] = true
			}
		}
	}
	slices.Reverse(all)
	return all
}

// followsFromFirst reports whether step i is the first, or rests on it.
func (t *trail) followsFromFirst(i int) bool { return t.support(i)[0] == 0 }

// premise is a part of the grid of which a proof says "these are all there are":
// the candidates of some cells, or the places of some digits in a house. The
// proof holds wherever no candidate has come back within its premises.
type premise struct {
	cells  sudoku.CellSet
	digits sudoku.DigitSet
}

func inCells(layout *sudoku.Layout, cells ...sudoku.Cell) premise {
	return premise{sudoku.CellsOf(cells...), layout.Digits()}
}

func inHouses(digits sudoku.DigitSet, houses ...sudoku.House) premise {
	p := premise{digits: digits}
	for _, h := range houses {
		p.cells = p.cells.Union(h.Cells())
	}
	return p
}

func premisesOf(layout *sudoku.Layout, step logic.Step) (premises []premise) {
	if len(step.Chains) > 0 {
		return premisesOfChains(layout, step)
	}
	switch step.Technique {
	case logic.FullHouse, logic.HiddenSingle, logic.Pointing, logic.Claiming,
		logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad,
		logic.XWing, logic.Swordfish, logic.Jellyfish, logic.FinnedXWing, logic.FinnedSwordfish, logic.FinnedJellyfish,
		logic.SashimiXWing, logic.SashimiSwordfish, logic.SashimiJellyfish:
		return []premise{inHouses(step.Digits, step.Base...)}
	case logic.DirectPointing, logic.DirectClaiming:
		return []premise{inHouses(step.Digits, step.Base[0], step.Cover[1])}
	case logic.DirectHiddenPair, logic.DirectHiddenTriple:
		return []premise{inHouses(step.Digits.With(step.Placements[0].Digit), step.Base...)}
	case logic.BUG1, logic.BUG2, logic.BUG3, logic.BUG4:
		return []premise{inHouses(layout.Digits(), layout.Houses()...)}
	}
	for _, part := range step.Pattern {
		premises = append(premises, inCells(layout, part.Cells...))
		if part.Role == logic.RoleLocked || part.Role == logic.RoleSubset && step.Form == logic.FormHidden {
			premises = append(premises, inHouses(part.Digits, step.Base...))
		}
	}
	return premises
}

func premisesOfChains(layout *sudoku.Layout, step logic.Step) (premises []premise) {
	switch first := step.Chains[0].Nodes[0]; step.Form {
	case logic.FormCell:
		premises = append(premises, inCells(layout, first.Cells...))
	case logic.FormHouse:
		premises = append(premises, inHouses(sudoku.DigitsOf(first.Digit), step.Base...))
	}
	for _, chain := range step.Chains {
		for _, node := range chain.Nodes {
			strong := node.Link == logic.LinkStrong || node.Link != "" && step.Technique == logic.SimpleColouring
			switch {
			case node.Step != nil:
				premises = append(premises, premisesOf(layout, *node.Step)...)
			case strong && node.House != nil:
				premises = append(premises, inHouses(sudoku.DigitsOf(node.Digit), *node.House))
			case strong:
				premises = append(premises, inCells(layout, node.Cells...))
			}
		}
	}
	return premises
}

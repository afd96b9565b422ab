package hint

import (
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/logic"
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
	var causes []int
	if step.Technique != "" { // a supposition rests on nothing
		causes = t.causes(explain.PremisesOf(t.position.Layout(), step))
	}
	t.restsOn = append(t.restsOn, causes)
	for _, c := range explain.Removed(before, t.position) {
		t.removedBy[c] = len(t.steps)
	}
	t.steps = append(t.steps, step)
	return nil
}

// causes returns the steps that removed a candidate within the premises.
func (t *trail) causes(premises []explain.Premise) (steps []int) {
	for _, p := range premises {
		for c := range p.Cells.All() {
			for d := range p.Digits.All() {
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

package logic

import (
	"fmt"
	"slices"
	"sync"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/scale"
	"github.com/ninefold/ninefold/logic/internal/search"
)

// plan is the scans to try for each step, in order.
type plan struct {
	// order is the techniques that the plan was made from, or nil for the scale.
	order  []Technique
	stages []stage
	// finders is the order whose finders the stages prefer.
	finders Order
}

// stage is one scan of a family.
type stage struct {
	search.Stage
	// start is the index in the plan's order of the stage's first technique.
	start int
	// onwardFloor is the lowest rating that this or any later stage can give.
	onwardFloor Rating
}

var (
	scalePlan = sync.OnceValue(func() *plan {
		p := mustPlan(ScaleOrder)
		p.order = nil
		return p
	})
	playerPlan = sync.OnceValue(func() *plan { return mustPlan(PlayerOrder) })
)

func mustPlan(order Order) *plan {
	p, err := newPlan(Techniques(order), order)
	if err != nil {
		panic(err) // the table has a technique that nothing finds
	}
	return p
}

// newPlan gives a stage to each run of techniques that share a family or a name.
func newPlan(order []Technique, finders Order) (*plan, error) {
	p := &plan{order: slices.Clone(order), finders: finders}
	for i, t := range order {
		family := familyOf(t, finders)
		if family == nil {
			return nil, fmt.Errorf("unknown technique %.40q", t)
		}
		n := len(p.stages)
		continuesRun := n > 0 && (p.stages[n-1].Family == family || t == order[i-1])
		if !continuesRun {
			p.stages = append(p.stages, stage{Stage: search.Stage{Family: family, Index: n}, start: i})
		}
		last := &p.stages[len(p.stages)-1]
		last.Wanted = append(last.Wanted, proof.Technique(t))
	}
	floor := MaxRating
	for i := len(p.stages) - 1; i >= 0; i-- {
		st := &p.stages[i]
		for _, t := range st.Wanted {
			floor = min(floor, Technique(t).Floor())
		}
		st.onwardFloor = floor
		if slices.Equal(st.Wanted, st.Techniques) {
			st.Wanted = nil
		}
	}
	return p, nil
}

// familyOf returns the family that finds a technique, or nil for an unknown one.
// Where both the scale and the players have a finder, the order chooses.
func familyOf(t Technique, order Order) *search.Family {
	onScale := scale.FamilyOf(proof.Technique(t))
	row := rowOf(t)
	if row == nil || row.finder == nil || onScale != nil && order != PlayerOrder {
		return onScale
	}
	return row.finder.Family(proof.Technique(t), proof.Rating(row.floor))
}

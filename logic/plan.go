package logic

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/scale"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/logic/internal/wide"
)

// plan is the scans to try for each step, in order.
type plan struct {
	stages []stage
	// ranking orders the techniques for [Result.Hardest]. If it is nil, their ratings do.
	ranking []Technique
}

// stage is one scan: by a finder on the wide board, or else by a family of the scale.
type stage struct {
	wide  *wide.Stage
	scale search.Stage
	// start is the index in the plan's ranking of the stage's first technique.
	start int
	// floor is the lowest rating that the stage can give, and onwardFloor the
	// lowest that it or any later one can.
	floor, onwardFloor Rating
	// lastResort keeps a costly scan out of a list of steps that has easier ones.
	lastResort bool
}

// The plans of the two orders, for named layouts and for custom ones.
var (
	scalePlan = sync.OnceValue(func() *plan {
		p := namedPlan(Techniques(ScaleOrder), ScaleOrder)
		p.ranking = nil
		return p
	})
	playerPlan = sync.OnceValue(func() *plan { return namedPlan(Techniques(PlayerOrder), PlayerOrder) })

	customScalePlan  = sync.OnceValue(func() *plan { return planOfRows(customRows()) })
	customPlayerPlan = sync.OnceValue(func() *plan { return planOfRows(singlesFirst(customRows())) })
)

// planOfOrder returns the plan of all an order's techniques.
func planOfOrder(order Order, isCustom bool) (*plan, error) {
	switch {
	case order == ScaleOrder && isCustom:
		return customScalePlan(), nil
	case order == ScaleOrder:
		return scalePlan(), nil
	case order == PlayerOrder && isCustom:
		return customPlayerPlan(), nil
	case order == PlayerOrder:
		return playerPlan(), nil
	}
	return nil, fmt.Errorf("unknown order of techniques %d", order)
}

// planOfList returns the plan of a caller's own list of techniques.
func planOfList(list []Technique, finders Order, isCustom bool) (*plan, error) {
	for _, t := range list {
		if rowOf(t) == nil {
			return nil, fmt.Errorf("unknown technique %.40q", t)
		}
	}
	if !isCustom {
		return namedPlan(list, finders), nil
	}
	p := &plan{ranking: slices.Clone(list)}
	for i, t := range list {
		for _, row := range customRows() {
			if row.name == t && slices.Index(list, t) == i {
				p.addRow(row, i)
			}
		}
	}
	return p.withFloors(), nil
}

// customRows is every row that has a finder for any layout, by rising rating, and then the last resorts.
var customRows = sync.OnceValue(func() []techniqueRow {
	return append(byRating(standIns, techniqueTable, ruleTable), lastResorts...)
})

// byRating returns those rows of some tables that have a finder, the lowest rating first.
func byRating(tables ...[]techniqueRow) []techniqueRow {
	rows := slices.DeleteFunc(slices.Concat(tables...), func(row techniqueRow) bool { return row.finder == nil })
	slices.SortStableFunc(rows, func(a, b techniqueRow) int { return cmp.Compare(a.floor, b.floor) })
	return rows
}

func singlesFirst(rows []techniqueRow) []techniqueRow {
	var singles, others []techniqueRow
	for _, row := range rows {
		if row.isSingle() {
			singles = append(singles, row)
		} else {
			others = append(others, row)
		}
	}
	return append(singles, others...)
}

func planOfRows(rows []techniqueRow) *plan {
	p := new(plan)
	for _, row := range rows {
		p.addRow(row, 0)
	}
	return p.withFloors()
}

// namedPlan gives a stage to each run of techniques that share a family of the
// scale or a name. Where both the scale and the players have a finder, finders chooses.
func namedPlan(list []Technique, finders Order) *plan {
	p := &plan{ranking: slices.Clone(list)}
	for i, t := range list {
		row, family, n := rowOf(t), scale.FamilyOf(proof.Technique(t)), len(p.stages)
		switch {
		case i > 0 && t == list[i-1]: // named twice
		case family == nil || row.finder != nil && finders == PlayerOrder:
			p.addRow(*row, i)
		case n > 0 && p.stages[n-1].scale.Family == family:
			last := &p.stages[n-1]
			last.scale.Wanted = append(last.scale.Wanted, proof.Technique(t))
			last.floor = min(last.floor, row.floor)
		default:
			onScale := search.Stage{Family: family, Index: n, Wanted: []proof.Technique{proof.Technique(t)}}
			p.stages = append(p.stages, stage{scale: onScale, start: i, floor: row.floor, lastResort: family.LastResort})
		}
	}
	for i := range p.stages {
		if st := &p.stages[i].scale; st.Family != nil && slices.Equal(st.Wanted, st.Techniques) {
			st.Wanted = nil
		}
	}
	return p.withFloors()
}

func (p *plan) addRow(row techniqueRow, start int) {
	p.stages = append(p.stages, stage{
		wide:  new(row.stage(len(p.stages))),
		start: start, floor: row.floor, lastResort: row.floor >= contradictionRating,
	})
}

func (p *plan) withFloors() *plan {
	floor := MaxRating
	for i := len(p.stages) - 1; i >= 0; i-- {
		floor = min(floor, p.stages[i].floor)
		p.stages[i].onwardFloor = floor
	}
	return p
}

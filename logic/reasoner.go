package logic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// reasoner takes a search through the stages of a plan.
type reasoner struct {
	search.Search
	plan *plan
	// bound is the highest rating allowed.
	bound Rating
	// path is the steps that follow has taken, if the search explains.
	path []Step
	// customPlan is kept for a caller who asks for one list again and again.
	customPlan *plan
}

var reasoners = sync.Pool{New: func() any { return new(reasoner) }}

// newReasoner returns a reasoner whose board the caller must set.
func newReasoner(ctx context.Context, opts *Options) (*reasoner, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r, _ := reasoners.Get().(*reasoner)
	if err := r.choosePlan(opts); err != nil {
		r.release()
		return nil, err
	}
	r.bound = cmp.Or(opts.Max, MaxRating)
	r.Start(ctx, len(r.plan.stages))
	return r, nil
}

func (r *reasoner) choosePlan(opts *Options) (err error) {
	switch {
	case len(opts.Techniques) > 0:
		if r.customPlan == nil || r.customPlan.finders != opts.Order || !slices.Equal(r.customPlan.order, opts.Techniques) {
			r.customPlan, err = newPlan(opts.Techniques, opts.Order)
		}
		r.plan = r.customPlan
	case opts.Order == ScaleOrder:
		r.plan = scalePlan()
	case opts.Order == PlayerOrder:
		r.plan = playerPlan()
	default:
		err = fmt.Errorf("unknown order of techniques %d", opts.Order)
	}
	return err
}

func (r *reasoner) release() {
	r.Release()
	r.path = nil
	reasoners.Put(r)
}

// follow takes steps until the board is full, and folds their ratings.
func (r *reasoner) follow() (result Result, err error) {
	placed, hardest := false, -1
	for !r.Empty.IsEmpty() {
		if err = r.next(); err != nil {
			break
		}
		best := &r.Best
		if difficulty := r.difficulty(); difficulty > hardest {
			hardest, result.Hardest = difficulty, Technique(best.Technique)
		}
		result.ER = max(result.ER, Rating(best.Rating))
		result.Steps++
		if result.Steps == 1 {
			result.ED = result.ER
		}
		if !placed {
			result.EP = result.ER
			placed = best.Placement.Digit != sudoku.Blank
		}
		if r.Explains {
			r.path = append(r.path, publish(&r.Found[0].Step))
		}
		r.Apply(&best.Move)
	}
	if errors.Is(err, ErrTooHard) {
		result.ER = Rating(r.Best.Rating)
	}
	result.Unsolved = r.Empty.Len()
	return result, err
}

// next leaves the next step in Best, and in Found if the search explains. With
// ErrTooHard, Best.Rating is the least that the step can be rated.
func (r *reasoner) next() error {
	const floorOfSingles = 10
	for i := range r.plan.stages {
		st := &r.plan.stages[i]
		if st.onwardFloor > r.bound {
			r.Best.Rating = proof.Rating(st.onwardFloor)
			return ErrTooHard
		}
		r.Scan(&st.Stage)
		// The first stage is singles in any sensible plan, and too quick to interrupt.
		if (i > 0 || st.Floor > floorOfSingles) && r.Cancelled() {
			return r.Ctx.Err()
		}
		if r.HasBest {
			if Rating(r.Best.Rating) > r.bound {
				return ErrTooHard
			}
			return nil
		}
	}
	return ErrStuck
}

// difficulty orders steps for [Result.Hardest]: by rating on the scale, and
// otherwise by their technique's place in the plan.
func (r *reasoner) difficulty() int {
	if r.plan.order == nil {
		return int(r.Best.Rating)
	}
	start := r.plan.stages[r.Stage.Index].start
	return start + slices.Index(r.plan.order[start:], Technique(r.Best.Technique))
}

// all returns the steps of every stage.
func (r *reasoner) all(withLastResorts bool) ([]Step, error) {
	var steps []Step
	for i := range r.plan.stages {
		st := &r.plan.stages[i]
		if Rating(st.Floor) > r.bound || st.LastResort && !withLastResorts && len(steps) > 0 {
			continue
		}
		r.Scan(&st.Stage)
		if r.Cancelled() {
			return steps, r.Ctx.Err()
		}
		slices.SortStableFunc(r.Found, func(a, b search.RankedStep) int { return cmp.Compare(a.Rank, b.Rank) })
		var listed []*proof.Step
		for j := range r.Found {
			step := &r.Found[j].Step
			if Rating(step.Rating) <= r.bound && !slices.ContainsFunc(listed, step.Repeats) {
				listed = append(listed, step)
				steps = append(steps, publish(step))
			}
		}
	}
	return steps, nil
}

package hint

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// deadEnd is one that a trail has reached.
type deadEnd struct {
	explain.DeadEnd
	trail *trail
	// steps are those of the trail that lead to it, and length what they take to tell.
	steps  []int
	length int
}

// lengthOf estimates the lines that steps take to tell: one for the entry or a single,
// and for any other step four, plus one for each two nodes of its chains.
func (t *trail) lengthOf(steps []int) (lines int) {
	for _, i := range steps {
		if step := &t.steps[i]; i == 0 || explain.IsSingle(step.Technique) {
			lines++
		} else {
			lines += 4 + step.Length/2
		}
	}
	return lines
}

// maxDetours keeps the answer quick however long the first contradiction is.
const maxDetours = 16

// shortestDeadEnd follows a wrong entry to a contradiction, by singles where it can.
// One greedy walk often misses a short way, so it then tries to get round each step
// of the best so far. The result is short, but not proven to be the shortest.
func shortestDeadEnd(ctx context.Context, start *logic.Position, entry logic.Candidate) (*deadEnd, error) {
	w := walk{start: start, entry: entry, limit: math.MaxInt}
	best, err := w.run(ctx)
	if err != nil {
		return nil, err
	}
	for tried := []logic.Candidate{entry}; len(tried) <= maxDetours; {
		next, found := best.untried(tried)
		if !found {
			break
		}
		tried = append(tried, next)
		detour := walk{start, entry, append(slices.Clip(w.avoided), next), best.length}
		switch end, err := detour.run(ctx); {
		case err == nil:
			best, w = end, detour
		case !errors.Is(err, logic.ErrStuck):
			return nil, err
		}
	}
	return best, nil
}

// untried returns the first placement that is not among tried.
func (end *deadEnd) untried(tried []logic.Candidate) (logic.Candidate, bool) {
	for _, i := range end.steps {
		for _, p := range end.trail.steps[i].Placements {
			if !slices.Contains(tried, p) {
				return p, true
			}
		}
	}
	return logic.Candidate{}, false
}

// walk is one way to follow an entry.
type walk struct {
	start *logic.Position
	entry logic.Candidate
	// avoided is placements not to take. Of the others, a walk takes the shortest to prove.
	avoided []logic.Candidate
	// limit is the length to get below. Only a walk without one takes harder steps.
	limit int
}

// run goes on past the first dead end while some step could still lead to a
// nearer one. The error is [logic.ErrStuck] if it meets none.
func (w *walk) run(ctx context.Context) (*deadEnd, error) {
	t, limit := newTrail(w.start), w.limit
	step := logic.Step{Placements: []logic.Candidate{w.entry}}
	var best *deadEnd
	for {
		if err := t.take(step); err != nil {
			return nil, err
		}
		if end := t.nearestDeadEnd(limit); end != nil {
			best, limit = end, end.length
		}
		single, found, err := w.cheapestSingle(ctx, t, limit)
		switch {
		case err != nil:
			return nil, err
		case found:
			step = single
		case best != nil:
			return best, nil
		case limit < math.MaxInt:
			return nil, logic.ErrStuck
		default:
			if step, err = harderStep(ctx, t.position); err != nil {
				return nil, err
			}
		}
	}
}

// harderStep returns a step for a walk that has no single to take. Under a false entry
// a placement may break a rule. It is passed over, and the rule's own steps then show
// the fault, by leaving the cell no candidate.
func harderStep(ctx context.Context, position *logic.Position) (logic.Step, error) {
	layout := position.Layout()
	if layout.Variant() != sudoku.VariantCustom {
		return position.Next(ctx, UpTo(layout, logic.DynamicChain))
	}
	grid := position.Grid()
	breaksRule := func(c logic.Candidate) bool { return !grid.Legal(c.Cell, c.Digit) }
	for _, technique := range quickTechniques(layout) {
		step, err := position.Next(ctx, logic.Options{Techniques: []logic.Technique{technique}})
		if errors.Is(err, logic.ErrStuck) || err == nil && slices.ContainsFunc(step.Placements, breaksRule) {
			continue
		}
		return step, err
	}
	return logic.Step{}, logic.ErrStuck
}

// cheapestSingle returns the single whose whole proof is shortest, if that is below limit.
func (w *walk) cheapestSingle(ctx context.Context, t *trail, limit int) (best logic.Step, found bool, err error) {
	steps, err := t.position.Steps(ctx, singles)
	grid := t.position.Grid()
	for i := range steps {
		step := &steps[i]
		if placed := step.Placements[0]; slices.Contains(w.avoided, placed) || !grid.Legal(placed.Cell, placed.Digit) {
			continue
		}
		if n := 1 + t.lengthOf(t.support(t.causes(explain.PremisesOf(t.position.Layout(), *step))...)); n < limit {
			best, found, limit = *step, true, n
		}
	}
	return best, found, err
}

// nearestDeadEnd returns the position's dead end of the least length, if that is below limit.
func (t *trail) nearestDeadEnd(limit int) (best *deadEnd) {
	layout, grid := t.position.Layout(), t.position.Grid()
	consider := func(reached explain.DeadEnd) {
		end := deadEnd{DeadEnd: reached, trail: t}
		end.steps = t.support(t.causes([]explain.Premise{reached.Premise(layout)})...)
		end.length = t.lengthOf(end.steps)
		if end.length < limit {
			best, limit = &end, end.length
		}
	}
	for c := range sudoku.Cell(layout.NumCells()) {
		if grid.Get(c) == sudoku.Blank && t.position.Candidates(c) == 0 {
			consider(explain.DeadEnd{Cell: c})
		}
	}
	for _, house := range layout.Houses() {
		placeless := layout.Digits()
		for c := range house.Cells().All() {
			placeless &^= t.position.Candidates(c).With(grid.Get(c))
		}
		for d := range placeless.All() {
			consider(explain.DeadEnd{Digit: d, House: &house})
		}
	}
	return best
}

package hint

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// ErrNoEntry says that the cell asked about is empty or holds a given.
var ErrNoEntry = errors.New("there is no entry in that cell")

// WhyWrong shows the shortest contradiction that it can find from the entry in a
// cell, using only the givens and the entries that are right. If the entry is not
// wrong it says so, with [KindRightEntry].
func WhyWrong(ctx context.Context, board Board, c sudoku.Cell) (Hint, error) {
	d := board.entry(c)
	if d == sudoku.Blank {
		return Hint{}, ErrNoEntry
	}
	return answer(ctx, board, func(a *Assessment) (draft, error) {
		switch {
		case a.conflicting.Has(c):
			return a.conflict(ctx, c)
		case a.Wrong.Has(c):
			return a.refute(ctx, logic.Candidate{Cell: c, Digit: d})
		}
		w := explain.NewDraft(a.plain)
		w.Title, w.Reminder, w.Conclusion = words.New("right.title"), words.New("right.reminder"), words.New("do.keep", "digit", d, "cell", c)
		w.Look = words.New("look.place", "place", c)
		w.Say("right.entry", "digit", d, "cell", c)
		return draftOf(KindRightEntry, w), nil
	})
}

func (a *Assessment) refute(ctx context.Context, entry logic.Candidate) (draft, error) {
	w := a.erasure(entry.Cell)
	w.Title, w.Reminder = words.New("why.title", "cell", entry.Cell, "digit", entry.Digit), words.New("why.reminder")
	w.Look = words.New("look.chain", "digit", entry.Digit, "cells", entry.Cell)
	w.Focus.AddCell(explain.RoleCore, entry.Cell)
	if !a.sayClash(w, entry.Cell) {
		// Under a false assumption there is no solution, so uniqueness has no say:
		// a new position has it off.
		start := logic.NewPosition(a.plain.Grid())
		a.sayOtherWrongEntries(w, entry.Cell)
		end, err := shortestDeadEnd(ctx, start, entry)
		if err == nil {
			err = sayRefutation(w, start, end)
		}
		if errors.Is(err, logic.ErrStuck) {
			w.Say("wrong.quietly", "digit", entry.Digit, "cell", entry.Cell)
			w.Say("why.tooDeep")
		} else if err != nil {
			return draft{}, err
		}
	}
	return draftOf(KindWrongEntry, w), nil
}

// sayOtherWrongEntries names the entries that a refutation leaves off the board.
func (a *Assessment) sayOtherWrongEntries(w *explain.Draft, asked sudoku.Cell) {
	var others []logic.Candidate
	for c := range a.Wrong.Union(a.conflicting).Without(asked).All() {
		others = append(others, logic.Candidate{Cell: c, Digit: a.board.entry(c)})
		w.Marks.AddCell(explain.RoleWrong, c)
	}
	if len(others) > 0 {
		w.Say("wrong.too", "entries", others)
	}
}

// sayRefutation tells the steps that lead to the dead end: first those that hold
// anyway, then the entry, which is step 0 of the trail, and what follows from it.
func sayRefutation(w *explain.Draft, start *logic.Position, end *deadEnd) error {
	t := end.trail
	entry := t.steps[0].Placements[0]
	var independent, consequences []int
	for _, i := range end.steps {
		if t.followsFromFirst(i) {
			consequences = append(consequences, i)
		} else {
			independent = append(independent, i)
		}
	}
	position := start.Clone()
	var supposed *words.Message
	for n, i := range slices.Concat(independent, consequences) {
		step := t.steps[i]
		switch {
		case i == 0:
			supposed = new(explain.Is(entry))
			w.Say("chain.suppose", "fact", *supposed)
		case !explain.IsSingle(step.Technique):
			w.SayInner(supposed, position, step)
		case supposed != nil:
			w.Say("chain.then", "fact", explain.SingleFact(step))
		case n == 0:
			w.Say("why.anyway", "fact", explain.SingleFact(step))
		default:
			w.Say("why.also", "fact", explain.SingleFact(step))
		}
		drawConsequence(w, t, i)
		if err := position.Apply(step); err != nil {
			return err
		}
	}
	w.SayDeadEnd(end.DeadEnd, entry)
	return nil
}

// drawConsequence marks a step of a refutation, with an arrow from each placement
// that forces it.
func drawConsequence(w *explain.Draft, t *trail, i int) {
	for _, e := range t.steps[i].Eliminations {
		if e.Cell != t.steps[0].Placements[0].Cell { // the entry stands there
			w.Marks.AddCandidate(explain.RoleOff, e.Digit, e.Cell)
		}
	}
	for _, p := range t.steps[i].Placements {
		if !t.followsFromFirst(i) {
			w.Marks.AddCandidate(explain.RoleKnown, p.Digit, p.Cell)
			continue
		}
		if i > 0 { // the entry is on the board already
			w.Marks.AddCandidate(explain.RoleOn, p.Digit, p.Cell)
		}
		for _, earlier := range t.restsOn[i] {
			for _, cause := range t.steps[earlier].Placements {
				w.Marks.AddForcing(cause, p)
			}
		}
	}
}

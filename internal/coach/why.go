package coach

import (
	"context"
	"errors"
	"slices"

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
	return advise(ctx, board, func(a *Assessment) (Hint, error) {
		switch {
		case a.misfits.Has(c):
			return a.conflict(ctx, c)
		case a.Wrong.Has(c):
			return a.refute(ctx, logic.Candidate{Cell: c, Digit: d})
		}
		w := newWriter(a.plain)
		w.Title, w.Reminder, w.Conclusion = string(rightTitle), string(rightReminder), w.sentence(doKeep, d, c)
		w.look(lookAt, c)
		w.say(rightEntry, d, c)
		return hintOf(KindRightEntry, w.Explanation), nil
	})
}

func (a *Assessment) refute(ctx context.Context, entry logic.Candidate) (Hint, error) {
	w := a.erasure(entry.Cell)
	w.Title, w.Reminder = w.sentence(whyTitle, entry.Cell, entry.Digit), string(whyReminder)
	w.look(lookAtChain, entry.Digit, entry.Cell)
	w.Focus.cell(RoleCore, entry.Cell)
	if !w.sayClash(entry.Cell, entry.Digit) {
		// Under a false assumption there is no solution, so uniqueness has no say:
		// a new position has it off.
		start := logic.NewPosition(w.grid)
		a.sayOtherWrongEntries(w, entry.Cell)
		end, err := shortestDeadEnd(ctx, start, entry)
		if err == nil {
			err = w.sayRefutation(start, end)
		}
		if errors.Is(err, logic.ErrStuck) {
			w.say(wrongQuietly, entry.Digit, entry.Cell)
			w.say(whyTooDeep)
		} else if err != nil {
			return Hint{}, err
		}
	}
	return hintOf(KindWrongEntry, w.Explanation), nil
}

// sayOtherWrongEntries names the entries that a refutation leaves off the board.
func (a *Assessment) sayOtherWrongEntries(w *writer, asked sudoku.Cell) {
	var others []logic.Candidate
	for c := range a.Wrong.Union(a.misfits).Without(asked).All() {
		others = append(others, logic.Candidate{Cell: c, Digit: a.board.entry(c)})
		w.Marks.cell(RoleWrong, c)
	}
	if len(others) == 1 {
		w.say(wrongToo, others)
	} else if len(others) > 1 {
		w.say(wrongTooMany, others)
	}
}

// sayRefutation tells the steps that lead to the dead end: first those that hold
// anyway, then the entry, which is step 0 of the trail, and what follows from it.
func (w *writer) sayRefutation(position *logic.Position, end *deadEnd) error {
	t := end.trail
	entry := t.steps[0].Placements[0]
	var anyways, consequences []int
	for _, i := range end.steps {
		if t.followsFromFirst(i) {
			consequences = append(consequences, i)
		} else {
			anyways = append(anyways, i)
		}
	}
	supposed, opening := "", anyway
	for _, i := range slices.Concat(anyways, consequences) {
		step := t.steps[i]
		switch step.Technique {
		case "":
			supposed, opening = w.fill(factOn, entry.Cell, entry.Digit), then
			w.say(suppose, supposed)
		case logic.FullHouse, logic.HiddenSingle:
			w.say(opening, w.forced(w.fill(factOn, step.Placements[0].Cell, step.Placements[0].Digit), &step.Base[0]))
		case logic.NakedSingle:
			w.say(opening, w.forced(w.fill(factOn, step.Placements[0].Cell, step.Placements[0].Digit), nil))
		default:
			w.sayInner(supposed, position, step)
		}
		if opening == anyway {
			opening = also
		}
		w.drawConsequence(t, i)
		if err := position.Apply(step); err != nil {
			return err
		}
	}
	verdict := w.fill(factOff, entry.Cell, entry.Digit)
	if end.house == nil {
		w.Marks.cell(RoleWrong, end.cell)
		w.drawCandidates(RoleOff, logic.Part{Cells: []sudoku.Cell{end.cell}, Digits: w.layout.Digits()})
		w.say(whyNoCandidate, end.cell, w.position.Candidates(end.cell), verdict)
	} else {
		w.Marks.house(RoleCover, *end.house)
		w.drawCandidates(RoleOff, logic.Part{Cells: listOf(end.house.Cells().Without(entry.Cell)), Digits: sudoku.DigitsOf(end.digit)})
		w.say(whyNoPlace, *end.house, end.digit, placesOf(w.position, end.digit, end.house.Cells()), verdict)
	}
	return nil
}

// drawConsequence marks a step of a refutation, with an arrow from each placement
// that forces it.
func (w *writer) drawConsequence(t *trail, i int) {
	for _, e := range t.steps[i].Eliminations {
		if e.Cell != t.steps[0].Placements[0].Cell { // the entry stands there
			w.Marks.candidate(RoleOff, e.Digit, e.Cell)
		}
	}
	for _, p := range t.steps[i].Placements {
		if !t.followsFromFirst(i) {
			w.Marks.candidate(RoleKnown, p.Digit, p.Cell)
			continue
		}
		if i > 0 { // the entry is on the board already
			w.Marks.candidate(RoleOn, p.Digit, p.Cell)
		}
		for _, earlier := range t.restsOn[i] {
			for _, cause := range t.steps[earlier].Placements {
				w.Marks.Links = append(w.Marks.Links, LinkMark{endAt(cause.Cell, cause.Digit), endAt(p.Cell, p.Digit), true, true})
			}
		}
	}
}

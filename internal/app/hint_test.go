package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/learn/practice"
	"github.com/ninefold/ninefold/internal/learn/review"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func solved(t *testing.T, puzzle sudoku.Grid) sudoku.Grid {
	t.Helper()
	solution, err := solve.Solve(t.Context(), puzzle)
	expect.NoError(t, err)
	return solution
}

func (p *page) followHint() *learn.Hint {
	given := p.do(hintCommand{}).Hint
	p.do(applyHintCommand{given.Key, given.Effect})
	return given
}

func TestAHintPointsToAWrongEntryFirstAndIsChargedOnce(t *testing.T) {
	p := playing(t, proper)
	p.enter(1, 2)
	for range 2 {
		given := p.do(hintCommand{}).Hint
		expect.Equal(t, "hint", []any{given.Kind, given.Effect.Erase}, []any{hint.KindWrongEntry, []sudoku.Cell{1}})
		expect.Equal(t, "hints", p.state.Game.Score.Hints, 1)
	}
	p.followHint()
	expect.Equal(t, "digit and hints", []int{p.state.Game.Cells[1].Digit, p.state.Game.Score.Hints}, []int{0, 1})
	p.do(undoCommand{})
	expect.Equal(t, "digit after undo", p.state.Game.Cells[1].Digit, 2)
}

func TestFollowingHintsFinishesThePuzzleWhateverTheNotes(t *testing.T) {
	testkit.SkipIfShort(t)
	for _, puzzle := range []string{manyGivens, twoSolutions} {
		for _, notes := range []command{noteCommand{Cells: []int{1, 3, 9, 10}, Digit: 6}, fillNotesCommand{}} {
			p := playing(t, puzzle)
			p.do(notes)
			var keys []string
			for p.state.Game.Status == game.Playing {
				given := p.followHint()
				if slices.Contains(keys, given.Key) {
					t.Fatalf("offered again: %+v", given)
				}
				keys = append(keys, given.Key)
			}
			expect.Equal(t, "mistakes", p.state.Game.Score.Mistakes, 0)
		}
	}
}

func TestCornerMarksBesideCentreNotesAreNoListOfCandidates(t *testing.T) {
	for kind, want := range map[game.NoteKind]hint.Kind{game.Centre: hint.KindLostNote, game.Corner: hint.KindStep} {
		p := playing(t, proper)
		p.do(fillNotesCommand{Kind: game.Centre})
		p.do(fillNotesCommand{Kind: game.Corner})
		p.do(noteCommand{Cells: []int{1}, Digit: 3, Kind: kind})
		expect.Equal(t, string(kind), p.do(hintCommand{}).Hint.Kind, want)
	}
}

func TestTidyingAnImpossibleNoteOrRecallingLeavesTheHintFree(t *testing.T) {
	p := playing(t, manyGivens)
	p.do(fillNotesCommand{})
	p.do(noteCommand{Cells: []int{1}, Digit: 8}) // row 1 has an 8
	first := p.do(hintCommand{}).Hint
	expect.Equal(t, "impossible", first.Impossible, []logic.Candidate{{Cell: 1, Digit: 8}})
	p.do(noteCommand{Cells: []int{1}, Digit: 8})
	expect.Equal(t, "key once tidied", p.do(hintCommand{}).Hint.Key, first.Key)
	expect.Equal(t, "key when recalled", p.do(hintCommand{Recall: true}).Hint.Key, first.Key)
}

func TestAHintDoesNotShowAgainWhatThePlayerHasStruckOut(t *testing.T) {
	const r7c6 = 59 // 1, 4, 8 or 9, until a naked pair takes the 4 and the 9
	p := playing(t, manyGivens)
	p.do(noteCommand{Cells: []int{r7c6}, Digit: 1})
	p.do(noteCommand{Cells: []int{r7c6}, Digit: 8})
	expect.Equal(t, "candidates", p.do(hintCommand{}).Hint.Candidates[r7c6], []int{1, 8})
}

func TestErasingAWrongEntryByAHintGivesBackTheNotesThatItCleared(t *testing.T) {
	p := playing(t, proper)
	p.do(fillNotesCommand{})
	want := p.state.Game.Cells
	p.enter(1, 2)
	why := p.do(whyCommand{1}).Hint
	p.do(applyHintCommand{why.Key, why.Effect})
	expect.Equal(t, "cells", p.state.Game.Cells, want)
}

func TestAWalkthroughThatWouldBeChargedIsWithheldForAWarning(t *testing.T) {
	p := playing(t, manyGivens)
	withheld := func(puzzle string) bool {
		w := p.do(walkthroughCommand{Puzzle: new(testkit.Grid(t, puzzle)), Warn: true}).Walkthrough
		expect.Equal(t, "has no scenes", len(w.Scenes) == 0, w.Withheld)
		return w.Withheld
	}
	expect.Equal(t, "in play, and another", []bool{withheld(manyGivens), withheld(proper)}, []bool{true, false})
	expect.Equal(t, "hints", p.state.Game.Score.Hints, 0)
	p.do(walkthroughCommand{})
	expect.Equal(t, "once paid for", withheld(manyGivens), false)
}

func TestWhyExplainsAWrongEntryAndClearsARightOne(t *testing.T) {
	p := playing(t, proper)
	p.refused(whyCommand{1}, message.CodeBadRequest)
	p.refused(whyCommand{81}, message.CodeBadRequest)
	for digit, want := range map[int]hint.Kind{2: hint.KindWrongEntry, 3: hint.KindRightEntry} {
		p.enter(1, digit)
		expect.Equal(t, "kind", p.do(whyCommand{1}).Hint.Kind, want)
	}
	expect.Equal(t, "hints", p.state.Game.Score.Hints, 2)
}

func TestOnlyAHintThatWasGivenAndFitsCanBeApplied(t *testing.T) {
	p := playing(t, proper)
	place := func(c sudoku.Cell, d sudoku.Digit) explain.Effect {
		return explain.Effect{Place: []logic.Candidate{{Cell: c, Digit: d}}}
	}
	p.refused(applyHintCommand{"made up", place(1, 3)}, message.CodeBadRequest)
	key := p.do(hintCommand{}).Hint.Key
	for _, effect := range []explain.Effect{place(0, 3), place(81, 3), place(1, 10), place(1, 0), {Erase: []sudoku.Cell{-1}}} {
		p.refused(applyHintCommand{key, effect}, message.CodeBadRequest)
	}
}

func TestAWalkthroughEndsSolvedAndCostsOneHintInItsOwnGame(t *testing.T) {
	p := playing(t, manyGivens)
	p.do(walkthroughCommand{Puzzle: new(testkit.Grid(t, proper))})
	expect.Equal(t, "hints for another puzzle", p.state.Game.Score.Hints, 0)
	p.do(walkthroughCommand{})
	w := p.do(walkthroughCommand{Puzzle: new(testkit.Grid(t, manyGivens))}).Walkthrough
	expect.Equal(t, "hints", p.state.Game.Score.Hints, 1)
	solution := solved(t, testkit.Grid(t, manyGivens))
	for c, cell := range w.End {
		expect.Equal(t, "digit", cell.Digit, int(solution.Get(sudoku.Cell(c))))
	}
	if first := w.Scenes[0]; w.Unfinished || len(w.Scenes) < strings.Count(manyGivens, ".") || len(first.Cells[1].Corner) == 0 {
		t.Errorf("%d scenes, the first %+v", len(w.Scenes), first)
	}
	p.refused(walkthroughCommand{Puzzle: new(testkit.Grid(t, twoSolutions))}, message.CodeNotUnique)
}

func TestTheListOfStepsLeavesOutWrongEntriesAndIsChargedOnce(t *testing.T) {
	p := playing(t, proper)
	p.enter(1, 2)
	p.do(stepsCommand{})
	list := p.do(stepsCommand{}).Steps
	expect.Equal(t, "wrong, digit, hints", []int{list.Wrong, list.Cells[1].Digit, p.state.Game.Score.Hints}, []int{1, 0, 1})
	if !slices.IsSortedFunc(list.Steps, func(a, b explain.Explanation) int { return learn.Rank(a.Technique) - learn.Rank(b.Technique) }) || len(list.Steps) < 2 {
		t.Errorf("%d steps, or out of order", len(list.Steps))
	}
}

func TestAReviewFindsTheStallTheSlipAndWhatToPractise(t *testing.T) {
	p := playing(t, manyGivens)
	p.refused(reviewCommand{}, message.CodeBadRequest)
	for range 30 {
		p.do(tickCommand{Visible: true})
		p.wait(4 * time.Second)
	}
	p.enter(1, 8) // refused: row 1 has an 8
	p.finish()
	r := p.do(reviewCommand{}).Review
	expect.Equal(t, "stretches", len(r.Stretches), strings.Count(manyGivens, "."))
	expect.Equal(t, "slips", r.Slips, []review.Slip{{At: 120_000, Cell: 1, Digit: 8}})
	expect.Equal(t, "longest stall", r.Stalls[0].Stretch, review.Stretch{Took: 120_000, Slips: 1})
	if r.Untroubled || !learn.NeedsNotes(r.Practise.Technique) || r.Stalls[0].Title != r.Practise.Title {
		t.Errorf("practise %+v after a stall at %s", r.Practise, r.Stalls[0].Title)
	}
}

func TestAnUntroubledGameLeadsOnToTheNextTechnique(t *testing.T) {
	p := playing(t, manyGivens)
	p.finish()
	r := p.do(reviewCommand{}).Review
	if last := r.Needed[len(r.Needed)-1]; !r.Untroubled || learn.Rank(r.Practise.Technique) != learn.Rank(last.Technique)+1 {
		t.Errorf("practise %+v after %+v", r.Practise, last)
	}
}

func TestALessonsExerciseIsMarked(t *testing.T) {
	p := newPage(t)
	taught := p.do(lessonsCommand{}).Lessons[3]
	exercise := p.do(exerciseCommand{Technique: taught.Technique}).Exercise
	effect := exercise.Step.Effect
	marking := p.do(markCommand{practice.Answer{Position: exercise.Position, Remove: effect.Remove, Place: effect.Place}}).Marking
	expect.Equal(t, "lesson and mark", []any{exercise.Lesson.Title, marking.Mark}, []any{taught.Title, practice.MarkRight})
	p.refusedFor(exerciseCommand{Technique: "guessing"}, message.CodeBadRequest, "no technique")
	p.refusedFor(markCommand{practice.Answer{Position: exercise.Position}}, message.CodeBadRequest, "must mark candidates")
}

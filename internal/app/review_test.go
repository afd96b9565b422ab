package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// think lets the game's clock run, in steps short enough to keep it running.
func (p *page) think(seconds int) {
	for range seconds / 4 {
		p.do(tickCommand{Visible: true})
		p.wait(4 * time.Second)
	}
}

// enterRight puts the solution's digit in the first few empty cells, one every four seconds.
func (p *page) enterRight(count int) {
	solution, err := solve.Solve(p.t.Context(), testkit.Grid(p.t, p.state.Game.Puzzle))
	must(p.t, err)
	for cell, view := range p.state.Game.Cells {
		if view.Digit == 0 && count > 0 {
			p.think(4)
			p.enter(cell, int(solution.Get(sudoku.Cell(cell))))
			count--
		}
	}
}

func TestEnteringDigitsAgainIsNoLongThought(t *testing.T) {
	const taken = 10
	for name, goBack := range map[string]func(p *page){
		"restart":       func(p *page) { p.do(restartCommand{}) },
		"make solvable": func(p *page) { p.do(makeSolvableCommand{}) },
		"a checkpoint":  func(p *page) { p.do(returnToCommand{Checkpoint: 1}) },
		"undo": func(p *page) {
			for range taken + 1 {
				p.do(undoCommand{})
			}
		},
	} {
		p := playing(t, proper)
		p.set(`{"onClash":"mark"}`)
		p.do(checkpointCommand{})
		p.enter(1, 2)
		p.enterRight(taken)
		goBack(p)
		p.enterRight(81)
		r := p.do(reviewCommand{}).Review
		again := slices.DeleteFunc(slices.Clone(r.Stretches), func(s Stretch) bool { return !s.Again })
		equal(t, name+": entered again", len(again), taken)
		equal(t, name+": found", len(r.Stretches)-len(again), strings.Count(proper, "."))
		equal(t, name+": stalls", r.Stalls, []Stall{})
	}
}

func TestAStallShowsTheBoardThatWasThoughtOver(t *testing.T) {
	for _, restartsFirst := range []bool{false, true} {
		p := playing(t, manyGivens)
		p.enterRight(5)
		if restartsFirst {
			p.do(restartCommand{})
		}
		p.think(100)
		p.post(p.request(restartCommand{}))
		p.enterRight(81)
		stall := p.do(reviewCommand{}).Review.Stalls[0]
		hasEntries := slices.ContainsFunc(stall.Scenes[0].Cells, func(c CellView) bool { return c.Digit != 0 && !c.Given })
		equal(t, "stall", []any{stall.Took, hasEntries}, []any{int64(104_000), !restartsFirst})
	}
}

func TestAGameGivenUpIsNotPraised(t *testing.T) {
	p := playing(t, proper)
	p.enter(1, 2)
	p.do(solveCommand{})
	r := p.do(reviewCommand{}).Review
	equal(t, "given up", []any{r.Untroubled, r.GivenUp.Stretch, r.GivenUp.Title, r.Practise.Technique},
		[]any{false, Stretch{Uncounted: 1, Wrong: 1, GaveUp: true}, r.Practise.Title, logic.HiddenSingle})

	// To take the solution back and copy it out changes nothing.
	p.do(undoCommand{})
	p.enter(1, 3)
	p.finish()
	r = p.do(reviewCommand{}).Review
	equal(t, "copied out", []any{r.Untroubled, r.GivenUp != nil}, []any{false, true})
}

func TestTheReviewCountsMistakesAsTheScoreDoes(t *testing.T) {
	for _, settings := range []string{`{}`, `{"onClash":"mark"}`, `{"onClash":"silent"}`, `{"onClash":"mark","flagWrong":true}`} {
		p := playing(t, proper)
		p.set(settings)
		p.enter(1, 2)  // wrong, with no clash
		p.enter(18, 2) // right, and clashes with that
		p.enter(3, 4)  // wrong, and clashes with a given
		p.do(solveCommand{})
		p.do(undoCommand{})
		p.enter(4, 4) // a mistake still, since the game is not won
		p.do(restartCommand{})
		p.finish()
		mistakes := p.state.Game.Score.Mistakes
		p.do(undoCommand{})
		p.enter(80, 6) // too late to count
		r := p.do(reviewCommand{}).Review

		inStretches := 0
		for _, s := range r.Stretches {
			inStretches += s.Slips
		}
		equal(t, settings+" mistakes", []int{len(r.Slips), inStretches}, []int{mistakes, mistakes})
		equal(t, settings+" all listed", slices.Concat(r.Uncounted, r.Slips),
			[]Slip{{Cell: 1, Digit: 2}, {Cell: 18, Digit: 2, Right: true}, {Cell: 3, Digit: 4}, {Cell: 4, Digit: 4}})
	}
}

func TestAWrongEntryIsListedOnceThoughItsNotesAreTidiedLater(t *testing.T) {
	p := playing(t, proper)
	p.do(noteCommand{Cells: []int{1}, Digit: 5})
	p.enter(1, 2)
	p.enter(3, 5)
	p.do(solveCommand{})
	equal(t, "uncounted", p.do(reviewCommand{}).Review.Uncounted, []Slip{{Cell: 1, Digit: 2}})
}

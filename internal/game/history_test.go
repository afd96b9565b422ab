package game

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

func TestANewMoveDropsTheRedoTail(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Refuse})
	p.fails(p.Undo(), ErrNoChange)
	p.enterRight(r1c2, r1c4)
	p.must(p.Undo())
	p.enter(4, r1c4)
	equal(t, "redo after a refused digit", p.CanRedo(), true)
	p.note(2, r9c9)
	p.fails(p.Redo(p.rules), ErrNoChange)
}

func TestACheckpointOutlivesTheMovesThatLedToIt(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Refuse})
	p.enterRight(r1c2)
	id, err := p.SetCheckpoint("here")
	p.must(err)
	marked := p.Board()
	p.must(p.Undo())
	p.enterRight(r1c4)
	left := p.Board()

	p.must(p.ReturnTo(id))
	equal(t, "returned", sameBoard(p.Board(), marked), true)
	p.must(p.Undo())
	equal(t, "return undone", sameBoard(p.Board(), left), true)
	p.must(p.DropCheckpoint(id))
	p.fails(p.ReturnTo(id), ErrNoCheckpoint)
}

func TestTheOldestCheckpointMakesRoom(t *testing.T) {
	p := sit(t, proper, Rules{})
	for range maxCheckpoints + 2 {
		_, err := p.SetCheckpoint("")
		p.must(err)
	}
	equal(t, "checkpoints", len(p.Checkpoints()), maxCheckpoints)
	equal(t, "oldest", p.Checkpoints()[0].ID, 3)
}

func TestCheckFindsAWrongEntryAndMakeSolvableGoesBackToBeforeIt(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Mark})
	p.enterRight(r9c9)
	sound := p.Board()
	p.enter(2, r1c2)
	p.enterRight(r6c7)
	p.note(5, r1c4)

	wrong, err := p.Check(t.Context())
	p.must(err)
	equal(t, "wrong entries", wrong, sudoku.CellsOf(r1c2))
	for _, want := range []int{3, 0} {
		undone, err := p.MakeSolvable(t.Context())
		p.must(err)
		equal(t, "moves undone", undone, want)
		equal(t, "board", sameBoard(p.Board(), sound), true)
	}
	equal(t, "redo", p.CanRedo(), true)
}

func TestEntriesFromDifferentSolutionsAreNotSolvableTogether(t *testing.T) {
	p := sit(t, twoSolutions, Rules{OnClash: Mark})
	p.enter(5, r6c7)
	p.enter(7, r7c8)
	wrong, err := p.Check(t.Context())
	p.must(err)
	equal(t, "toErase", wrong, sudoku.CellsOf(r7c8))
	undone, err := p.MakeSolvable(t.Context())
	p.must(err)
	equal(t, "moves undone", undone, 1)
	p.must(p.Solve(t.Context()))
	equal(t, "the entry that Solve keeps", p.Board().Digit(r6c7), 5)
}

func TestAnAppliedHintIsOneMoveAndItsEliminationsAreRemembered(t *testing.T) {
	p := sit(t, proper, Rules{OnClash: Refuse, TidyNotes: true})
	p.note(2, r1c2)
	before := p.Board()
	p.must(p.ApplyHint(Hint{Key: "a"}, Effect{Restore: []logic.Candidate{{Cell: r1c2, Digit: 3}}, Remove: []logic.Candidate{{Cell: r1c2, Digit: 2}}}, p.rules))
	equal(t, "square", p.square(r1c2), Square{Corner: sudoku.DigitsOf(3), Eliminated: sudoku.DigitsOf(2)})
	equal(t, "candidates", p.Board().Candidates(r1c2), sudoku.DigitsOf(3))
	p.must(p.Undo())
	equal(t, "undone", sameBoard(p.Board(), before), true)
}

// Random play on every layout is held against a plain list of whole boards.
func TestUndoRedoAndHistoryWalkThroughTheBoardsThatWerePlayed(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for i, layout := range testkit.Layouts() {
		puzzle, _ := testkit.Puzzle(layout, layout.NumCells()/2, rng)
		p := sit(t, puzzle.String(), Rules{OnClash: []ClashRule{Refuse, Block, Mark, Silent}[i%4], TidyNotes: true, FlagWrong: i%2 == 0})
		boards, at := []Board{p.Board()}, 0
		for range 400 {
			revision := p.Revision()
			p.playAtRandom(rng)
			for _, e := range p.Log()[revision:] {
				switch {
				case e.Kind == KindUndo:
					at -= e.Count
				case e.Kind == KindRedo:
					at++
				case e.Kind.IsMove():
					at++
					boards = append(boards[:at], p.Board())
				}
			}
			if !sameBoard(p.Board(), boards[at]) || p.CanUndo() != (at > 0) || p.CanRedo() != (at < len(boards)-1) {
				t.Fatalf("%v: the board is not that of move %d after %+v", layout, at, p.Log()[revision:])
			}
		}
	}
}

// playAtRandom tries something, which may well be refused.
func (p *table) playAtRandom(rng *rand.Rand) {
	n, ctx := p.Layout().NumCells(), p.t.Context()
	cells := sudoku.CellsOf(sudoku.Cell(rng.IntN(n)), sudoku.Cell(rng.IntN(n)))
	d := sudoku.Digit(1 + rng.IntN(p.Layout().Size()))
	p.watch(rng.IntN(2))
	actions := []func(){
		func() { _, _ = p.try(d, cells.Min()) },
		func() { _, _ = p.try(p.solution.Get(cells.Min()), cells.Min()) },
		func() { _ = p.Note(cells, d, []NoteKind{Corner, Centre}[rng.IntN(2)], p.rules) },
		func() { _ = p.Colour(cells, d-1, uint8(d), p.rules) },
		func() { _ = p.Erase(cells, p.rules) },
		func() { _ = p.Undo() },
		func() { _ = p.Redo(p.rules) },
	}
	if rng.IntN(10) == 0 {
		actions = []func(){
			func() { _ = p.FillNotes(p.Board().Empty(), Corner, p.rules) },
			func() { _ = p.ClearNotes(p.rules) },
			func() { _, _ = p.SetCheckpoint("") },
			func() { _ = p.ReturnTo(1 + rng.IntN(3)) },
			func() { _, _ = p.MakeSolvable(ctx) },
			func() { _ = p.Restart() },
			func() { _ = p.Solve(ctx) },
		}
	}
	actions[rng.IntN(len(actions))]()
}

func TestAnEventThatCannotFollowIsRefusedWithItsPlaceAndCause(t *testing.T) {
	p := sit(t, proper, Rules{})
	p.watch(1)
	p.enter(3, r1c2)
	for want, e := range map[string]Event{
		"unknown kind":         {Kind: "cheat"},
		"clock cannot go":      {Kind: KindCheck, Elapsed: -1},
		"started already":      p.Log()[0],
		"cannot set 0 cells":   {Kind: KindEnter},
		"cannot set 1 cells":   {Kind: KindCheck, Set: []Change{{Cell: r1c2}}},
		"no cell 81":           {Kind: KindEnter, Set: []Change{{Cell: 81}}},
		"no cell -1":           {Kind: KindRefuse, Cells: []sudoku.Cell{-1}},
		"no digit 10":          {Kind: KindRefuse, Digit: 10},
		"r1c1 is a given":      {Kind: KindEnter, Set: []Change{{Cell: r1c1, Entry: 2}}},
		"r1c2 has a digit":     {Kind: KindEnter, Set: []Change{{Cell: r1c2, Entry: 10}}},
		"r1c4 has a digit":     {Kind: KindNote, Set: []Change{{Cell: r1c4, Centre: 512}}},
		"r1c2 has a colour":    {Kind: KindColour, Set: []Change{{Cell: r1c2, Colour: 10}}},
		"2 of 1 moves":         {Kind: KindUndo, Count: 2},
		"no such move to redo": {Kind: KindRedo, Count: 1},
		"no checkpoint 1":      {Kind: KindDropCheckpoint, Checkpoint: 1},
		"name is too long":     {Kind: KindSign, Name: strings.Repeat("x", 5000)},
	} {
		e.Elapsed += 1000
		_, err := Replay(append(slices.Clone(p.Log()), e))
		if err == nil || !strings.HasPrefix(err.Error(), "event 3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want event 3 and %q", err, want)
		}
	}
}

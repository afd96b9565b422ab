package game

import (
	"context"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// once records an aid that a game needs only once, unless the game is over.
func (g *Game) once(kind Kind, charged bool) {
	if !g.Allows(kind) {
		g.record(Event{Kind: kind, Key: string(kind), Charged: charged})
	}
}

// Allows reports whether [KindCandidates] or [KindFlagging] may be shown with
// nothing more to record.
func (g *Game) Allows(kind Kind) bool {
	_, recorded := g.penalties.stages[string(kind)]
	return recorded || g.Over()
}

// ShowCandidates charges, once a game, for seeing the possible digits.
func (g *Game) ShowCandidates() { g.once(KindCandidates, true) }

// CandidatesCost returns the points that [Game.ShowCandidates] would charge now.
func (g *Game) CandidatesCost() int {
	if g.Allows(KindCandidates) || g.penalties.forfeited {
		return 0
	}
	return g.Start().Scoring.PerAid
}

// ShowFlags marks the game assisted, at no charge, for flagging against the solution.
func (g *Game) ShowFlags() { g.once(KindFlagging, false) }

// Check charges for an aid and returns the entries to erase for the board to be solvable.
func (g *Game) Check(ctx context.Context) (sudoku.CellSet, error) {
	if err := g.Open(); err != nil {
		return sudoku.CellSet{}, err
	}
	_, toErase, err := g.key.separate(ctx, g.board)
	if err == nil {
		g.record(Event{Kind: KindCheck, Charged: true})
	}
	return toErase, err
}

// MakeSolvable charges for an aid, undoes as few moves as make the board
// solvable, and returns how many. They can be redone.
func (g *Game) MakeSolvable(ctx context.Context) (int, error) {
	if err := g.Open(); err != nil {
		return 0, err
	}
	past, made := g.board.clone(), g.made
	for ; made > 0; made-- {
		solvable, err := g.key.solvable(ctx, past)
		if err != nil {
			return 0, err
		}
		if solvable {
			break
		}
		past.set(g.moves[made-1].before)
	}
	count := g.made - made
	g.record(Event{Kind: KindMakeSolvable, Charged: true})
	if count > 0 {
		g.record(Event{Kind: KindUndo, Count: count})
	}
	return count, nil
}

// Solve fills in a solution over any wrong entries, as a move. The score is
// forfeited, and stays so if the move is undone.
func (g *Game) Solve(ctx context.Context) error {
	if err := g.Open(); err != nil {
		return err
	}
	kept, _, err := g.key.separate(ctx, g.board)
	if err != nil {
		return err
	}
	solution, _, err := g.key.complete(ctx, kept)
	if err != nil {
		return err
	}
	next := g.board.clone()
	for c := range sudoku.Cell(len(next.squares)) {
		if !next.IsGiven(c) {
			next.squares[c].Entry = solution.Get(c)
		}
	}
	return g.play(next, Event{Kind: KindSolve})
}

// Hint is a hint as the log keeps it.
type Hint struct {
	// Key is the same whenever the same hint is given, at any stage.
	Key       string
	Stage     int
	Technique string
	// Cells and Digit say what it leads to.
	Cells []sudoku.Cell
	Digit sudoku.Digit
}

func (h Hint) event(kind Kind) Event {
	return Event{Kind: kind, Key: h.Key, Stage: h.Stage, Technique: h.Technique, Cells: h.Cells, Digit: h.Digit}
}

// HintStage returns the furthest stage at which a hint has been taken, if it has.
func (g *Game) HintStage(key string) (stage int, taken bool) {
	stage, taken = g.penalties.stages[key]
	return stage, taken
}

// TakeHint records that the player has seen a hint. It is charged the first
// time, and logged again only at a further stage.
func (g *Game) TakeHint(h Hint) error {
	if err := g.Open(); err != nil {
		return err
	}
	if stage, taken := g.HintStage(h.Key); !taken || h.Stage > stage {
		e := h.event(KindHint)
		e.Charged = !taken
		g.record(e)
	}
	return nil
}

// Effect is what applying a hint does, in the order of its fields.
type Effect struct {
	Erase   []sudoku.Cell     // entries
	Restore []logic.Candidate // notes, to the kinds that the cell has
	Remove  []logic.Candidate // notes, which are remembered as eliminated
	Place   []logic.Candidate
}

// ApplyHint takes a hint and makes its effect one move, which is never a mistake.
func (g *Game) ApplyHint(h Hint, effect Effect, rules Rules) error {
	if err := g.TakeHint(h); err != nil {
		return err
	}
	next := g.board.clone()
	for _, c := range effect.Erase {
		next.squares[c].Entry = sudoku.Blank
	}
	for _, note := range effect.Restore {
		next.squares[note.Cell].restoreNote(note.Digit)
	}
	for _, note := range effect.Remove {
		s := &next.squares[note.Cell]
		s.dropNote(note.Digit)
		s.Eliminated = s.Eliminated.With(note.Digit)
	}
	for _, entry := range effect.Place {
		next.squares[entry.Cell].Entry = entry.Digit
		if rules.TidyNotes {
			next.tidy(entry.Cell)
		}
	}
	return g.play(next, h.event(KindApplyHint))
}

func (s *Square) restoreNote(d sudoku.Digit) {
	s.Eliminated = s.Eliminated.Without(d)
	if s.Corner != 0 || s.Centre == 0 {
		s.Corner = s.Corner.With(d)
	}
	if s.Centre != 0 {
		s.Centre = s.Centre.With(d)
	}
}

package app

import (
	"context"
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// hintCommand asks for a fault in the player's work, or else the simplest step,
// as long work, in Reply.hint. The page gives it away in stages.
type hintCommand struct {
	// Recall leads up to the same hint with the reasons for its steps' ruledOut.
	Recall bool `json:"recall,omitempty"`
}

// whyCommand asks why the entry in a cell is wrong, as long work, in Reply.hint.
type whyCommand struct {
	Cell int `json:"cell"`
}

// applyHintCommand makes the effect of a hint that was given one move.
type applyHintCommand struct {
	Key    string         `json:"key"`
	Effect explain.Effect `json:"effect"`
}

// Hint is the coach's answer, which has been charged for.
type Hint struct {
	hint.Hint
	// Key is the same whenever the same hint is given, which is then free.
	Key string `json:"key"`
	// Candidates has each cell's before the first step, if the steps speak of them.
	Candidates [][]int `json:"candidates,omitempty"`
}

func (cmd hintCommand) run(c *call) error {
	board, err := c.boardToCoach()
	if err != nil {
		return err
	}
	return c.giveHint(hintJob{Board: board, Recall: cmd.Recall}, "hint")
}

func (cmd whyCommand) run(c *call) error {
	board, err := c.boardToCoach()
	if err != nil {
		return err
	}
	cell := sudoku.Cell(cmd.Cell)
	if !board.Givens.Layout().Contains(cell) || board.Entries[cell] == sudoku.Blank {
		return badRequest("there is no entry in cell %d", cell)
	}
	return c.giveHint(hintJob{Board: board, Why: &cell}, fmt.Sprintf("why %d=%d", cell, board.Entries[cell]))
}

func (c *call) giveHint(job hintJob, question string) error {
	found, err := perform(c, job)
	if err != nil {
		return err
	}
	// Tidying a note away does not make it another hint.
	news := found.Effect
	news.Remove = news.Remove[:len(news.Remove)-len(found.Impossible)]
	logged := logHint(news)
	logged.Key = fmt.Sprint(question, " ", found.Kind, logged.Cells, logged.Digit)
	logged.Technique = string(hardest(found.Steps).Technique)
	found.Key, c.reply.Hint = logged.Key, &found
	if found.Kind == hint.KindSolved || found.Kind == hint.KindNoSolution {
		return nil
	}
	return c.charge(logged)
}

func (c *call) charge(h game.Hint) error {
	return c.move(func(g *game.Game, _ game.Rules) error { return g.TakeHint(h) })
}

// logHint notes what an effect leads to: an entry, or else its other changes.
func logHint(effect explain.Effect) game.Hint {
	changes := effect.Place
	if len(changes) == 0 {
		changes = slices.Concat(effect.Remove, effect.Restore)
	}
	h := game.Hint{Cells: slices.Clone(effect.Erase)}
	for _, change := range changes {
		h.Cells, h.Digit = append(h.Cells, change.Cell), change.Digit
	}
	h.Cells = slices.Compact(h.Cells)
	return h
}

// hardest returns the step whose technique comes last in the players' order.
func hardest(steps []explain.Explanation) (top explain.Explanation) {
	for i, step := range steps {
		if i == 0 || rankOf(step.Technique) > rankOf(top.Technique) {
			top = step
		}
	}
	return top
}

func rankOf(t logic.Technique) int { return slices.Index(logic.Techniques(logic.PlayerOrder), t) }

func (cmd applyHintCommand) run(c *call) error {
	return c.move(func(g *game.Game, rules game.Rules) error {
		if _, given := g.HintStage(cmd.Key); !given {
			return badRequest("no hint %.40q was given in this game", cmd.Key)
		}
		effect, err := effectOn(g.Board(), cmd.Effect)
		if err != nil {
			return err
		}
		logged := logHint(cmd.Effect)
		logged.Key = cmd.Key
		return g.ApplyHint(logged, effect, rules)
	})
}

// effectOn checks an effect that has been to the page and back.
func effectOn(board game.Board, effect explain.Effect) (checked game.Effect, err error) {
	check := func(c sudoku.Cell, d sudoku.Digit) {
		if l := board.Layout(); !l.Contains(c) || board.IsGiven(c) || !l.Digits().Has(d) {
			err = badRequest("a hint cannot change digit %d in cell %d", d, c)
		}
	}
	convert := func(c logic.Candidate) game.Candidate {
		check(c.Cell, c.Digit)
		return game.Candidate(c)
	}
	for _, c := range effect.Erase {
		check(c, 1)
	}
	checked = game.Effect{
		Erase: effect.Erase, Restore: viewEach(effect.Restore, convert),
		Remove: viewEach(effect.Remove, convert), Place: viewEach(effect.Place, convert),
	}
	return checked, err
}

// boardToCoach returns the player's position, if the game can take a hint.
func (c *call) boardToCoach() (board hint.Board, err error) {
	g, err := c.fresh()
	if err != nil {
		return board, err
	}
	settings, err := c.settings()
	if err != nil {
		return board, err
	}
	b := g.Board()
	board.Givens = b.Givens()
	notes := candidateNotes(b, settings.ExpertTools)
	for cell := range sudoku.Cell(b.Layout().NumCells()) {
		square := b.Square(cell)
		board.Entries = append(board.Entries, square.Entry)
		board.Notes = append(board.Notes, notes(square))
		board.OtherNotes = append(board.OtherNotes, square.Notes()&^notes(square))
		board.Eliminated = append(board.Eliminated, square.Eliminated)
	}
	return board, g.Open()
}

// candidateNotes picks the notes that are meant as lists of candidates. Someone
// with two kinds of note keeps those in the centre, and uses the corners for a
// digit's few places in a box, unless every empty cell has corner notes.
func candidateNotes(b game.Board, twoKinds bool) func(game.Square) sudoku.DigitSet {
	anyCentre, allCorner := false, true
	for cell := range b.Empty().All() {
		square := b.Square(cell)
		anyCentre, allCorner = anyCentre || square.Centre != 0, allCorner && square.Corner != 0
	}
	if anyCentre || twoKinds && !allCorner {
		return func(s game.Square) sudoku.DigitSet { return s.Centre }
	}
	return func(s game.Square) sudoku.DigitSet { return s.Corner }
}

// hintJob finds the hint for a board, or the reason against the entry in Why.
type hintJob struct {
	Board  hint.Board
	Why    *sudoku.Cell
	Recall bool
}

func (j hintJob) work(ctx context.Context) (found Hint, err error) {
	if j.Why != nil {
		found.Hint, err = hint.WhyWrong(ctx, j.Board, *j.Why)
		return found, err
	}
	suggest := hint.Suggest
	if j.Recall {
		suggest = hint.Recall
	}
	found.Hint, err = suggest(ctx, j.Board)
	if err != nil || rankOf(hardest(found.Steps).Technique) <= rankOf(logic.NakedSingle) {
		return found, err
	}
	assessed, err := hint.Assess(ctx, j.Board)
	if err != nil {
		return found, err
	}
	if err := assessed.Position.Apply(logic.Step{Eliminations: found.StruckOut}); err != nil {
		return found, err
	}
	grid := assessed.Position.Grid()
	for c := range sudoku.Cell(grid.Layout().NumCells()) {
		candidates := assessed.Position.Candidates(c)
		if j.Recall && grid.Get(c) == sudoku.Blank {
			candidates = grid.Candidates(c)
		}
		found.Candidates = append(found.Candidates, numbers(candidates.All()))
	}
	return found, nil
}

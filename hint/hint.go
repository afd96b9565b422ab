// Package hint tells a player the next thing to do on a board, in words and with a
// picture. It is the hint of Ninefold's game, for every size and rule.
//
// Call [Next] with the player's entries and notes. Show each [Step], by its sentences
// or by giving its Picture to package draw, and [Board.Apply] the hint to go on.
//
// Wording, and the choice among equally simple steps, may improve from release to release.
package hint

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/coach/explain"
	coach "github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
)

// Options says how a hint is put. The zero value gives English, and digits as numbers.
type Options struct {
	// Symbols is how the player sees the digits. With [draw.Shapes] a hint says "the star".
	Symbols draw.Symbols
	// Language is that of the sentences: "en", "de", "es", "fr", "pl", "sk" or "sv". A later release may add some.
	Language string
}

// Hint is the answer to a board.
type Hint struct {
	Kind Kind
	// Steps is never empty. A player who keeps no notes may get the eliminations that
	// the next digit needs, and then that digit.
	Steps []Step
	// Effect is what all the steps do.
	Effect Effect
	// Warning is a sentence that is set if the puzzle has several solutions.
	Warning string
}

// Kind says what a hint is about. A later release may add kinds.
type Kind string

// The kinds of hint. The last two have no effect, so they end a run of hints.
const (
	KindStep       Kind = "step"        // a deduction
	KindWrongEntry Kind = "wrong-entry" // an entry to erase
	KindLostNote   Kind = "lost-note"   // notes that leave out the true digit
	KindChoice     Kind = "choice"      // a cell in which solutions differ
	KindTrial      Kind = "trial"       // a digit that is only revealed, since no technique reaches it
	KindSolved     Kind = "solved"      // nothing is left to do
	KindNoSolution Kind = "no-solution" // the givens are at fault
)

// Step is one deduction, or one fault in the player's work. Look, Title, Reasoning and
// Conclusion give it away by stages. They are plain text, and may be empty.
type Step struct {
	// Technique and Rating are set for a deduction.
	Technique logic.Technique
	Rating    logic.Rating

	// Look says where to look.
	Look string
	// Title names the technique, and Reminder gives its idea in a line.
	Title    string
	Reminder string
	// Reasoning is the proof, a sentence or two a line. A line of an inner proof starts
	// with "› " for each level.
	Reasoning []string
	// Conclusion says what to do.
	Conclusion string

	// Picture is the board before the step, with the reasoning marked. Where that
	// speaks of candidates, they stand in place of the player's notes.
	Picture draw.Board
}

// Next returns the hint for a board: a wrong entry if there is one, or else notes that
// have lost their digit, or else the simplest deduction. It fails only if the board is
// malformed, if the symbols do not suit its layout, if the language is unknown, or when ctx ends.
func Next(ctx context.Context, board Board, options Options) (Hint, error) {
	if err := board.check(); err != nil {
		return Hint{}, err
	}
	if err := options.Symbols.Check(board.Givens.Layout()); err != nil {
		return Hint{}, err
	}
	catalogue, err := words.Of(options.Language)
	if err != nil {
		return Hint{}, err
	}
	found, err := coach.Suggest(words.NewContext(ctx, catalogue), coach.Board{
		Givens: board.Givens, Entries: board.Entries, Notes: board.Notes, Eliminated: board.Eliminated,
		Symbols: options.Symbols,
	})
	if err != nil {
		return Hint{}, err
	}
	h := Hint{Kind: Kind(found.Kind), Effect: Effect(found.Effect), Warning: found.Warning}
	shown := board.clone()
	if speaksOfCandidates(found) {
		shown.Notes = explain.NotesOf(found.Position)
	}
	for _, e := range found.Steps {
		h.Steps = append(h.Steps, Step{
			Technique: e.Technique, Rating: e.Rating, Look: e.Look, Title: e.Title, Reminder: e.Reminder,
			Reasoning: e.Reasoning, Conclusion: e.Conclusion,
			Picture: draw.Board{Givens: shown.Givens, Entries: shown.Entries, Notes: shown.Notes, Marks: e.Marks.Drawn()},
		})
		shown = shown.Apply(Effect(e.Effect))
	}
	return h, nil
}

func speaksOfCandidates(h coach.Hint) bool {
	return h.Position != nil && slices.ContainsFunc(h.Steps, func(e explain.Explanation) bool {
		return e.Technique != "" && !explain.IsSingle(e.Technique) || len(e.RuledOut) > 0
	})
}

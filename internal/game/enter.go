package game

import (
	"context"
	"errors"
	"fmt"

	"github.com/ninefold/ninefold/sudoku"
)

// Rules is the player's settings that decide what a move does.
type Rules struct {
	OnClash        ClashRule
	FlagWrong      bool // an entry that no solution holds is flagged, and is a mistake
	TidyNotes      bool // an entry that is not flagged clears its digit from the notes of cells that may not repeat it
	ProtectEntries bool // an entry that is not flagged must be erased before its cell takes another
}

// The reasons for which a move is not made. None of them costs anything.
var (
	ErrPaused   = errors.New("the game is paused")
	ErrComplete = errors.New("the board is complete")
	ErrNoChange = errors.New("there is nothing to change")
)

// LockedError refuses to change a given, or an entry that is protected.
type LockedError struct {
	Cell  sudoku.Cell
	Given bool
}

func (e *LockedError) Error() string { return fmt.Sprintf("cell %d is locked", e.Cell) }

// BlockedError refuses a move because a clash is to be mended first.
type BlockedError struct{ Clash }

func (e *BlockedError) Error() string {
	return fmt.Sprintf("the %d in cell %d clashes", e.Digit, e.Cell)
}

// Verdict is what the player is told about an entry.
type Verdict struct {
	Clash   *Clash
	Refused bool           // the clash kept the digit out
	Wrong   sudoku.CellSet // where the digit is flagged as differing from the solution
}

// Open says why the board takes no move, or nil if it does.
func (g *Game) Open() error {
	switch {
	case g.clock.Paused:
		return ErrPaused
	case g.status != Playing:
		return ErrComplete
	}
	return nil
}

// admit says why a move is not taken, or nil if it is. mending has the cells whose entries it
// changes. While a clash stands under the rule [Block], there must be some, and all must clash.
func (g *Game) admit(rules Rules, mending sudoku.CellSet) error {
	if err := g.Open(); err != nil || rules.OnClash != Block {
		return err
	}
	clashes := g.board.Clashes()
	notClashing := mending
	for _, clash := range clashes {
		notClashing = notClashing.Minus(clash.Cells)
	}
	if len(clashes) > 0 && (mending.IsEmpty() || !notClashing.IsEmpty()) {
		return &BlockedError{clashes[0]}
	}
	return nil
}

// unlocked returns those of cells that are not givens, or an error if all are.
func (g *Game) unlocked(cells sudoku.CellSet) (sudoku.CellSet, error) {
	open := cells.Minus(g.board.givens.Filled())
	if open.IsEmpty() && !cells.IsEmpty() {
		return open, &LockedError{cells.Min(), true}
	}
	return open, nil
}

// play records the move that leads to the board next. e is its event, still without the cells that it sets.
func (g *Game) play(next Board, e Event) error {
	if e.Kind == KindEnter || e.Kind == KindErase || e.Kind == KindApplyHint {
		g.untidy(next)
	}
	if e.Kind != KindColour {
		g.dropStrayColours(next)
	}
	e.Set = g.board.changesTo(next)
	if len(e.Set) == 0 {
		return ErrNoChange
	}
	g.record(e)
	return nil
}

// Enter puts d in cells, or takes it out if all of them hold it.
func (g *Game) Enter(ctx context.Context, cells sudoku.CellSet, d sudoku.Digit, rules Rules) (Verdict, error) {
	holding := g.board.where(func(c sudoku.Cell) bool { return g.board.squares[c].Entry == d })
	if cells.Minus(g.board.givens.Filled()).Minus(holding).IsEmpty() {
		d = sudoku.Blank
	}
	return g.Put(ctx, cells, d, rules)
}

// Put makes d, which may be blank, the entry of each of cells that is not a
// given. However many they are, it is one move and at most one mistake.
func (g *Game) Put(ctx context.Context, cells sudoku.CellSet, d sudoku.Digit, rules Rules) (Verdict, error) {
	cells, err := g.unlocked(cells)
	if err != nil {
		return Verdict{}, err
	}
	if err := g.admit(rules, cells); err != nil {
		return Verdict{}, err
	}
	cells = cells.Intersect(g.board.where(func(c sudoku.Cell) bool { return g.board.squares[c].Entry != d }))
	if err := g.protect(ctx, cells, rules); err != nil {
		return Verdict{}, err
	}
	next := g.board.clone()
	for c := range cells.All() {
		next.squares[c].Entry = d
	}
	if d == sudoku.Blank {
		return Verdict{}, g.play(next, Event{Kind: KindErase})
	}
	return g.judge(ctx, next, cells, d, rules)
}

func (g *Game) protect(ctx context.Context, cells sudoku.CellSet, rules Rules) error {
	if !rules.ProtectEntries {
		return nil
	}
	wrong, err := g.Flagged(ctx, rules)
	if err != nil {
		return err
	}
	for c := range cells.Intersect(g.board.Entries()).Minus(wrong).All() {
		if rules.OnClash == Silent || len(g.board.clashesOf(c)) == 0 {
			return &LockedError{Cell: c}
		}
	}
	return nil
}

// judge records the move that has put d in cells of next, or its refusal.
func (g *Game) judge(ctx context.Context, next Board, cells sudoku.CellSet, d sudoku.Digit, rules Rules) (v Verdict, err error) {
	if rules.FlagWrong {
		if v.Wrong, err = g.key.wrong(ctx, next, cells); err != nil {
			return Verdict{}, err
		}
	}
	for c := range cells.All() {
		clashes := next.clashesOf(c)
		switch {
		case len(clashes) > 0 && v.Clash == nil:
			v.Clash = &clashes[0]
		case len(clashes) == 0 && rules.TidyNotes && !v.Wrong.Has(c):
			next.tidy(c)
		}
	}
	if v.Clash != nil && rules.OnClash == Refuse {
		g.record(Event{Kind: KindRefuse, Cells: []sudoku.Cell{v.Clash.Cell}, Digit: d, Mistake: true})
		return Verdict{Clash: v.Clash, Refused: true}, nil
	}
	e := Event{Kind: KindEnter, Mistake: v.Clash != nil || !v.Wrong.IsEmpty()}
	if rules.OnClash == Silent {
		e.Untold = e.Mistake && v.Wrong.IsEmpty()
		v.Clash = nil
	}
	return v, g.play(next, e)
}

// Flagged returns the entries that the rules flag as differing from the solution.
func (g *Game) Flagged(ctx context.Context, rules Rules) (sudoku.CellSet, error) {
	if !rules.FlagWrong {
		return sudoku.CellSet{}, nil
	}
	return g.key.wrong(ctx, g.board, g.board.Entries())
}

// Steps returns the digits that the mouse steps through in c: all of them, or
// those that would not be refused.
func (b Board) Steps(c sudoku.Cell, rules Rules) sudoku.DigitSet {
	switch {
	case b.IsGiven(c):
		return 0
	case rules.OnClash == Refuse:
		return b.Fitting(c)
	}
	return b.Layout().Digits()
}

// Erase erases one layer of cells: their entries if they have any, or else their
// notes, or else their colours.
func (g *Game) Erase(cells sudoku.CellSet, rules Rules) error {
	if err := g.admit(rules, cells.Intersect(g.board.Entries())); err != nil {
		return err
	}
	layers := []func(*Square){
		func(s *Square) { s.Entry = sudoku.Blank },
		(*Square).clearNotes,
		func(s *Square) { s.Colour = 0 },
	}
	for _, erase := range layers {
		if g.edit(KindErase, cells, erase) == nil {
			return nil
		}
	}
	if _, err := g.unlocked(cells); err != nil {
		return err
	}
	return ErrNoChange
}

// edit makes the move that changes each of cells in the same way.
func (g *Game) edit(kind Kind, cells sudoku.CellSet, change func(*Square)) error {
	next := g.board.clone()
	for c := range cells.All() {
		change(&next.squares[c])
	}
	return g.play(next, Event{Kind: kind})
}

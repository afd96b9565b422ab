package game

import (
	"errors"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// CanUndo reports whether there is a move to take back.
func (g *Game) CanUndo() bool { return g.made > 0 }

// CanRedo reports whether there is an undone move to make again.
func (g *Game) CanRedo() bool { return g.made < len(g.moves) }

// Undo takes back the last move, even one that completed the board.
func (g *Game) Undo() error {
	switch {
	case g.clock.Paused:
		return ErrPaused
	case !g.CanUndo():
		return ErrNoChange
	}
	g.record(Event{Kind: KindUndo, Count: 1})
	return nil
}

// Redo makes the last undone move again. It is not judged a second time.
func (g *Game) Redo(rules Rules) error {
	if !g.CanRedo() {
		return ErrNoChange
	}
	var entries sudoku.CellSet
	for _, change := range g.moves[g.made].after {
		if change.Entry != g.board.squares[change.Cell].Entry {
			entries = entries.With(change.Cell)
		}
	}
	if err := g.admit(rules, entries); err != nil {
		return err
	}
	g.record(Event{Kind: KindRedo, Count: 1})
	return nil
}

// Restart clears the board, as a move. The clock runs on, and nothing is refunded.
func (g *Game) Restart() error {
	if g.clock.Paused {
		return ErrPaused
	}
	return g.play(NewBoard(g.board.givens), Event{Kind: KindRestart})
}

// maxCheckpoints bounds the boards that one game keeps in memory.
const maxCheckpoints = 100

// ErrNoCheckpoint reports a checkpoint that the game does not have.
var ErrNoCheckpoint = errors.New("there is no such checkpoint")

// Checkpoint is a board to return to. It outlives the moves that led to it.
type Checkpoint struct {
	ID      int // counts from 1, and is never used again
	Name    string
	Elapsed int64
	Board   Board

	revision int // of the game when it was set
}

// Checkpoints returns the checkpoints, oldest first, which the caller must not change.
func (g *Game) Checkpoints() []Checkpoint { return g.checkpoints }

func (g *Game) findCheckpoint(id int) int {
	return slices.IndexFunc(g.checkpoints, func(c Checkpoint) bool { return c.ID == id })
}

// SetCheckpoint remembers the board and returns the checkpoint's id. If there
// are too many, the oldest makes room.
func (g *Game) SetCheckpoint(name string) (int, error) {
	if err := g.Open(); err != nil {
		return 0, err
	}
	if len(g.checkpoints) == maxCheckpoints {
		g.record(Event{Kind: KindDropCheckpoint, Checkpoint: g.checkpoints[0].ID})
	}
	g.record(Event{Kind: KindCheckpoint, Name: name})
	return g.lastID, nil
}

// ReturnTo brings back a checkpoint's board, as a move.
func (g *Game) ReturnTo(id int) error {
	i := g.findCheckpoint(id)
	switch {
	case g.clock.Paused:
		return ErrPaused
	case i < 0:
		return ErrNoCheckpoint
	}
	// Only the moves that led to the checkpoint tell which of its colours are stray; see [Game.ShownBoard].
	past, err := Replay(slices.Clone(g.log[:g.checkpoints[i].revision]))
	if err != nil {
		return err
	}
	return g.play(past.ShownBoard(), Event{Kind: KindReturn, Checkpoint: id})
}

// DropCheckpoint forgets a checkpoint.
func (g *Game) DropCheckpoint(id int) error {
	if g.findCheckpoint(id) < 0 {
		return ErrNoCheckpoint
	}
	g.record(Event{Kind: KindDropCheckpoint, Checkpoint: id})
	return nil
}

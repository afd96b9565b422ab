// Package game holds the rules of one game: entries, notes, history, clock and
// score. It does no I/O, and the time is passed in.
//
// A game is a log of events, and all else is a fold over that log. There are two
// halves. Methods such as [Game.Enter] decide what happens, from the player's
// [Rules] and the solver, and write the effect down as an [Event]; they may
// change from release to release. [Game.Apply] folds an event in; stored games
// depend on it, so it never changes.
//
// Cells, digits and colours passed to a method must fit the game's layout.
package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ninefold/ninefold/sudoku"
)

// Game is one game. It is not safe for concurrent use.
type Game struct {
	log   []Event
	clock Clock
	key   answerKey

	// The rest is the fold.
	board       Board
	moves       []move
	made        int // moves[:made] are on the board, and the others can be redone
	movedAt     int // the revision at which the board last changed
	status      Status
	checkpoints []Checkpoint
	lastID      int // of checkpoints
	penalties   penalties
	win         *Event
	player      string
}

type move struct {
	kind          Kind
	before, after []Change
}

// New begins a game, with its clock stopped.
func New(start Start, now time.Time) (*Game, error) {
	g, err := Replay([]Event{{Kind: KindStart, At: now.UnixMilli(), Start: &start}})
	if err == nil {
		g.Advance(now)
	}
	return g, err
}

// Replay folds a log, which may come from anywhere, into its game. The game takes
// over the slice, and any room at its end.
func Replay(log []Event) (*Game, error) {
	if len(log) == 0 || log[0].Kind != KindStart || log[0].Start == nil || log[0].Elapsed != 0 {
		return nil, errors.New("the log does not begin with the start of a game")
	}
	if err := log[0].Start.check(); err != nil {
		return nil, fmt.Errorf("event 1: %w", err)
	}
	key, err := newAnswerKey(log[0].Start)
	if err != nil {
		return nil, fmt.Errorf("event 1: %w", err)
	}
	g := &Game{
		log:     log[:1],
		moves:   make([]move, 0, len(log)),
		key:     key,
		board:   NewBoard(key.givens),
		movedAt: 1,
		status:  Playing,
	}
	for _, e := range log[1:] {
		if err := g.Apply(e); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// Apply adds an event to the log, or says why it cannot follow and changes nothing.
func (g *Game) Apply(e Event) error {
	if err := g.check(&e); err != nil {
		return fmt.Errorf("event %d: %w", len(g.log)+1, err)
	}
	g.fold(e)
	return nil
}

// record adds an event that this package has made, at the present time.
func (g *Game) record(e Event) {
	e.Elapsed = g.clock.Elapsed
	wasWon := g.Won()
	g.fold(e)
	if g.Won() && !wasWon {
		g.win.At = g.clock.At
		g.log[len(g.log)-1].At = g.clock.At
	}
}

func (g *Game) fold(e Event) {
	g.log = append(g.log, e)
	g.clock.Elapsed = max(g.clock.Elapsed, e.Elapsed)
	g.penalties.add(&e, g.Won())
	switch e.Kind {
	case KindUndo:
		for range e.Count {
			g.made--
			g.board.set(g.moves[g.made].before)
		}
		g.moved()
	case KindRedo:
		g.makeNextMove()
	case KindCheckpoint:
		g.lastID++
		g.checkpoints = append(g.checkpoints, Checkpoint{g.lastID, e.Name, e.Elapsed, g.board.clone(), len(g.log)})
	case KindDropCheckpoint:
		i := g.findCheckpoint(e.Checkpoint)
		g.checkpoints = slices.Delete(g.checkpoints, i, i+1)
	case KindSign:
		g.player = e.Name
	default:
		if e.Kind.IsMove() {
			g.pushMove(e.Kind, e.Set)
		}
	}
}

// pushMove makes a new move, which drops those that could have been redone.
func (g *Game) pushMove(kind Kind, after []Change) {
	before := make([]Change, len(after))
	for i, change := range after {
		before[i] = changeTo(change.Cell, g.board.squares[change.Cell])
	}
	g.moves = append(g.moves[:g.made], move{kind, before, after})
	g.makeNextMove()
}

func (g *Game) makeNextMove() {
	g.board.set(g.moves[g.made].after)
	g.made++
	g.moved()
}

// moved judges the board after it has changed. The first win is the one that counts.
func (g *Game) moved() {
	g.movedAt = len(g.log)
	switch {
	case !g.board.isSolved():
		g.status = Playing
		return
	case g.moves[g.made-1].kind == KindSolve:
		g.status = Revealed
	default:
		g.status = Solved
		if g.win == nil {
			win := g.log[len(g.log)-1]
			g.win = &win
		}
	}
	g.clock.Until = 0
}

// Start returns the puzzle and its scoring.
func (g *Game) Start() Start { return *g.log[0].Start }

// Log returns the events, which the caller must not change.
func (g *Game) Log() []Event { return g.log }

// Revision returns the number of events.
func (g *Game) Revision() int { return len(g.log) }

// MovedSince reports whether the board has changed after a revision.
func (g *Game) MovedSince(revision int) bool { return g.movedAt > revision }

// Board returns a copy of the board.
func (g *Game) Board() Board { return g.board.clone() }

// Layout returns the puzzle's rules.
func (g *Game) Layout() *sudoku.Layout { return g.board.Layout() }

// Status says how the board stands now.
func (g *Game) Status() Status { return g.status }

// Won reports whether the player has ever completed the board. That fixes the
// clock and the score, even if moves are undone afterwards.
func (g *Game) Won() bool { return g.win != nil }

// WonAt returns the time of the win in milliseconds since 1970, or 0.
func (g *Game) WonAt() int64 {
	if g.win == nil {
		return 0
	}
	return g.win.At
}

// Over reports whether the game is won, or stands revealed.
func (g *Game) Over() bool { return g.Won() || g.status != Playing }

// Touched reports whether the player has made a move, or tried to.
func (g *Game) Touched() bool { return len(g.moves) > 0 || g.penalties.mistakes > 0 }

// Player returns the name put to the score.
func (g *Game) Player() string { return g.player }

// Sign puts a name to the score.
func (g *Game) Sign(name string) {
	if name != g.player {
		g.record(Event{Kind: KindSign, Name: name})
	}
}

// Package gamelog tells whether two logs are one game, and merges those that are.
//
// A log has two kinds of event. Its plays are the moves, undos, redos and refused
// digits. The rest are annotations: aids, checkpoints and the name put to a score.
// The plays alone make the log's [Line] of play. Two logs are one game if the line
// of one continues that of the other, whatever their ids, clocks and annotations.
package gamelog

import (
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"slices"

	"github.com/ninefold/ninefold/internal/game"
)

// Line is a game's line of play, in 8 bytes for each play, so that those of
// thousands of games can be compared without keeping their logs.
type Line struct {
	puzzle string
	daily  bool // the day's scored game, and not a restart after its win
	// began and ended are in milliseconds since 1970. ended is 0 until the game is over.
	began, ended int64
	plays        []uint64
}

// LineOf returns the line of play of a game.
func LineOf(g *game.Game) Line {
	start, log := g.Start(), g.Log()
	l := Line{
		puzzle: fmt.Sprint(start.Givens, start.Scoring, start.Origin.Date),
		daily:  start.Origin.Source == game.Daily && start.Scoring != game.Scoring{},
		began:  log[0].At,
	}
	switch {
	case g.Won():
		l.ended = g.WonAt()
	case g.Over():
		// No time of day is logged for Solve. It cannot have been earlier than this.
		l.ended = l.began + g.Clock().Elapsed
	}
	for _, e := range log {
		if isPlay(e.Kind) {
			l.plays = append(l.plays, digest(e))
		}
	}
	return l
}

// Began returns the time at which the game was begun, in milliseconds since 1970.
func (l Line) Began() int64 { return l.began }

// Relation says how one line of play stands to another.
type Relation int

// The relations.
const (
	Unrelated Relation = iota // another puzzle, or another attempt at it
	Forked                    // one game, played on in two ways
	Behind                    // the other line continues it
	Equal                     // the same plays
	Ahead                     // it continues the other line
)

// SameGame reports whether the two lines are stages of one game.
func (r Relation) SameGame() bool { return r == Behind || r == Equal || r == Ahead }

// Compare returns how l stands to other.
//
// A puzzle begun on two devices is one game, as it would be on one device, where
// opening it again returns to its unfinished game. So only a game begun after the
// other had ended is another attempt, and a daily puzzle has none.
func (l Line) Compare(other Line) Relation {
	secondAttempt := !l.daily && l.began != other.began && (l.follows(other) || other.follows(l))
	switch {
	case secondAttempt || l.puzzle != other.puzzle:
		return Unrelated
	case !l.BeginsWith(other) && !other.BeginsWith(l):
		return Forked
	case len(l.plays) < len(other.plays):
		return Behind
	case len(l.plays) > len(other.plays):
		return Ahead
	}
	return Equal
}

// BeginsWith reports whether the first plays of l are those of other.
func (l Line) BeginsWith(other Line) bool {
	return len(other.plays) <= len(l.plays) && slices.Equal(l.plays[:len(other.plays)], other.plays)
}

func (l Line) follows(other Line) bool { return other.ended != 0 && other.ended <= l.began }

func isPlay(k game.Kind) bool {
	return k.IsMove() || k == game.KindUndo || k == game.KindRedo || k == game.KindRefuse
}

// digestSeed may differ from run to run, since no digest is stored.
var digestSeed = maphash.MakeSeed()

// digest hashes what a play did. It leaves out the clock, so the same move made
// on two devices is one move. Only a win has a time of day, and two wins stay two.
func digest(e game.Event) uint64 {
	data := append(make([]byte, 0, 128), e.Kind...)
	add := func(numbers ...int64) {
		for _, n := range numbers {
			data = binary.AppendVarint(data, n)
		}
	}
	add(e.At, int64(e.Count), int64(e.Digit), int64(len(e.Cells)))
	for _, c := range e.Cells {
		add(int64(c))
	}
	for _, c := range e.Set {
		add(int64(c.Cell), int64(c.Entry), int64(c.Corner), int64(c.Centre), int64(c.Eliminated), int64(c.Colour))
		data = append(data, c.NoteColours[:]...)
	}
	return maphash.Bytes(digestSeed, data)
}

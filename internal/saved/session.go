package saved

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/ninefold/ninefold/internal/game"
)

// Session is a game in memory, and how much of it the store has. To begin one,
// set ID and Game; to read one, set ID and call [Library.Refresh].
type Session struct {
	ID       string
	Game     *game.Game
	receipts []receipt
	played   int64
	// arrival is new whenever a game comes from a file. A game may be deleted and
	// another branch of it restored under its id, and this tells the two apart.
	arrival string

	savedRevision int
	savedClock    game.Clock
	revisited     bool // played has changed, though the game has not
}

// receipt records a request that has been carried out. It is saved with the
// events of that request, so a retry is known even after a restart.
type receipt struct {
	Request string          `json:"request"`
	Notice  json.RawMessage `json:"notice,omitempty"`
}

// maxReceipts covers a retry that comes after a few moves from another tab. A
// later one is refused as stale.
const maxReceipts = 4

// Receipt returns the notice that a request got, in JSON, and whether it has been carried out.
func (s *Session) Receipt(request string) (notice json.RawMessage, done bool) {
	for _, r := range s.receipts {
		if r.Request == request {
			return r.Notice, true
		}
	}
	return nil, false
}

// AddReceipt records that a request has been carried out, with its notice if it has one.
func (s *Session) AddReceipt(request string, notice json.RawMessage) {
	s.receipts = append(s.receipts[max(0, len(s.receipts)+1-maxReceipts):], receipt{request, notice})
}

// Revisit makes this the game played last, once it is saved.
func (s *Session) Revisit() { s.revisited = true }

// Moved reports whether the game has events that the store has not.
func (s *Session) Moved() bool { return s.Game.Revision() != s.savedRevision }

// Unsaved reports whether [Library.Save] has anything to write.
func (s *Session) Unsaved() bool { return s.Moved() || s.Game.Clock() != s.savedClock || s.revisited }

// Unread returns how many of a record's events the session has yet to fold.
func (s *Session) Unread(record Record) int { return record.Revision - s.savedRevision }

// Save makes the changes to a session durable.
func (l *Library) Save(ctx context.Context, s *Session) error {
	if s.Moved() || s.revisited {
		s.played = s.Game.Clock().At
	}
	return l.write(ctx, s)
}

// write appends what the store does not have yet.
func (l *Library) write(ctx context.Context, s *Session) error {
	if start := s.Game.Start(); s.savedRevision == 0 && start.Version() > 1 {
		if err := l.store.Upgrade(context.WithoutCancel(ctx), start.Version()); err != nil {
			return storeError(err)
		}
	}
	var events [][]byte
	for _, e := range s.Game.Log()[s.savedRevision:] {
		events = append(events, marshal(e))
	}
	record := Record{s.ID, s.Game.Revision(), ShelfFor(s.Game), s.played, marshal(summarise(s))}
	if err := l.store.Append(context.WithoutCancel(ctx), record, events); err != nil {
		return storeError(err)
	}
	s.savedRevision, s.savedClock, s.revisited = record.Revision, s.Game.Clock(), false
	return nil
}

// eventsPerWrite bounds one transaction, for which every other move must wait.
const eventsPerWrite = 2000

// extend stores a log that continues the session's game, if it has one yet. At
// every step the store holds a whole game, so a crash leaves only an earlier stage.
func (l *Library) extend(ctx context.Context, s *Session, log []game.Event, clock game.Clock) (err error) {
	if s.Game == nil {
		s.arrival = NewID()
		if s.Game, err = game.Replay(log[:1:1]); err != nil {
			return err
		}
	}
	for _, e := range log[s.Game.Revision():] {
		if s.Game.Revision()-s.savedRevision == eventsPerWrite {
			if err := l.write(ctx, s); err != nil {
				return err
			}
		}
		if err := s.Game.Apply(e); err != nil {
			return err
		}
	}
	s.Game.SetClock(game.Clock{Elapsed: clock.Elapsed, Paused: clock.Paused}, l.now())
	return l.write(ctx, s)
}

// Refresh brings a session up to the game of a record, folding only the events that
// it has not seen.
func (l *Library) Refresh(ctx context.Context, s *Session, record Record) error {
	// Every request comes here, and the rest of the summary has a puzzle to parse.
	var sum unlogged
	if err := json.Unmarshal(record.Summary, &sum); err != nil {
		return damaged(s.ID, err)
	}
	if s.Game == nil || record.Revision < s.savedRevision || sum.Arrival != s.arrival {
		s.Game, s.savedRevision = nil, 0
	}
	if s.Game == nil || record.Revision > s.savedRevision {
		events, err := l.store.Events(context.WithoutCancel(ctx), s.ID, s.savedRevision)
		if err != nil {
			return storeError(err)
		}
		if err := s.fold(events, record.Revision-s.savedRevision); err != nil {
			return damaged(s.ID, err)
		}
	}
	s.Game.SetClock(sum.Clock, l.now())
	s.receipts, s.played, s.arrival = sum.Receipts, record.Played, sum.Arrival
	s.savedRevision, s.savedClock = record.Revision, s.Game.Clock()
	return nil
}

// fold folds in the first count events. Any more were appended after the record was read.
func (s *Session) fold(stored [][]byte, count int) (err error) {
	if count < 0 || len(stored) < count {
		return fmt.Errorf("%d events are stored, not %d", s.savedRevision+len(stored), s.savedRevision+count)
	}
	events := make([]game.Event, count)
	for i := range events {
		if err := json.Unmarshal(stored[i], &events[i]); err != nil {
			return fmt.Errorf("event %d: %w", s.savedRevision+i+1, err)
		}
	}
	if s.Game == nil {
		s.Game, err = game.Replay(events)
		return err
	}
	for _, e := range events {
		if err := s.Game.Apply(e); err != nil {
			return err
		}
	}
	return nil
}

func damaged(id string, cause error) error {
	return fmt.Errorf("%w: game %s: %w", ErrDamaged, id, cause)
}

// NewID returns an id for a game.
func NewID() string { return strconv.FormatUint(rand.Uint64(), 36) }

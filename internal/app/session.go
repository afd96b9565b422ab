package app

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/internal/game"
)

// session is a game in memory, and how much of it the store has.
type session struct {
	id       string
	game     *game.Game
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
	Request string   `json:"request"`
	Notice  *Message `json:"notice,omitempty"`
}

// maxReceipts covers a retry that comes after a few moves from another tab. A
// later one is refused as stale.
const maxReceipts = 4

func (s *session) receipt(request string) (receipt, bool) {
	i := slices.IndexFunc(s.receipts, func(r receipt) bool { return r.Request == request })
	if i < 0 {
		return receipt{}, false
	}
	return s.receipts[i], true
}

func (s *session) addReceipt(r receipt) {
	s.receipts = append(s.receipts[max(0, len(s.receipts)+1-maxReceipts):], r)
}

func (s *session) unsaved() bool {
	return s.game.Revision() != s.savedRevision || s.game.Clock() != s.savedClock || s.revisited
}

// write appends what the store does not have yet.
func (s *session) write(ctx context.Context, store Store) error {
	var events [][]byte
	for _, e := range s.game.Log()[s.savedRevision:] {
		events = append(events, marshal(e))
	}
	record := Record{s.id, s.game.Revision(), shelfFor(s.game), s.played, marshal(summarise(s))}
	if err := store.Append(ctx, record, events); err != nil {
		return storeError{err}
	}
	s.savedRevision, s.savedClock, s.revisited = record.Revision, s.game.Clock(), false
	return nil
}

// eventsPerWrite bounds one transaction, for which every other move must wait.
const eventsPerWrite = 2000

// extend stores a log that continues the session's game, if it has one yet. At
// every step the store holds a whole game, so a crash leaves only an earlier stage.
func (s *session) extend(ctx context.Context, options Options, log []game.Event, clock game.Clock) (err error) {
	if s.game == nil {
		s.arrival = newID()
		if s.game, err = game.Replay(log[:1:1]); err != nil {
			return err
		}
	}
	for _, e := range log[s.game.Revision():] {
		if s.game.Revision()-s.savedRevision == eventsPerWrite {
			if err := s.write(ctx, options.Store); err != nil {
				return err
			}
		}
		if err := s.game.Apply(e); err != nil {
			return err
		}
	}
	s.game.SetClock(game.Clock{Elapsed: clock.Elapsed, Paused: clock.Paused}, options.Now())
	return s.write(ctx, options.Store)
}

// read brings the session up to the game of a record, folding only the events that
// it has not seen.
func (s *session) read(ctx context.Context, options Options, record Record) error {
	sum, err := readSummary(record)
	if err != nil {
		return err
	}
	if s.game == nil || record.Revision < s.savedRevision || sum.Arrival != s.arrival {
		s.game, s.savedRevision = nil, 0
	}
	if s.game == nil || record.Revision > s.savedRevision {
		events, err := options.Store.Events(ctx, s.id, s.savedRevision)
		if err != nil {
			return storeError{err}
		}
		if err := s.fold(events, record.Revision-s.savedRevision); err != nil {
			return damaged(s.id, err)
		}
	}
	s.game.SetClock(sum.Clock, options.Now())
	s.receipts, s.played, s.arrival = sum.Receipts, record.Played, sum.Arrival
	s.savedRevision, s.savedClock = record.Revision, s.game.Clock()
	return nil
}

// fold folds in the first count events. Any more were appended after the record was read.
func (s *session) fold(stored [][]byte, count int) (err error) {
	if count < 0 || len(stored) < count {
		return fmt.Errorf("%d events are stored, not %d", s.savedRevision+len(stored), s.savedRevision+count)
	}
	events := make([]game.Event, count)
	for i := range events {
		if err := json.Unmarshal(stored[i], &events[i]); err != nil {
			return fmt.Errorf("event %d: %w", s.savedRevision+i+1, err)
		}
	}
	if s.game == nil {
		s.game, err = game.Replay(events)
		return err
	}
	for _, e := range events {
		if err := s.game.Apply(e); err != nil {
			return err
		}
	}
	return nil
}

func damaged(id string, cause error) error {
	return fmt.Errorf("%w: game %s: %w", ErrDamaged, id, cause)
}

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

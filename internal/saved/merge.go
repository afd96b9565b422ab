package saved

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/gamelog"
)

// Merged says what became of a file's game.
type Merged struct {
	ID      string // of the stored game that holds it
	Changed bool   // it was added, or added something to that game
	Behind  bool   // that game has been played further
	Forked  bool   // it was added beside a game that went another way
}

// Merge stores the game of a game file.
func (l *Library) Merge(ctx context.Context, file gamefile.Game) (Merged, error) {
	l.merging.Lock()
	defer l.merging.Unlock()
	m := &merger{Library: l, ctx: ctx}
	return m.merge(file, l.now().UnixMilli())
}

// merger stores games from files, so that each line of play is stored once and
// no move is lost. Play goes on meanwhile: the store refuses a change to a game
// that has moved since it was read.
type merger struct {
	*Library
	ctx context.Context
	// Both maps go by the puzzle line. The games of a puzzle are read when a file first has it.
	unread map[string][]string
	stored map[string][]*storedLine
	// lastRead is the game that was read last for m.stored. It is most often the one to merge into.
	lastRead *Session
}

// storedLine is what the merger remembers of a stored game.
type storedLine struct {
	id     string
	line   gamelog.Line
	played int64
	added  bool // by this merger
}

// mergeAttempts bounds how often a merge starts over because a move came between.
const mergeAttempts = 5

// merge stores a file's game, which was last played at the given time.
func (m *merger) merge(file gamefile.Game, played int64) (result Merged, err error) {
	for range mergeAttempts {
		result, err = m.mergeOnce(&Session{ID: file.ID, Game: file.Game, played: played})
		if !errors.Is(err, ErrConflict) && !errors.Is(err, ErrNotFound) {
			break
		}
		m.unread, m.lastRead = nil, nil
	}
	return result, err
}

func (m *merger) mergeOnce(file *Session) (Merged, error) {
	puzzle, line := file.Game.Start().Givens.String(), gamelog.LineOf(file.Game)
	if err := m.readGamesOf(puzzle); err != nil {
		return Merged{}, err
	}
	if same := sameGame(m.stored[puzzle], line); same != nil {
		behind := line.Compare(same.line) == gamelog.Behind
		changed, err := m.mergeInto(same, file)
		return Merged{ID: same.id, Changed: changed, Behind: behind}, err
	}
	forked := slices.ContainsFunc(m.stored[puzzle], func(s *storedLine) bool {
		return !s.added && line.Compare(s.line) == gamelog.Forked
	})
	id, err := m.freeID(file.ID)
	if err != nil {
		return Merged{}, err
	}
	s := &Session{ID: id, played: file.played}
	if err := m.extend(m.ctx, s, file.Game.Log(), file.Game.Clock()); err != nil {
		return Merged{}, err
	}
	m.stored[puzzle] = append(m.stored[puzzle], &storedLine{id, line, file.played, true})
	return Merged{ID: id, Changed: true, Forked: forked}, nil
}

// sameGame returns the stored game of which line is a stage, or nil. A line from
// before a fork is a stage of both branches, and goes with the one last played.
func sameGame(stored []*storedLine, line gamelog.Line) (best *storedLine) {
	rank := func(s *storedLine) []int64 {
		if s.line.Began() == line.Began() {
			return []int64{1, s.played}
		}
		return []int64{0, s.played}
	}
	for _, s := range stored {
		if line.Compare(s.line).SameGame() && (best == nil || slices.Compare(rank(s), rank(best)) > 0) {
			best = s
		}
	}
	return best
}

// readGamesOf fills m.stored for a puzzle. Where several stored games are stages
// of one, as earlier releases left them, it merges those too.
func (m *merger) readGamesOf(puzzle string) error {
	if m.unread == nil {
		sums, err := m.Summaries(m.ctx, 0, ShelfUntouched, ShelfUnfinished, ShelfFinished)
		if err != nil {
			return err
		}
		m.unread, m.stored = map[string][]string{}, map[string][]*storedLine{}
		for _, sum := range sums {
			givens := sum.Start.Givens.String()
			m.unread[givens] = append(m.unread[givens], sum.ID)
		}
	}
	var found []*storedLine
	for _, id := range m.unread[puzzle] {
		s, err := m.read(m.ctx, id)
		switch {
		case err == nil:
			found = append(found, &storedLine{id: id, line: gamelog.LineOf(s.Game), played: s.played})
			m.lastRead = s
		case !errors.Is(err, ErrDamaged): // a damaged game is kept as it is, beside the file's
			return err
		}
	}
	delete(m.unread, puzzle)
	slices.SortStableFunc(found, func(a, b *storedLine) int { return cmp.Compare(a.line.Began(), b.line.Began()) })
	for _, next := range found {
		same := sameGame(m.stored[puzzle], next.line)
		if same == nil {
			m.stored[puzzle] = append(m.stored[puzzle], next)
			continue
		}
		if next.line.Compare(same.line) == gamelog.Ahead {
			*same, *next = *next, *same // the game that is further on keeps its id
		}
		if err := m.absorb(same, next.id); err != nil {
			return err
		}
	}
	return nil
}

// absorb merges a stored copy into its game, and removes the copy.
func (m *merger) absorb(into *storedLine, copyID string) error {
	duplicate, err := m.read(m.ctx, copyID)
	if err != nil {
		return err
	}
	if _, err := m.mergeInto(into, duplicate); err != nil {
		return err
	}
	return m.retire(duplicate, into.id)
}

// mergeInto brings a stored game up to date with another stage of it, and
// reports whether its log has changed.
func (m *merger) mergeInto(into *storedLine, other *Session) (changed bool, err error) {
	stored := m.lastRead
	m.lastRead = nil
	if stored == nil || stored.ID != into.id {
		if stored, err = m.read(m.ctx, into.id); err != nil {
			return false, err
		}
	}
	if !gamelog.LineOf(stored.Game).Compare(gamelog.LineOf(other.Game)).SameGame() {
		return false, ErrConflict // it has been played on since into.line was taken
	}
	log, clock := gamelog.Merge(stored.Game, other.Game)
	continues := gamelog.HasPrefix(log, stored.Game.Log())
	changed = !continues || len(log) > stored.savedRevision
	if !changed && clock.Elapsed <= stored.Game.Clock().Elapsed {
		return false, nil
	}
	merged := stored
	if !continues {
		// Pages and other processes take the events under an id to be final.
		merged = &Session{ID: NewID(), receipts: stored.receipts}
	}
	merged.played = max(stored.played, other.played)
	if err := m.extend(m.ctx, merged, log, clock); err != nil {
		return false, err
	}
	into.id, into.line, into.played = merged.ID, gamelog.LineOf(merged.Game), merged.played
	if continues {
		return changed, nil
	}
	return true, m.retire(stored, merged.ID)
}

// retire removes a game whose moves are all in another, unless it has moved since
// it was read. A page that still shows it is led to the other; see [Library.Record].
func (m *merger) retire(s *Session, successor string) error {
	if err := m.setValue(m.ctx, keySuccessor+s.ID, successor); err != nil {
		return err
	}
	return storeError(m.store.DeleteAt(context.WithoutCancel(m.ctx), s.ID, s.savedRevision))
}

// freeID returns the id that a file gives its game, unless it is or was another's.
func (m *merger) freeID(wanted string) (string, error) {
	successor, err := m.storedID(m.ctx, keySuccessor+wanted)
	if err != nil {
		return "", err
	}
	_, err = m.record(m.ctx, wanted)
	switch {
	case errors.Is(err, ErrNotFound) && successor == "":
		return wanted, nil
	case err == nil, errors.Is(err, ErrNotFound), errors.Is(err, ErrDamaged):
		return NewID(), nil
	default:
		return "", err
	}
}

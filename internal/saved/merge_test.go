package saved

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const tiny = "1.3..4.22.4..3.1"

// device is a library on a clock that moves on a second whenever it is read.
type device struct {
	*Library
	household *Household
	t         testing.TB
}

func newDevice(t testing.TB, store Store) device {
	now := time.UnixMilli(1_800_000_000_000)
	household := NewHousehold(store, func() time.Time { now = now.Add(time.Second); return now })
	return device{household.Library(FirstPlayer), household, t}
}

// play stores a game of the tiny puzzle with its first few entries made, or all of them.
func (d device) play(origin game.Origin, scoring game.Scoring, entries int) *Session {
	givens := testkit.Grid(d.t, tiny)
	g, err := game.New(game.Start{Givens: givens, Origin: origin, Level: game.Easy, Scoring: scoring}, d.now())
	expect.NoError(d.t, err)
	solution, err := solve.Solve(d.t.Context(), givens)
	expect.NoError(d.t, err)
	empty := slices.Collect(g.Board().Empty().All())
	for _, cell := range empty[:min(entries, len(empty))] {
		g.Advance(d.now())
		_, err := g.Enter(d.t.Context(), sudoku.CellsOf(cell), solution.Get(cell), game.Rules{})
		expect.NoError(d.t, err)
	}
	s := &Session{ID: NewID(), Game: g}
	expect.NoError(d.t, d.Save(d.t.Context(), s))
	return s
}

func (d device) backup() string {
	backup, err := d.household.Backup(d.t.Context(), BackupOrder{Player: FirstPlayer, Limit: gamefile.MaxSize})
	expect.NoError(d.t, err)
	return backup.Text
}

func (d device) restore(text string) Restored {
	backup, err := CheckBackup(d.t.Context(), []byte(text))
	expect.NoError(d.t, err)
	restored, err := d.household.Restore(d.t.Context(), backup, FirstPlayer)
	expect.NoError(d.t, err)
	return restored
}

func TestADailyPuzzleRestartedAfterItsWinIsAnotherAttempt(t *testing.T) {
	home, daily := newDevice(t, NewMemoryStore()), game.Origin{Source: game.Daily, Date: "2027-01-04"}
	home.play(daily, game.Easy.Scoring(), 16)
	home.play(daily, game.Scoring{}, 16)
	home.play(daily, game.Scoring{}, 2)
	backup := home.backup()
	expect.Equal(t, "restored", home.restore(backup), Restored{})
	expect.Equal(t, "games stored", home.backup(), backup)
}

// countingStore counts how often a game's events are read.
type countingStore struct {
	Store
	reads int
}

func (s *countingStore) Events(ctx context.Context, id string, skip int) ([][]byte, error) {
	s.reads++
	return s.Store.Events(ctx, id, skip)
}

func TestARestoreReadsAStoredGameOnce(t *testing.T) {
	store := &countingStore{Store: NewMemoryStore()}
	home := newDevice(t, store)
	home.play(game.Origin{Source: game.Imported}, game.Scoring{}, 3)
	backup := home.backup()
	store.reads = 0
	home.restore(backup)
	expect.Equal(t, "reads", store.reads, 1)
}

func TestGamesThatWereNotKeptFromTheCheckAreRestoredToo(t *testing.T) {
	home, away := newDevice(t, NewMemoryStore()), newDevice(t, NewMemoryStore())
	home.play(game.Origin{Source: game.Imported}, game.Scoring{}, 16)
	backup, err := CheckBackup(t.Context(), []byte(home.backup()))
	expect.NoError(t, err)
	clear(backup.folded)
	_, err = away.household.Restore(t.Context(), backup, FirstPlayer)
	expect.NoError(t, err)
	expect.Equal(t, "games stored", away.backup(), home.backup())
}

package store

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

const puzzle = "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9..5.16....1.......4..9....6......"

// player sends commands to an app on a store, as a page would.
type player struct {
	tb   testing.TB
	app  *app.App
	id   string
	game app.GameView
}

var requests int

func newPlayer(tb testing.TB, s saved.Store) *player {
	return &player{tb: tb, app: app.New(app.Options{Store: s})}
}

func (p *player) do(command string, args ...any) app.Reply {
	p.tb.Helper()
	requests++
	request, err := json.Marshal(app.Request{
		ID: fmt.Sprint("test-", requests), Player: p.id, Game: p.game.ID, Revision: p.game.Revision, Command: fmt.Appendf(nil, command, args...),
	})
	expect.NoError(p.tb, err)
	reply := p.app.Do(p.tb.Context(), request)
	if reply.Error != nil {
		p.tb.Fatalf("%s: %v", command, reply.Error)
	}
	p.game = reply.State.Game
	return reply
}

// move makes the nth of an endless run of notes, entries and undos.
func (p *player) move(n int) {
	p.do([]string{
		`{"type":"note","cells":[3],"digit":%d}`, `{"type":"note","cells":[80],"digit":%d}`,
		`{"type":"enter","cells":[1],"digit":3,"n":%d}`, `{"type":"note","cells":[4],"digit":%d}`, `{"type":"undo","n":%d}`,
	}[n%5], 1+n%9)
}

// stock returns a data folder with so many games, half of them finished, of
// which the one last played has so many moves.
func stock(b *testing.B, games, moves int) string {
	dir := b.TempDir()
	s := open(b, dir)
	s.db.SetMaxOpenConns(1)
	_, err := s.db.Exec(`PRAGMA synchronous = OFF`)
	expect.NoError(b, err)
	p := newPlayer(b, s)
	for _, last := range []string{"solve", "state"} {
		p.do(`{"type":"new","level":"easy"}`)
		p.do(`{"type":"fillNotes"}`)
		p.do(`{"type":%q}`, last)
		record, err := s.Record(b.Context(), p.game.ID)
		expect.NoError(b, err)
		events, err := s.Events(b.Context(), p.game.ID, 0)
		expect.NoError(b, err)
		for i := 1; i < games/2; i++ {
			record.ID = fmt.Sprint(p.game.ID, "-", i)
			expect.NoError(b, s.Append(b.Context(), record, events))
		}
	}
	p.do(`{"type":"play","puzzle":%q}`, puzzle)
	for n := range moves {
		p.move(n)
	}
	expect.NoError(b, s.Close())
	return dir
}

// BenchmarkScale times what the player waits for, in a small store and in large ones.
func BenchmarkScale(b *testing.B) {
	for _, size := range []struct{ games, moves int }{{2, 50}, {10_000, 50}, {2, 10_000}} {
		b.Run(fmt.Sprintf("games=%d,moves=%d", size.games, size.moves), func(b *testing.B) {
			dir := stock(b, size.games, size.moves)
			b.Run("open", func(b *testing.B) {
				for b.Loop() {
					s, err := Open(b.Context(), dir)
					expect.NoError(b, err)
					newPlayer(b, s).do(`{"type":"state"}`)
					expect.NoError(b, s.Close())
				}
			})
			p := newPlayer(b, open(b, dir))
			p.do(`{"type":"state"}`)
			for _, name := range []string{"games", "statistics"} {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						p.do(`{"type":%q}`, name)
					}
				})
			}
			b.Run("move", func(b *testing.B) {
				for n := 0; b.Loop(); n++ {
					p.move(n)
				}
			})
		})
	}
}

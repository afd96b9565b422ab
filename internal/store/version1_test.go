package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/scores"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// The files in testdata/v1 were written by the first release, and every later one
// must open them whole. Never change them, nor what is expected of them.
const version1 = "testdata/v1"

func readFixture(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join(version1, name))
	expect.NoError(t, err)
	return data
}

func TestAVersion1DatabaseOpensWhole(t *testing.T) {
	dir := t.TempDir()
	expect.NoError(t, os.CopyFS(dir, os.DirFS(version1)))
	p := newPlayer(t, open(t, dir))
	checkEverything(t, p)
	checkGame(t, p)
}

func TestAVersion1BackupOpensWhole(t *testing.T) {
	p := newPlayer(t, open(t, t.TempDir()))
	p.do(`{"type":"open","text":%q}`, readFixture(t, "backup.json"))
	checkEverything(t, p)
	checkGame(t, p)
}

func TestAVersion1GameFileOpensWhole(t *testing.T) {
	p := newPlayer(t, open(t, t.TempDir()))
	p.do(`{"type":"open","text":%q}`, readFixture(t, "game.json"))
	checkGame(t, p)
}

func TestVersion1GamesOnTheOtherGridsOpenWhole(t *testing.T) {
	p := newPlayer(t, open(t, t.TempDir()))
	p.do(`{"type":"open","text":%q}`, readFixture(t, "grids.json"))
	checkAgainstBackup(t, p, "grids.json")
}

// Between them, the lines give each setting every value that it can have.
func TestVersion1SettingsKeepTheirValues(t *testing.T) {
	s := open(t, t.TempDir())
	for line := range bytes.Lines(readFixture(t, "settings.jsonl")) {
		expect.NoError(t, s.SetValue(t.Context(), "settings", line))
		checkSettings(t, newPlayer(t, s), line)
	}
}

// checkSettings lets a later release have more settings than were stored.
func checkSettings(t *testing.T, p *player, stored []byte) {
	shown, err := json.Marshal(p.do(`{"type":"state"}`).State.Settings)
	var got, want map[string]any
	expect.NoError(t, errors.Join(err, json.Unmarshal(shown, &got), json.Unmarshal(stored, &want)))
	for name, value := range want {
		expect.Equal(t, name, got[name], value)
	}
}

// checkAgainstBackup checks that every event and setting of a fixture is stored.
func checkAgainstBackup(t *testing.T, p *player, fixture string) {
	type log struct {
		ID      string
		Elapsed int64
		Paused  bool
		Events  []map[string]any
	}
	var got, want struct {
		Settings json.RawMessage
		Games    []struct{ Game log }
	}
	expect.NoError(t, json.Unmarshal([]byte(p.do(`{"type":"backup"}`).File.Text), &got))
	expect.NoError(t, json.Unmarshal(readFixture(t, fixture), &want))
	expect.Equal(t, "games", len(got.Games), 5)
	expect.Equal(t, "every event", got.Games, want.Games)
	checkSettings(t, p, want.Settings)
}

func checkEverything(t *testing.T, p *player) {
	checkAgainstBackup(t, p, "backup.json")
	expect.Equal(t, "scores", p.do(`{"type":"scores","level":"easy"}`).Scores.Rows, []scores.ScoreRow{
		{Rank: 1, Game: "17e5jg7g1xr49", Player: "Zoë", Points: 24_790, Elapsed: 30_100, Finished: 1798189230800},
	})
	expect.Equal(t, "dailies", p.do(`{"type":"statistics"}`).Statistics.Dailies, []string{"2026-12-21"})
	expect.Equal(t, "unfinished games", len(p.do(`{"type":"games"}`).Games.Items), 3)
}

// checkGame checks the game on show, whose log has nearly every kind of event.
// The others in the database and the backup have the rest.
func checkGame(t *testing.T, p *player) {
	g := p.game
	expect.Equal(t, "game", []any{g.Puzzle, g.Origin.Title, g.Level, g.Revision, g.Clock.Elapsed},
		[]any{puzzle, "Every kind of event", game.Master, 30, int64(62_500)})
	expect.Equal(t, "score", g.Score.Score, game.Score{Scored: true, Points: 257_056, Mistakes: 2, Hints: 1, Assisted: true})
	expect.Equal(t, "checkpoints", g.Checkpoints, []app.CheckpointView{{ID: 2, Name: "before the hint", Elapsed: 30_000}})
	expect.Equal(t, "notes", [][]int{g.Cells[1].Corner, g.Cells[3].Corner, g.Cells[4].Centre}, [][]int{{3}, {2, 3, 5}, {7}})
	expect.Equal(t, "colours", []int{g.Cells[0].Colour, g.Cells[4].NoteColours[4]}, []int{4, 9})

	p.do(`{"type":"redo"}`)
	expect.Equal(t, "the entry redone", p.game.Cells[1].Digit, 3)
	moves := 0
	for ; p.game.CanUndo; moves++ {
		p.do(`{"type":"undo"}`)
	}
	expect.Equal(t, "moves undone", moves, 14)
}

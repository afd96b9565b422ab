package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/scores"
)

// The files in testdata/v1 were written by the first release, and every later one
// must open them whole. Never change them, nor what is expected of them.
const version1 = "testdata/v1"

func readFixture(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join(version1, name))
	must(t, err)
	return data
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func TestAVersion1DatabaseOpensWhole(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(version1)))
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
		must(t, s.SetValue(t.Context(), "settings", line))
		checkSettings(t, newPlayer(t, s), line)
	}
}

// checkSettings lets a later release have more settings than were stored.
func checkSettings(t *testing.T, p *player, stored []byte) {
	shown, err := json.Marshal(p.do(`{"type":"state"}`).State.Settings)
	var got, want map[string]any
	must(t, errors.Join(err, json.Unmarshal(shown, &got), json.Unmarshal(stored, &want)))
	for name, value := range want {
		equal(t, name, got[name], value)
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
	must(t, json.Unmarshal([]byte(p.do(`{"type":"backup"}`).File.Text), &got))
	must(t, json.Unmarshal(readFixture(t, fixture), &want))
	equal(t, "games", len(got.Games), 5)
	equal(t, "every event", got.Games, want.Games)
	checkSettings(t, p, want.Settings)
}

func checkEverything(t *testing.T, p *player) {
	checkAgainstBackup(t, p, "backup.json")
	equal(t, "scores", p.do(`{"type":"scores","level":"easy"}`).Scores.Rows, []scores.ScoreRow{
		{Rank: 1, Game: "17e5jg7g1xr49", Player: "Zoë", Points: 24_790, Elapsed: 30_100, Finished: 1798189230800},
	})
	equal(t, "dailies", p.do(`{"type":"statistics"}`).Statistics.Dailies, []string{"2026-12-21"})
	equal(t, "unfinished games", len(p.do(`{"type":"games"}`).Games.Items), 3)
}

// checkGame checks the game on show, whose log has nearly every kind of event.
// The others in the database and the backup have the rest.
func checkGame(t *testing.T, p *player) {
	g := p.game
	equal(t, "game", []any{g.Puzzle, g.Origin.Title, g.Level, g.Revision, g.Clock.Elapsed},
		[]any{puzzle, "Every kind of event", game.Master, 30, int64(62_500)})
	equal(t, "score", g.Score.Score, game.Score{Scored: true, Points: 257_056, Mistakes: 2, Hints: 1, Assisted: true})
	equal(t, "checkpoints", g.Checkpoints, []app.CheckpointView{{ID: 2, Name: "before the hint", Elapsed: 30_000}})
	equal(t, "notes", [][]int{g.Cells[1].Corner, g.Cells[3].Corner, g.Cells[4].Centre}, [][]int{{3}, {2, 3, 5}, {7}})
	equal(t, "colours", []int{g.Cells[0].Colour, g.Cells[4].NoteColours[4]}, []int{4, 9})

	p.do(`{"type":"redo"}`)
	equal(t, "the entry redone", p.game.Cells[1].Digit, 3)
	moves := 0
	for ; p.game.CanUndo; moves++ {
		p.do(`{"type":"undo"}`)
	}
	equal(t, "moves undone", moves, 14)
}
